use std::ops::{Index, IndexMut, Range};

/// A list of rows of unequal length.
#[derive(Clone, Debug)]
pub(crate) struct Jagged<T> {
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Jagged<T> {
    fn default() -> Self {
        Self { bounds: vec![0], items: Vec::new() }
    }
}

impl<T: Copy> Jagged<T> {
    /// Files each item under its row, keeping their order.
    pub(crate) fn grouped(rows: usize, pairs: &[(u32, T)]) -> Self {
        let mut bounds = vec![0; rows + 1];
        for &(row, _) in pairs {
            bounds[row as usize + 1] += 1;
        }
        for row in 0..rows {
            bounds[row + 1] += bounds[row];
        }
        let mut next = bounds.clone();
        let mut items: Vec<T> = pairs.iter().map(|pair| pair.1).collect();
        for &(row, item) in pairs {
            items[next[row as usize] as usize] = item;
            next[row as usize] += 1;
        }
        Self { bounds, items }
    }

    pub(crate) fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Adds an item to the row that the next [`Self::end_row`] closes.
    pub(crate) fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub(crate) fn end_row(&mut self) {
        self.bounds.push(self.items.len() as u32);
    }

    pub(crate) fn append(&mut self, other: &Self) {
        let base = self.items.len() as u32;
        self.bounds.extend(other.bounds[1..].iter().map(|end| base + end));
        self.items.extend_from_slice(&other.items);
    }

    /// Replaces each item with what `change` gives, or drops it, without a second copy in memory.
    pub(crate) fn filter_map(&mut self, change: impl Fn(T) -> Option<T>) {
        let (mut read, mut kept) = (0, 0);
        for end in &mut self.bounds[1..] {
            for place in read..*end as usize {
                if let Some(item) = change(self.items[place]) {
                    self.items[kept] = item;
                    kept += 1;
                }
            }
            (read, *end) = (*end as usize, kept as u32);
        }
        self.items.truncate(kept);
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.len()).map(|row| &self[row])
    }

    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    pub(crate) fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T> Jagged<T> {
    /// The positions of a row's items among all items.
    pub(crate) fn span(&self, row: usize) -> Range<usize> {
        self.bounds[row] as usize..self.bounds[row + 1] as usize
    }
}

impl<T> Index<usize> for Jagged<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.items[self.span(row)]
    }
}

impl<T> IndexMut<usize> for Jagged<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        let span = self.span(row);
        &mut self.items[span]
    }
}
