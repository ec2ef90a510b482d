//! Counts every layout by sweeping the board tile by tile, which suits many ships that keep apart.
//!
//! All that the tiles behind mean to those ahead is which of them are closed, and which part of
//! the fleet is placed. A first pass finds these states with a bit for each part, and a pass back
//! drops those that no layout passes through, which is most. Only then are numbers carried: back,
//! for the ways to finish from each state, and forwards, for the layouts through each place. A walk
//! along the first numbers draws a layout, exactly uniformly.

mod course;
mod graph;
mod parts;

pub(crate) use graph::Bounds;

use super::count::Count;
use crate::{
    drawing::{WHOLE_IN_A_FLOAT, below},
    evidence::{Beliefs, Evidence, Pick},
};
use alloc::{vec, vec::Vec};
use battleship_core::RandomSource;
use core::ops::Add;
use course::Course;
use graph::{Edge, Graph};
use parts::{Numbering, Parts, Table};

#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    graph: Graph,
    /// By layer, state and live part: the ways to finish. Equal ships count as one here.
    finishes: Vec<Vec<f64>>,
}

impl Sweep {
    /// `None` if it would pass `bounds`.
    pub fn new(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        let numbering = Numbering::new(evidence)?;
        let graph = Graph::new(Course::new(evidence, &numbering)?, numbering, bounds)?;
        Some(Self { finishes: finishes(&graph), graph })
    }

    fn arrangements(&self) -> f64 {
        self.finishes[self.graph.first].first().copied().unwrap_or(0.0)
    }

    /// The number of layouts, in which equal ships are told apart.
    pub fn layouts(&self, evidence: &Evidence) -> Count {
        let arrangements = self.arrangements();
        let mut orders = evidence.groups.iter().flat_map(|group| 1..=group.ships.len() as u32);
        let about =
            orders.clone().fold(arrangements, |product, factor| product * f64::from(factor));
        let whole = match arrangements {
            few if few < WHOLE_IN_A_FLOAT => Some(few as u128),
            // No count on the way is above the total, so none overflows if that does not.
            _ if about < u128::MAX as f64 / 2.0 => {
                Some(finishes::<Wide>(&self.graph)[self.graph.first][0].0)
            }
            _ => None,
        };
        let exact = whole.and_then(|it| {
            orders.try_fold(it, |product, factor| product.checked_mul(factor.into()))
        });
        exact.map_or_else(|| Count::roughly(about), Count::exactly)
    }

    pub fn beliefs(&self, evidence: &Evidence) -> Beliefs {
        let (Graph { course, numbering, layers, first }, total) =
            (&self.graph, self.arrangements());
        let mut beliefs = evidence.blank_beliefs();
        // By layer, state and live part: the ways to get there. Only the layers in reach are kept.
        let mut arrivals: Vec<Vec<f64>> = vec![Vec::new(); layers.len()];
        arrivals[*first] = vec![1.0; layers[*first].counts];
        let mut table = Table::filled(0.0);
        for (at, layer) in layers.iter().enumerate().filter(|(_, layer)| layer.counts > 0) {
            let (here, starts) = (core::mem::take(&mut arrivals[at]), &course.stops[at].starts);
            let mut through = vec![0.0; starts.len()];
            for (index, state) in layer.states.iter().enumerate() {
                let slots = numbering.slots_of(state.live);
                for (&slot, &ways) in slots.iter().zip(&here[state.counts as usize..]) {
                    table[slot] = ways;
                }
                for &edge in layer.edges(index) {
                    let (next, target) = (usize::from(edge.layer), self.graph.target(edge));
                    arrivals[next].resize(layers[next].counts, 0.0);
                    let (from, shift) = (target.counts as usize, self.graph.step(at, edge).slots);
                    let ways =
                        numbering.slots_of(target.live).iter().map(|&slot| table[slot - shift]);
                    let arriving = arrivals[next][from..].iter_mut().zip(ways);
                    let Some(through) = through.get_mut(usize::from(edge.start)) else {
                        arriving.for_each(|(arrived, ways)| *arrived += ways);
                        continue;
                    };
                    let layouts = arriving.zip(&self.finishes[next][from..]).map(
                        |((arrived, ways), finishes)| {
                            *arrived += ways;
                            ways * finishes
                        },
                    );
                    *through += layouts.sum::<f64>();
                }
                slots.iter().for_each(|&slot| table[slot] = 0.0);
            }
            for (start, layouts) in starts.iter().zip(through) {
                beliefs[usize::from(start.group)][usize::from(start.place)] = layouts / total;
            }
        }
        beliefs
    }

    /// The places of one layout, or `None` if there is none.
    pub fn draw(&self, random: &mut dyn RandomSource) -> Option<Vec<Pick>> {
        let Graph { course, numbering, layers, first } = &self.graph;
        let (mut at, mut state, mut part) = (*first, 0, Parts::only(0));
        let (mut picks, mut ways) = (Vec::new(), self.arrangements());
        let mut rank = below(random, ways)?;
        while at + 1 < layers.len() {
            let finishes = |edge: Edge| {
                let (target, next) =
                    (self.graph.target(edge), self.graph.step(at, edge).after(part));
                let live = numbering.parts(target.live);
                let index =
                    target.counts as usize + (live & Parts::below((live & next).first()?)).len();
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

/// For counts that a float would round. Slots that belong to no part may overflow unharmed.
#[derive(Clone, Copy)]
struct Wide(u128);

impl From<u8> for Wide {
    fn from(small: u8) -> Self {
        Self(small.into())
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// By layer, state and live part, the ways to finish the layout.
fn finishes<N: Copy + From<u8> + Add<Output = N>>(graph: &Graph) -> Vec<Vec<N>> {
    let (numbering, end) = (&graph.numbering, graph.layers.len() - 1);
    let mut all: Vec<Vec<N>> = vec![Vec::new(); end + 1];
    all[end] = vec![N::from(1); graph.layers[end].counts];
    let mut table = Table::filled(N::from(0));
    for (at, layer) in graph.layers[..end].iter().enumerate().rev() {
        let mut here = Vec::with_capacity(layer.counts);
        for (index, state) in layer.states.iter().enumerate() {
            let slots = numbering.slots_of(state.live);
            slots.iter().for_each(|&slot| table[slot] = N::from(0));
            for &edge in layer.edges(index) {
                let (target, shift) = (graph.target(edge), graph.step(at, edge).slots);
                let ahead = &all[usize::from(edge.layer)][target.counts as usize..];
                for (&slot, &ways) in numbering.slots_of(target.live).iter().zip(ahead) {
                    let sum = &mut table[slot - shift];
                    *sum = *sum + ways;
                }
            }
            here.extend(slots.iter().map(|&slot| table[slot]));
        }
        all[at] = here;
    }
    all
}
