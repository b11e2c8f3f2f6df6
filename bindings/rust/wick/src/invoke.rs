//! The library's exports as data, and calls by name, for an interpreter that is written in Rust.

use std::mem::MaybeUninit;

use crate::abi::{self, ToRaw};
use crate::{ParameterFlags, Result, ValueKind, sys};

/// One export.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// The symbol, as in "wick_add".
    pub name: String,
    /// Its parameters, in order.
    pub parameters: Vec<Parameter>,
    /// What it returns.
    pub result: ValueKind,
}

/// One parameter of an export.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// As in the header.
    pub name: String,
    /// Its C type, without `const` and `*`.
    pub type_name: String,
    /// The tag that its argument must have.
    pub kind: ValueKind,
    /// For a pointer, what it points to.
    pub element_kind: ValueKind,
    /// For a pointer, the size of one element.
    pub element_bytes: usize,
    /// For an array, the position of the parameter that counts it.
    pub length_index: Option<usize>,
    /// Its annotations.
    pub flags: ParameterFlags,
}

/// # Safety
///
/// `read` returns an export's error, and unless there is one, has written a signature from the library's table.
unsafe fn signature(read: impl FnOnce(*mut sys::wick_signature) -> *mut sys::wick_error) -> Result<Signature> {
    let mut found = MaybeUninit::uninit();
    // SAFETY: all that the table points to lives as long as the library.
    unsafe {
        abi::check(read(found.as_mut_ptr()))?;
        let found = found.assume_init();
        let parameters = abi::slice(found.parameters, found.parameter_count.into()).iter().map(|each| {
            Ok(Parameter {
                name: abi::string(each.name),
                type_name: abi::string(each.type_),
                kind: abi::adopt(each.kind)?,
                element_kind: abi::adopt(each.element_kind)?,
                element_bytes: each.element_bytes as usize,
                length_index: each.length_index.try_into().ok(),
                flags: abi::adopt(each.flags)?,
            })
        });
        let parameters = parameters.collect::<Result<_>>()?;
        Ok(Signature { name: abi::string(found.name), parameters, result: abi::adopt(found.result)? })
    }
}

/// Every export, in the order of their names.
pub fn signatures() -> Result<Vec<Signature>> {
    // SAFETY: these read the library's table.
    unsafe { (0..sys::wick_signature_count()).map(|i| signature(|found| sys::wick_signature_at(i, found))).collect() }
}

/// The export that has a name.
pub fn find(name: &str) -> Result<Signature> {
    let name = abi::text(name)?;
    // SAFETY: this reads the library's table.
    unsafe { signature(|found| sys::wick_signature_find(name.raw(), found)) }
}

/// A value of a kind with every field zero, to fill in.
pub fn value(kind: ValueKind) -> sys::wick_value {
    sys::wick_value { kind: kind.raw(), integer: 0, real: 0.0, handle: 0, pointer: std::ptr::null_mut() }
}

/// Calls an export by name, once the arguments' number and tags fit. Gives what one that cannot fail returns.
///
/// # Safety
///
/// The arguments would be right for a direct call of that export.
pub unsafe fn call(name: &str, arguments: &[sys::wick_value]) -> Result<sys::wick_value> {
    let (name, mut result) = (abi::text(name)?, value(ValueKind::Void));
    // SAFETY: the caller answers for what the arguments point to.
    unsafe { abi::check(sys::wick_invoke(name.raw(), arguments.as_ptr(), arguments.len() as i64, &mut result))? };
    Ok(result)
}

/// Makes several calls in order, as [`sys::wick_invoke_batch`] describes.
///
/// # Safety
///
/// As for [`call`], for each of them.
pub unsafe fn call_batch(names: &[&str], arguments: &[sys::wick_value]) -> Result<()> {
    let (names, count) = (abi::text(&names.join(" "))?, arguments.len() as i64);
    // SAFETY: the caller answers for what the arguments point to.
    unsafe { abi::check(sys::wick_invoke_batch(names.raw(), arguments.as_ptr(), count, std::ptr::null_mut())) }
}
