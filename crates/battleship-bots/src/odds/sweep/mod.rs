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

use super::{count::Count, symmetry::Image};
use crate::{
    drawing::{WHOLE_IN_A_FLOAT, below},
    evidence::{Beliefs, Evidence, Pick, Place},
};
use alloc::vec::Vec;
use battleship_core::RandomSource;
use core::num::Wrapping;
use graph::{Edge, Graph};
use parts::Parts;
use passes::Numbers;

/// The layouts and the beliefs, or `None` if the sweep would pass `bounds`.
pub(crate) fn count(evidence: &Evidence, bounds: Bounds) -> Option<(Count, Beliefs)> {
    let (graph, symmetries) = (Graph::new(evidence, bounds)?, Image::symmetries(evidence));
    // Of the places that are images of each other, it is enough to go back to the last.
    let layer = |place: Place| course::swept(evidence.size, place.start.into());
    let last = |&place: &Place| {
        let images = symmetries.iter().map(|image| image.place(place));
        images.max_by_key(|&image| layer(image)).filter(|_| symmetries.len() > 1).unwrap_or(place)
    };
    let lasts = Vec::from_iter(
        evidence.groups.iter().map(|group| Vec::from_iter(group.places.iter().map(last))),
    );
    let from = lasts.iter().flatten().map(|&place| layer(place)).min().unwrap_or(0);

    let arrivals = passes::arrivals::<f64>(&graph, from);
    let arrangements = total(&arrivals);
    let through = passes::through(&graph, from, arrivals);
    let belief = |group: usize, place: Place| {
        let is_it = |start: &course::Start| {
            usize::from(start.group) == group
                && evidence.groups[group].places[usize::from(start.place)].order() == place.order()
        };
        let start = graph.course.stops[layer(place)].starts.iter().position(is_it);
        start.map_or(0.0, |start| through[layer(place)][start] / arrangements.max(1.0))
    };
    let beliefs = lasts
        .iter()
        .enumerate()
        .map(|(group, places)| places.iter().map(|&place| belief(group, place)).collect());
    Some((layouts(&graph, evidence, arrangements), beliefs.collect()))
}

/// The whole fleet is the last part of the last state.
fn total<N: Copy + Default>(arrivals: &Numbers<N>) -> N {
    arrivals.last().and_then(|end| end.last()).copied().unwrap_or_default()
}

/// The number of layouts, in which equal ships are told apart.
fn layouts(graph: &Graph, evidence: &Evidence, arrangements: f64) -> Count {
    let mut orders = evidence.groups.iter().flat_map(|group| 1..=group.ships.len() as u32);
    let about = orders.clone().fold(arrangements, |product, factor| product * f64::from(factor));
    let whole = match arrangements {
        few if few < WHOLE_IN_A_FLOAT => Some(few as u128),
        // No count on the way is above the total, so none overflows if that does not.
        _ if about < u128::MAX as f64 / 2.0 => {
            Some(total(&passes::arrivals::<Wrapping<u128>>(graph, graph.layers.len() - 1)).0)
        }
        _ => None,
    };
    let exact = whole.and_then(|whole| {
        orders.try_fold(whole, |product, factor| product.checked_mul(factor.into()))
    });
    exact.map_or_else(|| Count::roughly(about), Count::exactly)
}

/// A sweep that is kept to draw from.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    graph: Graph,
    finishes: Numbers<f64>,
}

impl Sweep {
    /// `None` if it would pass `bounds`.
    pub fn new(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        let graph = Graph::new(evidence, bounds)?;
        Some(Self { finishes: passes::finishes(&graph), graph })
    }

    /// The places of one layout, or `None` if there is none.
    pub fn draw(&self, random: &mut dyn RandomSource) -> Option<Vec<Pick>> {
        let Graph { course, numbering, layers, first, .. } = &self.graph;
        let (mut at, mut state, mut part) = (*first, 0, Parts::only(0));
        let (mut picks, mut ways) = (Vec::with_capacity(16), *self.finishes[at].first()?);
        let mut rank = below(random, ways)?;
        while at + 1 < layers.len() {
            let finishes = |edge: Edge| {
                let (target, next) =
                    (self.graph.target(edge), self.graph.step(at, edge).after(part));
                let index = target.counts as usize + numbering.position(target.live, next)?;
                Some((edge, next, self.finishes[usize::from(edge.layer)][index]))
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
            picks.extend(start.map(|it| Pick { group: it.group.into(), place: it.place.into() }));
            if ways >= WHOLE_IN_A_FLOAT {
                rank = below(random, left)?;
            }
            (at, state, part, ways) = (edge.layer.into(), edge.state as usize, next, left);
        }
        Some(picks)
    }
}
