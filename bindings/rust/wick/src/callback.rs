//! What every call from C into Rust needs: state that C owns, and no unwinding.

use std::any::Any;
use std::ffi::{CString, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Error, Result, abi, context, sys};

fn describe(payload: Box<dyn Any + Send>) -> Error {
    let text = payload.downcast_ref::<&str>().copied().or(payload.downcast_ref::<String>().map(String::as_str));
    let error = Error::new(format!("a callback panicked: {}", text.unwrap_or("no message")));
    // Even dropping a payload may panic.
    if let Err(second) = catch_unwind(AssertUnwindSafe(|| drop(payload))) {
        std::mem::forget(second);
    }
    error
}

/// Turns a panic into an error.
pub(crate) fn contained<T>(body: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body)).map_err(describe)
}

/// Runs a fallible callback under the modes that C gave it, and gives what C expects back.
pub(crate) fn answer(modes: sys::wick_context, body: impl FnOnce() -> Result<()>) -> *mut sys::wick_error {
    match contained(|| context::under(modes, body)) {
        Ok(Ok(())) => std::ptr::null_mut(),
        Ok(Err(error)) | Err(error) => {
            let message = CString::new(error.message().replace('\0', "\\0")).unwrap_or_default();
            // SAFETY: C copies the message.
            unsafe { sys::wick_error_new(message.as_ptr()) }
        }
    }
}

unsafe extern "C" fn delete<T>(state: *mut c_void) {
    // SAFETY: this is the box from `hand_over`, and the one time that it is deleted.
    let _ = contained(|| drop(unsafe { Box::from_raw(state.cast::<T>()) }));
}

/// Gives `state` to C, as a pointer to it and a deleter.
///
/// # Safety
///
/// `call` returns an export's error. If that is null the export runs the deleter at most once, and otherwise never.
pub(crate) unsafe fn hand_over<T: Send + 'static>(
    state: T,
    call: impl FnOnce(sys::wick_deleter, *mut c_void) -> *mut sys::wick_error,
) -> Result<()> {
    let state = Box::into_raw(Box::new(state));
    // SAFETY: after a failure, the box is still ours.
    unsafe { abi::check(call(Some(delete::<T>), state.cast())).inspect_err(|_| drop(Box::from_raw(state))) }
}
