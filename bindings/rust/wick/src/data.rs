//! Getting elements in and out.

use std::ffi::c_void;
use std::fmt;

use crate::abi::{self, ToRaw};
use crate::{DType, Device, Error, ErrorKind, Number, Object, Result, Tensor, callback, context, sys};

/// A Rust type that a tensor's elements can be. For the 16-bit floats, use [`Tensor::to_dtype`] or bytes.
pub trait Element: Plain + Copy + Send + Sync + 'static {
    /// Its name in Wick.
    const DTYPE: DType;
}

/// Seals [`Element`]: these have no padding, and but for `bool`, any bytes are a value.
pub trait Plain {
    fn convert(number: Number) -> Self;
}

macro_rules! elements {
    ($($primitive:ty: $dtype:ident),*) => {$(
        impl Element for $primitive {
            const DTYPE: DType = DType::$dtype;
        }

        impl Plain for $primitive {
            fn convert(number: Number) -> Self {
                match number {
                    Number::Bool(value) => u8::from(value) as Self,
                    Number::Integer(value) => value as Self,
                    Number::Real(value) => value as Self,
                }
            }
        }
    )*};
}

elements!(u8: Uint8, i8: Int8, i16: Int16, i32: Int32, i64: Int64, f32: Float32, f64: Float64);

impl Element for bool {
    const DTYPE: DType = DType::Bool;
}

impl Plain for bool {
    fn convert(number: Number) -> Self {
        f64::convert(number) != 0.0
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// A vector of `count` elements that `fill` writes.
///
/// # Safety
///
/// If `fill` succeeds, it has written that many elements.
unsafe fn filled<T>(count: usize, fill: impl FnOnce(*mut T) -> Result<()>) -> Result<Vec<T>> {
    let mut items = Vec::new();
    // An expanded view can have more elements than any memory, which must not abort the program.
    if items.try_reserve_exact(count).is_err() {
        return Err(Error::with_kind(ErrorKind::Memory, format!("out of host memory for {count} elements")));
    }
    fill(items.as_mut_ptr())?;
    // SAFETY: there is room for them, and they have been written.
    unsafe { items.set_len(count) };
    Ok(items)
}

/// Getting elements in and out, always in row-major order.
impl Tensor {
    /// A tensor with a copy of `data`, which must have as many elements as `shape`.
    pub fn from_slice<T: Element>(data: &[T], shape: &[i64], device: impl Into<Option<Device>>) -> Result<Self> {
        // SAFETY: an element has no padding.
        let bytes = unsafe { std::slice::from_raw_parts(data.as_ptr().cast(), size_of_val(data)) };
        Self::from_bytes(bytes, shape, T::DTYPE, device)
    }

    /// As [`from_slice`](Self::from_slice), from the bytes of elements of any type.
    pub fn from_bytes(data: &[u8], shape: &[i64], dtype: DType, device: impl Into<Option<Device>>) -> Result<Self> {
        let (bytes, ndim, device, mut result) = (data.len() as i64, shape.len() as i64, device.into().raw(), 0);
        let (modes, data, shape) = (context::modes(), data.as_ptr().cast(), shape.as_ptr());
        // SAFETY: both slices go with their lengths, and the new handle is ours.
        unsafe {
            abi::check(sys::wick_from_data(modes, data, bytes, shape, ndim, dtype.raw(), device, &mut result))?;
            abi::adopt(result)
        }
    }

    /// A CPU tensor that takes over a vector's memory, without a copy.
    ///
    /// ```
    /// let x = wick::Tensor::from_vec(vec![1_i64, 2, 3, 4, 5, 6], &[2, 3])?;
    /// assert_eq!(x.transpose(0, 1)?.to_vec::<i64>()?, [1, 4, 2, 5, 3, 6]);
    /// # Ok::<(), wick::Error>(())
    /// ```
    pub fn from_vec<T: Element>(mut data: Vec<T>, shape: &[i64]) -> Result<Self> {
        // C would take memory to spare, which here is a mistake. Copying reports it.
        if shape.iter().try_fold(1_i64, |count, &size| count.checked_mul(size)) != Some(data.len() as i64) {
            return Self::from_slice(&data, shape, Device::Cpu);
        }
        let (first, bytes, mut result) = (data.as_mut_ptr().cast(), size_of_val(&data[..]) as i64, 0);
        let (ndim, shape, dtype) = (shape.len() as i64, shape.as_ptr(), T::DTYPE.raw());
        // SAFETY: the elements stay where they are, and Rust never reads them again. The new handle is ours.
        unsafe {
            callback::hand_over(data, |deleter, state| {
                sys::wick_wrap(first, bytes, shape, ndim, dtype, 0, deleter, state, &mut result)
            })?;
            abi::adopt(result)
        }
    }

    /// # Safety
    ///
    /// `first` may be written for `count` elements, which are initialised if they are `bool`. If this succeeds, they
    /// have all been written.
    #[inline]
    unsafe fn read_raw<T: Element>(&self, first: *mut T, count: usize) -> Result<()> {
        // SAFETY: C writes exactly the bytes that it is given.
        unsafe {
            let bytes = (count * size_of::<T>()) as i64;
            let outcome = abi::check(sys::wick_read_typed(self.as_raw(), T::DTYPE.raw(), first.cast(), bytes));
            if T::DTYPE == DType::Bool {
                // A file or another library may have given the tensor any byte for true, and Rust allows only 1.
                let bytes = first.cast::<u8>();
                (0..count).for_each(|i| bytes.add(i).write((bytes.add(i).read() != 0).into()));
            }
            outcome
        }
    }

    /// Copies the elements, from any device, into a slice of exactly their type and number.
    #[inline]
    pub fn copy_to<T: Element>(&self, target: &mut [T]) -> Result<()> {
        // SAFETY: the slice goes with its length.
        unsafe { self.read_raw(target.as_mut_ptr(), target.len()) }
    }

    /// A copy of the elements, from any device. `T` must be their type.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let count = self.info()?.numel as usize;
        // SAFETY: there is room for `count` elements, and 0 is a `bool`.
        unsafe {
            filled(count, |first: *mut T| {
                if T::DTYPE == DType::Bool {
                    first.write_bytes(0, count);
                }
                self.read_raw(first, count)
            })
        }
    }

    /// A copy of the elements' bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let bytes = self.info()?.numel.saturating_mul(self.dtype().size()?);
        // SAFETY: C writes exactly the bytes that it is given.
        unsafe {
            filled(bytes as usize, |first: *mut u8| abi::check(sys::wick_read(self.as_raw(), first.cast(), bytes)))
        }
    }

    /// The value of a one-element tensor of any type, converted as by `as`.
    pub fn item<T: Element>(&self) -> Result<T> {
        Number::of(self).map(T::convert)
    }

    /// The address of the first element on its device, or null if there is none. It is valid, for reading and writing,
    /// while any view of the storage lives. Ops on that storage are never deferred again.
    pub fn data_ptr(&self) -> Result<*mut c_void> {
        let mut address = std::ptr::null_mut();
        // SAFETY: the result has a place.
        unsafe { abi::check(sys::wick_data_pointer(self.as_raw(), &mut address))? };
        Ok(address)
    }

    /// As [`data_ptr`](Self::data_ptr), but the address is valid only within `body`, and deferring then resumes.
    pub fn with_data_ptr<T>(&self, body: impl FnOnce(*mut c_void) -> T) -> Result<T> {
        let (lease, mut address) = (self.clone(), std::ptr::null_mut());
        // SAFETY: the result has a place.
        unsafe { abi::check(sys::wick_borrow_data(lease.as_raw(), &mut address))? };
        Ok(body(address))
    }
}
