//! Tensors and automatic differentiation on the CPU and the GPU, with PyTorch's semantics.
//!
//! ```
//! use wick::nn::{Linear, Module};
//! use wick::optim::Sgd;
//! use wick::{Device, Reduction, Tensor};
//!
//! let device = Device::best()?;
//! let x = Tensor::linspace(-1.0, 1.0, 16, None, device)?.unsqueeze(1)?;
//! let y = 3.0 * &x + 1.0;
//!
//! let model = Linear::new(1, 1, device)?;
//! let optimizer = Sgd { rate: 0.5, ..Sgd::default() }.build(&model.parameters())?;
//! for _ in 0..50 {
//!     optimizer.minimize(&model.forward(&x)?.mse_loss(&y, Reduction::Mean)?)?;
//! }
//! assert_eq!(format!("{:.2}", model.weight), "[[3.00]]");
//! # Ok::<(), wick::Error>(())
//! ```
//!
//! - Ops are methods of [`Tensor`]. Search for a C name, such as `wick_conv`, to find its Rust form.
//! - A negative dimension counts from the end. `None` for a [`DType`] or a [`Device`] lets the op choose.
//! - Modes belong to a thread, for the length of a closure: [`no_grad`], [`autocast`], [`with_device`], [`with_stream`].
//! - [`Function`] and [`Tensor::add_hook`] put Rust code into the backward pass.
//! - [`nn`] has layers, and [`optim`] optimizers. [`Dictionary`] reads and writes safetensors, and [`DlPack`] shares
//!   memory with other libraries.
//! - [`report`] says why a GPU is not found.
//!
//! # Panics
//!
//! An operator panics where its method would return an error. The few other calls that return no [`Result`], such as
//! `clone` and [`Tensor::shape`], panic only when Wick cannot work at all: it is out of handles or of host memory, or the
//! process was forked while another thread was inside it.

#![warn(missing_docs, missing_debug_implementations)]

mod abi;
mod autograd;
mod callback;
mod context;
mod data;
mod device;
mod dictionary;
mod dlpack;
mod environment;
mod error;
mod format;
#[rustfmt::skip]
mod generated;
mod handle;
mod index;
pub mod invoke;
mod macros;
mod module;
pub mod nn;
mod number;
mod operators;
pub mod optim;
mod replay;
mod tensor;

pub use autograd::{Backward, Forward, Function, HookId};
pub use context::{autocast, inference_mode, no_grad, with_device, with_grad, with_stream};
pub use data::Element;
pub use device::{Device, DeviceKind, MemoryStats};
pub use dlpack::DlPack;
pub use environment::{
    Report, abi_version, clear_logger, report, report_on, set_collector, set_driver_setting, set_logger, set_setting,
    version,
};
pub use error::{Error, Result};
pub use generated::*;
pub use handle::{Handle, Object, live_handles};
pub use index::{Subscript, Subscripts};
pub use number::{Number, Operand};
pub use tensor::Tensor;
pub use wick_sys as sys;
