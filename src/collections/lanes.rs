use std::{
    array,
    ops::{Add, AddAssign, Index, IndexMut, Mul, Sub},
};

/// One element of `N` vectors side by side. A sparse product is bound by memory access, so the
/// ten folds of an evaluation cost little more than one when they travel together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lanes<const N: usize>(pub(crate) [f32; N]);

impl<const N: usize> Lanes<N> {
    pub(crate) const ZERO: Self = Self([0.0; N]);

    #[inline]
    pub(crate) fn from_fn(value: impl FnMut(usize) -> f32) -> Self {
        Self(array::from_fn(value))
    }

    #[inline]
    pub(crate) fn map(self, change: impl FnMut(f32) -> f32) -> Self {
        Self(self.0.map(change))
    }

    /// Signs that look random, but are always the same for one `seed`.
    pub(crate) fn random_signs(seed: usize) -> Self {
        let bits = xxhash_rust::xxh3::xxh3_64(&(seed as u64).to_le_bytes());
        Self::from_fn(|lane| if bits >> lane & 1 == 1 { 1.0 } else { -1.0 })
    }

    pub(crate) fn root_mean_square(self) -> f32 {
        ((self * self).0.iter().sum::<f32>() / N as f32).sqrt()
    }

    /// The dot products of two sets of vectors, lane by lane.
    pub(crate) fn dot(left: &[Self], right: &[Self]) -> Self {
        left.iter().zip(right).fold(Self::ZERO, |sum, (&left, &right)| sum + left * right)
    }
}

macro_rules! lane_by_lane {
    ($($operation:ident $method:ident),*) => {$(
        impl<const N: usize> $operation for Lanes<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|lane| self.0[lane].$method(other.0[lane]))
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul);

impl<const N: usize> Mul<f32> for Lanes<N> {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::from_fn(|lane| self.0[lane] * factor)
    }
}

impl<const N: usize> AddAssign for Lanes<N> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Index<usize> for Lanes<N> {
    type Output = f32;

    fn index(&self, lane: usize) -> &f32 {
        &self.0[lane]
    }
}

impl<const N: usize> IndexMut<usize> for Lanes<N> {
    fn index_mut(&mut self, lane: usize) -> &mut f32 {
        &mut self.0[lane]
    }
}
