//! Versions, settings, the log and the report.

use std::ffi::{CStr, c_char, c_void};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{fmt, mem, ptr};

use crate::abi::{self, ToRaw};
use crate::{Error, ErrorKind, LogLevel, ReportFindings, ReportFlags, Result, callback, sys};

/// The library's version, as in "1.2.3".
pub fn version() -> &'static str {
    // SAFETY: the text is a constant.
    unsafe { CStr::from_ptr(sys::wick_version()) }.to_str().unwrap_or_default()
}

/// The version of the library's ABI, which changes only when an existing export does.
pub fn abi_version() -> i32 {
    // SAFETY: it takes no arguments.
    unsafe { sys::wick_abi_version() }
}

/// Sets one of Wick's own settings, whose names begin with `WICK_`, or unsets it. The environment does not change. It is
/// an error if there is no such setting, or if it has been acted on for good.
///
/// ```
/// wick::set_setting("WICK_CACHE_MEGABYTES", Some("64"))?;
/// assert_eq!(wick::get_setting("WICK_CACHE_MEGABYTES")?.as_deref(), Some("64"));
/// # Ok::<(), wick::Error>(())
/// ```
pub fn set_setting(name: &str, value: Option<&str>) -> Result<()> {
    if !name.starts_with("WICK_") {
        let message = format!("set_setting: {name:?} is not one of Wick's own settings; see set_driver_setting");
        return Err(Error::with_kind(ErrorKind::Argument, message));
    }
    // SAFETY: Wick keeps its own settings out of the environment.
    unsafe { set_driver_setting(name, value) }
}

/// As [`set_setting`], but also for a GPU driver's variables, such as `CUDA_VISIBLE_DEVICES`.
///
/// # Safety
///
/// This writes to the environment, so as with [`std::env::set_var`], no other thread may be using that.
pub unsafe fn set_driver_setting(name: &str, value: Option<&str>) -> Result<()> {
    let (name, value) = (abi::text(name)?, value.map(abi::text).transpose()?);
    // SAFETY: C copies the texts, and the caller answers for the environment.
    unsafe { abi::check(sys::wick_set_setting(name.raw(), value.raw())) }
}

type Logger = Box<dyn FnMut(LogLevel, &str) + Send>;

/// The logger that C has, so that it can be dropped once another replaces it.
struct Installed(*mut Logger);

// SAFETY: a logger is `Send`.
unsafe impl Send for Installed {}

impl Drop for Installed {
    fn drop(&mut self) {
        // SAFETY: this is the box from `set_logger`, which C no longer has.
        drop(unsafe { Box::from_raw(self.0) });
    }
}

unsafe extern "C" fn log(state: *mut c_void, level: sys::wick_log_level, line: *const c_char) {
    // SAFETY: C gives one line at a time, and never calls a logger that has been replaced.
    let _ = callback::contained(|| unsafe {
        (*state.cast::<Logger>())(abi::adopt(level).unwrap_or(LogLevel::Debug), &abi::string(line));
    });
}

fn install(logger: Option<Installed>, level: LogLevel) -> Result<()> {
    static INSTALLED: Mutex<Option<Installed>> = Mutex::new(None);
    let mut installed = INSTALLED.lock().unwrap_or_else(PoisonError::into_inner);
    let state = logger.as_ref().map_or(ptr::null_mut(), |logger| logger.0.cast());
    // SAFETY: the state is kept for as long as C has it.
    unsafe { abi::check(sys::wick_set_logger(logger.is_some().then_some(log), state, level.raw()))? };
    let previous = mem::replace(&mut *installed, logger);
    drop((installed, previous));
    Ok(())
}

/// Sends the lines of the log up to `level` to `logger`, beginning with those from when the program started. It runs on
/// any thread, and must not call Wick, which would deadlock. If it panics, that line is lost.
pub fn set_logger(level: LogLevel, logger: impl FnMut(LogLevel, &str) + Send + 'static) -> Result<()> {
    install(Some(Installed(Box::into_raw(Box::new(Box::new(logger))))), level)
}

/// Drops the logger. Lines go to standard error again, as far as `WICK_LOG` asks.
pub fn clear_logger() -> Result<()> {
    install(None, LogLevel::Error)
}

/// Sets a function that Wick calls, on any thread, when tensor memory has doubled or is about to run out. A program
/// that caches tensors can drop some there.
pub fn set_collector(collector: Option<fn()>) -> Result<()> {
    unsafe extern "C" fn collect(state: *mut c_void) {
        // SAFETY: the state is the function's address.
        let _ = callback::contained(unsafe { mem::transmute::<*mut c_void, fn()>(state) });
    }
    let state = collector.map_or(ptr::null_mut(), |function| function as *mut c_void);
    // SAFETY: a function lives for ever.
    unsafe { abi::check(sys::wick_set_collector(collector.is_some().then_some(collect), state)) }
}

/// What Wick found on this machine, what it did not, and why. `Display` writes the text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// For people, or JSON.
    pub text: String,
    /// What is wrong.
    pub findings: ReportFindings,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Describes Wick, the system, each back end and the settings. Whatever is missing or broken is part of the report, and
/// not an error.
///
/// ```
/// use wick::{ReportFindings, ReportFlags};
///
/// let report = wick::report(ReportFlags::empty())?;
/// assert!(!report.findings.contains(ReportFindings::NO_CPU), "{report}");
/// # Ok::<(), wick::Error>(())
/// ```
pub fn report(flags: ReportFlags) -> Result<Report> {
    report_on(flags, None, None)
}

/// As [`report`], for the app in another folder, or for the libraries whose names match shell patterns, with commas
/// between.
pub fn report_on(flags: ReportFlags, app: Option<&Path>, patterns: Option<&str>) -> Result<Report> {
    unsafe extern "C" fn keep(state: *mut c_void, text: *const c_char) {
        // SAFETY: the state is the string below, and this runs before that call returns.
        unsafe { *state.cast::<String>() = abi::string(text) };
    }
    let (app, patterns) = (app.map(abi::text).transpose()?, patterns.map(abi::text).transpose()?);
    let (mut text, mut findings) = (String::new(), 0);
    // SAFETY: C keeps no pointer.
    unsafe {
        let state = (&raw mut text).cast();
        abi::check(sys::wick_report(flags.raw(), app.raw(), patterns.raw(), Some(keep), state, &mut findings))?;
        Ok(Report { text, findings: abi::adopt(findings)? })
    }
}
