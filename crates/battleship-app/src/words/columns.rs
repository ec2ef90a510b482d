//! Text in columns, measured as a terminal shows it.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{GameId, HighScore, HighScores};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `text`, cut short with `…` if it is wider than `width`.
pub fn fit(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used < width
    });
    kept.chain((width > 0).then_some("…")).collect()
}

/// `text` at exactly `width`.
pub fn pad(text: &str, width: usize) -> String {
    let text = fit(text, width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The best `shown` of `ranking`, and the entry of `new` wherever it ranks, marked with `>`. Names
/// are cut to `widest_name`.
pub fn high_scores(
    ranking: &HighScores,
    shown: usize,
    new: Option<GameId>,
    widest_name: usize,
) -> String {
    let is_new = |entry: &HighScore| Some(entry.game()) == new;
    let ranked = (1..).zip(ranking.all());
    let rows: Vec<_> = ranked.filter(|&(rank, entry)| rank <= shown || is_new(entry)).collect();
    let Some(&(last_rank, _)) = rows.last() else { return "No high scores yet.".into() };
    let names = rows.iter().map(|(_, entry)| entry.name().to_string().width());
    let name_width = names.fold("Name".len(), usize::max).min(widest_name);
    let rank_width = last_rank.to_string().len();
    let line = |mark: char, [rank, name, points, date, size, scoring]: [String; 6]| {
        let name = pad(&name, name_width);
        format!("{mark} {rank:>rank_width$}  {name}  {points:>6}  {date:10}  {size:5}  {scoring}")
    };
    let row = |&(rank, entry): &(usize, &HighScore)| {
        let cells: [&dyn ToString; 6] =
            [&rank, entry.name(), &entry.points(), &entry.date(), &entry.size(), &entry.scoring()];
        line(if is_new(entry) { '>' } else { ' ' }, cells.map(ToString::to_string))
    };
    let header = line(' ', ["#", "Name", "Points", "Date", "Board", "Scoring"].map(Into::into));
    [header].into_iter().chain(rows.iter().map(row)).collect::<Vec<_>>().join("\n")
}
