//! Counts every layout by sweeping the board tile by tile, which suits many ships that keep apart.
//!
//! All that the tiles behind mean to those ahead is which of them are closed, and which part of
//! the fleet is placed. A first pass finds these states with a bit for each part, and a pass back
//! drops the parts that no layout has there. Only then are numbers carried: forwards, for the ways
//! to get to each state, and back, for the ways to finish and so the layouts through each place. A
//! walk along the ways to finish draws a layout, exactly uniformly.

mod course;
mod graph;
mod parts;
mod passes;

pub(crate) use graph::Bounds;

use super::{
    layout_count::LayoutCount,
    places::{Exact, PlaceCounts, PlaceOdds},
    symmetry::Image,
};
use crate::{
    drawing::{WHOLE_IN_A_FLOAT, below},
    evidence::{Evidence, Pick, Place},
};
use alloc::vec::Vec;
use battleship_core::RandomSource;
use core::num::Wrapping;
use graph::{Edge, Graph};

/// `None` if the sweep would pass `bounds`.
pub(super) fn count(evidence: &Evidence, bounds: Bounds) -> Option<Exact> {
    let (graph, symmetries) = (Graph::new(evidence, bounds)?, Image::symmetries(evidence));
    // Of the places that are images of each other, it is enough to go back to the last.
    let layer = |place: Place| course::first_swept(evidence.size, place);
    let last = |&place: &Place| {
        let images = symmetries.iter().map(|image| image.place(place));
        images.max_by_key(|&image| layer(image)).filter(|_| symmetries.len() > 1).unwrap_or(place)
    };
    let lasts = Vec::from_iter(
        evidence.groups.iter().map(|group| Vec::from_iter(group.places.iter().map(last))),
    );
    let from = lasts.iter().flatten().map(|&place| layer(place)).min().unwrap_or(0);

    let mut ways = passes::arrivals::<f64>(&graph);
    let arrangements = total(&ways);
    let through = passes::finish(&graph, &mut ways, from);
    drop(ways);
    let on_place = |group: usize, place: Place| {
        let is_it = |start: &course::Start| {
            usize::from(start.group) == group
                && evidence.groups[group].places[start.place as usize].order() == place.order()
        };
        let start = graph.course.stops[layer(place)].starts.iter().position(is_it);
        start.map_or(0.0, |start| through[layer(place)][start])
    };
    let on_places = lasts
        .iter()
        .enumerate()
        .map(|(group, places)| places.iter().map(move |&place| on_place(group, place)));
    let layouts = layouts(&graph, evidence, arrangements);
    let whole = layouts.exact().and_then(|layouts| u64::try_from(layouts).ok());
    Some(match whole.filter(|_| arrangements < WHOLE_IN_A_FLOAT) {
        Some(layouts) => {
            let orders = layouts / (arrangements as u64).max(1);
            let told_apart = |arrangements: f64| arrangements as u64 * orders;
            let on_places = on_places.map(|places| places.map(told_apart).collect()).collect();
            Exact::Whole(PlaceCounts { layouts, on_places })
        }
        None => {
            let share = |through: f64| through / arrangements;
            let beliefs = on_places.map(|places| places.map(share).collect()).collect();
            Exact::Shares(PlaceOdds { layouts, beliefs })
        }
    })
}

fn total<N: Copy + Default>(arrivals: &[N]) -> N {
    arrivals.first().copied().unwrap_or_default()
}

/// The number of layouts, in which equal ships are told apart.
fn layouts(graph: &Graph, evidence: &Evidence, arrangements: f64) -> LayoutCount {
    let mut orders = evidence.groups.iter().flat_map(|group| 1..=group.ships.len() as u32);
    let about = orders.clone().fold(arrangements, |product, factor| product * f64::from(factor));
    let whole = match arrangements {
        ..WHOLE_IN_A_FLOAT => Some(arrangements as u128),
        _ if about >= u128::MAX as f64 / 2.0 => None,
        // The float is off by less than half of 2^64, so the low bits settle it in the same memory.
        ..1e30 => {
            let (near, low) =
                (arrangements as u128, total(&passes::arrivals::<Wrapping<u64>>(graph)).0);
            near.checked_add_signed(low.wrapping_sub(near as u64).cast_signed().into())
        }
        _ => Some(total(&passes::arrivals::<Wrapping<u128>>(graph)).0),
    };
    let exact = whole.and_then(|whole| {
        orders.try_fold(whole, |product, factor| product.checked_mul(factor.into()))
    });
    exact.map_or_else(|| LayoutCount::roughly(about), LayoutCount::exactly)
}

/// A sweep that is kept to draw from.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    graph: Graph,
    finishes: Vec<f64>,
}

impl Sweep {
    /// `None` if it would pass `bounds`.
    pub fn new(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        let graph = Graph::new(evidence, bounds)?;
        let mut finishes = passes::at_the_start(&graph);
        passes::finish(&graph, &mut finishes, 0);
        Some(Self { graph, finishes })
    }

    /// The places of one layout, or `None` if there is none.
    pub fn draw(&self, random: &mut dyn RandomSource) -> Option<Vec<Pick>> {
        let Graph { course, layers, .. } = &self.graph;
        let (mut at, mut state, mut part) = (course.first(), 0, 0);
        let (mut picks, mut ways) = (Vec::with_capacity(16), *self.finishes.last()?);
        let mut rank = below(random, ways)?;
        while at + 1 < layers.len() {
            let finishes = |edge: Edge| {
                let step = course.stops[at].step(edge.start.into());
                let is_open = edge.parts.range().contains(&part) && step.room.contains(part);
                let ways = if is_open { self.finishes[edge.target(part)] } else { 0.0 };
                (ways > 0.0).then_some((edge, part + step.stride, ways))
            };
            // The layouts from here are ranked edge by edge. Rounding can only pass the last one.
            let mut taken = None;
            for option in layers[at].edges(state).iter().filter_map(|&edge| finishes(edge)) {
                taken = Some(option);
                if rank < option.2 {
                    break;
                }
                rank -= option.2;
            }
            let (edge, next, left) = taken?;
            let start = course.stops[at].starts.get(usize::from(edge.start));
            picks.extend(start.map(|it| Pick { group: it.group.into(), place: it.place as usize }));
            if ways >= WHOLE_IN_A_FLOAT {
                rank = below(random, left)?;
            }
            (at, state, part, ways) = (edge.layer.into(), edge.state as usize, next, left);
        }
        Some(picks)
    }
}
