//! Subscripts. [`std::ops::Index`] must return a reference, and so cannot make a view.

use std::ops::{Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

use crate::abi::{self, ToRaw};
use crate::{Object, Operand, Result, Tensor, context, sys};

/// What [`Tensor::index`] does with a dimension. Integers, ranges and `&Tensor` convert to this.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Subscript<'a> {
    /// One position, from the end if it is negative. The dimension is dropped.
    At(i64),
    /// Positions as in a Python slice: the ends may be negative, and are clamped.
    Slice {
        /// The first position.
        start: i64,
        /// Where it stops.
        end: i64,
        /// At least 1.
        step: i64,
    },
    /// All dimensions that no other subscript names.
    Ellipsis,
    /// A new dimension of size 1.
    NewAxis,
    /// The positions that an integer tensor holds, or those where a bool tensor is true.
    Tensor(&'a Tensor),
}

/// One [`Subscript`] or what converts to one, a tuple of up to eight, or a slice or a vector of any number.
pub trait Subscripts<'a> {
    /// One for each dimension, in order.
    fn into_subscripts(self) -> impl AsRef<[Subscript<'a>]>;
}

impl Subscript<'_> {
    /// Every `step`th position of a range.
    pub fn step(range: impl RangeBounds<i64>, step: i64) -> Self {
        // What follows -1 is the end, and not 0.
        let after = |&position: &i64| if position == -1 { i64::MAX } else { position.saturating_add(1) };
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(before) => after(before),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(last) => after(last),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => i64::MAX,
        };
        Self::Slice { start, end, step }
    }

    fn to_raw(self) -> sys::wick_subscript {
        let of = |kind| sys::wick_subscript { kind, start: 0, end: 0, step: 1, tensor: 0 };
        match self {
            Self::At(start) => sys::wick_subscript { start, ..of(sys::WICK_SUBSCRIPT_INTEGER) },
            Self::Slice { start, end, step } => {
                sys::wick_subscript { start, end, step, ..of(sys::WICK_SUBSCRIPT_SLICE) }
            }
            Self::Ellipsis => of(sys::WICK_SUBSCRIPT_ELLIPSIS),
            Self::NewAxis => of(sys::WICK_SUBSCRIPT_NEW_AXIS),
            Self::Tensor(index) => sys::wick_subscript { tensor: index.as_raw(), ..of(sys::WICK_SUBSCRIPT_TENSOR) },
        }
    }
}

/// A huge `usize` must stay out of range, and not become a position from the end.
fn position(index: impl TryInto<i64> + Copy) -> i64 {
    index.try_into().unwrap_or(i64::MAX)
}

macro_rules! positions {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Subscript<'_> {
            fn from(index: $integer) -> Self {
                Self::At(position(index))
            }
        }

        ranges!($integer: Range, RangeFrom, RangeTo, RangeInclusive, RangeToInclusive);
    )*};
}

macro_rules! ranges {
    ($integer:ty: $($range:ident),*) => {$(
        impl From<$range<$integer>> for Subscript<'_> {
            fn from(range: $range<$integer>) -> Self {
                Self::step((range.start_bound().cloned().map(position), range.end_bound().cloned().map(position)), 1)
            }
        }
    )*};
}

positions!(i32, i64, usize);

impl From<RangeFull> for Subscript<'_> {
    fn from(range: RangeFull) -> Self {
        Self::step(range, 1)
    }
}

impl<'a> From<&'a Tensor> for Subscript<'a> {
    fn from(index: &'a Tensor) -> Self {
        Self::Tensor(index)
    }
}

impl<'a, T: Into<Subscript<'a>>> Subscripts<'a> for T {
    fn into_subscripts(self) -> impl AsRef<[Subscript<'a>]> {
        [self.into()]
    }
}

impl<'a> Subscripts<'a> for &[Subscript<'a>] {
    fn into_subscripts(self) -> impl AsRef<[Subscript<'a>]> {
        self
    }
}

impl<'a> Subscripts<'a> for Vec<Subscript<'a>> {
    fn into_subscripts(self) -> impl AsRef<[Subscript<'a>]> {
        self
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<'a, $first: Into<Subscript<'a>>, $($rest: Into<Subscript<'a>>),*> Subscripts<'a> for ($first, $($rest),*) {
            #[allow(non_snake_case, reason = "each is named as its type")]
            fn into_subscripts(self) -> impl AsRef<[Subscript<'a>]> {
                let ($first, $($rest),*) = self;
                [$first.into(), $($rest.into()),*]
            }
        }

        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H);

fn lowered<'a>(subscripts: impl Subscripts<'a>) -> Vec<sys::wick_subscript> {
    subscripts.into_subscripts().as_ref().iter().map(|each| each.to_raw()).collect()
}

/// Subscripts.
impl Tensor {
    /// What `x[subscripts]` is in PyTorch: a view, or a copy if any subscript is a tensor.
    ///
    /// ```
    /// use wick::{Subscript, Tensor};
    ///
    /// let x = Tensor::arange(0, 12, 1, None, None)?.reshape(&[3, 4])?;
    /// assert_eq!(x.index((-1, 1..3))?.to_vec::<i64>()?, [9, 10]);
    /// assert_eq!(x.index((Subscript::step(.., 2), 0))?.to_vec::<i64>()?, [0, 8]);
    /// assert_eq!(x.index(&x.gt(9)?)?.to_vec::<i64>()?, [10, 11]);
    /// # Ok::<(), wick::Error>(())
    /// ```
    pub fn index<'a>(&self, subscripts: impl Subscripts<'a>) -> Result<Self> {
        let (all, mut result) = (lowered(subscripts), 0);
        // SAFETY: the subscripts go with their length, and the new handle is ours.
        unsafe {
            abi::check(sys::wick_index(context::modes(), self.as_raw(), all.as_ptr(), all.len() as i64, &mut result))?;
            abi::adopt(result)
        }
    }

    /// What `x[subscripts] = value` is in PyTorch.
    pub fn index_put_inplace<'a>(&self, subscripts: impl Subscripts<'a>, value: impl Operand) -> Result<()> {
        self.write_at(&lowered(subscripts), &value, false)
    }

    /// Adds `value` at the subscripts. A position that they name twice gets it twice.
    pub fn index_accumulate_inplace<'a>(&self, subscripts: impl Subscripts<'a>, value: impl Operand) -> Result<()> {
        self.write_at(&lowered(subscripts), &value, true)
    }

    fn write_at(&self, all: &[sys::wick_subscript], value: &dyn Operand, adds: bool) -> Result<()> {
        let (modes, count, value) = (context::modes(), all.len() as i64, value.lend()?);
        // SAFETY: the subscripts go with their length.
        unsafe {
            abi::check(sys::wick_index_put_inplace(modes, self.as_raw(), all.as_ptr(), count, value.raw(), adds.into()))
        }
    }
}
