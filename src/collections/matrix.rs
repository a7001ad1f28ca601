//! Sparse matrices that multiply several vectors in one pass.

use std::ops::Range;

use rayon::prelude::*;
use sprs::CsMatI;

use super::Lanes;

/// Rows per parallel task.
const BLOCK: usize = 4096;

/// A sparse matrix, stored by row.
#[derive(Clone, Debug)]
pub(crate) struct Matrix(CsMatI<f32, u32>);

/// The row that [`Matrix::from_rows`] is filling. Repeated columns add up.
#[derive(Default)]
pub(crate) struct RowBuilder(Vec<(u32, f32)>);

impl RowBuilder {
    #[inline]
    pub(crate) fn add(&mut self, column: usize, value: f32) {
        self.0.push((column as u32, value));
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
        Self(CsMatI::new((rows, columns), bounds, indices, values))
    }

    pub(crate) fn rows(&self) -> usize {
        self.0.rows()
    }

    #[inline]
    fn span(&self, row: usize) -> Range<usize> {
        self.0.indptr().outer_inds_sz(row)
    }

    /// The columns and values of a row's entries.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> impl Iterator<Item = (usize, f32)> + Clone {
        let span = self.span(row);
        let columns = self.0.indices()[span.clone()].iter().map(|&column| column as usize);
        columns.zip(self.0.data()[span].iter().copied())
    }

    pub(crate) fn transposed(&self) -> Self {
        Self(self.0.transpose_view().to_other_storage())
    }

    pub(crate) fn product(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    /// One element of the product with `vector`.
    #[inline]
    pub(crate) fn row_times<const N: usize>(&self, row: usize, vector: &[Lanes<N>]) -> Lanes<N> {
        self.row(row).fold(Lanes::ZERO, |sum, (column, value)| sum + vector[column] * value)
    }

    /// The product with `vector`. Each row is summed in order, so threads do not change a bit.
    pub(crate) fn times<const N: usize>(&self, vector: &[Lanes<N>]) -> Vec<Lanes<N>> {
        let rows = (0..self.rows()).into_par_iter().with_min_len(BLOCK);
        rows.map(|row| self.row_times(row, vector)).collect()
    }
}
