//! The rules in words, made from the `Rules` value.

use super::{
    columns::pad,
    grammar::{counted, sentence},
};
use crate::picture::{Face, Legend};
use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    vec::Vec,
};
use battleship_core::{
    AfterHit, Disclosure, Firing, Hull, Mode, Outcome, Player, RuleSet, Rules, Salvo, Scoring,
    Ship, Spacing,
};
use unicode_width::UnicodeWidthStr;

/// The rules: paragraphs, each on one line, and a table of the fleet.
pub fn rules(rules: &Rules) -> String {
    let size = rules.size();
    let aim = match rules.mode() {
        Mode::Shared => format!(
            "Two players take turns firing at ONE hidden fleet on a board of {size}. The game ends \
             when every ship is sunk. More points wins, and equal points is a tie."
        ),
        Mode::Classic => format!(
            "Each player hides a fleet on a board of {size}, and fires at the other's. The first \
             to sink the other's fleet wins."
        ),
        _ => format!("A fleet is hidden on a board of {size}. Sink it in as few shots as you can."),
    };
    let spacing = match rules.spacing() {
        Spacing::NoTouch => "never touch, even at a corner",
        Spacing::Corners => "may meet at a corner, but never along a side",
        _ => "may touch but never overlap",
    };
    let told = match rules.disclosure() {
        Disclosure::Ships => "A hit shows which ship it struck.",
        Disclosure::Sinkings => "A hit does not name its ship, but a sinking does.",
        _ => "A shot tells only whether it hit.",
    };
    let fleet = rules.fleet();
    let lying = match (fleet.is_bent(), drawings(rules).is_some()) {
        (false, false) => "Ships lie along a row or a column, and",
        (true, false) => "A ship may take any shape whose tiles join at their edges. Ships",
        (false, true) => {
            "A ship that is drawn above may be turned and mirrored. Any other lies along a row or a column. Ships"
        }
        (true, true) => {
            "A ship that is drawn above may be turned and mirrored. Any other may take any shape whose tiles join at their edges. Ships"
        }
    };
    let ships = format!("{lying} {spacing}. {told}");
    let heads = "A ship with a head, which is H in its drawing, sinks when its head is hit, and in no other way. \
        Its other tiles answer \"hit\", even after it has sunk.";
    let islands = format!(
        "Each board has {}. No ship lies on one and nobody fires at one, but a ship may touch one.",
        counted(rules.islands().len(), "island")
    );
    let paragraphs = [
        special_set(rules).map(|set| sentence(set.title())),
        Some(aim),
        Some(fleet_table(rules)),
        drawings(rules),
        Some(ships),
        fleet.has_heads().then(|| heads.into()),
        (!rules.islands().is_empty()).then_some(islands),
        turns(rules),
        points(rules),
    ];
    paragraphs.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// The [`rules`] and, where the master computer learns, a paragraph about that. It ends with the
/// games that your front-end lets it `remember`, such as `only the games before a rematch`.
pub fn rules_with_master(rules: &Rules, remember: &str) -> String {
    let text = self::rules(rules);
    if rules.mode() != Mode::Classic {
        return text;
    }
    format!(
        "{text}\n\nThe master computer learns where you hide and where you look first, from finished \
         games alone. It remembers {remember}."
    )
}

/// What the game is about, in a line or two.
pub(crate) fn aim(rules: &Rules) -> String {
    let aim = match rules.mode() {
        Mode::Shared => "Both fire at one hidden fleet. More points wins.",
        Mode::Classic => "Hide your own fleet, and sink the other's first.",
        _ => "Sink a hidden fleet in as few shots as you can.",
    };
    match &differences(rules)[..] {
        [] => aim.into(),
        differences => format!("{aim} {}", sentence(differences.join(", "))),
    }
}

fn turns(rules: &Rules) -> Option<String> {
    let shots = match rules.salvo() {
        Salvo::Fixed(shots) => counted(shots.into(), "shot"),
        Salvo::PerShipAfloat => "one shot for each of your ships afloat".into(),
        _ => "one shot".into(),
    };
    let answered = match (rules.salvo(), rules.firing()) {
        (Salvo::Off, _) => "",
        (_, Firing::Volley) => {
            ", as a volley: you name all its tiles before any is answered. They are answered in your order"
        }
        _ => ", each answered at once",
    };
    let after_hit = match rules.after_hit() {
        AfterHit::FireAgain => "A hit earns another shot.",
        _ => "A hit earns no extra shot.",
    };
    (rules.mode() != Mode::Solo || rules.firing() == Firing::Volley).then(|| {
        format!(
            "A turn is {shots}{answered}. {after_hit} A tile that was already shot costs no turn."
        )
    })
}

fn points(rules: &Rules) -> Option<String> {
    let system = match rules.scoring()? {
        Scoring::Compensated => {
            "compensated: the second player gets more, to offset the first move"
        }
        Scoring::Equal => "equal for both players",
        _ => "by this game's own table",
    };
    Some(format!(
        "A hit scores its ship's points, and double if it sinks the ship. Scoring is {system}. \
         The winner enters the high scores, unless that is the computer or a hint was used."
    ))
}

fn fleet_table(rules: &Rules) -> String {
    let (ships, legend) = (rules.fleet().ships(), Legend::new(rules.fleet()));
    let width = ships.iter().map(|ship| legend.label(ship.id()).width()).max().unwrap_or(0);
    let row = |ship: &Ship| {
        let (mark, name) =
            (legend.mark(Face::Struck(ship.id())), pad(legend.label(ship.id()), width));
        let mark = if rules.disclosure() == Disclosure::HitsOnly { ' ' } else { mark };
        let points = match per_hit(rules, ship) {
            _ if rules.scoring().is_none() => String::new(),
            [first, second] if first == second => format!("  {first} points a hit"),
            [first, second] => format!("  {first} points a hit, {second} for the second player"),
        };
        format!("  {mark}  {name}  {}{points}", counted(ship.length().into(), "tile"))
    };
    ships.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// Each different ship that is given by a drawing.
fn drawings(rules: &Rules) -> Option<String> {
    let (ships, mut seen) = (rules.fleet().ships().iter(), BTreeSet::new());
    let drawn = ships.filter(|ship| {
        matches!(ship.hull(), Hull::Drawn(_)) && seen.insert((ship.name(), ship.hull()))
    });
    let drawing = |ship: &Ship| {
        let marks = ship
            .hull()
            .to_string()
            .replace('/', "\n   ")
            .replace('x', " #")
            .replace('h', " H")
            .replace('.', " .");
        format!("  {ship}:\n   {marks}")
    };
    let drawings = Vec::from_iter(drawn.map(drawing));
    (!drawings.is_empty()).then(|| drawings.join("\n"))
}

fn per_hit(rules: &Rules, ship: &Ship) -> [u32; 2] {
    Player::BOTH.map(|player| rules.points(player, Outcome::Hit(Some(ship.id()))).get())
}

/// The points of a hit on each ship, on one line.
pub(crate) fn points_line(rules: &Rules) -> String {
    let [first, second] = [0, 1].map(|seat| {
        let points =
            rules.fleet().ships().iter().map(|ship| per_hit(rules, ship)[seat].to_string());
        points.collect::<Vec<_>>().join(", ")
    });
    let is_sorted = rules.fleet().ships().iter().rev().is_sorted_by_key(Ship::length);
    if first == second {
        format!(
            "{first} a hit, {}",
            if is_sorted { "longest ship first" } else { "in the fleet's order" }
        )
    } else {
        format!("{first}; second player {second}")
    }
}

/// The set that has these rules, unless the mode's name says as much.
fn special_set(rules: &Rules) -> Option<RuleSet> {
    RuleSet::of(rules).filter(|&set| set != rules.mode().into())
}

/// The name of the rules, or else their mode, and the size: `russian 10x10`.
pub fn game(rules: &Rules) -> String {
    format!("{} {}", special_set(rules).unwrap_or(rules.mode().into()), rules.size())
}

/// The [`game`], and each option that its name does not tell: `classic 8x8, no touching, salvo`.
pub fn variants(rules: &Rules) -> String {
    let differences = if special_set(rules).is_none() { differences(rules) } else { Vec::new() };
    Vec::from_iter([game(rules)].into_iter().chain(differences)).join(", ")
}

/// As [`variants`], with the title of the rules for their name: `Russian paper game, 10x10`.
pub(crate) fn title(rules: &Rules) -> String {
    let set = special_set(rules).unwrap_or(rules.mode().into());
    let size = Some(rules.size().to_string()).filter(|size| !set.title().ends_with(size));
    let differences = if special_set(rules).is_none() { differences(rules) } else { Vec::new() };
    Vec::from_iter([set.title().into()].into_iter().chain(size).chain(differences)).join(", ")
}

/// How the rules differ from those of their mode, but for the size.
fn differences(rules: &Rules) -> Vec<String> {
    let usual = Rules::preset(rules.mode());
    let told = match rules.disclosure() {
        Disclosure::Ships => "hits name ships",
        Disclosure::Sinkings => "sinkings announced",
        _ => "sinkings not announced",
    };
    let words = [
        (rules.fleet() != usual.fleet()).then(|| counted(rules.fleet().ships().len(), "ship")),
        rules.fleet().is_bent().then(|| "bent ships".into()),
        (!rules.islands().is_empty()).then(|| counted(rules.islands().len(), "island")),
        rules.scoring().filter(|&it| it != Scoring::Equal).map(|it| format!("{it} scoring")),
        (rules.spacing() == Spacing::NoTouch).then(|| "no touching".into()),
        (rules.spacing() == Spacing::Corners).then(|| "touching only at corners".into()),
        (rules.disclosure() != usual.disclosure()).then(|| told.into()),
        (rules.salvo() != Salvo::Off)
            .then(|| if rules.firing() == Firing::Volley { "volleys" } else { "salvo" }.into()),
        (rules.after_hit() == AfterHit::FireAgain).then(|| "another shot after a hit".into()),
    ];
    words.into_iter().flatten().collect()
}
