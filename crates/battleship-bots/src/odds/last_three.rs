//! Counts the ways to place up to three ships, for every place of each, without enumerating them.
//!
//! Widen each ship by the required gap, so that ships clash when their rectangles overlap. The
//! overlap of rectangles is a rectangle, and a rectangle's tiles, less its pairs of adjacent tiles,
//! plus its 2x2 blocks, come to exactly 1. So "these places all overlap" is a signed sum over those
//! four kinds of *feature*, and clashes can be counted feature by feature instead of place by
//! place. Three rectangles that overlap in pairs share a tile, so the same sum counts clashing
//! triples. Inclusion and exclusion then gives, for a place of ship `i` and other ships `j`, `k`:
//!
//! ```text
//! ways = free(j) * free(k) - clashing pairs of j and k
//!      + those pairs whose j hits the place + those whose k does - those where both do
//! ```
//!
//! Every step is a sum of shifted copies of a board, which the compiler turns into vector code. A
//! ship has fewer than 256 places on 128 tiles, so `ways` fits 16 bits and wrapping is harmless.
//! Larger boards take 32 bits.

use crate::{
    bit_set::Bits,
    evidence::{Evidence, Place},
};
use alloc::{vec, vec::Vec};
use battleship_core::Spacing;
use core::array;

/// The tiles on which a ship may start: horizontally, and vertically.
pub(super) type Starts<const WORDS: usize> = [Bits<WORDS>; 2];

/// A ship that is still to be placed. Equal ones can take each other's part.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Unplaced<const WORDS: usize> {
    pub group: usize,
    pub starts: Starts<WORDS>,
}

impl<const WORDS: usize> Unplaced<WORDS> {
    #[inline(always)]
    pub fn places(&self) -> usize {
        self.starts[0].len() + self.starts[1].len()
    }

    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.starts != [Bits::EMPTY; 2]
    }
}

/// A number for one tile. All arithmetic on it wraps.
pub(super) trait Lane: Copy + Default + Into<u64> + From<u16> + 'static {
    /// For each byte, its bits as numbers.
    const BYTES: &[[Self; 8]; 256];

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($type:ty),*) => {$(
        impl Lane for $type {
            const BYTES: &[[Self; 8]; 256] = &{
                let (mut table, mut index) = ([[0; 8]; 256], 0);
                while index < 256 * 8 {
                    table[index / 8][index % 8] = ((index / 8) >> (index % 8) & 1) as Self;
                    index += 1;
                }
                table
            };

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )*};
}

lanes!(u16, u32);

const CHUNK: usize = 64;

/// Boards of numbers, one for each orientation or kind of feature. A board's length of zeros lies
/// before and after each, so that shifted reads need no care.
type Planes<L> = Vec<L>;

#[derive(Clone, Copy)]
struct Geometry {
    rows: usize,
    columns: usize,
    /// The columns of the widened board.
    width: usize,
    /// The entries of one plane: a whole number of chunks.
    lanes: usize,
    features: usize,
}

impl Geometry {
    fn start(self, plane: usize) -> usize {
        (2 * plane + 1) * self.lanes
    }

    fn planes<L: Lane>(self, count: usize) -> Planes<L> {
        vec![L::default(); self.start(count)]
    }

    #[inline(always)]
    fn of<L>(self, planes: &[L], plane: usize) -> &[L] {
        &planes[self.start(plane)..][..self.lanes]
    }

    #[inline(always)]
    fn of_mut<L>(self, planes: &mut [L], plane: usize) -> &mut [L] {
        &mut planes[self.start(plane)..][..self.lanes]
    }

    /// Writes 1 for each start in `starts`, and 0 elsewhere.
    #[inline(always)]
    fn unpack<const WORDS: usize, L: Lane>(self, starts: Starts<WORDS>, planes: &mut [L]) {
        // Without a gap the rows follow each other as they do in the mask: one long row.
        let (rows, columns) = if self.width == self.columns {
            (1, self.rows * self.columns)
        } else {
            (self.rows, self.columns)
        };
        for (plane, mask) in starts.into_iter().enumerate() {
            for row in 0..rows {
                let bits = (mask >> (row * columns)) & Bits::below(columns);
                let (eights, _) = planes[self.start(plane) + row * self.width..].as_chunks_mut();
                for (eight, byte) in
                    eights.iter_mut().zip(&bits.to_bytes().as_flattened()[..columns.div_ceil(8)])
                {
                    *eight = L::BYTES[usize::from(*byte)];
                }
            }
        }
    }
}

/// For each plane of a result, where to read the copies that are added and subtracted.
struct Stencil(Vec<[Vec<usize>; 2]>);

impl Stencil {
    /// Adds the shifted copies of `input` to `output`, which starts from zero unless it is `kept`.
    #[inline(always)]
    fn apply<const KEPT: bool, L: Lane>(&self, geometry: Geometry, input: &[L], output: &mut [L]) {
        for (plane, [added, subtracted]) in self.0.iter().enumerate() {
            let (chunks, _) = geometry.of_mut(output, plane).as_chunks_mut::<CHUNK>();
            for (index, chunk) in chunks.iter_mut().enumerate() {
                let mut sum = if KEPT { *chunk } else { [L::default(); CHUNK] };
                for &from in added {
                    let copy = &input[from + index * CHUNK..][..CHUNK];
                    sum = array::from_fn(|lane| sum[lane].plus(copy[lane]));
                }
                for &from in subtracted {
                    let copy = &input[from + index * CHUNK..][..CHUNK];
                    sum = array::from_fn(|lane| sum[lane].minus(copy[lane]));
                }
                *chunk = sum;
            }
        }
    }
}

/// The two directions between the places of a ship of one length and the features that they hold.
struct Shape {
    /// From a number for each place to its sum over the places that hold each feature.
    spread: Stencil,
    /// From a number for each feature to its signed sum over each place.
    gather: Stencil,
    terms: u64,
}

impl Shape {
    fn new(geometry: Geometry, length: usize, gap: usize) -> Self {
        let blank = |planes| Stencil(vec![[Vec::new(), Vec::new()]; planes]);
        let mut shape = Self { spread: blank(geometry.features), gather: blank(2), terms: 0 };
        let rectangles = [(1 + gap, length + gap), (length + gap, 1 + gap)];
        for (orientation, (height, width)) in rectangles.into_iter().enumerate() {
            if height > geometry.rows + gap || width > geometry.width {
                continue;
            }
            for feature in 0..geometry.features {
                let (taller, wider) = (feature / 2, feature % 2);
                for row in 0..height - taller {
                    for column in 0..width - wider {
                        let shift = row * geometry.width + column;
                        shape.spread.0[feature][0].push(geometry.start(orientation) - shift);
                        shape.gather.0[orientation][taller ^ wider]
                            .push(geometry.start(feature) + shift);
                        shape.terms += 1;
                    }
                }
            }
        }
        shape
    }
}

pub(super) struct LastThree<L> {
    geometry: Geometry,
    /// By group.
    shapes: Vec<Shape>,
    /// For each group, orientation and start, the layouts so far with a ship there.
    layouts: Vec<u64>,
    /// By ship: its open places, and how many of them hold each feature.
    open: [Planes<L>; 3],
    holding: [Planes<L>; 3],
    /// `clashes[i][j]` is, for each open place of `i`, the open places of `j` that it overlaps.
    clashes: [[Planes<L>; 3]; 3],
    pair_features: Planes<L>,
    ways: Planes<L>,
}

/// How many ships it can count at once. A neighbourhood that is no rectangle leaves it the
/// last one, which has no other to clash with.
pub(super) fn most_ships(spacing: Spacing) -> usize {
    if spacing.is_too_close(0, 1) == spacing.is_too_close(1, 1) { 3 } else { 1 }
}

impl<L: Lane> LastThree<L> {
    pub fn new(evidence: &Evidence) -> Self {
        let gap = usize::from(evidence.spacing.gap());
        let (rows, columns) = (evidence.size.rows().into(), evidence.size.columns().into());
        let width: usize = columns + gap;
        let lanes = usize::next_multiple_of((rows + gap) * width, CHUNK);
        let geometry = Geometry { rows, columns, width, lanes, features: 3 + gap };
        let (places, features) = (|| geometry.planes(2), || geometry.planes(geometry.features));
        let groups = evidence.groups.iter();
        Self {
            geometry,
            layouts: vec![0; groups.len() * 2 * lanes],
            shapes: groups.map(|group| Shape::new(geometry, group.length.into(), gap)).collect(),
            open: array::from_fn(|_| places()),
            holding: array::from_fn(|_| features()),
            clashes: array::from_fn(|_| array::from_fn(|_| places())),
            pair_features: features(),
            ways: places(),
        }
    }

    fn index_of(&self, group: usize, place: Place) -> usize {
        let start = place.placement.start();
        (2 * group + usize::from(place.is_vertical())) * self.geometry.lanes
            + usize::from(start.row()) * self.geometry.width
            + usize::from(start.column())
    }

    pub fn layouts_on(&self, group: usize, place: Place) -> &u64 {
        &self.layouts[self.index_of(group, place)]
    }

    pub fn layouts_on_mut(&mut self, group: usize, place: Place) -> &mut u64 {
        let index = self.index_of(group, place);
        &mut self.layouts[index]
    }

    /// The ways to place `ships`, at most three, and the work that it took. Each way is counted
    /// `weight` times.
    #[inline(always)]
    pub fn count<const WORDS: usize>(
        &mut self,
        ships: &[Unplaced<WORDS>],
        weight: u32,
    ) -> (u64, u64) {
        let geometry = self.geometry;
        let others = |ship: usize| (0..ships.len()).filter(move |&other| other != ship);
        // Of ships that have the same places, the first stands for its twins.
        let first =
            |ship: usize| ships.iter().position(|twin| *twin == ships[ship]).unwrap_or(ship);
        let firsts = (0..ships.len()).filter(|&ship| first(ship) == ship);
        let mut places = [L::default(); 3];
        for ship in firsts.clone() {
            let Unplaced { group, starts } = ships[ship];
            places[ship] = L::from(ships[ship].places() as u16);
            geometry.unpack(starts, &mut self.open[ship]);
            if ships.len() > 1 {
                let spread = &self.shapes[group].spread;
                spread.apply::<false, L>(geometry, &self.open[ship], &mut self.holding[ship]);
            }
        }
        for ship in firsts.clone() {
            for other in
                firsts.clone().filter(|&other| others(ship).any(|twin| first(twin) == other))
            {
                let clashes = &mut self.clashes[ship][other];
                self.shapes[ships[ship].group].gather.apply::<false, L>(
                    geometry,
                    &self.holding[other],
                    clashes,
                );
                for plane in 0..2 {
                    let open = geometry.of(&self.open[ship], plane);
                    for (clash, open) in geometry.of_mut(clashes, plane).iter_mut().zip(open) {
                        *clash = clash.times(*open);
                    }
                }
            }
        }
        let mut total = 1;
        for ship in firsts {
            let twins = (0..ships.len()).filter(|&twin| first(twin) == ship).count() as u32;
            let mut others = others(ship).map(first);
            self.find_ways(ships, ship, (others.next(), others.next()), places);
            total = self.record(ships[ship].group, ship, weight * twins);
        }
        let work = |&Unplaced { group, .. }: &Unplaced<WORDS>| {
            10 + self.shapes[group].terms * [0, 2, 6][ships.len() - 1]
        };
        (total, ships.iter().map(work).sum())
    }

    /// Leaves in `ways`, for each open place of `ship`, the ways to add the `others`.
    #[inline(always)]
    fn find_ways<const WORDS: usize>(
        &mut self,
        ships: &[Unplaced<WORDS>],
        ship: usize,
        others: (Option<usize>, Option<usize>),
        places: [L; 3],
    ) {
        let geometry = self.geometry;
        let clashes =
            |ship: usize, other: usize, plane| geometry.of(&self.clashes[ship][other], plane);
        let sum = |numbers: &[L]| numbers.iter().fold(L::default(), |sum, &it| sum.plus(it));
        for plane in 0..2 {
            let ways = geometry.of_mut(&mut self.ways, plane);
            match others {
                (None, _) => ways.fill(1.into()),
                (Some(j), None) => {
                    for (ways, clash) in ways.iter_mut().zip(clashes(ship, j, plane)) {
                        *ways = places[j].minus(*clash);
                    }
                }
                (Some(j), Some(k)) => {
                    let pairs = sum(clashes(j, k, 0)).plus(sum(clashes(j, k, 1)));
                    let both = clashes(ship, j, plane).iter().zip(clashes(ship, k, plane));
                    for (ways, (with_j, with_k)) in ways.iter_mut().zip(both) {
                        let free = (places[j].minus(*with_j), places[k].minus(*with_k));
                        *ways = free.0.times(free.1).minus(pairs);
                    }
                }
            }
        }
        let (Some(j), Some(k)) = others else { return };
        for plane in 0..geometry.features {
            let both = geometry
                .of(&self.holding[j], plane)
                .iter()
                .zip(geometry.of(&self.holding[k], plane));
            for (pairs, (of_j, of_k)) in
                geometry.of_mut(&mut self.pair_features, plane).iter_mut().zip(both)
            {
                *pairs = L::default().minus(of_j.times(*of_k));
            }
        }
        for (one, other) in [(j, k), (k, j)] {
            let spread = &self.shapes[ships[one].group].spread;
            spread.apply::<true, L>(geometry, &self.clashes[one][other], &mut self.pair_features);
        }
        self.shapes[ships[ship].group].gather.apply::<true, L>(
            geometry,
            &self.pair_features,
            &mut self.ways,
        );
    }

    /// Adds up `ways` for the open places of `ship`, and returns their sum.
    #[inline(always)]
    fn record(&mut self, group: usize, ship: usize, weight: u32) -> u64 {
        let (geometry, mut total) = (self.geometry, 0_u32);
        for plane in 0..2 {
            let layouts =
                &mut self.layouts[(2 * group + plane) * geometry.lanes..][..geometry.lanes];
            let ways =
                geometry.of(&self.ways, plane).iter().zip(geometry.of(&self.open[ship], plane));
            for (sum, (ways, open)) in layouts.iter_mut().zip(ways) {
                let ways: u64 = ways.times(*open).into();
                *sum = sum.wrapping_add(ways.wrapping_mul(weight.into()));
                total = total.wrapping_add(ways as u32);
            }
        }
        total.into()
    }
}
