use std::mem::MaybeUninit;

use crate::abi::{self, FromRaw};
use crate::error::or_panic;
use crate::macros::object;
use crate::{DType, Device, Object, Result, sys};

object! {
    /// An array of numbers on a device, with PyTorch's semantics.
    ///
    /// A `Tensor` is a reference, like an [`Arc`](std::sync::Arc): [`clone`](Clone::clone) gives another to the same
    /// tensor, and [`deep_clone`](Self::deep_clone) copies the elements. Views share their elements too, so a unique
    /// borrow would promise nothing, and the ops that write, named `_inplace`, take `&self`.
    ///
    /// Methods return a [`Result`]. Operators do the same work, and panic where the method would fail.
    ///
    /// ```
    /// use wick::Tensor;
    ///
    /// let x = Tensor::from_slice(&[1.0_f32, 2.0, 3.0, 4.0], &[2, 2], None)?;
    /// let y = 1.0 + x.matmul(&x)? / 2.0;
    /// assert_eq!(y.index((.., 0))?.to_vec::<f32>()?, [4.5, 8.5]);
    /// assert!(x.add(Tensor::zeros(&[3], None, None)?).is_err());
    /// # Ok::<(), wick::Error>(())
    /// ```
    ///
    /// # Threads
    ///
    /// A tensor is `Send` and `Sync`. Wick guards its shape, storage, history and gradient, so any number of threads
    /// may use it, differentiate it, or write to separate parts of it. Threads that write to the same elements, or read
    /// them while another writes, get an unspecified mix of old and new values: take turns where that matters. No safe
    /// method lends those elements to Rust.
    Tensor, ()
}

impl Clone for Tensor {
    fn clone(&self) -> Self {
        Self(self.0.clone(), self.1)
    }

    fn clone_from(&mut self, source: &Self) {
        // SAFETY: nothing else has this handle.
        or_panic(unsafe { abi::check(sys::wick_rebind(self.as_raw(), source.as_raw())) });
    }
}

type ReadDims = unsafe extern "C" fn(sys::wick_tensor, *mut i64, i64, *mut i64) -> *mut sys::wick_error;

/// What a tensor is.
impl Tensor {
    #[inline]
    pub(crate) fn info(&self) -> Result<sys::wick_tensor_info> {
        let mut info = MaybeUninit::uninit();
        // SAFETY: a call that succeeds writes every field.
        unsafe {
            abi::check(sys::wick_describe(self.as_raw(), info.as_mut_ptr()))?;
            Ok(info.assume_init())
        }
    }

    fn dims(&self, read: ReadDims) -> Vec<i64> {
        let (mut dims, mut ndim) = ([0; sys::WICK_MAX_DIMS as usize], 0);
        // SAFETY: the capacity is the array's.
        or_panic(unsafe { abi::check(read(self.as_raw(), dims.as_mut_ptr(), dims.len() as i64, &mut ndim)) });
        dims[..ndim as usize].to_vec()
    }

    /// The size of each dimension.
    pub fn shape(&self) -> Vec<i64> {
        self.dims(sys::wick_shape)
    }

    /// The step from one position to the next in each dimension, in elements.
    pub fn strides(&self) -> Vec<i64> {
        self.dims(sys::wick_strides)
    }

    /// The number of dimensions.
    pub fn ndim(&self) -> usize {
        or_panic(self.info()).ndim as usize
    }

    /// The number of elements.
    pub fn numel(&self) -> usize {
        or_panic(self.info()).numel as usize
    }

    /// Where the first element lies in the storage, in elements.
    pub fn storage_offset(&self) -> i64 {
        or_panic(self.info()).storage_offset
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        // SAFETY: a type is a plain number.
        or_panic(self.info().and_then(|info| unsafe { DType::adopt(info.dtype) }))
    }

    /// Where the elements are.
    pub fn device(&self) -> Device {
        // SAFETY: a device is a plain number.
        or_panic(self.info().and_then(|info| unsafe { Device::adopt(info.device) }))
    }

    /// Whether the elements lie in row-major order with no gaps.
    pub fn is_contiguous(&self) -> bool {
        or_panic(self.info()).is_contiguous != 0
    }

    /// Whether backward computes a gradient for it.
    pub fn requires_grad(&self) -> bool {
        or_panic(self.info()).requires_grad != 0
    }

    /// Whether it has no recorded history.
    pub fn is_leaf(&self) -> bool {
        or_panic(self.info()).is_leaf != 0
    }
}

/// Short forms of common calls.
impl Tensor {
    /// A tensor of ones, float32 by default.
    pub fn ones(shape: &[i64], dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Self> {
        Self::full(shape, 1.0, dtype, device)
    }

    /// Values drawn uniformly from [0, 1), float32 by default.
    pub fn rand(shape: &[i64], dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Self> {
        let result = Self::zeros(shape, dtype, device)?;
        result.uniform_inplace(0.0, 1.0, None)?;
        Ok(result)
    }

    /// Values drawn from the standard normal distribution, float32 by default.
    pub fn randn(shape: &[i64], dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Self> {
        let result = Self::zeros(shape, dtype, device)?;
        result.normal_inplace(0.0, 1.0, None)?;
        Ok(result)
    }

    /// A copy on a device, or the same tensor if it is there.
    pub fn to_device(&self, device: Device) -> Result<Self> {
        self.to(None, device, false)
    }

    /// A copy in a type, or the same tensor if it has that type.
    pub fn to_dtype(&self, dtype: DType) -> Result<Self> {
        self.to(dtype, None, false)
    }

    /// The sum of all elements.
    pub fn sum_all(&self) -> Result<Self> {
        self.sum(&[], false, None)
    }

    /// The mean of all elements.
    pub fn mean_all(&self) -> Result<Self> {
        self.mean(&[], false, None)
    }
}
