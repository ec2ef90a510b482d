//! Carries numbers of layouts along the graph. Equal ships count as one here.
//!
//! The numbers are by state and part, in one block: an allocator keeps that for the next count, where
//! it would give many small ones back to the system.

use super::{course::Stop, graph::Graph};
use crate::vectors::vectorised;
use alloc::{vec, vec::Vec};
use core::{
    num::Wrapping,
    ops::{AddAssign, Mul},
};

pub(super) trait Number: Copy + Default + AddAssign + Mul<Output = Self> {
    const ONE: Self;
}

impl Number for f64 {
    const ONE: Self = 1.0;
}

/// For the low bits of counts that a float would round.
impl Number for Wrapping<u64> {
    const ONE: Self = Self(1);
}

impl Number for Wrapping<u128> {
    const ONE: Self = Self(1);
}

/// For each start of `stop` and then for water, a factor by part: 1 with room for its ship, or 0.
fn rooms<N: Number>(stop: &Stop, parts: usize) -> Vec<N> {
    let mut factors = Vec::with_capacity((stop.starts.len() + 1) * parts);
    for start in 0..=stop.starts.len() {
        let step = stop.step(start);
        // The starts of one group follow each other, and have the same room.
        match start.checked_sub(1).filter(|&last| stop.step(last).stride == step.stride) {
            Some(_) => factors.extend_from_within(factors.len() - parts..),
            None => factors.extend(
                (0..parts).map(|it| if step.room.contains(it) { N::ONE } else { N::default() }),
            ),
        }
    }
    factors
}

/// One way to get to the first state, and none yet to any other.
pub(super) fn at_the_start<N: Number>(graph: &Graph) -> Vec<N> {
    // Zeros from `calloc` would cost two page faults a page, as each is read before it is written.
    let mut all = Vec::with_capacity(graph.counts);
    all.resize(graph.counts.saturating_sub(1), N::default());
    all.resize(graph.counts, N::ONE);
    all
}

/// The ways to get to each state. The first number is that of the whole fleet at the end.
pub(super) fn arrivals<N: Number>(graph: &Graph) -> Vec<N> {
    vectorised(
        #[inline(always)]
        || forwards(graph),
    )
}

#[inline(always)]
fn forwards<N: Number>(graph: &Graph) -> Vec<N> {
    let mut all = at_the_start(graph);
    for (stop, layer) in graph.stops() {
        let rooms = rooms::<N>(stop, graph.parts);
        for (index, &state) in layer.states.iter().enumerate() {
            let (ahead, here) = all.split_at_mut(state.counts().start);
            for &edge in layer.edges(index) {
                let (room, parts) =
                    (&rooms[usize::from(edge.start) * graph.parts..], edge.parts.range());
                let ahead = &mut ahead[edge.target(parts.start)..];
                let here = &here[parts.start - state.live.range().start..];
                for ((ahead, &here), &room) in ahead.iter_mut().zip(here).zip(&room[parts]) {
                    *ahead += here * room;
                }
            }
        }
    }
    all
}

/// Turns the arrivals in `all` into the ways to finish, from the end back to the layer `from`.
/// Returns, by layer and start, the layouts with a ship there.
pub(super) fn finish(graph: &Graph, all: &mut [f64], from: usize) -> Vec<Vec<f64>> {
    vectorised(
        #[inline(always)]
        || back(graph, all, from),
    )
}

#[inline(always)]
fn back(graph: &Graph, all: &mut [f64], from: usize) -> Vec<Vec<f64>> {
    let mut through = vec![Vec::new(); graph.layers.len()];
    all.first_mut().into_iter().for_each(|ways| *ways = 1.0);
    let mut finishing = vec![0.0; graph.parts];
    for (at, (stop, layer)) in graph.stops().enumerate().skip(from).rev().skip(1) {
        let rooms = rooms::<f64>(stop, graph.parts);
        // By part too, as one running sum would have each addition wait for the last.
        let mut layouts = vec![0.0; graph.parts * stop.starts.len()];
        for (index, &state) in layer.states.iter().enumerate() {
            let (ahead, here) = all[..state.counts().end].split_at_mut(state.counts().start);
            for &edge in layer.edges(index) {
                let (room, parts) =
                    (&rooms[usize::from(edge.start) * graph.parts..], edge.parts.range());
                let ahead = &ahead[edge.target(parts.start)..];
                let arrived = &here[parts.start - state.live.range().start..];
                let finishing = finishing[parts.clone()].iter_mut().zip(ahead);
                let first = usize::from(edge.start) * graph.parts;
                let Some(layouts) = layouts.get_mut(first..first + graph.parts) else {
                    finishing.for_each(|(finishing, ahead)| *finishing += ahead);
                    continue;
                };
                let layouts = layouts[parts.clone()].iter_mut().zip(arrived).zip(&room[parts]);
                for ((finishing, ahead), ((layouts, arrived), room)) in finishing.zip(layouts) {
                    *finishing += ahead * room;
                    *layouts += ahead * room * arrived;
                }
            }
            for (here, finishing) in here.iter_mut().zip(&mut finishing[state.live.range()]) {
                (*here, *finishing) = (*finishing, 0.0);
            }
        }
        through[at] = layouts.chunks(graph.parts).map(|by_part| by_part.iter().sum()).collect();
    }
    through
}
