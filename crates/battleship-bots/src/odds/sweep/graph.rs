//! The states of the sweep, and the ways from each to the next.

use super::{
    course::{Course, Stop, Window},
    parts::{Numbering, Parts, Span},
};
use crate::{evidence::Evidence, vectors::vectorised};
use alloc::{vec, vec::Vec};
use core::{hash::BuildHasher, mem, ops::Range};
use hashbrown::{DefaultHashBuilder, HashTable};

/// How large a graph may grow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    /// The states at one tile. It stops a hopeless sweep within its first rows.
    pub layer: usize,
    pub states: usize,
    /// One for each state and each part of the fleet that some layout has there.
    pub parts: usize,
}

/// One decision: a ship starts on this tile, or none does.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    /// The state that it leads to.
    pub state: u32,
    pub layer: u16,
    /// An index into the starts of its stop. One past them all leaves the tile to the water.
    pub start: u16,
    /// The parts that take it in some layout.
    pub parts: Span,
    /// Where among all counts the first of those leads to.
    target: u32,
}

impl Edge {
    /// Where among all counts `part` leads to.
    #[inline]
    pub fn target(self, part: usize) -> usize {
        self.target as usize + part - self.parts.range().start
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    /// The parts of the fleet that can be placed before it and completed after it.
    pub live: Span,
    /// Where its counts begin among all. Those of later layers come first.
    counts: u32,
    /// Where its edges end in those of its layer.
    edges_end: u32,
}

impl State {
    /// Where its counts are.
    #[inline]
    pub fn counts(self) -> Range<usize> {
        self.counts as usize..self.index(self.live.range().end)
    }

    /// Where the count of one of its parts is.
    #[inline]
    pub fn index(self, part: usize) -> usize {
        self.counts as usize + part - self.live.range().start
    }
}

/// The states at one tile: each is a set of tiles ahead that earlier ships have closed.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    pub states: Vec<State>,
    edges: Vec<Edge>,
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
struct Reached<const WORDS: usize> {
    /// By state.
    parts: Vec<Parts<WORDS>>,
    edges_ends: Vec<u32>,
    edges: Vec<Edge>,
    /// By state too, until the layer has had its turn.
    windows: Vec<Window>,
    states: HashTable<u32>,
}

impl<const WORDS: usize> Reached<WORDS> {
    /// The state with these `closed` tiles, which `parts` can now lead to.
    #[inline(always)]
    fn enter(&mut self, closed: Window, parts: Parts<WORDS>, hasher: &DefaultHashBuilder) -> u32 {
        let (window, hash) = (|&state: &u32| self.windows[state as usize], hasher.hash_one(closed));
        if let Some(&state) = self.states.find(hash, |state| window(state) == closed) {
            self.parts[state as usize] = parts | self.parts[state as usize];
            return state;
        }
        let state = self.windows.len() as u32;
        self.states.insert_unique(hash, state, |state| hasher.hash_one(window(state)));
        self.windows.push(closed);
        self.parts.push(parts);
        state
    }
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub course: Course,
    pub layers: Vec<Layer>,
    /// How many there are. The last is that of the first state, and the first that of the whole fleet.
    pub counts: usize,
    /// How many parts the fleet has.
    pub parts: usize,
}

impl Graph {
    /// `None` if it would pass `bounds`.
    pub fn new(evidence: &Evidence, bounds: Bounds) -> Option<Self> {
        let numbering = Numbering::new(evidence)?;
        let course = Course::new(evidence, &numbering)?;
        vectorised(
            #[inline(always)]
            || match numbering.parts {
                parts @ ..=128 => prune(reach::<1>(&course, bounds)?, course, parts, bounds),
                parts => prune(reach::<2>(&course, bounds)?, course, parts, bounds),
            },
        )
    }

    /// Each stop with its states, first to last.
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = (&Stop, &Layer)> + ExactSizeIterator {
        self.course.stops.iter().zip(&self.layers)
    }
}

/// Finds every state, with the parts of the fleet that can lead to it.
#[inline(always)]
fn reach<const WORDS: usize>(course: &Course, bounds: Bounds) -> Option<Vec<Reached<WORDS>>> {
    let (end, hasher) = (course.stops.len() - 1, DefaultHashBuilder::default());
    let (mut layers, mut states) = (vec![Reached::default(); end + 1], 0);
    layers[course.first()].enter(Window::EMPTY, Parts::only(0), &hasher);
    for (at, stop) in course.stops[..end].iter().enumerate() {
        let (layer, ahead) = layers[at..].split_first_mut()?;
        // The next layer is about as large, so it takes this table over and seldom has to grow.
        let mut table = mem::take(&mut layer.states);
        if ahead[0].states.is_empty() {
            table.clear();
            ahead[0].states = table;
        }
        layer.edges.reserve(2 * layer.windows.len());
        states += layer.windows.len();
        if layer.windows.len() > bounds.layer || states > bounds.states {
            return None;
        }
        for (closed, &parts) in mem::take(&mut layer.windows).into_iter().zip(&layer.parts) {
            let mut lead = |start: usize, parts: Parts<WORDS>, closed: Window| {
                let (next, closed) = course.advance(at, closed);
                let state = ahead[next - at - 1].enter(closed, parts, &hasher);
                let (next, start) = (next as u16, start as u16);
                layer.edges.push(Edge { state, layer: next, start, ..Edge::default() });
            };
            if !stop.is_hit {
                lead(stop.starts.len(), parts, closed.with(0));
            }
            for (index, start) in stop.starts.iter().enumerate() {
                if start.tiles.meets(closed) {
                    continue;
                }
                let parts = start.step.forwards(parts);
                if !parts.is_empty() {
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
#[inline(always)]
fn prune<const WORDS: usize>(
    mut reached: Vec<Reached<WORDS>>,
    course: Course,
    all_parts: usize,
    bounds: Bounds,
) -> Option<Graph> {
    let whole_fleet = Parts::<WORDS>::only(all_parts - 1);
    let (mut layers, end) = (vec![Layer::default(); reached.len()], reached.len() - 1);
    let (mut lives, mut live_parts, mut counts) =
        (vec![Vec::<Parts<WORDS>>::new(); reached.len()], 0, 0);
    while let Some(Reached { mut parts, edges_ends, mut edges, .. }) = reached.pop() {
        let (at, mut kept) = (reached.len(), 0);
        let mut states = Vec::with_capacity(parts.len());
        for (state, parts) in parts.iter_mut().enumerate() {
            let mut live = if at == end { *parts & whole_fleet } else { Parts::EMPTY };
            for index in span(state, |it| edges_ends[it]) {
                let edge = edges[index];
                let (next, state) = (usize::from(edge.layer), edge.state as usize);
                let step = course.stops[at].step(edge.start.into());
                let through = *parts & step.back(lives[next][state]);
                let Some(first) = through.first() else { continue };
                let target = layers[next].states[state].index(first + step.stride) as u32;
                edges[kept] = Edge { parts: Span::of(through), target, ..edge };
                (live, kept) = (live | through, kept + 1);
            }
            states.push(State {
                live: Span::of(live),
                counts: counts as u32,
                edges_end: kept as u32,
            });
            counts += Span::of(live).range().len();
            (*parts, live_parts) = (live, live_parts + live.len());
        }
        edges.truncate(kept);
        edges.shrink_to_fit();
        (layers[at], lives[at]) = (Layer { states, edges }, parts);
    }
    (live_parts <= bounds.parts).then_some(Graph { course, layers, counts, parts: all_parts })
}
