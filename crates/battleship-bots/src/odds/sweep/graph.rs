//! The states of the sweep, and the ways from each to the next.

use super::{
    course::{Course, Window},
    parts::{Numbering, Parts, SetId, Step},
};
use crate::evidence::Evidence;
use alloc::{vec, vec::Vec};
use core::ops::Range;
use hashbrown::HashMap;

/// How large a graph may grow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    /// The states at one tile. It stops a hopeless sweep within its first rows.
    pub layer: usize,
    pub states: usize,
    /// One for each state and each part of the fleet that matters there.
    pub counts: usize,
}

/// One decision: a ship starts on this tile, or none does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    /// The state that it leads to.
    pub state: u32,
    pub layer: u16,
    /// An index into the starts of its stop. One past them all leaves the tile to the water.
    pub start: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    /// The parts of the fleet that can be placed before it and completed after it.
    pub live: SetId,
    /// Where its counts begin in those of its layer: a row for each that has a live part.
    pub counts: u32,
    /// Where its edges end in those of its layer.
    edges_end: u32,
}

/// The states at one tile: each is a set of tiles ahead that earlier ships have closed.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub states: Vec<State>,
    edges: Vec<Edge>,
    pub counts: usize,
}

impl Layer {
    #[inline]
    pub fn edges(&self, state: usize) -> &[Edge] {
        &self.edges[span(state, |it| self.states[it].edges_end)]
    }
}

#[inline]
fn span(state: usize, end_of: impl Fn(usize) -> u32) -> Range<usize> {
    state.checked_sub(1).map_or(0, &end_of) as usize..end_of(state) as usize
}

/// A layer as the pass forwards finds it, dead ends and all.
#[derive(Clone, Default)]
struct Reached {
    /// By state.
    parts: Vec<Parts>,
    edges_ends: Vec<u32>,
    edges: Vec<Edge>,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub course: Course,
    pub numbering: Numbering,
    pub layers: Vec<Layer>,
    /// The layer of the first state.
    pub first: usize,
    /// The most layers that an edge leads on by.
    pub longest_edge: usize,
}

impl Graph {
    /// `None` if it would pass `bounds`.
    pub fn new(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        let mut numbering = Numbering::new(evidence)?;
        let course = Course::new(evidence, &numbering)?;
        let reached = reach(&course, bounds)?;
        let layers = prune(&course, &mut numbering, reached);
        let first = course.advance(0, Window::EMPTY).0;
        let counts: usize = layers.iter().map(|layer| layer.counts).sum();
        let edges = layers.iter().enumerate().flat_map(|(at, layer)| {
            layer.edges.iter().map(move |edge| usize::from(edge.layer) - at)
        });
        let longest_edge = edges.max().unwrap_or(0);
        (counts <= bounds.counts).then_some(Self { course, numbering, layers, first, longest_edge })
    }

    #[inline]
    pub fn step(&self, layer: usize, edge: Edge) -> Step {
        step(&self.course, layer, edge)
    }

    #[inline]
    pub fn target(&self, edge: Edge) -> State {
        self.layers[usize::from(edge.layer)].states[edge.state as usize]
    }
}

#[inline]
fn step(course: &Course, layer: usize, edge: Edge) -> Step {
    course.stops[layer].starts.get(usize::from(edge.start)).map_or(Step::NONE, |start| start.step)
}

/// Finds every state, with the parts of the fleet that can lead to it.
fn reach(course: &Course, bounds: Bounds) -> Option<Vec<Reached>> {
    let end = course.stops.len() - 1;
    let mut layers = vec![Reached::default(); end + 1];
    let mut found: Vec<(HashMap<Window, u32>, Vec<Window>)> = vec![Default::default(); end + 1];
    let (first, mut states) = (course.advance(0, Window::EMPTY).0, 0);
    found[first].1.push(Window::EMPTY);
    layers[first].parts.push(Parts::only(0));
    for (at, stop) in course.stops[..end].iter().enumerate() {
        let (_, windows) = core::mem::take(&mut found[at]);
        states += windows.len();
        if windows.len() > bounds.layer || states > bounds.states {
            return None;
        }
        let (layer, ahead) = layers[at..].split_first_mut()?;
        for (closed, &parts) in windows.into_iter().zip(&layer.parts) {
            let mut lead = |start: usize, parts: Parts, closed: Window| {
                let (next, closed) = course.advance(at, closed);
                let ((numbers, windows), reached) =
                    (&mut found[next], &mut ahead[next - at - 1].parts);
                let state = *numbers.entry(closed).or_insert_with(|| {
                    windows.push(closed);
                    reached.push(Parts::EMPTY);
                    reached.len() as u32 - 1
                });
                reached[state as usize] |= parts;
                layer.edges.push(Edge { state, layer: next as u16, start: start as u16 });
            };
            if !stop.is_hit {
                lead(stop.starts.len(), parts, closed.with(0));
            }
            for (index, start) in stop.starts.iter().enumerate() {
                let parts = start.step.after(parts);
                if !start.tiles.meets(closed) && !parts.is_empty() {
                    lead(index, parts, closed | start.reach);
                }
            }
            layer.edges_ends.push(layer.edges.len() as u32);
        }
    }
    layers[end].edges_ends = vec![0; layers[end].parts.len()];

    Some(layers)
}

/// Goes back from the end, and keeps only the parts and the edges that some layout uses.
fn prune(course: &Course, numbering: &mut Numbering, mut reached: Vec<Reached>) -> Vec<Layer> {
    let mut layers = vec![Layer::default(); reached.len()];
    let end = reached.len() - 1;
    while let Some(Reached { parts, edges_ends, edges }) = reached.pop() {
        let at = reached.len();
        let mut layer = Layer {
            states: Vec::with_capacity(parts.len()),
            edges: Vec::with_capacity(edges.len()),
            counts: 0,
        };
        for (state, parts) in parts.into_iter().enumerate() {
            let mut live = if at == end { parts & numbering.whole_fleet } else { Parts::EMPTY };
            for &edge in &edges[span(state, |it| edges_ends[it])] {
                let target = layers[usize::from(edge.layer)].states[edge.state as usize];
                let through = parts & step(course, at, edge).before(numbering.parts(target.live));
                live |= through;
                layer.edges.extend((!through.is_empty()).then_some(edge));
            }
            let (counts, edges_end) = (layer.counts as u32, layer.edges.len() as u32);
            let live = numbering.id(live);
            layer.states.push(State { live, counts, edges_end });
            layer.counts += numbering.slots_of(live).len() * numbering.width;
        }
        layer.edges.shrink_to_fit();
        layers[at] = layer;
    }
    layers
}
