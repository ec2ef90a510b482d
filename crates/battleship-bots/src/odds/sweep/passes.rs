//! Carries numbers of layouts along the graph. Equal ships count as one here.

use super::{
    graph::{Graph, State},
    parts::WIDEST_ROW,
};
use alloc::{vec, vec::Vec};
use core::{array, mem, num::Wrapping, ops::Add};

/// By layer, then by state, row and part.
pub(super) type Numbers<N> = Vec<Vec<N>>;

pub(super) trait Number: Copy + Default + Add<Output = Self> {
    const ONE: Self;
}

impl Number for f64 {
    const ONE: Self = 1.0;
}

/// For counts that a float would round. Those of dead parts may overflow unharmed.
impl Number for Wrapping<u128> {
    const ONE: Self = Self(1);
}

/// Calls a function whose last generic argument is the width of a row.
macro_rules! by_width {
    ($graph:expr, $function:ident<$($number:ty)?>($($argument:expr),*)) => {
        match $graph.numbering.width {
            1 => $function::<$($number,)? 1>($($argument),*),
            2 => $function::<$($number,)? 2>($($argument),*),
            3 => $function::<$($number,)? 3>($($argument),*),
            4 => $function::<$($number,)? 4>($($argument),*),
            5 => $function::<$($number,)? 5>($($argument),*),
            _ => $function::<$($number,)? WIDEST_ROW>($($argument),*),
        }
    };
}

/// The ways to get to each state of the layers `from` this one on. The earlier ones are left empty.
pub(super) fn arrivals<N: Number>(graph: &Graph, from: usize) -> Numbers<N> {
    by_width!(graph, forwards<N>(graph, from))
}

/// The ways to finish from each state.
pub(super) fn finishes(graph: &Graph) -> Numbers<f64> {
    by_width!(graph, backwards<>(graph, 0, None)).0
}

/// By layer `from` this one on, and by start: the layouts with a ship there.
pub(super) fn through(graph: &Graph, from: usize, arrivals: Numbers<f64>) -> Numbers<f64> {
    by_width!(graph, backwards<>(graph, from, Some(arrivals))).1
}

fn forwards<N: Number, const WIDTH: usize>(graph: &Graph, from: usize) -> Numbers<N> {
    let Graph { numbering, layers, first, .. } = graph;
    let (mut all, mut table) = (vec![Vec::new(); layers.len()], Table::<N, WIDTH>::new());
    all[*first] = vec![N::default(); layers[*first].counts];
    all[*first].iter_mut().take(1).for_each(|ways| *ways = N::ONE);
    for (at, layer) in layers.iter().enumerate() {
        let here = mem::take(&mut all[at]);
        for (index, &state) in layer.states.iter().enumerate().filter(|_| !here.is_empty()) {
            let slots = numbering.slots_of(state.live);
            table.write(slots, rows(&here, state));
            for &edge in layer.edges(index) {
                let (next, target) = (usize::from(edge.layer), graph.target(edge));
                if all[next].is_empty() {
                    all[next] = vec![N::default(); layers[next].counts];
                }
                let (arrived, _) = all[next][target.counts as usize..].as_chunks_mut();
                let shift = graph.step(at, edge).slots;
                for (arrived, &slot) in arrived.iter_mut().zip(numbering.slots_of(target.live)) {
                    *arrived = sum(*arrived, *table.row(slot - shift));
                }
            }
            table.clear(slots);
        }
        if at >= from {
            all[at] = here;
        }
    }
    all
}

/// Returns the ways to finish or, given the `arrivals`, the layouts through each start.
fn backwards<const WIDTH: usize>(
    graph: &Graph,
    from: usize,
    mut arrivals: Option<Numbers<f64>>,
) -> (Numbers<f64>, Numbers<f64>) {
    let (Graph { course, numbering, layers, .. }, end) = (graph, graph.layers.len() - 1);
    let (mut all, mut through) = (vec![Vec::new(); end + 1], vec![Vec::new(); end + 1]);
    all[end] = vec![0.0; layers[end].counts];
    all[end].last_mut().into_iter().for_each(|ways| *ways = 1.0);
    let [mut finishing, mut arriving] = [(); 2].map(|()| Table::<f64, WIDTH>::new());
    for (at, layer) in layers[..end].iter().enumerate().skip(from).rev() {
        let arrived = arrivals.as_mut().map(|arrivals| mem::take(&mut arrivals[at]));
        let mut here = Vec::with_capacity(layer.counts);
        through[at] = vec![0.0; course.stops[at].starts.len() + 1];
        for (index, &state) in layer.states.iter().enumerate() {
            let slots = numbering.slots_of(state.live);
            finishing.clear(slots);
            if let Some(arrived) = &arrived {
                arriving.write(slots, rows(arrived, state));
            }
            for &edge in layer.edges(index) {
                let (target, shift) = (graph.target(edge), graph.step(at, edge).slots);
                let ahead = rows::<f64, WIDTH>(&all[usize::from(edge.layer)], target);
                let mut layouts = [0.0; WIDTH];
                for (&ways, &slot) in ahead.iter().zip(numbering.slots_of(target.live)) {
                    let (finished, arrived) =
                        (finishing.row(slot - shift), *arriving.row(slot - shift));
                    *finished = sum(*finished, ways);
                    layouts = sum(layouts, array::from_fn(|part| arrived[part] * ways[part]));
                }
                through[at][usize::from(edge.start)] += layouts.iter().sum::<f64>();
            }
            slots.iter().for_each(|&slot| here.extend_from_slice(finishing.row(slot)));
            arriving.clear(slots);
        }
        all[at] = here;
        if let (Some(_), Some(out_of_reach)) = (&arrivals, all.get_mut(at + graph.longest_edge)) {
            *out_of_reach = Vec::new();
        }
    }
    (all, through)
}

#[inline]
fn rows<N, const WIDTH: usize>(layer: &[N], state: State) -> &[[N; WIDTH]] {
    layer[state.counts as usize..].as_chunks().0
}

#[inline]
fn sum<N: Number, const WIDTH: usize>(one: [N; WIDTH], other: [N; WIDTH]) -> [N; WIDTH] {
    array::from_fn(|part| one[part] + other[part])
}

/// Seven single ships have 3^7 slots, which is the most.
const MOST_SLOTS: usize = 4096;

/// A number for each slot. Its fixed size spares the innermost loops a check of each index.
struct Table<N, const WIDTH: usize>([N; MOST_SLOTS + WIDEST_ROW]);

impl<N: Number, const WIDTH: usize> Table<N, WIDTH> {
    fn new() -> Self {
        Self([N::default(); MOST_SLOTS + WIDEST_ROW])
    }

    #[inline]
    fn row(&mut self, slot: u16) -> &mut [N; WIDTH] {
        &mut self.0[usize::from(slot) % MOST_SLOTS..][..WIDTH].as_chunks_mut().0[0]
    }

    #[inline]
    fn write(&mut self, slots: &[u16], rows: &[[N; WIDTH]]) {
        slots.iter().zip(rows).for_each(|(&slot, &row)| *self.row(slot) = row);
    }

    #[inline]
    fn clear(&mut self, slots: &[u16]) {
        slots.iter().for_each(|&slot| *self.row(slot) = [N::default(); WIDTH]);
    }
}
