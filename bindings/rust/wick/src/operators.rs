//! Operators. They panic where their methods fail, as those of integers do, so that a formula needs no `?`.

use std::ops;

use crate::abi::{self, ToRaw};
use crate::error::or_panic;
use crate::{Operand, Result, Tensor, context, sys};

type Binary = unsafe extern "C" fn(sys::wick_context, u64, u64, *mut sys::wick_tensor) -> *mut sys::wick_error;

#[inline]
fn apply(op: Binary, a: impl Operand, b: impl Operand) -> Result<Tensor> {
    let (left, right, mut result) = (a.lend()?, b.lend()?, 0);
    // SAFETY: the new handle is ours.
    unsafe {
        abi::check(op(context::modes(), left.raw(), right.raw(), &mut result))?;
        abi::adopt(result)
    }
}

macro_rules! binary {
    ($trait:ident::$method:ident, $export:path, [$($generics:tt)*] $left:ty, $right:ty) => {
        impl<$($generics)*> ops::$trait<$right> for $left {
            type Output = Tensor;

            #[inline]
            #[track_caller]
            fn $method(self, other: $right) -> Tensor {
                or_panic(apply($export, self, other))
            }
        }
    };
}

// The left has only one type of each kind of number: with two, `(1.0 - x).log()` could not be inferred.
macro_rules! operators {
    ($($trait:ident::$method:ident = $export:path, $assign:ident::$assigns:ident = $inplace:ident, $($left:ty)*;)*) => {$(
        binary!($trait::$method, $export, [T: Operand] Tensor, T);
        binary!($trait::$method, $export, [T: Operand] &Tensor, T);
        $(
            binary!($trait::$method, $export, [] $left, Tensor);
            binary!($trait::$method, $export, [] $left, &Tensor);
        )*

        /// Writes in place, so clones and views see the change.
        impl<T: Operand> ops::$assign<T> for Tensor {
            #[inline]
            #[track_caller]
            fn $assigns(&mut self, other: T) {
                or_panic(self.$inplace(other));
            }
        }
    )*};
}

// `%` has the sign of its left operand, as it does for Rust's numbers.
operators! {
    Add::add = sys::wick_add, AddAssign::add_assign = add_inplace, i64 f64;
    Sub::sub = sys::wick_sub, SubAssign::sub_assign = sub_inplace, i64 f64;
    Mul::mul = sys::wick_mul, MulAssign::mul_assign = mul_inplace, i64 f64;
    Div::div = sys::wick_div, DivAssign::div_assign = div_inplace, i64 f64;
    Rem::rem = sys::wick_fmod, RemAssign::rem_assign = fmod_inplace, i64 f64;
    BitAnd::bitand = sys::wick_bitwise_and, BitAndAssign::bitand_assign = bitwise_and_inplace, i64 bool;
    BitOr::bitor = sys::wick_bitwise_or, BitOrAssign::bitor_assign = bitwise_or_inplace, i64 bool;
    BitXor::bitxor = sys::wick_bitwise_xor, BitXorAssign::bitxor_assign = bitwise_xor_inplace, i64 bool;
}

macro_rules! unary {
    ($trait:ident::$method:ident = $op:ident, $($operand:ty),*) => {$(
        impl ops::$trait for $operand {
            type Output = Tensor;

            #[inline]
            #[track_caller]
            fn $method(self) -> Tensor {
                or_panic(Tensor::$op(std::borrow::Borrow::borrow(&self)))
            }
        }
    )*};
}

unary!(Neg::neg = neg, Tensor, &Tensor);
unary!(Not::not = bitwise_not, Tensor, &Tensor);
