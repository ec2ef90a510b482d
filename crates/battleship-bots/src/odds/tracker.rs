//! Counts one position after another, and spares the work that they share.

use super::{
    LayoutCount, Odds, Possibility,
    cache::{Cache, Key, SharedCache},
    estimate,
    exact::{self, suits_the_search},
    places::{Exact, PlaceCounts, PlaceOdds},
    symmetry::Image,
    witness,
};
use crate::{
    bit_set::BitSet,
    density,
    evidence::{Evidence, Group, Mark},
};
use alloc::{sync::Arc, vec::Vec};
use battleship_core::{Player, Rules, View};
use core::fmt;

/// A position with fewer ships to place is quickly counted.
const FEWEST_CACHED_SHIPS: usize = 5;
/// One with more tiles than this known hardly ever comes up again.
const MOST_CACHED_MARKS: usize = 30;
/// Counting afresh is quicker than taking more misses off: than these by the search, or one by the sweep.
const MOST_MISSES: usize = 3;

/// Gives the [`Odds`] after each shot of a game several times as fast as [`Odds::of`], and always
/// the very same ones.
///
/// After a miss, only the layouts with a ship on that tile are counted, and then subtracted. It
/// also keeps the early positions that it has seen, in at most 32 MB. Where games run side by side,
/// let them [share one cache](Tracker::sharing) instead.
///
/// ```
/// use battleship_bots::{Odds, Tracker};
/// use battleship_core::{Outcome, Player, Rules, Tile, View};
///
/// let (mut view, mut tracker) = (View::opening(&Rules::solo(), Player::First), Tracker::new());
/// for column in 0..3 {
///     view.observe(Tile::new(4, column), Outcome::Miss)?;
///     assert_eq!(tracker.odds(&view), Odds::of(&view));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Tracker {
    last: Option<Arc<(Evidence, PlaceCounts)>>,
    cache: Cache,
}

impl Tracker {
    /// One with a cache of its own.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes this tracker keep the odds of early positions in a shared `cache`. It then needs only
    /// a few kilobytes of its own.
    #[must_use]
    pub fn sharing(self, cache: SharedCache) -> Self {
        Self { cache: Cache::Shared(cache), ..self }
    }

    /// As [`Odds::of`].
    pub fn odds(&mut self, view: &View<'_>) -> Odds {
        let evidence = Evidence::gather(view);
        let (places, margin) = self.solve(view.rules(), &evidence);
        Odds::new(&evidence, &places, margin)
    }

    /// Whether exact odds are quick enough under `rules` to ask for them after every shot of many
    /// games, as training does. Where they are not, use [`Odds::estimate`].
    ///
    /// They are never quick on a board of more than 128 tiles, such as the Brazilian one, and are
    /// quick under every other named set. Finding out can take a second.
    pub fn is_quick_under(&mut self, rules: &Rules) -> bool {
        rules.size().area() <= BitSet::CAPACITY
            && self.place_odds(&Evidence::gather(&View::opening(rules, Player::First))).is_some()
    }

    /// One that goes on from the last count of this one. It is cheap to make and to clone.
    pub(crate) fn branch(&self) -> Self {
        let cache = match self.cache {
            Cache::Shared(shared) => Cache::Shared(shared),
            Cache::Own { .. } => Cache::default(),
        };
        Self { last: self.last.clone(), cache }
    }

    /// The best odds that can be had in a few seconds, and their margin.
    pub(crate) fn solve(&mut self, rules: &Rules, evidence: &Evidence) -> (PlaceOdds, f64) {
        if let Some(exact) = self.exact(evidence) {
            return (exact, 0.0);
        }
        if let Some(estimate) = estimate::sample(evidence, estimate::WORK, 0) {
            return estimate;
        }
        if Possibility::by_looking(rules, evidence) == Possibility::Impossible {
            return (PlaceOdds::none(evidence), 0.0);
        }
        let beliefs = evidence.normalise(density::weights(evidence));
        (PlaceOdds { layouts: LayoutCount::UNKNOWN, beliefs }, 1.0)
    }

    /// `None` if counting would take more than a few seconds.
    pub(super) fn exact(&mut self, evidence: &Evidence) -> Option<PlaceOdds> {
        self.place_odds(evidence).or_else(|| exact::patiently(evidence))
    }

    /// `None` if counting would take more than about a second.
    pub(crate) fn place_odds(&mut self, evidence: &Evidence) -> Option<PlaceOdds> {
        if witness::is_plainly_impossible(evidence) {
            return Some(PlaceOdds::none(evidence));
        }
        let marks = evidence.marks.iter().filter(|&&mark| mark != Mark::Open).count();
        let exact = match evidence.ships() >= FEWEST_CACHED_SHIPS && marks <= MOST_CACHED_MARKS {
            true => self.count_by_cache(evidence),
            false => count(evidence, take_misses_off(self.last.as_deref(), evidence)),
        }?;
        let odds = exact.odds();
        // Three ships are counted at once anyway.
        if let (Exact::Whole(counts), 4..) = (exact, evidence.ships()) {
            self.last = Some((evidence.clone(), counts).into());
        }
        Some(odds)
    }

    /// Counts the one image of the position that stands for all, whether that is kept or not.
    fn count_by_cache(&mut self, evidence: &Evidence) -> Option<Exact> {
        let image = Image::all(evidence.size).max_by_key(|image| image.marks(evidence))?;
        let standard = image.evidence(evidence);
        let indices = |(group, standard): (&Group, &Group)| {
            Vec::from_iter(
                group.places.iter().filter_map(|&place| image.find(place, &standard.places)),
            )
        };
        let indices = Vec::from_iter(evidence.groups.iter().zip(&standard.groups).map(indices));
        let mut count = || {
            let known = take_misses_off(self.last.as_deref(), evidence).map(|counts| {
                let mut on_places = counts.on_places.clone();
                for ((moved, counts), indices) in
                    on_places.iter_mut().zip(&counts.on_places).zip(&indices)
                {
                    indices.iter().zip(counts).for_each(|(&index, &count)| moved[index] = count);
                }
                PlaceCounts { on_places, ..counts }
            });
            count(&standard, known).map(Arc::new)
        };
        Some(match &*self.cache.get_or_count(Key::of(&standard), &mut count)? {
            Exact::Whole(counts) => Exact::Whole(PlaceCounts {
                on_places: picked(&counts.on_places, &indices),
                ..*counts
            }),
            Exact::Shares(odds) => {
                Exact::Shares(PlaceOdds { beliefs: picked(&odds.beliefs, &indices), ..*odds })
            }
        })
    }
}

/// The counts of the last position, less those of its layouts with a ship on a new miss. `None`
/// unless misses are all that `evidence` has gained.
fn take_misses_off(
    last: Option<&(Evidence, PlaceCounts)>,
    evidence: &Evidence,
) -> Option<PlaceCounts> {
    let (before, counts) = last?;
    let ships = |group: &Group| (group.length, group.ships.len());
    let changed =
        (0..evidence.marks.len()).filter(|&at| before.marks.get(at) != Some(&evidence.marks[at]));
    let is_miss = |at: usize| (before.marks[at], evidence.marks[at]) == (Mark::Open, Mark::Water);
    let is_next = (before.size, before.spacing) == (evidence.size, evidence.spacing)
        && before.groups.iter().map(ships).eq(evidence.groups.iter().map(ships))
        && changed.clone().count() <= if suits_the_search(before) { MOST_MISSES } else { 1 }
        && changed.clone().all(is_miss);
    if !is_next {
        return None;
    }
    let (mut left, mut counts) = (before.clone(), counts.clone());
    for miss in changed {
        left.marks[miss] = Mark::Hit;
        let Exact::Whole(lost) = exact::quickly(&left)? else { return None };
        left.marks[miss] = Mark::Water;
        counts.layouts -= lost.layouts;
        for ((group, counts), lost) in
            left.groups.iter_mut().zip(&mut counts.on_places).zip(lost.on_places)
        {
            let rest = group.places.iter().zip(&*counts).zip(lost);
            let rest = rest.filter(|((place, _), _)| place.tiles().all(|at| at != miss));
            (group.places, *counts) =
                rest.map(|((&place, count), lost)| (place, count - lost)).unzip();
        }
    }
    // The position may rule more places out. That is the same position only if no layout has them.
    for ((group, counts), wanted) in
        left.groups.iter().zip(&mut counts.on_places).zip(&evidence.groups)
    {
        let (mut wanted, mut kept) = (wanted.places.iter().peekable(), Vec::new());
        for (place, &count) in group.places.iter().zip(&*counts) {
            match wanted.next_if(|wanted| wanted.order() == place.order()) {
                Some(_) => kept.push(count),
                None if count == 0 => {}
                None => return None,
            }
        }
        *counts = wanted.next().is_none().then_some(kept)?;
    }
    Some(counts)
}

impl fmt::Debug for Tracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tracker").finish_non_exhaustive()
    }
}

fn count(evidence: &Evidence, known: Option<PlaceCounts>) -> Option<Exact> {
    known.map(Exact::Whole).or_else(|| exact::quickly(evidence))
}

fn picked<T: Copy>(by_group: &[Vec<T>], indices: &[Vec<usize>]) -> Vec<Vec<T>> {
    let pick =
        |(all, indices): (&Vec<T>, &Vec<usize>)| indices.iter().map(|&index| all[index]).collect();
    by_group.iter().zip(indices).map(pick).collect()
}
