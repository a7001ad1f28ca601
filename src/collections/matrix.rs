//! Sparse matrices that multiply several vectors in one pass.

use std::{ops::Range, sync::OnceLock};

use rayon::prelude::*;
use sprs::CsMatI;

use super::Lanes;

/// Rows per parallel task.
const BLOCK: usize = 4096;

/// Rows are visited by length within runs of this many, which fit the nearest cache.
const RUN: usize = 256;

/// A sparse matrix, stored by row.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    entries: CsMatI<f32, u32>,
    /// The order in which to visit each run of rows. Most rows have a few entries, and a product
    /// is twice as fast when the processor can predict how many.
    order: OnceLock<Vec<u8>>,
}

impl From<CsMatI<f32, u32>> for Matrix {
    fn from(entries: CsMatI<f32, u32>) -> Self {
        Self { entries, order: OnceLock::new() }
    }
}

/// The row that [`Matrix::from_rows`] is filling. Repeated columns add up.
#[derive(Default)]
pub(crate) struct RowBuilder(Vec<(u32, f32)>);

impl RowBuilder {
    #[inline]
    pub(crate) fn add(&mut self, column: usize, value: f32) {
        self.0.push((column as u32, value));
    }

    /// Divides by the entries' total size plus `damping`.
    pub(crate) fn normalize(&mut self, damping: f32) {
        let total = self.merged().iter().map(|entry| entry.1.abs()).sum::<f32>() + damping;
        self.0.iter_mut().for_each(|entry| entry.1 /= total);
    }

    pub(crate) fn scale_to_unit_length(&mut self) {
        let length = self.merged().iter().map(|entry| entry.1 * entry.1).sum::<f32>().sqrt();
        self.0.iter_mut().for_each(|entry| entry.1 /= length);
    }

    /// Sorts by column, adds up repeats and drops zeros.
    pub(crate) fn merged(&mut self) -> &mut [(u32, f32)] {
        self.0.sort_by_key(|entry| entry.0);
        self.0.dedup_by(|next, kept| {
            let is_repeat = next.0 == kept.0;
            kept.1 += if is_repeat { next.1 } else { 0.0 };
            is_repeat
        });
        self.0.retain(|entry| entry.1 != 0.0);
        &mut self.0
    }
}

impl Matrix {
    /// Builds a matrix by calling `fill` on each row, in parallel.
    pub(crate) fn from_rows(
        rows: usize,
        columns: usize,
        fill: impl Fn(usize, &mut RowBuilder) + Sync,
    ) -> Self {
        let build_block = |start: usize| {
            let (mut lengths, mut entries, mut builder) =
                (Vec::new(), Vec::new(), RowBuilder::default());
            for row in start..rows.min(start + BLOCK) {
                builder.0.clear();
                fill(row, &mut builder);
                entries.extend_from_slice(builder.merged());
                lengths.push(builder.0.len() as u32);
            }
            (lengths, entries)
        };
        let blocks: Vec<_> = (0..rows).into_par_iter().step_by(BLOCK).map(build_block).collect();
        let total = blocks.iter().map(|block| block.1.len()).sum();
        let (mut indices, mut values) = (Vec::with_capacity(total), Vec::with_capacity(total));
        let (mut bounds, mut end) = (vec![0], 0);
        for (lengths, entries) in blocks {
            bounds.extend(lengths.iter().map(|length| {
                end += length;
                end
            }));
            indices.extend(entries.iter().map(|entry| entry.0));
            values.extend(entries.iter().map(|entry| entry.1));
        }
        CsMatI::new((rows, columns), bounds, indices, values).into()
    }

    pub(crate) fn rows(&self) -> usize {
        self.entries.rows()
    }

    #[inline]
    fn span(&self, row: usize) -> Range<usize> {
        self.entries.indptr().outer_inds_sz(row)
    }

    /// The columns and values of a row's entries.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = (usize, f32)> + Clone {
        let span = self.span(row);
        let columns = self.entries.indices()[span.clone()].iter().map(|&column| column as usize);
        columns.zip(self.entries.data()[span].iter().copied())
    }

    /// The total size of a row's entries.
    pub(crate) fn row_total(&self, row: usize) -> f32 {
        self.row(row).map(|(_, value)| value.abs()).sum()
    }

    pub(crate) fn transposed(&self) -> Self {
        self.entries.transpose_view().to_other_storage().into()
    }

    pub(crate) fn product(&self, other: &Self) -> Self {
        (&self.entries * &other.entries).into()
    }

    /// One element of the product with `vector`.
    #[inline]
    pub(crate) fn row_times<const N: usize>(&self, row: usize, vector: &[Lanes<N>]) -> Lanes<N> {
        self.row(row).fold(Lanes::ZERO, |sum, (column, value)| sum + vector[column] * value)
    }

    /// The product with `vector`.
    pub(crate) fn times<const N: usize>(&self, vector: &[Lanes<N>]) -> Vec<Lanes<N>> {
        self.times_then(vector, |_, dot| dot)
    }

    /// The product with `vector`, with each element passed through `finish` beside its row number.
    pub(crate) fn times_then<const N: usize>(
        &self,
        vector: &[Lanes<N>],
        finish: impl Fn(usize, Lanes<N>) -> Lanes<N> + Sync,
    ) -> Vec<Lanes<N>> {
        let (bounds, columns, values) =
            (self.entries.indptr().into_raw_storage(), self.entries.indices(), self.entries.data());
        let order = self.order.get_or_init(|| self.order_by_length());
        let mut product = by_row(self.rows(), |_| Lanes::ZERO);
        // Each row is summed in order, so the number of threads does not change a bit.
        product.par_chunks_mut(RUN).zip(order.par_chunks(RUN)).enumerate().for_each(
            |(run, (product, order))| {
                for place in order.iter().map(|&place| usize::from(place)) {
                    let row = run * RUN + place;
                    let span = bounds[row] as usize..bounds[row + 1] as usize;
                    let mut dot = Lanes::ZERO;
                    for (&column, &value) in columns[span.clone()].iter().zip(&values[span]) {
                        dot += vector[column as usize] * value;
                    }
                    product[place] = finish(row, dot);
                }
            },
        );
        product
    }

    fn order_by_length(&self) -> Vec<u8> {
        let mut order = Vec::with_capacity(self.rows());
        let mut by_length: [Vec<u8>; 32] = Default::default();
        for start in (0..self.rows()).step_by(RUN) {
            for (place, row) in (0..=u8::MAX).zip(start..self.rows()) {
                by_length[self.span(row).len().min(by_length.len() - 1)].push(place);
            }
            by_length.iter_mut().for_each(|places| order.append(places));
        }
        order
    }
}

/// A matrix with its transpose, so that products with either run by row, in parallel.
pub(crate) struct Transposable {
    pub(crate) forward: Matrix,
    pub(crate) backward: Matrix,
}

impl Transposable {
    pub(crate) fn new(forward: Matrix) -> Self {
        Self { backward: forward.transposed(), forward }
    }

    pub(crate) fn both(&self) -> [&Matrix; 2] {
        [&self.forward, &self.backward]
    }
}

/// A vector whose elements are computed in parallel.
pub(crate) fn by_row<T: Send>(rows: usize, element: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
    (0..rows).into_par_iter().with_min_len(BLOCK / 16).with_max_len(BLOCK).map(element).collect()
}

/// Does `work` on one run of `0..count` for each thread, and returns the results in order.
pub(crate) fn in_shares<T: Send>(count: usize, work: impl Fn(Range<usize>) -> T + Sync) -> Vec<T> {
    let share = count.div_ceil(rayon::current_num_threads()).max(1);
    let starts = (0..count).into_par_iter().step_by(share);
    starts.map(|start| work(start..count.min(start + share))).collect()
}
