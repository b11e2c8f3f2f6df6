use crate::abi::{self, FromRaw, ToRaw};
use crate::{Handle, Object, Result, Tensor, sys};

/// A value that is not a tensor. As with a Python number in PyTorch, only its kind affects a result's type: a float32
/// tensor times an `f64` is float32.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// A truth value.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// A floating-point number.
    Real(f64),
}

/// A [`Tensor`] or a number, or a reference to one.
pub trait Operand: Lend {}

/// Seals [`Operand`].
pub trait Lend {
    fn lend(&self) -> Result<Lent>;
}

/// An operand's handle, which is valid while both this and the operand live.
#[derive(Debug)]
pub struct Lent {
    raw: sys::wick_operand,
    _number: Option<Handle>,
}

impl ToRaw for Lent {
    type Raw = sys::wick_operand;
    const ABSENT: Self::Raw = 0;

    #[inline]
    fn raw(&self) -> Self::Raw {
        self.raw
    }
}

impl Operand for Tensor {}

impl Lend for Tensor {
    #[inline]
    fn lend(&self) -> Result<Lent> {
        Ok(Lent { raw: self.as_raw(), _number: None })
    }
}

impl<T: Operand + ?Sized> Operand for &T {}

impl<T: Lend + ?Sized> Lend for &T {
    #[inline]
    fn lend(&self) -> Result<Lent> {
        T::lend(self)
    }
}

impl Operand for Number {}

impl Lend for Number {
    #[inline]
    fn lend(&self) -> Result<Lent> {
        let mut raw = 0;
        // SAFETY: the new handle is ours.
        unsafe {
            abi::check(match *self {
                Self::Bool(value) => sys::wick_number_bool(value.into(), &mut raw),
                Self::Integer(value) => sys::wick_number_integer(value, &mut raw),
                Self::Real(value) => sys::wick_number_real(value, &mut raw),
            })?;
            Ok(Lent { raw, _number: Some(abi::adopt(raw)?) })
        }
    }
}

macro_rules! numbers {
    ($($kind:ident: $($primitive:ty)*;)*) => {$($(
        impl From<$primitive> for Number {
            #[inline]
            fn from(value: $primitive) -> Self {
                Self::$kind(value.into())
            }
        }

        impl Operand for $primitive {}

        impl Lend for $primitive {
            #[inline]
            fn lend(&self) -> Result<Lent> {
                Number::from(*self).lend()
            }
        }
    )*)*};
}

numbers! {
    Bool: bool;
    Integer: u8 i8 u16 i16 u32 i32 i64;
    Real: f32 f64;
}

impl Number {
    /// The value of a number, or of a tensor with one element.
    pub(crate) fn of(operand: &impl Object) -> Result<Self> {
        let (mut dtype, mut real, mut integer) = (0, 0.0, 0);
        // SAFETY: each result has a place.
        unsafe { abi::check(sys::wick_item(operand.as_raw(), &mut dtype, &mut real, &mut integer))? };
        Ok(match dtype {
            sys::WICK_BOOL => Self::Bool(integer != 0),
            sys::WICK_INT64 => Self::Integer(integer),
            _ => Self::Real(real),
        })
    }
}

impl FromRaw for Number {
    type Raw = sys::wick_number;
    const ABSENT: Self::Raw = 0;

    unsafe fn adopt(raw: Self::Raw) -> Result<Self> {
        // SAFETY: the caller's promise is the same.
        Self::of(&unsafe { Handle::adopt(raw) }?)
    }
}
