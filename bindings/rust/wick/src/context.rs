//! Modes. C takes them as an argument, and this crate keeps the current ones for each thread.
//!
//! A scope is a closure and not a guard, since a guard could be dropped out of order or held across an `await`.

use std::cell::Cell;

use crate::error::or_panic;
use crate::{Context, DType, Device, DeviceKind, Object, Result, Stream, abi, sys};

thread_local! {
    /// Borrowed from the innermost scope. 0 stands for the defaults.
    static MODES: Cell<sys::wick_context> = const { Cell::new(0) };
}

#[inline]
pub(crate) fn modes() -> sys::wick_context {
    MODES.get()
}

pub(crate) fn under<T>(modes: sys::wick_context, body: impl FnOnce() -> T) -> T {
    struct Restore(sys::wick_context);

    impl Drop for Restore {
        fn drop(&mut self) {
            MODES.set(self.0);
        }
    }

    let _outer = Restore(MODES.replace(modes));
    body()
}

impl Context {
    /// A copy of the modes that this thread's ops run under now.
    pub fn current() -> Result<Self> {
        let mut result = 0;
        // SAFETY: the new handle is ours.
        unsafe {
            abi::check(sys::wick_context_copy(modes(), &mut result))?;
            abi::adopt(result)
        }
    }

    /// Runs `body` with this thread's ops under these modes. A new thread starts with the defaults, so this is how one
    /// inherits another's.
    ///
    /// ```
    /// use wick::Context;
    ///
    /// let modes = wick::no_grad(Context::current)?;
    /// let worker = std::thread::spawn(move || modes.scope(|| Context::current()?.grad()));
    /// assert_eq!(worker.join().unwrap(), Ok(false));
    /// # Ok::<(), wick::Error>(())
    /// ```
    pub fn scope<T>(&self, body: impl FnOnce() -> T) -> T {
        under(self.as_raw(), body)
    }
}

fn changed<T>(change: impl FnOnce(&Context) -> Result<()>, body: impl FnOnce() -> T) -> Result<T> {
    let context = Context::current()?;
    change(&context)?;
    Ok(context.scope(body))
}

/// Runs `body` without recording anything for backward.
///
/// ```
/// let x = wick::Tensor::from_slice(&[1.0_f32], &[1], None)?.requiring_grad()?;
/// assert!(!wick::no_grad(|| x.exp())?.requires_grad());
/// # Ok::<(), wick::Error>(())
/// ```
pub fn no_grad<T>(body: impl FnOnce() -> T) -> T {
    with_grad(false, body)
}

/// Runs `body` with recording for backward on or off.
pub fn with_grad<T>(enabled: bool, body: impl FnOnce() -> T) -> T {
    or_panic(changed(|context| context.set_grad(enabled), body))
}

/// As [`no_grad`], but gradients cannot be turned on inside, and the tensors made there cannot later be saved for
/// backward or changed in place.
pub fn inference_mode<T>(body: impl FnOnce() -> T) -> T {
    or_panic(changed(|context| context.set_inference(true), body))
}

/// Runs `body` with products, convolutions, attention and recurrence on one kind of device in a 16-bit type. `None`
/// turns an outer scope off.
///
/// ```
/// use wick::{DType, DeviceKind, Tensor};
///
/// let x = Tensor::ones(&[2, 2], None, None)?;
/// let y = wick::autocast(DeviceKind::Cpu, DType::BFloat16, || x.matmul(&x))?;
/// assert_eq!(y.dtype(), DType::BFloat16);
/// # Ok::<(), wick::Error>(())
/// ```
pub fn autocast<T>(kind: DeviceKind, dtype: impl Into<Option<DType>>, body: impl FnOnce() -> Result<T>) -> Result<T> {
    changed(|context| context.set_autocast(kind, dtype), body)?
}

/// Runs `body` with new tensors made on `device`, where a call is given `None` for one.
pub fn with_device<T>(device: Device, body: impl FnOnce() -> Result<T>) -> Result<T> {
    changed(|context| context.set_device(device), body)?
}

/// Runs `body` with its work on `device` sent to `stream`.
pub fn with_stream<T>(device: Device, stream: Stream, body: impl FnOnce() -> Result<T>) -> Result<T> {
    changed(|context| context.set_stream(device, stream), body)?
}
