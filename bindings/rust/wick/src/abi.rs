//! How values cross the ABI.
#![allow(dead_code, reason = "the headers decide which of these the generated calls use")]

use std::borrow::Borrow;
use std::ffi::{CStr, CString, OsStr, c_char};
use std::num::NonZeroU64;
use std::ptr;

use crate::macros::scalar;
use crate::number::{Lend, Lent};
use crate::{Error, ErrorKind, Object, Result, sys};

/// An argument.
pub(crate) trait ToRaw {
    type Raw: Copy;
    /// What C takes for `None`.
    const ABSENT: Self::Raw;

    /// Valid for as long as `self` is.
    fn raw(&self) -> Self::Raw;
}

/// A result.
pub(crate) trait FromRaw: Sized {
    type Raw: Copy + PartialEq;
    /// What C gives for `None`.
    const ABSENT: Self::Raw;

    /// # Safety
    ///
    /// A handle must be the caller's to give away, and a pointer null or valid.
    unsafe fn adopt(raw: Self::Raw) -> Result<Self>;
}

scalar!(bool: u8, |own| own.into(), |raw| raw != 0);
scalar!(i32: i32, |own| own, |raw| raw);
scalar!(u32: u32, |own| own, |raw| raw);
scalar!(i64: i64, |own| own, |raw| raw);
scalar!(u64: u64, |own| own, |raw| raw);
scalar!(f64: f64, |own| own, |raw| raw);

impl<T: Object> ToRaw for T {
    type Raw = sys::wick_handle;
    const ABSENT: Self::Raw = 0;

    #[inline]
    fn raw(&self) -> Self::Raw {
        self.as_raw()
    }
}

impl<T: Object> ToRaw for Option<&T> {
    type Raw = sys::wick_handle;
    const ABSENT: Self::Raw = 0;

    #[inline]
    fn raw(&self) -> Self::Raw {
        self.map_or(0, T::as_raw)
    }
}

impl<T: Object> FromRaw for T {
    type Raw = sys::wick_handle;
    const ABSENT: Self::Raw = 0;

    #[inline]
    unsafe fn adopt(raw: Self::Raw) -> Result<Self> {
        let raw = NonZeroU64::new(raw).ok_or_else(missing)?;
        // SAFETY: the caller gives the handle away.
        Ok(unsafe { T::from_raw(raw) })
    }
}

macro_rules! optional {
    ($($name:ty),*) => {$(
        impl ToRaw for Option<$name> {
            type Raw = <$name as ToRaw>::Raw;
            const ABSENT: Self::Raw = <$name as ToRaw>::ABSENT;

            #[inline]
            fn raw(&self) -> Self::Raw {
                self.as_ref().map_or(<Self as ToRaw>::ABSENT, ToRaw::raw)
            }
        }
    )*};
}

optional!(crate::DType, crate::Device, CString, Lent);

impl<T: FromRaw> FromRaw for Option<T> {
    type Raw = T::Raw;
    const ABSENT: T::Raw = T::ABSENT;

    #[inline]
    unsafe fn adopt(raw: T::Raw) -> Result<Self> {
        // SAFETY: the caller's promise is the same.
        (raw != T::ABSENT).then(|| unsafe { T::adopt(raw) }).transpose()
    }
}

impl ToRaw for CString {
    type Raw = *const c_char;
    const ABSENT: Self::Raw = ptr::null();

    fn raw(&self) -> Self::Raw {
        self.as_ptr()
    }
}

impl FromRaw for String {
    type Raw = *const c_char;
    const ABSENT: Self::Raw = ptr::null();

    unsafe fn adopt(raw: Self::Raw) -> Result<Self> {
        // SAFETY: it is not null, and so valid.
        (!raw.is_null()).then(|| unsafe { string(raw) }).ok_or_else(missing)
    }
}

#[cold]
fn missing() -> Error {
    Error::with_kind(ErrorKind::Handle, "the call gave no result")
}

#[cold]
pub(crate) fn unknown(what: &str, raw: i64) -> Error {
    Error::with_kind(ErrorKind::Argument, format!("Wick gave {raw}, which is no {what} that this crate knows"))
}

/// # Safety
///
/// `error` is what an export has just returned.
#[inline]
pub(crate) unsafe fn check(error: *mut sys::wick_error) -> Result<()> {
    // SAFETY: it is an error that nothing else owns.
    if error.is_null() { Ok(()) } else { Err(unsafe { Error::take(error) }) }
}

/// # Safety
///
/// As for [`FromRaw::adopt`].
#[inline]
pub(crate) unsafe fn adopt<T: FromRaw>(raw: T::Raw) -> Result<T> {
    // SAFETY: the caller's promise is the same.
    unsafe { T::adopt(raw) }
}

/// Adopts every result before it reports a failure, so that none leaks.
///
/// # Safety
///
/// As for [`FromRaw::adopt`].
pub(crate) unsafe fn adopt_all<T: FromRaw>(raws: Vec<T::Raw>) -> Result<Vec<T>> {
    // SAFETY: the caller's promise is the same.
    let each: Vec<_> = raws.into_iter().map(|raw| unsafe { T::adopt(raw) }).collect();
    each.into_iter().collect()
}

/// # Safety
///
/// `text` points to bytes that end with a zero.
pub(crate) unsafe fn string(text: *const c_char) -> String {
    // SAFETY: the caller's promise is the same.
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
}

/// Unlike [`std::slice::from_raw_parts`], this takes null for no elements, as C does.
///
/// # Safety
///
/// `first` points to `count` elements that stay unchanged for `'a`.
pub(crate) unsafe fn slice<'a, T>(first: *const T, count: i64) -> &'a [T] {
    // SAFETY: the caller's promise is the same.
    if count <= 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, count as usize) } }
}

pub(crate) fn text(text: &(impl AsRef<OsStr> + ?Sized)) -> Result<CString> {
    let text = text.as_ref();
    CString::new(text.as_encoded_bytes())
        .map_err(|_| Error::with_kind(ErrorKind::Argument, format!("{text:?} has a zero byte")))
}

pub(crate) fn pointer<T>(items: Option<&[T]>) -> *const T {
    items.map_or(ptr::null(), <[T]>::as_ptr)
}

pub(crate) fn raws<T: ToRaw>(items: &[T]) -> Vec<T::Raw> {
    items.iter().map(T::raw).collect()
}

pub(crate) fn handles<T: Object>(items: &[impl Borrow<T>]) -> Vec<sys::wick_handle> {
    items.iter().map(|each| each.borrow().as_raw()).collect()
}

/// Handles to numbers and tensors, valid while this lives.
pub(crate) struct LentAll(Vec<sys::wick_operand>, Vec<Lent>);

impl std::ops::Deref for LentAll {
    type Target = [sys::wick_operand];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub(crate) fn lend_all<T: Lend>(items: &[T]) -> Result<LentAll> {
    let lent = items.iter().map(T::lend).collect::<Result<Vec<_>>>()?;
    Ok(LentAll(raws(&lent), lent))
}

/// C takes one length for several arrays, and would read past the end of a shorter one.
pub(crate) fn common_length(op: &str, arrays: &[(&str, Option<usize>)]) -> Result<usize> {
    let mut given = arrays.iter().filter_map(|&(name, length)| Some((name, length?)));
    let (first, length) = given.next().unwrap_or_default();
    match given.find(|&(_, other)| other != length) {
        None => Ok(length),
        Some((name, other)) => Err(Error::with_kind(
            ErrorKind::Argument,
            format!("{op}: {first} and {name} must be equally long, but have {length} and {other} entries"),
        )),
    }
}
