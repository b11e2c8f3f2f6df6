use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::ptr::{self, NonNull};

use crate::{Object, Result, Tensor, abi, context, sys};

/// A DLPack 1.x `DLManagedTensorVersioned` that no consumer has taken yet. Dropping it calls its deleter.
///
/// ```
/// use wick::{DlPack, Tensor};
///
/// let x = Tensor::zeros(&[2], None, None)?;
/// let pointer = x.to_dlpack()?.into_raw(); // for another library
/// let y = Tensor::from_dlpack(unsafe { DlPack::from_raw(pointer) })?;
/// y.add_inplace(1)?;
/// assert_eq!(x.to_vec::<f32>()?, [1.0, 1.0]);
/// # Ok::<(), wick::Error>(())
/// ```
#[derive(Debug)]
pub struct DlPack(NonNull<c_void>);

// SAFETY: the deleter may be called on any thread, as Wick's own may and as `from_raw` demands of others.
unsafe impl Send for DlPack {}
// SAFETY: a shared reference gives only the address.
unsafe impl Sync for DlPack {}

impl DlPack {
    /// Takes over what a producer has made.
    ///
    /// # Safety
    ///
    /// `managed` is a valid `DLManagedTensorVersioned` that nothing else will delete, and its deleter may be called on
    /// any thread. Until then, its elements stay valid and no Rust reference points to them, unless both that and the
    /// tensor are read-only. On a GPU, the producer was given [`Device::dlpack_stream`](crate::Device::dlpack_stream).
    pub unsafe fn from_raw(managed: NonNull<c_void>) -> Self {
        Self(managed)
    }

    /// The struct, which `self` goes on owning.
    pub fn as_ptr(&self) -> NonNull<c_void> {
        self.0
    }

    /// Gives the struct to a consumer, which must call its deleter once.
    pub fn into_raw(self) -> NonNull<c_void> {
        ManuallyDrop::new(self).0
    }
}

impl Drop for DlPack {
    fn drop(&mut self) {
        // SAFETY: no consumer has taken it.
        unsafe { sys::wick_dlpack_delete(self.0.as_ptr()) }
    }
}

/// Sharing elements with other libraries, without a copy.
impl Tensor {
    /// Lends the elements, without their history, to a consumer that uses the CPU or a GPU's default stream.
    pub fn to_dlpack(&self) -> Result<DlPack> {
        // SAFETY: 0 is the default stream of every kind of device.
        unsafe { self.to_dlpack_on(0) }
    }

    /// As [`to_dlpack`](Self::to_dlpack), for a consumer's stream, numbered as for Python's `__dlpack__`.
    ///
    /// # Safety
    ///
    /// `stream` is one of that protocol's constants, or the address of a live stream of the tensor's device.
    pub unsafe fn to_dlpack_on(&self, stream: i64) -> Result<DlPack> {
        let mut managed = ptr::null_mut();
        // SAFETY: the caller answers for the stream, and a call that succeeds gives a struct.
        unsafe {
            abi::check(sys::wick_dlpack_export(context::modes(), self.as_raw(), stream, &mut managed))?;
            Ok(DlPack(NonNull::new_unchecked(managed)))
        }
    }

    /// A tensor over a producer's elements. If they are read-only, an in-place op first gives the tensor a copy.
    pub fn from_dlpack(managed: DlPack) -> Result<Self> {
        let mut result = 0;
        // SAFETY: the struct is valid, and becomes Wick's only if the call succeeds. The new handle is ours.
        unsafe {
            abi::check(sys::wick_dlpack_import(context::modes(), managed.0.as_ptr(), &mut result))?;
            managed.into_raw();
            abi::adopt(result)
        }
    }
}
