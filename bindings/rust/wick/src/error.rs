use std::fmt;

use crate::{ErrorKind, abi, sys};

/// What a call that can fail returns.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure. Its message names the op and the offending values. Wick stays usable after one.
///
/// ```
/// use wick::{ErrorKind, Tensor};
///
/// let x = Tensor::zeros(&[2, 3], None, None)?;
/// let error = x.matmul(&x).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Shape);
/// assert!(error.to_string().starts_with("matmul: "));
/// # Ok::<(), wick::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

impl Error {
    /// An error of the kind [`ErrorKind::Callback`], for a hook or a [`Function`](crate::Function) to return.
    pub fn new(message: impl Into<String>) -> Self {
        Self::with_kind(ErrorKind::Callback, message)
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    /// The text that `Display` writes.
    pub fn message(&self) -> &str {
        &self.0.1
    }

    #[cold]
    pub(crate) fn with_kind(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new((kind, message.into())))
    }

    /// # Safety
    ///
    /// `raw` is a live error, which this frees.
    #[cold]
    pub(crate) unsafe fn take(raw: *mut sys::wick_error) -> Self {
        // SAFETY: the message is copied before the error is freed.
        unsafe {
            // A newer library may have more kinds than this crate.
            let kind = abi::adopt(sys::wick_error_code(raw)).unwrap_or(ErrorKind::Backend);
            let message = abi::string(sys::wick_error_message(raw));
            sys::wick_error_free(raw);
            Self::with_kind(kind, message)
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error").field("kind", &self.kind()).field("message", &self.message()).finish()
    }
}

impl std::error::Error for Error {}

/// For the signatures that have no room for an error.
#[inline]
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
