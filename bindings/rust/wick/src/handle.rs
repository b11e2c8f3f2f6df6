use std::mem::ManuallyDrop;
use std::num::NonZeroU64;

use crate::error::or_panic;
use crate::{Result, abi, sys};

/// A type that owns one of Wick's handles, for passing objects to and from [`sys`] or C code in the same program.
pub trait Object: Sized {
    /// The handle, which `self` goes on owning.
    fn as_raw(&self) -> sys::wick_handle;

    /// Takes over a handle.
    ///
    /// # Safety
    ///
    /// The handle is live, refers to this kind of object, and is released by nothing else. Unless the type is `Sync`,
    /// no other thread uses the object meanwhile.
    unsafe fn from_raw(raw: NonZeroU64) -> Self;

    /// Gives up the handle, which the caller must then release.
    fn into_raw(self) -> sys::wick_handle {
        ManuallyDrop::new(self).as_raw()
    }
}

/// A reference to an object of any kind, which is released on drop.
#[derive(Debug)]
pub struct Handle(NonZeroU64);

impl Object for Handle {
    #[inline]
    fn as_raw(&self) -> sys::wick_handle {
        self.0.get()
    }

    #[inline]
    unsafe fn from_raw(raw: NonZeroU64) -> Self {
        Self(raw)
    }
}

/// A handle of one's own to an object that is only borrowed.
///
/// # Safety
///
/// As for [`Object::from_raw`], but the caller keeps `raw`.
pub(crate) unsafe fn retained<T: abi::FromRaw<Raw = sys::wick_handle>>(raw: sys::wick_handle) -> Result<T> {
    let mut own = 0;
    // SAFETY: the new handle is ours.
    unsafe {
        if raw != 0 {
            abi::check(sys::wick_retain(raw, &mut own))?;
        }
        abi::adopt(own)
    }
}

impl Clone for Handle {
    fn clone(&self) -> Self {
        // SAFETY: the handle is live, and only the types that are `Sync` pass this clone on.
        or_panic(unsafe { retained(self.as_raw()) })
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: the handle is ours, and any thread may release it. That fails only in a child that was forked while
        // Wick was busy, where nothing can be done about it.
        let _ = unsafe { abi::check(sys::wick_release(self.as_raw())) };
    }
}

/// Counts the handles that the whole process has not released, for finding leaks.
pub fn live_handles() -> usize {
    // SAFETY: it takes no arguments.
    unsafe { sys::wick_live_handles() as usize }
}
