// Generated from include/wick/ by `./dev generate`. Do not edit.

use core::ffi::{c_char, c_void};
use core::marker::{PhantomData, PhantomPinned};

// base.h

/// Changes only when an existing export does.
pub const WICK_ABI_VERSION: i32 = 1;
/// The most dimensions that a tensor may have.
pub const WICK_MAX_DIMS: i32 = 16;
/// 0 is false, anything else true.
pub type wick_bool = u8;
/// A checked reference to an object. 0 is no object. A released or invented handle gives an error.
pub type wick_handle = u64;
/// A handle to a tensor.
pub type wick_tensor = wick_handle;
/// A handle to a number. Like a Python number in PyTorch, it has no device and promotes weakly.
pub type wick_number = wick_handle;
/// A `wick_tensor` or a `wick_number`.
pub type wick_operand = wick_handle;
/// A handle to the modes that ops run under. 0 stands for the defaults: gradients on, the CPU.
pub type wick_context = wick_handle;
/// A handle to a random number generator.
pub type wick_generator = wick_handle;
/// An element type.
pub type wick_dtype = i32;
/// The op chooses, as PyTorch does when no dtype is given.
pub const WICK_DTYPE_AUTO: wick_dtype = -1;
pub const WICK_BOOL: wick_dtype = 0;
pub const WICK_UINT8: wick_dtype = 1;
pub const WICK_INT8: wick_dtype = 2;
pub const WICK_INT16: wick_dtype = 3;
pub const WICK_INT32: wick_dtype = 4;
pub const WICK_INT64: wick_dtype = 5;
pub const WICK_FLOAT16: wick_dtype = 6;
pub const WICK_BFLOAT16: wick_dtype = 7;
pub const WICK_FLOAT32: wick_dtype = 8;
pub const WICK_FLOAT64: wick_dtype = 9;
/// A device: the constant of its kind plus its index, as in `WICK_CUDA + 1`.
pub type wick_device = i32;
/// The input's device, or the context's where there is no input.
pub const WICK_DEVICE_AUTO: wick_device = -1;
pub const WICK_CPU: wick_device = 0;
pub const WICK_CUDA: wick_device = 256;
pub const WICK_HIP: wick_device = 512;
pub const WICK_DEVICES_PER_KIND: wick_device = 256;
/// What went wrong.
pub type wick_status = i32;
pub const WICK_OK: wick_status = 0;
/// A null pointer, or a value out of range.
pub const WICK_ERROR_ARGUMENT: wick_status = 1;
/// A released, invented or wrong-kind handle.
pub const WICK_ERROR_HANDLE: wick_status = 2;
/// Shapes or dimensions that do not fit.
pub const WICK_ERROR_SHAPE: wick_status = 3;
/// An element type that the op does not take.
pub const WICK_ERROR_DTYPE: wick_status = 4;
/// Tensors on different devices, or no such device.
pub const WICK_ERROR_DEVICE: wick_status = 5;
/// An index or a class label out of range.
pub const WICK_ERROR_INDEX: wick_status = 6;
/// A gradient that cannot be computed.
pub const WICK_ERROR_AUTOGRAD: wick_status = 7;
/// Out of host or device memory.
pub const WICK_ERROR_MEMORY: wick_status = 8;
/// A driver or library is missing; the message says which.
pub const WICK_ERROR_UNAVAILABLE: wick_status = 9;
/// A driver or library reported a failure.
pub const WICK_ERROR_BACKEND: wick_status = 10;
/// Past one of Wick's stated limits.
pub const WICK_ERROR_LIMIT: wick_status = 11;
/// A host's callback failed.
pub const WICK_ERROR_CALLBACK: wick_status = 12;
/// A file cannot be opened, read or written.
pub const WICK_ERROR_FILE: wick_status = 13;
/// A file does not hold what its format demands.
pub const WICK_ERROR_FORMAT: wick_status = 14;
/// The processes of a group disagree, or one has stopped answering.
pub const WICK_ERROR_GROUP: wick_status = 15;
/// A step does what a graph cannot repeat.
pub const WICK_ERROR_CAPTURE: wick_status = 16;
/// A failure. The caller frees it with `wick_error_free`.
#[repr(C)]
pub struct wick_error([u8; 0], PhantomData<(*mut u8, PhantomPinned)>);
unsafe extern "C" {
    /// The error's code, or `WICK_OK` for NULL.
    pub fn wick_error_code(error: *const wick_error) -> wick_status;
    /// The error's message in UTF-8, naming the op and the offending values. It lives as long as the error.
    pub fn wick_error_message(error: *const wick_error) -> *const c_char;
    /// Makes an error with the code `WICK_ERROR_CALLBACK`, for a callback to return. It never gives NULL.
    pub fn wick_error_new(message: *const c_char) -> *mut wick_error;
    /// Frees an error.
    pub fn wick_error_free(error: *mut wick_error);
    /// Wick's version, as in "1.2.3".
    pub fn wick_version() -> *const c_char;
    /// The `WICK_ABI_VERSION` that the library was built with.
    pub fn wick_abi_version() -> i32;
    /// Gives up a handle of any kind, from any thread. A call that is using the object keeps it alive. 0 is ignored.
    pub fn wick_release(handle: wick_handle) -> *mut wick_error;
    /// Makes a second handle to the same object.
    pub fn wick_retain(handle: wick_handle, result: *mut wick_handle) -> *mut wick_error;
    /// Counts the handles that have not been released, for finding leaks.
    pub fn wick_live_handles() -> i64;
    /// Makes a tensor's handle refer to another tensor. Its other handles do not change. For hosts that reshape in
    /// place.
    pub fn wick_rebind(handle: wick_tensor, target: wick_tensor) -> *mut wick_error;
}

// activation.h

unsafe extern "C" {
    /// max(x, 0).
    pub fn wick_relu(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_relu` in place.
    pub fn wick_relu_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// x where it is positive, else slope * x.
    pub fn wick_leaky_relu(context: wick_context, x: wick_tensor, slope: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_leaky_relu` in place.
    pub fn wick_leaky_relu_inplace(context: wick_context, self_: wick_tensor, slope: f64) -> *mut wick_error;
    /// As `wick_leaky_relu`, with one slope for all of x, or one for each place along its dimension 1.
    pub fn wick_prelu(context: wick_context, x: wick_tensor, slopes: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `value` where x is at most `limit`, else x.
    pub fn wick_threshold(context: wick_context, x: wick_tensor, limit: wick_number, value: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_threshold` in place.
    pub fn wick_threshold_inplace(context: wick_context, self_: wick_tensor, limit: wick_number, value: wick_number) -> *mut wick_error;
    /// Limits x to \[low, high\]. Unlike `wick_clamp`, it keeps the type, and passes no gradient at the limits.
    pub fn wick_hardtanh(context: wick_context, x: wick_tensor, low: wick_number, high: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_hardtanh` in place.
    pub fn wick_hardtanh_inplace(context: wick_context, self_: wick_tensor, low: wick_number, high: wick_number) -> *mut wick_error;
    /// (x + 3) / 6, limited to \[0, 1\].
    pub fn wick_hardsigmoid(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_hardsigmoid` in place.
    pub fn wick_hardsigmoid_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// x * hardsigmoid(x).
    pub fn wick_hardswish(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_hardswish` in place.
    pub fn wick_hardswish_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// 0 where x is within `width` of 0, else x.
    pub fn wick_hardshrink(context: wick_context, x: wick_tensor, width: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// x, moved toward 0 by up to `width`.
    pub fn wick_softshrink(context: wick_context, x: wick_tensor, width: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// `scale` times: x where it is positive, else alpha * (exp(input_scale * x) - 1).
    pub fn wick_elu(context: wick_context, x: wick_tensor, alpha: f64, scale: f64, input_scale: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_elu` in place.
    pub fn wick_elu_inplace(context: wick_context, self_: wick_tensor, alpha: f64, scale: f64, input_scale: f64) -> *mut wick_error;
    /// log(1 + exp(beta * x)) / beta, or x where beta * x is above `limit`.
    pub fn wick_softplus(context: wick_context, x: wick_tensor, beta: f64, limit: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// 1 / (1 + exp(-x)).
    pub fn wick_sigmoid(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sigmoid` in place.
    pub fn wick_sigmoid_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The logarithm of `wick_sigmoid`, computed stably.
    pub fn wick_log_sigmoid(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// x * sigmoid(x).
    pub fn wick_silu(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_silu` in place.
    pub fn wick_silu_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// x times the normal distribution function of x, or its approximation by tanh.
    pub fn wick_gelu(context: wick_context, x: wick_tensor, approximate: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_gelu` in place.
    pub fn wick_gelu_inplace(context: wick_context, self_: wick_tensor, approximate: wick_bool) -> *mut wick_error;
    /// exp(x), scaled to sum to 1 along `dim`, computed in `dtype`.
    pub fn wick_softmax(context: wick_context, x: wick_tensor, dim: i64, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
    /// The logarithm of `wick_softmax`, computed stably.
    pub fn wick_log_softmax(context: wick_context, x: wick_tensor, dim: i64, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
}

// arithmetic.h

unsafe extern "C" {
    /// a + b.
    pub fn wick_add(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_add` in place.
    pub fn wick_add_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a - b.
    pub fn wick_sub(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sub` in place.
    pub fn wick_sub_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a + alpha * b.
    pub fn wick_add_scaled(context: wick_context, a: wick_operand, b: wick_operand, alpha: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_add_scaled` in place.
    pub fn wick_add_scaled_inplace(context: wick_context, self_: wick_tensor, b: wick_operand, alpha: wick_number) -> *mut wick_error;
    /// a - alpha * b.
    pub fn wick_sub_scaled(context: wick_context, a: wick_operand, b: wick_operand, alpha: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sub_scaled` in place.
    pub fn wick_sub_scaled_inplace(context: wick_context, self_: wick_tensor, b: wick_operand, alpha: wick_number) -> *mut wick_error;
    /// a * b.
    pub fn wick_mul(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_mul` in place.
    pub fn wick_mul_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a / b. Integers give float32.
    pub fn wick_div(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_div` in place.
    pub fn wick_div_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a / b, rounded toward zero. On the CPU, an integer divisor of 0 is an error.
    pub fn wick_div_trunc(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_div_trunc` in place.
    pub fn wick_div_trunc_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a / b, rounded down. On the CPU, an integer divisor of 0 is an error.
    pub fn wick_div_floor(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_div_floor` in place.
    pub fn wick_div_floor_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// The remainder of `wick_div_floor`, with the sign of b.
    pub fn wick_remainder(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_remainder` in place.
    pub fn wick_remainder_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// The remainder of `wick_div_trunc`, with the sign of a.
    pub fn wick_fmod(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_fmod` in place.
    pub fn wick_fmod_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a to the power b.
    pub fn wick_pow(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_pow` in place.
    pub fn wick_pow_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// The angle of the point (b, a).
    pub fn wick_atan2(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_atan2` in place.
    pub fn wick_atan2_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// The greater of a and b; NaN if either is.
    pub fn wick_maximum(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// The lesser of a and b; NaN if either is.
    pub fn wick_minimum(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// x + value * a * b.
    pub fn wick_addcmul(context: wick_context, x: wick_tensor, a: wick_tensor, b: wick_tensor, value: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_addcmul` in place.
    pub fn wick_addcmul_inplace(context: wick_context, self_: wick_tensor, a: wick_tensor, b: wick_tensor, value: wick_number) -> *mut wick_error;
    /// x + value * a / b.
    pub fn wick_addcdiv(context: wick_context, x: wick_tensor, a: wick_tensor, b: wick_tensor, value: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_addcdiv` in place.
    pub fn wick_addcdiv_inplace(context: wick_context, self_: wick_tensor, a: wick_tensor, b: wick_tensor, value: wick_number) -> *mut wick_error;
    /// x + weight * (end - x).
    pub fn wick_lerp(context: wick_context, x: wick_tensor, end: wick_tensor, weight: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_lerp` in place.
    pub fn wick_lerp_inplace(context: wick_context, self_: wick_tensor, end: wick_tensor, weight: wick_operand) -> *mut wick_error;
    /// Limits x to \[low, high\]. One of the two may be absent.
    pub fn wick_clamp(context: wick_context, x: wick_tensor, low: wick_operand, high: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_clamp` in place.
    pub fn wick_clamp_inplace(context: wick_context, self_: wick_tensor, low: wick_operand, high: wick_operand) -> *mut wick_error;
    /// The greatest common divisor of integers.
    pub fn wick_gcd(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_gcd` in place.
    pub fn wick_gcd_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// The least common multiple of integers.
    pub fn wick_lcm(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_lcm` in place.
    pub fn wick_lcm_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
}

// autograd.h

/// Options of a backward pass, to be combined with |.
pub type wick_backward_flags = u32;
/// Keeps what the graph saved, for another pass.
pub const WICK_RETAIN_GRAPH: wick_backward_flags = 1;
/// Records the pass itself, for higher derivatives.
pub const WICK_CREATE_GRAPH: wick_backward_flags = 2;
/// Fails, naming the op, at the first derivative that gives a NaN. It is slow.
pub const WICK_CHECK_NAN: wick_backward_flags = 4;
unsafe extern "C" {
    /// Sets whether backward computes a gradient for a floating-point leaf.
    pub fn wick_set_requires_grad(tensor: wick_tensor, enabled: wick_bool) -> *mut wick_error;
    /// A view of the same elements with no history.
    pub fn wick_detach(x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The gradient accumulated so far, or 0 if there is none.
    pub fn wick_grad(tensor: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Replaces the accumulated gradient with a tensor of the same shape, type and device, or clears it.
    pub fn wick_set_grad(tensor: wick_tensor, gradient: wick_tensor) -> *mut wick_error;
    /// Adds the gradients of `outputs` to those of `inputs`, or of every leaf if there are none. `seeds` holds the
    /// gradient of each output; it, or an entry, may be absent for one-element outputs.
    pub fn wick_backward(context: wick_context, outputs: *const wick_tensor, seeds: *const wick_tensor, count: i64, inputs: *const wick_tensor, input_count: i64, flags: wick_backward_flags) -> *mut wick_error;
    /// As `wick_backward`, but returns the gradients and accumulates nothing. An input that was not used gets 0.
    pub fn wick_gradients(context: wick_context, outputs: *const wick_tensor, seeds: *const wick_tensor, count: i64, inputs: *const wick_tensor, input_count: i64, flags: wick_backward_flags, results: *mut wick_tensor) -> *mut wick_error;
    /// Scales the tensors' gradients down, if need be, so that their joint norm of order `p` is at most `limit`. Gives
    /// that norm as it was.
    pub fn wick_clip_grad_norm(tensors: *const wick_tensor, count: i64, limit: f64, p: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// Limits each element of the tensors' gradients to \[-limit, limit\].
    pub fn wick_clip_grad_value(tensors: *const wick_tensor, count: i64, limit: f64) -> *mut wick_error;
}

// context.h

unsafe extern "C" {
    /// Makes a context with gradients on and the CPU as its device.
    pub fn wick_context_new(result: *mut wick_context) -> *mut wick_error;
    /// Makes a context with the modes that another has now.
    pub fn wick_context_copy(context: wick_context, result: *mut wick_context) -> *mut wick_error;
    /// Sets whether ops record what backward needs.
    pub fn wick_context_set_grad(context: wick_context, enabled: wick_bool) -> *mut wick_error;
    /// Tells whether ops record what backward needs.
    pub fn wick_context_grad(context: wick_context, enabled: *mut wick_bool) -> *mut wick_error;
    /// Turns inference mode on and gradients off, or the reverse. While it is on, gradients stay off. Tensors made in
    /// it, and their views, cannot be saved for backward, nor be changed in place outside it; their clones can.
    pub fn wick_context_set_inference(context: wick_context, enabled: wick_bool) -> *mut wick_error;
    /// Tells whether inference mode is on.
    pub fn wick_context_inference(context: wick_context, enabled: *mut wick_bool) -> *mut wick_error;
    /// Sets where tensors are made for `WICK_DEVICE_AUTO`.
    pub fn wick_context_set_device(context: wick_context, device: wick_device) -> *mut wick_error;
    /// Tells where tensors are made for `WICK_DEVICE_AUTO`.
    pub fn wick_context_device(context: wick_context, device: *mut wick_device) -> *mut wick_error;
    /// Sets the 16-bit type that matrix products, convolutions, attention and recurrence convert to on one kind of
    /// device, while ops that need the range convert to float32. `WICK_DTYPE_AUTO` turns this off, as it is at first.
    pub fn wick_context_set_autocast(context: wick_context, kind: wick_device, dtype: wick_dtype) -> *mut wick_error;
    /// Tells what `wick_context_set_autocast` set.
    pub fn wick_context_autocast(context: wick_context, kind: wick_device, dtype: *mut wick_dtype) -> *mut wick_error;
}

// creation.h

unsafe extern "C" {
    /// A tensor filled with one value. The type defaults to the value's: float32, int64 or bool.
    pub fn wick_full(context: wick_context, shape: *const i64, ndim: i64, value: wick_number, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// A tensor of zeros, float32 by default. It takes no memory until something needs its bytes.
    pub fn wick_zeros(context: wick_context, shape: *const i64, ndim: i64, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// A tensor filled with one value, with the shape and by default the layout, type and device of `x`.
    pub fn wick_full_like(context: wick_context, x: wick_tensor, value: wick_number, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// The values from `start` up to but not including `end`. int64 by default, or float32 if any number is real.
    pub fn wick_arange(context: wick_context, start: wick_number, end: wick_number, step: wick_number, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// `steps` evenly spaced values from `start` to `end`, both included.
    pub fn wick_linspace(context: wick_context, start: f64, end: f64, steps: i64, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// A matrix with ones on its diagonal and zeros elsewhere.
    pub fn wick_eye(context: wick_context, rows: i64, columns: i64, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
}

// device.h

/// When elementwise ops are deferred and fused. Elementwise results have the same bits in every mode.
pub type wick_fusion = i32;
/// Never: `WICK_FUSION=0`.
pub const WICK_FUSION_OFF: wick_fusion = 0;
/// Wherever it pays: the default.
pub const WICK_FUSION_ON: wick_fusion = 1;
/// For tiny CPU tensors too, as tests want: `WICK_FUSION=always`.
pub const WICK_FUSION_ALWAYS: wick_fusion = 2;
/// The float32 ops that a GPU may compute with TF32's 10 bits of mantissa, to be combined with |.
pub type wick_tf32 = u32;
/// Off at first, as in PyTorch.
pub const WICK_TF32_MATMUL: wick_tf32 = 1;
/// On at first, as in PyTorch.
pub const WICK_TF32_CONVOLUTION: wick_tf32 = 2;
unsafe extern "C" {
    /// Counts the usable devices of a kind (`WICK_CPU`, `WICK_CUDA`, `WICK_HIP`): 0 without a driver. Makes no context.
    pub fn wick_device_count(kind: wick_device, count: *mut i32) -> *mut wick_error;
    /// Succeeds if the device can be used, and otherwise says why not. A back end that was absent is probed again.
    pub fn wick_device_require(device: wick_device) -> *mut wick_error;
    /// The device's product name. The text lives as long as the process.
    pub fn wick_device_name(device: wick_device, name: *mut *const c_char) -> *mut wick_error;
    /// The device's architecture, as in "sm_90" or "gfx90a:sramecc+:xnack-"; empty for the CPU. It lives as long as the
    /// process.
    pub fn wick_device_architecture(device: wick_device, architecture: *mut *const c_char) -> *mut wick_error;
    /// The bytes of memory that the device has.
    pub fn wick_device_memory(device: wick_device, bytes: *mut i64) -> *mut wick_error;
    /// The bytes of a GPU's memory that no process has reserved. Unlike other questions, this makes a context there.
    pub fn wick_device_free_memory(device: wick_device, bytes: *mut i64) -> *mut wick_error;
    /// Runs the device's pending in-place updates, waits for all its work, and reports any failure in that work.
    pub fn wick_device_synchronize(device: wick_device) -> *mut wick_error;
    /// Sets how many threads CPU ops may use.
    pub fn wick_set_thread_count(count: i32) -> *mut wick_error;
    /// Tells how many threads CPU ops may use.
    pub fn wick_thread_count(count: *mut i32) -> *mut wick_error;
    /// Sets the fusion mode, overriding `WICK_FUSION`.
    pub fn wick_set_fusion(mode: wick_fusion) -> *mut wick_error;
    /// Sets where TF32 is allowed.
    pub fn wick_set_tf32(allowed: wick_tf32) -> *mut wick_error;
    /// Tells where TF32 is allowed.
    pub fn wick_get_tf32(allowed: *mut wick_tf32) -> *mut wick_error;
}

// diagnostics.h

unsafe extern "C" {
    /// Has a fatal signal inside Wick write a minidump into a directory, which is made if need be, as
    /// `WICK_MINIDUMP_DIR` does. The signal then goes on to whatever handled it before. NULL turns dumps off.
    pub fn wick_set_minidump_directory(directory: *const c_char) -> *mut wick_error;
    /// Writes a minidump of the process now, whether or not crash dumps are on. The file replaces any of that name, and
    /// only the user can read it. Other threads are paused meanwhile with SIGURG, which may cut a sleep short.
    pub fn wick_write_minidump(file: *const c_char) -> *mut wick_error;
    /// Ends the trace in progress, if any, and unless `file` is NULL starts one there, as `WICK_TRACE` does.
    pub fn wick_set_trace_file(file: *const c_char) -> *mut wick_error;
}

// dictionary.h

/// A handle to named tensors and text metadata, as a model's weights or a checkpoint have them.
pub type wick_dictionary = wick_handle;
unsafe extern "C" {
    /// Makes an empty dictionary.
    pub fn wick_dictionary_new(result: *mut wick_dictionary) -> *mut wick_error;
    /// Gives a name to a tensor: the very one, not a copy. A name that is there already keeps its place.
    pub fn wick_dictionary_put(dictionary: wick_dictionary, name: *const c_char, tensor: wick_tensor) -> *mut wick_error;
    /// The tensor that has a name. It is an error if none has.
    pub fn wick_dictionary_get(dictionary: wick_dictionary, name: *const c_char, result: *mut wick_tensor) -> *mut wick_error;
    /// Counts the tensors.
    pub fn wick_dictionary_count(dictionary: wick_dictionary, count: *mut i64) -> *mut wick_error;
    /// The name of the tensor at a position, from 0. The text lives as long as the dictionary.
    pub fn wick_dictionary_name(dictionary: wick_dictionary, index: i64, name: *mut *const c_char) -> *mut wick_error;
    /// Sets an entry of the metadata, whose keys are apart from the tensors' names.
    pub fn wick_dictionary_put_text(dictionary: wick_dictionary, key: *const c_char, value: *const c_char) -> *mut wick_error;
    /// Counts the entries of the metadata.
    pub fn wick_dictionary_text_count(dictionary: wick_dictionary, count: *mut i64) -> *mut wick_error;
    /// The entry of the metadata at a position, from 0. Both texts live as long as the dictionary.
    pub fn wick_dictionary_text(dictionary: wick_dictionary, index: i64, key: *mut *const c_char, value: *mut *const c_char) -> *mut wick_error;
    /// Loads weights into a model: copies each tensor of `source` into the one of `targets` that has its name,
    /// converting its type and device, and records nothing for backward. Both must have the same names, with the same
    /// shapes. That is checked first, so that a failure changes nothing.
    pub fn wick_dictionary_restore(targets: wick_dictionary, source: wick_dictionary) -> *mut wick_error;
}

// distributed.h

/// A handle to the processes of a launch.
pub type wick_group = wick_handle;
/// How the ranks' elements are combined.
pub type wick_combination = i32;
/// Their sum.
pub const WICK_COMBINE_SUM: wick_combination = 0;
/// Their product.
pub const WICK_COMBINE_PRODUCT: wick_combination = 1;
/// The greatest.
pub const WICK_COMBINE_MAX: wick_combination = 2;
/// The least.
pub const WICK_COMBINE_MIN: wick_combination = 3;
/// The mean of floating-point elements.
pub const WICK_COMBINE_MEAN: wick_combination = 4;
/// A handle to one rank's copy of a model that is trained data-parallel.
pub type wick_replica = wick_handle;
unsafe extern "C" {
    /// Joins the launcher's other processes, or without a launcher makes a group of one. Later calls give the same
    /// group, and set its time-out, in seconds, anew. A time-out of 0 stands for `WICK_GROUP_TIMEOUT`, or else 30
    /// minutes.
    ///
    /// From then on `wick_device_best` gives this rank's own GPU, and the ranks on one machine share its processors.
    pub fn wick_group_join(timeout: f64, result: *mut wick_group) -> *mut wick_error;
    /// Waits for every rank to leave, and shuts MPI down for good. The C library's `exit` does this for status 0.
    pub fn wick_group_leave(group: wick_group) -> *mut wick_error;
    /// This process's place in the group, from 0.
    pub fn wick_group_rank(group: wick_group, rank: *mut i32) -> *mut wick_error;
    /// The number of processes.
    pub fn wick_group_size(group: wick_group, size: *mut i32) -> *mut wick_error;
    /// This process's place among those on its machine, from 0.
    pub fn wick_group_local_rank(group: wick_group, rank: *mut i32) -> *mut wick_error;
    /// Waits until every rank has got this far.
    pub fn wick_group_barrier(group: wick_group) -> *mut wick_error;
    /// Overwrites `x` with that of the rank `root`.
    pub fn wick_group_broadcast(context: wick_context, group: wick_group, x: wick_tensor, root: i32) -> *mut wick_error;
    /// Overwrites each element of `x` with the combination of all the ranks'.
    pub fn wick_group_all_reduce(context: wick_context, group: wick_group, x: wick_tensor, how: wick_combination) -> *mut wick_error;
    /// Every rank's `x`, stacked along a new first dimension.
    pub fn wick_group_all_gather(context: wick_context, group: wick_group, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Combines the ranks' `x`, whose first dimension has a place for each rank, and gives each the slice at its own.
    pub fn wick_group_reduce_scatter(context: wick_context, group: wick_group, x: wick_tensor, how: wick_combination, result: *mut wick_tensor) -> *mut wick_error;
    /// Overwrites a model's parameters and buffers with those of rank 0. From then on, a backward pass that reaches any
    /// of them ends with each gradient the mean of the ranks'. One that only some ranks have counts as zeros on the
    /// others.
    ///
    /// That lasts as long as the tensors do, whether or not the handle is kept. Gradients are sent while the pass still
    /// runs, in buckets of about `bucket_bytes`, or for 0 of a size that suits the device.
    pub fn wick_group_replicate(context: wick_context, group: wick_group, tensors: *const wick_tensor, count: i64, bucket_bytes: i64, result: *mut wick_replica) -> *mut wick_error;
    /// Sets whether backward passes exchange gradients. While they do not, each rank accumulates its own.
    pub fn wick_replica_set_exchange(replica: wick_replica, enabled: wick_bool) -> *mut wick_error;
}

// dlpack.h

unsafe extern "C" {
    /// Lends a tensor's elements, without their history. On a GPU, the later work of `consumer_stream` waits for the
    /// work that makes them; 0 is the default stream on CUDA too. On the CPU the stream is ignored. The result, NULL
    /// after a failure, keeps the memory alive until its deleter is called: once, on any thread.
    pub fn wick_dlpack_export(context: wick_context, tensor: wick_tensor, consumer_stream: i64, managed: *mut *mut c_void) -> *mut wick_error;
    /// Makes a tensor over a producer's memory. On success Wick owns `managed`, and calls its deleter once, on any
    /// thread, when nothing uses the memory any more. After a failure the caller still owns it.
    ///
    /// On a GPU, the producer must have been given the `wick_dlpack_stream` of the same context. Read-only memory is
    /// never written: an in-place op, or taking its address, first gives the tensor a copy. Negative strides are
    /// refused.
    pub fn wick_dlpack_import(context: wick_context, managed: *mut c_void, result: *mut wick_tensor) -> *mut wick_error;
    /// The stream to name to a producer, for a tensor that this context will import on a device; -1 for the CPU.
    pub fn wick_dlpack_stream(context: wick_context, device: wick_device, stream: *mut i64) -> *mut wick_error;
    /// Calls the deleter of a `managed` that no consumer has taken, whoever made it.
    pub fn wick_dlpack_delete(managed: *mut c_void);
}

// floating.h

unsafe extern "C" {
    /// The magnitude of a, with the sign of b.
    pub fn wick_copysign(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_copysign` in place.
    pub fn wick_copysign_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Whether the sign bit is set, as it is in -0.
    pub fn wick_signbit(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Replaces NaN and the two infinities with these numbers, or by default with 0 and the ends of the finite range.
    pub fn wick_nan_to_num(context: wick_context, x: wick_tensor, nan: wick_number, posinf: wick_number, neginf: wick_number, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_nan_to_num` in place.
    pub fn wick_nan_to_num_inplace(context: wick_context, self_: wick_tensor, nan: wick_number, posinf: wick_number, neginf: wick_number) -> *mut wick_error;
    /// The floating-point number next to a, toward b. It has no derivative.
    pub fn wick_nextafter(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_nextafter` in place.
    pub fn wick_nextafter_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Splits x into a mantissa, of magnitude from 1/2 to below 1, and an int32 power of two.
    pub fn wick_frexp(context: wick_context, x: wick_tensor, mantissa: *mut wick_tensor, exponent: *mut wick_tensor) -> *mut wick_error;
    /// x times 2 to the power `exponent`.
    pub fn wick_ldexp(context: wick_context, x: wick_tensor, exponent: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_ldexp` in place.
    pub fn wick_ldexp_inplace(context: wick_context, self_: wick_tensor, exponent: wick_tensor) -> *mut wick_error;
    /// 0 where x is negative, 1 where it is positive, and otherwise `at_zero`, which is of the same type. It has no
    /// derivative.
    pub fn wick_heaviside(context: wick_context, x: wick_tensor, at_zero: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_heaviside` in place.
    pub fn wick_heaviside_inplace(context: wick_context, self_: wick_tensor, at_zero: wick_tensor) -> *mut wick_error;
    /// sqrt(a * a + b * b), without overflow on the way.
    pub fn wick_hypot(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// log(exp(a) + exp(b)), without overflow on the way.
    pub fn wick_logaddexp(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_logaddexp`, in base 2.
    pub fn wick_logaddexp2(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// x * log(y), which is 0 where x is 0 unless y is NaN.
    pub fn wick_xlogy(context: wick_context, x: wick_operand, y: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_xlogy` in place.
    pub fn wick_xlogy_inplace(context: wick_context, self_: wick_tensor, y: wick_operand) -> *mut wick_error;
    /// As `wick_xlogy`, with log(1 + y).
    pub fn wick_xlog1py(context: wick_context, x: wick_operand, y: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// \-x * log(x), which is 0 at 0 and minus infinity below.
    pub fn wick_entr(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// sin(pi x) / (pi x), which is 1 at 0.
    pub fn wick_sinc(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sinc` in place.
    pub fn wick_sinc_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
}

// tensor.h

/// The facts about a tensor, but for its sizes and strides.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wick_tensor_info {
    /// The number of elements.
    pub numel: i64,
    /// Where the first element lies in the storage, in elements.
    pub storage_offset: i64,
    /// The number of dimensions.
    pub ndim: i32,
    /// The element type.
    pub dtype: wick_dtype,
    /// Where the elements are.
    pub device: wick_device,
    /// Whether the elements lie in row-major order with no gaps.
    pub is_contiguous: wick_bool,
    /// Whether backward computes a gradient for it.
    pub requires_grad: wick_bool,
    /// Whether it has no recorded history.
    pub is_leaf: wick_bool,
}
/// Tells a host that Wick no longer uses its memory. It may be called on any thread.
pub type wick_deleter = Option<unsafe extern "C" fn(state: *mut c_void)>;
unsafe extern "C" {
    /// Describes a tensor.
    pub fn wick_describe(tensor: wick_tensor, info: *mut wick_tensor_info) -> *mut wick_error;
    /// Writes a tensor's sizes. `capacity` is at least its number of dimensions; `WICK_MAX_DIMS` always is.
    pub fn wick_shape(tensor: wick_tensor, sizes: *mut i64, capacity: i64, ndim: *mut i64) -> *mut wick_error;
    /// Writes a tensor's strides, in elements, as `wick_shape` writes its sizes.
    pub fn wick_strides(tensor: wick_tensor, strides: *mut i64, capacity: i64, ndim: *mut i64) -> *mut wick_error;
    /// The bytes that one element of a type takes.
    pub fn wick_dtype_size(dtype: wick_dtype, bytes: *mut i64) -> *mut wick_error;
    /// The type that an arithmetic op on two operands gives.
    pub fn wick_result_type(a: wick_operand, b: wick_operand, dtype: *mut wick_dtype) -> *mut wick_error;
    /// Makes a tensor from a copy of row-major host data. `bytes` must be what the shape and the type need.
    pub fn wick_from_data(context: wick_context, data: *const c_void, bytes: i64, shape: *const i64, ndim: i64, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// Makes a CPU tensor over row-major host memory of at least the bytes that it needs, without a copy. The deleter
    /// runs once, when nothing uses the memory any more, and never if this call fails.
    ///
    /// If `shared`, the host may go on reading and writing the memory: each sees the other's writes, so ops on it are
    /// never deferred. Otherwise the host gives the memory up until the deleter runs.
    pub fn wick_wrap(data: *mut c_void, bytes: i64, shape: *const i64, ndim: i64, dtype: wick_dtype, shared: wick_bool, deleter: wick_deleter, state: *mut c_void, result: *mut wick_tensor) -> *mut wick_error;
    /// Copies a tensor's elements to host memory in row-major order. `bytes` must be exactly their size.
    pub fn wick_read(tensor: wick_tensor, data: *mut c_void, bytes: i64) -> *mut wick_error;
    /// As `wick_read`, but fails unless the elements are of type `dtype`.
    pub fn wick_read_typed(tensor: wick_tensor, dtype: wick_dtype, data: *mut c_void, bytes: i64) -> *mut wick_error;
    /// The address of a tensor's first element on its device, NULL if it has none. It stays valid, for reading and
    /// writing, while any view of the storage lives. Ops on that storage are no longer deferred, so prefer `wick_read`.
    pub fn wick_data_pointer(tensor: wick_tensor, address: *mut *mut c_void) -> *mut wick_error;
    /// As `wick_data_pointer`, but the address is valid only until this very handle is released. Deferring then
    /// resumes.
    pub fn wick_borrow_data(tensor: wick_tensor, address: *mut *mut c_void) -> *mut wick_error;
    /// Converts to a type and a device. If neither changes and `copy` is false, the result is the same tensor.
    pub fn wick_to(context: wick_context, x: wick_tensor, dtype: wick_dtype, device: wick_device, copy: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// A copy in a storage of its own.
    pub fn wick_clone(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The same tensor if it is contiguous, else a contiguous copy.
    pub fn wick_contiguous(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Overwrites `self` with a number, or with a tensor of any type and device that broadcasts to it.
    pub fn wick_copy_inplace(context: wick_context, self_: wick_tensor, source: wick_operand) -> *mut wick_error;
}

// function.h

/// Gives the gradients of a function's inputs from those of its outputs, which are zeros for an output that was not
/// used. A result may stay 0, for no gradient, and is ignored unless it is `needed`. It has its input's shape, or one
/// that this broadcasts to.
pub type wick_derivative = Option<unsafe extern "C" fn(state: *mut c_void, context: wick_context, gradients: *const wick_tensor, output_count: i64, saved: *const wick_tensor, saved_count: i64, needed: *const wick_bool, results: *mut wick_tensor, input_count: i64) -> *mut wick_error>;
/// Options of a function, to be combined with |.
pub type wick_function_flags = i32;
/// The gradient of an output that was not used is the handle 0.
pub const WICK_FUNCTION_NO_ZEROS: wick_function_flags = 1;
/// No pass frees the saved tensors.
pub const WICK_FUNCTION_KEEPS_SAVED: wick_function_flags = 2;
/// Sees a gradient. It may write a `replacement` of the same shape, type and device, or leave that 0.
pub type wick_hook = Option<unsafe extern "C" fn(state: *mut c_void, context: wick_context, gradient: wick_tensor, replacement: *mut wick_tensor) -> *mut wick_error>;
unsafe extern "C" {
    /// Records that the host has computed `outputs` from `inputs`, with gradients off. The `results` share the outputs'
    /// elements, and have the function as their history if gradients are on and an input requires one. Use them from
    /// then on. A result that is an input or a view cannot be changed in place. `name` is UTF-8 and not empty, for
    /// messages.
    ///
    /// `derive` gets the `saved` tensors, which may be inputs, outputs or others. The pass fails if one has been
    /// changed in place, or if an earlier pass without `WICK_RETAIN_GRAPH` has freed them. The deleter runs once, on
    /// any thread, when the history is gone: during this call if nothing is recorded, and never if this call fails.
    pub fn wick_function_record(context: wick_context, name: *const c_char, inputs: *const wick_tensor, input_count: i64, outputs: *const wick_tensor, output_count: i64, saved: *const wick_tensor, saved_count: i64, derive: wick_derivative, deleter: wick_deleter, state: *mut c_void, results: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_function_record`, with options. An output that `is_dirty` is an input that the host has changed in
    /// place: if the function is recorded, that tensor itself is the result, and gets the new history. One that
    /// `is_constant` has no gradient.
    pub fn wick_function_record_marked(context: wick_context, name: *const c_char, inputs: *const wick_tensor, input_count: i64, outputs: *const wick_tensor, is_dirty: *const wick_bool, is_constant: *const wick_bool, output_count: i64, saved: *const wick_tensor, saved_count: i64, flags: wick_function_flags, derive: wick_derivative, deleter: wick_deleter, state: *mut c_void, results: *mut wick_tensor) -> *mut wick_error;
    /// Has each pass call `hook` as soon as it has the whole gradient of a tensor that requires one. Hooks run in the
    /// order of their adding, and a leaf accumulates what the last one leaves, at once. A hook on another tensor stays
    /// with the value that this has now, through in-place ops.
    ///
    /// The deleter runs once, on any thread, when the hook has been removed and is not running, or when the tensor and
    /// its history are gone; never if this call fails.
    pub fn wick_add_hook(tensor: wick_tensor, hook: wick_hook, deleter: wick_deleter, state: *mut c_void, id: *mut i64) -> *mut wick_error;
    /// Removes a hook that was added to this tensor, if it is still there. A hook may remove itself, or another.
    pub fn wick_remove_hook(tensor: wick_tensor, id: i64) -> *mut wick_error;
    /// Has a tensor that is not a leaf accumulate its gradient too, after its hooks, for `wick_grad`.
    pub fn wick_retain_grad(tensor: wick_tensor) -> *mut wick_error;
    /// Tells whether a tensor that is not a leaf accumulates its gradient.
    pub fn wick_retains_grad(tensor: wick_tensor, retains: *mut wick_bool) -> *mut wick_error;
}

// indexing.h

/// What one subscript is.
pub type wick_subscript_kind = i32;
/// The position `start`; the dimension is dropped.
pub const WICK_SUBSCRIPT_INTEGER: wick_subscript_kind = 0;
/// `start`, `end` and `step`, as `wick_slice` takes them.
pub const WICK_SUBSCRIPT_SLICE: wick_subscript_kind = 1;
/// All dimensions that no other subscript names.
pub const WICK_SUBSCRIPT_ELLIPSIS: wick_subscript_kind = 2;
/// A new dimension of size 1.
pub const WICK_SUBSCRIPT_NEW_AXIS: wick_subscript_kind = 3;
/// The int64 or int32 positions in `tensor`, or those where it is true if it is bool.
pub const WICK_SUBSCRIPT_TENSOR: wick_subscript_kind = 4;
/// One of the subscripts in `x[a, b, c]`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wick_subscript {
    /// Which of the other fields count.
    pub kind: wick_subscript_kind,
    /// The position, or the slice's first.
    pub start: i64,
    /// Where the slice stops; `INT64_MAX` for the dimension's end.
    pub end: i64,
    /// The slice's step, at least 1.
    pub step: i64,
    /// The index tensor.
    pub tensor: wick_tensor,
}
unsafe extern "C" {
    /// `x[subscripts]`: a view, or a copy if any subscript is a tensor.
    pub fn wick_index(context: wick_context, x: wick_tensor, subscripts: *const wick_subscript, count: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// `self[subscripts] = value`, or `+=` with repeated positions adding up if `accumulate`.
    pub fn wick_index_put_inplace(context: wick_context, self_: wick_tensor, subscripts: *const wick_subscript, count: i64, value: wick_operand, accumulate: wick_bool) -> *mut wick_error;
    /// The positions of a dimension that a vector of indices names.
    pub fn wick_index_select(context: wick_context, x: wick_tensor, dim: i64, index: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// For each element of `index`, the element of `x` at the same place but for that position along `dim`.
    pub fn wick_gather(context: wick_context, x: wick_tensor, dim: i64, index: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Turns int64 labels into int64 rows with a single one. With `classes` -1, the largest label decides.
    pub fn wick_one_hot(context: wick_context, labels: wick_tensor, classes: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The reverse of `wick_gather`: a copy of `x` with `source` written, or added if `accumulate`, where `index` says.
    pub fn wick_scatter(context: wick_context, x: wick_tensor, dim: i64, index: wick_tensor, source: wick_operand, accumulate: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_scatter` in place.
    pub fn wick_scatter_inplace(context: wick_context, self_: wick_tensor, dim: i64, index: wick_tensor, source: wick_operand, accumulate: wick_bool) -> *mut wick_error;
    /// The coordinates of each nonzero element, a row each, in row-major order. It waits for the device.
    pub fn wick_nonzero(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The reverse of `wick_index_select`: a copy of `x` with the slices of `source` written where `index` says.
    pub fn wick_index_copy(context: wick_context, x: wick_tensor, dim: i64, index: wick_tensor, source: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_index_copy` in place.
    pub fn wick_index_copy_inplace(context: wick_context, self_: wick_tensor, dim: i64, index: wick_tensor, source: wick_tensor) -> *mut wick_error;
    /// As `wick_index_copy`, but the slices are added.
    pub fn wick_index_add(context: wick_context, x: wick_tensor, dim: i64, index: wick_tensor, source: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_index_add` in place.
    pub fn wick_index_add_inplace(context: wick_context, self_: wick_tensor, dim: i64, index: wick_tensor, source: wick_tensor) -> *mut wick_error;
    /// A vector of the elements where a bool mask is true. The two broadcast together. It waits for the device.
    pub fn wick_masked_select(context: wick_context, x: wick_tensor, mask: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The reverse of `wick_masked_select`: a copy of `x` with the first elements of `source` written, in row-major
    /// order, where a bool mask is true. It waits for the device.
    pub fn wick_masked_scatter(context: wick_context, x: wick_tensor, mask: wick_tensor, source: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_masked_scatter` in place. The mask broadcasts to `self`.
    pub fn wick_masked_scatter_inplace(context: wick_context, self_: wick_tensor, mask: wick_tensor, source: wick_tensor) -> *mut wick_error;
}

// invoke.h

/// How a value is passed, and so which field of a `wick_value` holds it.
pub type wick_kind = i32;
/// No value. As what a pointer points to: untyped bytes.
pub const WICK_KIND_VOID: wick_kind = 0;
/// In `integer`, 0 or 1.
pub const WICK_KIND_BOOL: wick_kind = 1;
/// In `integer`.
pub const WICK_KIND_INT32: wick_kind = 2;
/// In `integer`.
pub const WICK_KIND_UINT32: wick_kind = 3;
/// In `integer`.
pub const WICK_KIND_INT64: wick_kind = 4;
/// In `integer`, with the same bits.
pub const WICK_KIND_UINT64: wick_kind = 5;
/// In `real`.
pub const WICK_KIND_DOUBLE: wick_kind = 6;
/// In `handle`.
pub const WICK_KIND_HANDLE: wick_kind = 7;
/// In `pointer`: UTF-8 that ends with a zero byte.
pub const WICK_KIND_TEXT: wick_kind = 8;
/// In `pointer`: an array, a place for a result, or the host's own state.
pub const WICK_KIND_POINTER: wick_kind = 9;
/// In `pointer`: a function's address.
pub const WICK_KIND_CALLBACK: wick_kind = 10;
/// In `pointer`: a `wick_error *`.
pub const WICK_KIND_ERROR: wick_kind = 11;
/// Only ever what a pointer points to.
pub const WICK_KIND_STRUCT: wick_kind = 12;
/// In `pointer`: where a value of the parameter's own kind lies when its call begins.
pub const WICK_KIND_INDIRECT: wick_kind = 13;
/// For an array of handles. In `pointer`: `integer` values, each a handle or indirect.
pub const WICK_KIND_LIST: wick_kind = 14;
/// A parameter's annotations, combined with |.
pub type wick_parameter_flags = u32;
/// The callee writes through this pointer.
pub const WICK_PARAMETER_OUT: wick_parameter_flags = 1;
/// The caller must release the handles written here.
pub const WICK_PARAMETER_OWNED: wick_parameter_flags = 2;
/// May be NULL, or the handle 0.
pub const WICK_PARAMETER_OPTIONAL: wick_parameter_flags = 4;
/// One parameter of an export.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wick_parameter {
    /// As in the header.
    pub name: *const c_char,
    /// The type's name without `const` and `*`, as in "wick_tensor".
    pub type_: *const c_char,
    /// The tag that its argument must have.
    pub kind: wick_kind,
    /// For `WICK_KIND_POINTER`, what it points to.
    pub element_kind: wick_kind,
    /// For `WICK_KIND_POINTER`, the size of one element; otherwise 0.
    pub element_bytes: i32,
    /// For an array, the position of the parameter that counts it; otherwise -1.
    pub length_index: i32,
    /// Its annotations.
    pub flags: wick_parameter_flags,
}
/// One export. All that it points to lives as long as the library.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wick_signature {
    /// The symbol, as in "wick_add".
    pub name: *const c_char,
    /// Its parameters in order; NULL if it has none.
    pub parameters: *const wick_parameter,
    /// How many parameters it has.
    pub parameter_count: i32,
    /// What it returns: `WICK_KIND_ERROR` if it can fail.
    pub result: wick_kind,
}
/// An argument or a result, tagged with its kind.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct wick_value {
    /// Which of the other fields counts.
    pub kind: wick_kind,
    /// An integer or a truth value.
    pub integer: i64,
    /// A floating-point number.
    pub real: f64,
    /// A handle.
    pub handle: wick_handle,
    /// An address.
    pub pointer: *mut c_void,
}
unsafe extern "C" {
    /// Counts the exports.
    pub fn wick_signature_count() -> i64;
    /// Describes an export by its position in the order of their names, from 0.
    pub fn wick_signature_at(index: i64, signature: *mut wick_signature) -> *mut wick_error;
    /// Describes an export by its name.
    pub fn wick_signature_find(name: *const c_char, signature: *mut wick_signature) -> *mut wick_error;
    /// Calls an export by name, once the arguments' number, tags and integer ranges fit its signature. Otherwise it
    /// calls nothing and writes through no argument. As in a direct call, a pointer must reach as many elements as its
    /// length says.
    ///
    /// The error of an export that can fail becomes this call's own, and `result` is tagged `WICK_KIND_VOID`. What any
    /// other export returns goes to `result`.
    pub fn wick_invoke(name: *const c_char, arguments: *const wick_value, count: i64, result: *mut wick_value) -> *mut wick_error;
    /// Makes several calls in order, as `wick_invoke` would, in one crossing from the host. `names` has the exports'
    /// names with spaces between, and `arguments` has those of the first call, then those of the second, and so on. A
    /// call takes an earlier one's result as a `WICK_KIND_INDIRECT` argument that points to where that was written, or
    /// as such an entry of a `WICK_KIND_LIST`. What an export that cannot fail returns is dropped.
    ///
    /// If any name or tag does not fit, nothing is called. If a call fails, the rest are not made, and every handle
    /// that the batch has made is released and its place set to 0; other effects, as of in-place ops, stay. `failed`
    /// gets the position of the call at fault, from 0, or -1. Only the last call may be `wick_dlpack_export` or itself
    /// a call by name, as what those make could not be taken back.
    pub fn wick_invoke_batch(names: *const c_char, arguments: *const wick_value, count: i64, failed: *mut i64) -> *mut wick_error;
}

// layer.h

unsafe extern "C" {
    /// A leaf that requires a gradient, uniform within 1 / sqrt(`fan_in`) of 0, as the weights and biases of PyTorch's
    /// linear and convolution layers start. `fan_in` counts the inputs of one output. It is float32 by default.
    pub fn wick_parameter_uniform(context: wick_context, shape: *const i64, ndim: i64, fan_in: i64, dtype: wick_dtype, device: wick_device, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// A leaf that requires a gradient, from a normal distribution around 0. It is float32 by default.
    pub fn wick_parameter_normal(context: wick_context, shape: *const i64, ndim: i64, deviation: f64, dtype: wick_dtype, device: wick_device, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// The first usable GPU, or else the CPU. Makes no context.
    pub fn wick_device_best(device: *mut wick_device) -> *mut wick_error;
}

// lbfgs.h

/// A handle to an L-BFGS optimizer, which keeps its parameters alive. One thread at a time may advance it.
pub type wick_lbfgs = wick_handle;
unsafe extern "C" {
    /// The parameters are floating-point leaves. A step ends after so many iterations or evaluations, when no element
    /// of a gradient exceeds `gradient_tolerance`, or when the parameters or the loss change by less than
    /// `change_tolerance`. It keeps two copies of the parameters for each of the last `history` iterations. PyTorch's
    /// defaults, from `rate` on, are 1, 20, 25, 1e-7, 1e-9 and 100.
    pub fn wick_lbfgs_new(parameters: *const wick_tensor, count: i64, rate: f64, max_iterations: i64, max_evaluations: i64, gradient_tolerance: f64, change_tolerance: f64, history: i64, result: *mut wick_lbfgs) -> *mut wick_error;
    /// Sets the length of later moves.
    pub fn wick_lbfgs_set_rate(lbfgs: wick_lbfgs, rate: f64) -> *mut wick_error;
    /// Takes in the loss and the parameters' gradients, of which a missing one counts as zeros, and moves the
    /// parameters. `evaluation` counts from 0 in each step. Tells whether the step wants one more.
    pub fn wick_lbfgs_advance(context: wick_context, lbfgs: wick_lbfgs, loss: f64, evaluation: i64, more: *mut wick_bool) -> *mut wick_error;
}

// linalg.h

unsafe extern "C" {
    /// The sum of products over pairs of dimensions. The result has the other dimensions of `a`, and then those of `b`.
    pub fn wick_tensordot(context: wick_context, a: wick_tensor, b: wick_tensor, a_dims: *const i64, b_dims: *const i64, count: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The product of 2 to 1,024 matrices, in the order that takes least work. The first and the last may be vectors.
    pub fn wick_multi_dot(context: wick_context, matrices: *const wick_tensor, count: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A square matrix to a power that is not negative.
    pub fn wick_matrix_power(context: wick_context, x: wick_tensor, exponent: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The exponential of a square matrix. It waits for the device.
    pub fn wick_matrix_exp(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// A norm of the matrices that lie along two dimensions. Of order 1, it is the greatest sum of a column's
    /// magnitudes; of order infinity, a row's; and of order 2, the greatest singular value. The negative orders take
    /// the least instead. For the Frobenius norm, see `wick_norm`.
    pub fn wick_matrix_norm(context: wick_context, x: wick_tensor, order: f64, row_dim: i64, column_dim: i64, keep: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The sum of the singular values of the matrices that lie along two dimensions.
    pub fn wick_nuclear_norm(context: wick_context, x: wick_tensor, row_dim: i64, column_dim: i64, keep: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The `p`-norm of the difference of each row of `a` and each row of `b`. With `by_product`, a `p` of 2 goes
    /// through a matrix product, which is faster for long rows, but loses digits where rows are close.
    pub fn wick_cdist(context: wick_context, a: wick_tensor, b: wick_tensor, p: f64, by_product: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
}

// logic.h

unsafe extern "C" {
    /// a == b.
    pub fn wick_eq(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_eq` in place.
    pub fn wick_eq_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a != b.
    pub fn wick_ne(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_ne` in place.
    pub fn wick_ne_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a \< b.
    pub fn wick_lt(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_lt` in place.
    pub fn wick_lt_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a \<= b.
    pub fn wick_le(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_le` in place.
    pub fn wick_le_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a > b.
    pub fn wick_gt(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_gt` in place.
    pub fn wick_gt_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a >= b.
    pub fn wick_ge(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_ge` in place.
    pub fn wick_ge_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Whether each element is NaN.
    pub fn wick_isnan(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether each element is infinite.
    pub fn wick_isinf(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether each element is neither NaN nor infinite.
    pub fn wick_isfinite(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether each element is zero.
    pub fn wick_logical_not(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_logical_not` in place.
    pub fn wick_logical_not_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// Whether both are nonzero.
    pub fn wick_logical_and(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_logical_and` in place.
    pub fn wick_logical_and_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Whether either is nonzero.
    pub fn wick_logical_or(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_logical_or` in place.
    pub fn wick_logical_or_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Whether exactly one is nonzero.
    pub fn wick_logical_xor(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_logical_xor` in place.
    pub fn wick_logical_xor_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Flips the bits of integers, or negates truth values.
    pub fn wick_bitwise_not(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bitwise_not` in place.
    pub fn wick_bitwise_not_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// a & b.
    pub fn wick_bitwise_and(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bitwise_and` in place.
    pub fn wick_bitwise_and_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a | b.
    pub fn wick_bitwise_or(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bitwise_or` in place.
    pub fn wick_bitwise_or_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a ^ b.
    pub fn wick_bitwise_xor(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bitwise_xor` in place.
    pub fn wick_bitwise_xor_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// Puts `value` where the bool `mask` is true.
    pub fn wick_masked_fill(context: wick_context, x: wick_tensor, mask: wick_tensor, value: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_masked_fill` in place.
    pub fn wick_masked_fill_inplace(context: wick_context, self_: wick_tensor, mask: wick_tensor, value: wick_operand) -> *mut wick_error;
    /// Takes `a` where the bool `condition` is true, and `b` elsewhere.
    pub fn wick_where(context: wick_context, condition: wick_tensor, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether |a - b| \<= atol + rtol * |b|.
    pub fn wick_isclose(context: wick_context, a: wick_tensor, b: wick_tensor, rtol: f64, atol: f64, equal_nan: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// a \<\< b, of integers. A count that is negative or beyond the type's width shifts all bits out.
    pub fn wick_bitwise_left_shift(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bitwise_left_shift` in place.
    pub fn wick_bitwise_left_shift_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
    /// a >> b, which keeps the sign. Counts are as for `wick_bitwise_left_shift`.
    pub fn wick_bitwise_right_shift(context: wick_context, a: wick_operand, b: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bitwise_right_shift` in place.
    pub fn wick_bitwise_right_shift_inplace(context: wick_context, self_: wick_tensor, b: wick_operand) -> *mut wick_error;
}

// loss.h

/// How a loss combines its elements.
pub type wick_reduction = i32;
pub const WICK_REDUCTION_NONE: wick_reduction = 0;
pub const WICK_REDUCTION_MEAN: wick_reduction = 1;
pub const WICK_REDUCTION_SUM: wick_reduction = 2;
unsafe extern "C" {
    /// Minus the log-probability of each label. Classes lie along dimension 1, or 0 of a vector.
    pub fn wick_nll_loss(context: wick_context, log_probabilities: wick_tensor, target: wick_tensor, weight: wick_tensor, reduction: wick_reduction, ignore_index: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The cross-entropy of logits against labels, or against probabilities of the logits' shape.
    pub fn wick_cross_entropy(context: wick_context, logits: wick_tensor, target: wick_tensor, weight: wick_tensor, reduction: wick_reduction, ignore_index: i64, label_smoothing: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// The cross-entropy of sigmoid(logits) against probabilities, computed stably.
    pub fn wick_binary_cross_entropy_with_logits(context: wick_context, logits: wick_tensor, target: wick_tensor, weight: wick_tensor, positive_weight: wick_tensor, reduction: wick_reduction, result: *mut wick_tensor) -> *mut wick_error;
    /// The squared difference.
    pub fn wick_mse_loss(context: wick_context, x: wick_tensor, target: wick_tensor, reduction: wick_reduction, result: *mut wick_tensor) -> *mut wick_error;
    /// The absolute difference.
    pub fn wick_l1_loss(context: wick_context, x: wick_tensor, target: wick_tensor, reduction: wick_reduction, result: *mut wick_tensor) -> *mut wick_error;
    /// Half the squared difference up to `delta`, which is positive, and from there a line with that slope.
    pub fn wick_huber_loss(context: wick_context, x: wick_tensor, target: wick_tensor, delta: f64, reduction: wick_reduction, result: *mut wick_tensor) -> *mut wick_error;
    /// Connectionist temporal classification, of log-probabilities of shape \[steps, batch, classes\] or \[steps,
    /// classes\]. `targets` is \[batch, longest\], or all the targets end to end. A mean first divides each loss by its
    /// target's length. As in PyTorch, the gradient holds for inputs that come from a log-softmax, and has no
    /// derivative.
    pub fn wick_ctc_loss(context: wick_context, log_probabilities: wick_tensor, targets: wick_tensor, input_lengths: wick_tensor, target_lengths: wick_tensor, blank: i64, zero_infinity: wick_bool, reduction: wick_reduction, result: *mut wick_tensor) -> *mut wick_error;
}

// matmul.h

unsafe extern "C" {
    /// The product of vectors, matrices or broadcast batches of matrices, all of one type.
    pub fn wick_matmul(context: wick_context, a: wick_tensor, b: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// x times the transpose of `weight`, plus `bias`.
    pub fn wick_linear(context: wick_context, x: wick_tensor, weight: wick_tensor, bias: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// A sum of products in Einstein's notation, as in "bij,bjk->bik". Operands are contracted from left to right.
    pub fn wick_einsum(context: wick_context, equation: *const c_char, operands: *const wick_tensor, count: i64, result: *mut wick_tensor) -> *mut wick_error;
}

// memory.h

/// Asks a garbage-collected host to collect, and to return once its finalizers have released what they hold.
pub type wick_collector = Option<unsafe extern "C" fn(state: *mut c_void)>;
unsafe extern "C" {
    /// Reads one of a device's counters, by PyTorch's name for it: `QUANTITY.POOL.MEASURE`, as in
    /// `allocated_bytes.all.peak`.
    ///
    /// The quantities are `allocated_bytes`, `active_bytes`, `reserved_bytes`, `allocation` and `segment`; the pools
    /// `all`, `small_pool` and `large_pool`; the measures `current`, `peak`, `allocated` and `freed`. There are also
    /// `inactive_split_bytes.all.current`, `num_alloc_retries`, `num_ooms` and `max_split_size`; and Wick's own
    /// `programs`, the fused programs run, and `program_steps`, their steps times their elements.
    pub fn wick_device_statistic(device: wick_device, name: *const c_char, value: *mut i64) -> *mut wick_error;
    /// Sets each peak to its current value.
    pub fn wick_device_reset_peaks(device: wick_device) -> *mut wick_error;
    /// Returns the device's cached, unused memory to the system.
    pub fn wick_device_empty_cache(device: wick_device) -> *mut wick_error;
    /// Limits the bytes that Wick reserves on a device from now on. 0 lifts the limit.
    pub fn wick_device_set_memory_limit(device: wick_device, bytes: i64) -> *mut wick_error;
    /// Sets the function that Wick calls, holding no lock, when tensor memory has doubled or is about to run out.
    pub fn wick_set_collector(collect: wick_collector, state: *mut c_void) -> *mut wick_error;
}

// normalization.h

unsafe extern "C" {
    /// Normalizes each channel (dimension 1) over all other dimensions. In `training`, by the batch's own statistics,
    /// toward which any running ones move by `momentum`; otherwise by the running ones.
    pub fn wick_batch_norm(context: wick_context, x: wick_tensor, running_mean: wick_tensor, running_variance: wick_tensor, weight: wick_tensor, bias: wick_tensor, training: wick_bool, momentum: f64, epsilon: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_batch_norm`, but in `training` each item of the batch has statistics of its own.
    pub fn wick_instance_norm(context: wick_context, x: wick_tensor, running_mean: wick_tensor, running_variance: wick_tensor, weight: wick_tensor, bias: wick_tensor, training: wick_bool, momentum: f64, epsilon: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// Normalizes each group of channels in each item of the batch.
    pub fn wick_group_norm(context: wick_context, x: wick_tensor, groups: i64, weight: wick_tensor, bias: wick_tensor, epsilon: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// Normalizes over the last dimensions, which have the shape given.
    pub fn wick_layer_norm(context: wick_context, x: wick_tensor, shape: *const i64, ndim: i64, weight: wick_tensor, bias: wick_tensor, epsilon: f64, result: *mut wick_tensor) -> *mut wick_error;
}

// number.h

unsafe extern "C" {
    /// Makes a floating-point number.
    pub fn wick_number_real(value: f64, result: *mut wick_number) -> *mut wick_error;
    /// Makes an integer.
    pub fn wick_number_integer(value: i64, result: *mut wick_number) -> *mut wick_error;
    /// Makes a truth value.
    pub fn wick_number_bool(value: wick_bool, result: *mut wick_number) -> *mut wick_error;
    /// Reads a number, or a one-element tensor on any device. `dtype` becomes `WICK_FLOAT64`, `WICK_INT64` or
    /// `WICK_BOOL`. Both `real` and `integer` are written; an integer is truncated from a real, and saturates.
    pub fn wick_item(operand: wick_operand, dtype: *mut wick_dtype, real: *mut f64, integer: *mut i64) -> *mut wick_error;
}

// optimizer.h

/// A handle to an optimizer, which keeps its parameters alive.
pub type wick_optimizer = wick_handle;
unsafe extern "C" {
    /// Stochastic gradient descent. `nesterov` needs a momentum.
    pub fn wick_sgd_new(parameters: *const wick_tensor, count: i64, rate: f64, momentum: f64, weight_decay: f64, nesterov: wick_bool, result: *mut wick_optimizer) -> *mut wick_error;
    /// Adam with decoupled weight decay. PyTorch's defaults are 0.001, 0.9, 0.999, 1e-8 and 0.01.
    pub fn wick_adamw_new(parameters: *const wick_tensor, count: i64, rate: f64, beta1: f64, beta2: f64, epsilon: f64, weight_decay: f64, result: *mut wick_optimizer) -> *mut wick_error;
    /// Updates each parameter that has a gradient, recording nothing for backward. Each counts its own steps.
    ///
    /// After a failure, each parameter and its state are wholly updated or untouched, and the error says how many are
    /// updated. The next step then updates only the rest, unless `wick_optimizer_zero_grad` or a restore comes first.
    pub fn wick_optimizer_step(context: wick_context, optimizer: wick_optimizer) -> *mut wick_error;
    /// Removes the parameters' gradients.
    pub fn wick_optimizer_zero_grad(optimizer: wick_optimizer) -> *mut wick_error;
    /// Sets the learning rate of later steps.
    pub fn wick_optimizer_set_rate(optimizer: wick_optimizer, rate: f64) -> *mut wick_error;
    /// Tells the learning rate.
    pub fn wick_optimizer_rate(optimizer: wick_optimizer, rate: *mut f64) -> *mut wick_error;
    /// What a resumed run needs, as tensors that later steps do not change: "rate", "steps" with a count for each
    /// parameter, and for the parameter at position N, "N.exp_avg" and "N.exp_avg_sq", or "N.momentum_buffer" if there
    /// is a momentum.
    pub fn wick_optimizer_state(optimizer: wick_optimizer, result: *mut wick_dictionary) -> *mut wick_error;
    /// Takes on a `wick_optimizer_state`, from any device, of an optimizer of the same kind with parameters of the same
    /// shapes. Settings other than the rate stay as they are. A failure changes nothing.
    pub fn wick_optimizer_restore(optimizer: wick_optimizer, state: wick_dictionary) -> *mut wick_error;
}

// ordering.h

unsafe extern "C" {
    /// Sorts along a dimension, stably, with NaN as the greatest. Gives the elements and where they were.
    pub fn wick_sort(context: wick_context, x: wick_tensor, dim: i64, descending: wick_bool, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The first `count` elements of what `wick_sort` would give.
    pub fn wick_topk(context: wick_context, x: wick_tensor, count: i64, dim: i64, largest: wick_bool, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The running sum along a dimension, computed in `dtype`. Integers give int64 by default.
    pub fn wick_cumsum(context: wick_context, x: wick_tensor, dim: i64, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
    /// The running product, likewise.
    pub fn wick_cumprod(context: wick_context, x: wick_tensor, dim: i64, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
    /// The running maximum along a dimension, and where it was last seen. NaN is the greatest.
    pub fn wick_cummax(context: wick_context, x: wick_tensor, dim: i64, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The running minimum, likewise. NaN is the least.
    pub fn wick_cummin(context: wick_context, x: wick_tensor, dim: i64, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The logarithm of the running sum of exponentials, without overflow.
    pub fn wick_logcumsumexp(context: wick_context, x: wick_tensor, dim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The int64 places at which `values` would go into the ascending last dimension of `sorted`: before equal
    /// elements, or after them if `right`. `sorted` is a vector, or differs from `values` in only its last size.
    pub fn wick_searchsorted(context: wick_context, sorted: wick_tensor, values: wick_operand, right: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether each element of `x` equals some element of `members`.
    pub fn wick_isin(context: wick_context, x: wick_tensor, members: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The distinct slices along a dimension, in ascending order; or if `consecutive`, one from each run of equal
    /// slices. `inverse` tells which of them each slice of `x` is, and `counts` how often each occurs. It waits for the
    /// device.
    pub fn wick_unique(context: wick_context, x: wick_tensor, dim: i64, consecutive: wick_bool, values: *mut wick_tensor, inverse: *mut wick_tensor, counts: *mut wick_tensor) -> *mut wick_error;
}

// random.h

unsafe extern "C" {
    /// Seeds the default generator of every device, those not yet used too.
    pub fn wick_manual_seed(seed: u64) -> *mut wick_error;
    /// Seeds the default generator of one device.
    pub fn wick_device_manual_seed(device: wick_device, seed: u64) -> *mut wick_error;
    /// Makes a generator. It serves any device, with a different sequence on each kind.
    pub fn wick_generator_new(seed: u64, result: *mut wick_generator) -> *mut wick_error;
    /// A handle to a device's default generator.
    pub fn wick_generator_default(device: wick_device, result: *mut wick_generator) -> *mut wick_error;
    /// Starts a generator's sequence anew.
    pub fn wick_generator_seed(generator: wick_generator, seed: u64) -> *mut wick_error;
    /// The seed that a generator's sequence started from.
    pub fn wick_generator_initial_seed(generator: wick_generator, seed: *mut u64) -> *mut wick_error;
    /// A generator's place in its sequence, on any device, as a uint8 tensor on the CPU. The bytes are those of
    /// PyTorch's CPU generator.
    pub fn wick_generator_state(generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// Returns a generator to a state from `wick_generator_state` or from PyTorch. Other bytes are refused, and change
    /// nothing.
    pub fn wick_generator_restore(generator: wick_generator, state: wick_tensor) -> *mut wick_error;
    /// Fills a floating-point tensor uniformly from \[low, high).
    pub fn wick_uniform_inplace(context: wick_context, self_: wick_tensor, low: f64, high: f64, generator: wick_generator) -> *mut wick_error;
    /// Fills a floating-point tensor from a normal distribution.
    pub fn wick_normal_inplace(context: wick_context, self_: wick_tensor, mean: f64, deviation: f64, generator: wick_generator) -> *mut wick_error;
    /// Fills a tensor with whole numbers, uniformly from \[low, high).
    pub fn wick_randint_inplace(context: wick_context, self_: wick_tensor, low: i64, high: i64, generator: wick_generator) -> *mut wick_error;
    /// Fills a tensor with ones, each with probability `p`, and zeros.
    pub fn wick_bernoulli_inplace(context: wick_context, self_: wick_tensor, p: f64, generator: wick_generator) -> *mut wick_error;
    /// The numbers from 0 to `count` - 1 in random order, int64 by default.
    pub fn wick_randperm(context: wick_context, count: i64, dtype: wick_dtype, device: wick_device, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// Zeroes each element with probability `p` and scales the rest by 1 / (1 - p).
    pub fn wick_dropout(context: wick_context, x: wick_tensor, p: f64, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_dropout`, with one draw for each whole channel of an input of shape \[batch, channels, ...\].
    pub fn wick_channel_dropout(context: wick_context, x: wick_tensor, p: f64, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// Draws `count` places from a vector of weights, or from each row of a matrix, in proportion to those weights.
    pub fn wick_multinomial(context: wick_context, weights: wick_tensor, count: i64, replacement: wick_bool, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// Fills a tensor with the numbers of trials up to a first success of probability `p`.
    pub fn wick_geometric_inplace(context: wick_context, self_: wick_tensor, p: f64, generator: wick_generator) -> *mut wick_error;
    /// Fills a floating-point tensor from the part of a normal distribution that lies in \[low, high\].
    pub fn wick_truncated_normal_inplace(context: wick_context, self_: wick_tensor, mean: f64, deviation: f64, low: f64, high: f64, generator: wick_generator) -> *mut wick_error;
    /// Fills a floating-point tensor with `gain` times a random matrix whose rows or columns are orthonormal. The
    /// dimensions after the first count as one.
    pub fn wick_orthogonal_inplace(context: wick_context, self_: wick_tensor, gain: f64, generator: wick_generator) -> *mut wick_error;
    /// A Poisson count for each rate. A negative rate is an error on the CPU, and gives NaN on a GPU.
    pub fn wick_poisson(context: wick_context, rates: wick_tensor, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// The successes in each number of trials. `p` is of the same floating-point type, and broadcasts to `trials`.
    pub fn wick_binomial(context: wick_context, trials: wick_tensor, p: wick_tensor, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// A sample of the gamma distribution of scale 1 for each shape, with a gradient in that shape.
    pub fn wick_standard_gamma(context: wick_context, shapes: wick_tensor, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// A sample of the Dirichlet distribution along the last dimension. It has no derivative: for one, normalise
    /// `wick_standard_gamma`.
    pub fn wick_dirichlet(context: wick_context, concentrations: wick_tensor, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
}

// reduction.h

unsafe extern "C" {
    /// The sum, computed in `dtype`. Integers sum to int64 by default.
    pub fn wick_sum(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
    /// The mean, computed in the floating-point `dtype`.
    pub fn wick_mean(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
    /// The product, computed in `dtype`. Integers multiply to int64 by default.
    pub fn wick_prod(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, dtype: wick_dtype, result: *mut wick_tensor) -> *mut wick_error;
    /// The greatest element. Ties share the gradient.
    pub fn wick_amax(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The least element. Ties share the gradient.
    pub fn wick_amin(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether any element is nonzero.
    pub fn wick_any(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// Whether every element is nonzero.
    pub fn wick_all(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The variance, divided by the number of elements less `correction`.
    pub fn wick_var(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, correction: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// The square root of `wick_var`.
    pub fn wick_std(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, correction: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// log(sum(exp(x))), computed stably.
    pub fn wick_logsumexp(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The vector norm of order `p`, which may be 0 or infinite.
    pub fn wick_norm(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, p: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// The position of the first greatest element along one dimension, or of the flattened tensor if none is given.
    pub fn wick_argmax(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_argmax`, for the least.
    pub fn wick_argmin(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, keepdim: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The greatest elements along a dimension, and their positions.
    pub fn wick_max(context: wick_context, x: wick_tensor, dim: i64, keepdim: wick_bool, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The least elements along a dimension, and their positions.
    pub fn wick_min(context: wick_context, x: wick_tensor, dim: i64, keepdim: wick_bool, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
}

// replay.h

/// A handle to a step and its graph, whose memory is its own until it is released. One thread at a time may run it.
pub type wick_replay = wick_handle;
/// Does one step, on the calling thread, with a borrowed copy of the run's context. It hands over its `results`, any of
/// which may stay 0, and releases all other tensors that it has made.
pub type wick_step = Option<unsafe extern "C" fn(state: *mut c_void, context: wick_context, results: *mut wick_tensor, count: i64) -> *mut wick_error>;
unsafe extern "C" {
    /// A step that works on `device`. The deleter runs once, on any thread, when the replay is gone; never if this call
    /// fails.
    pub fn wick_replay_new(device: wick_device, result_count: i64, step: wick_step, deleter: wick_deleter, state: *mut c_void, result: *mut wick_replay) -> *mut wick_error;
    /// Has the effects of one call of the step, and gives its results as new tensors with no history. The step itself
    /// is called whenever the context's modes, or the gradients that it looks at, are not as they were at the capture.
    ///
    /// If the captured run did what a graph cannot repeat, the next run does nothing and fails with
    /// `WICK_ERROR_CAPTURE`, which says why. Later runs start over.
    pub fn wick_replay_run(context: wick_context, replay: wick_replay, results: *mut wick_tensor, count: i64) -> *mut wick_error;
    /// Tells how many results the step has.
    pub fn wick_replay_result_count(replay: wick_replay, count: *mut i64) -> *mut wick_error;
    /// Tells how many runs have launched a graph.
    pub fn wick_replay_launches(replay: wick_replay, count: *mut i64) -> *mut wick_error;
}

// report.h

/// Options of a report, to be combined with |.
pub type wick_report_flags = u32;
/// JSON, in place of text for people.
pub const WICK_REPORT_JSON: wick_report_flags = 1;
/// Also checks a small forward and backward pass on each device, which makes contexts.
pub const WICK_REPORT_CHECK: wick_report_flags = 2;
/// What a report found wrong, combined with |. A GPU without its kernel compiler cannot be used.
pub type wick_report_findings = u32;
/// The CPU back end cannot be used.
pub const WICK_FOUND_NO_CPU: wick_report_findings = 1;
/// CUDA cannot be used.
pub const WICK_FOUND_NO_CUDA: wick_report_findings = 2;
/// HIP cannot be used.
pub const WICK_FOUND_NO_HIP: wick_report_findings = 4;
/// A device gave an error, or other results than the CPU.
pub const WICK_FOUND_FAILED_CHECK: wick_report_findings = 8;
/// Takes a whole report, in UTF-8. The text lives until the function returns.
pub type wick_report_reader = Option<unsafe extern "C" fn(state: *mut c_void, text: *const c_char)>;
unsafe extern "C" {
    /// Describes Wick, the system, each back end, the settings and the app's packages, and calls `reader` once with
    /// that. Whatever is missing or broken is part of the report: only a bad argument or a lack of memory is an error.
    /// It initialises the GPUs' drivers and loads their libraries, but makes no context and starts no program.
    ///
    /// `app` is an app's folder or its `.deps.json`, or NULL for the running app. `patterns` replaces the default
    /// choice of packages and libraries: shell patterns for their names, in any case, with commas between.
    pub fn wick_report(flags: wick_report_flags, app: *const c_char, patterns: *const c_char, reader: wick_report_reader, state: *mut c_void, findings: *mut wick_report_findings) -> *mut wick_error;
}

// safetensors.h

unsafe extern "C" {
    /// Writes a dictionary's tensors, of any layout and device, and its metadata. The file is replaced in one step once
    /// all is on the disk, so a failure or a kill leaves the earlier one whole. Its permissions are kept, and a
    /// symbolic link is followed.
    pub fn wick_safetensors_save(dictionary: wick_dictionary, path: *const c_char) -> *mut wick_error;
    /// Reads a file's tensors onto a device, in the order of its header, and its metadata. They do not depend on the
    /// file afterwards. The error is `WICK_ERROR_FILE` if it cannot be read, `WICK_ERROR_FORMAT` if it is damaged or of
    /// another format, and `WICK_ERROR_DTYPE` if it has a type that Wick lacks.
    pub fn wick_safetensors_load(context: wick_context, path: *const c_char, device: wick_device, result: *mut wick_dictionary) -> *mut wick_error;
}

// sequence.h

/// A recurrent cell, with PyTorch's formulas and order of gates.
pub type wick_cell = i32;
pub const WICK_CELL_TANH: wick_cell = 0;
pub const WICK_CELL_RELU: wick_cell = 1;
pub const WICK_CELL_GRU: wick_cell = 2;
pub const WICK_CELL_LSTM: wick_cell = 3;
unsafe extern "C" {
    /// The rows of `weight` that `indices` name. The row `padding_index` gets no gradient; -1 names none. With
    /// `scale_by_frequency`, a row's gradient is divided by the number of its uses.
    pub fn wick_embedding(context: wick_context, weight: wick_tensor, indices: wick_tensor, padding_index: i64, scale_by_frequency: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// dropout(softmax(scale * query key^T + mask)) value, over the last two dimensions, in memory that does not grow
    /// with queries times keys. The other dimensions broadcast. A bool mask is true where a query may look, and
    /// `is_causal` lets query i see the keys up to i. A `scale` of NaN stands for 1 / sqrt(width). A query that sees no
    /// key gives zeros.
    pub fn wick_attention(context: wick_context, query: wick_tensor, key: wick_tensor, value: wick_tensor, mask: wick_tensor, is_causal: wick_bool, scale: f64, dropout: f64, generator: wick_generator, result: *mut wick_tensor) -> *mut wick_error;
    /// One direction of one recurrent layer, over an input of shape \[steps, batch, features\]. The first states are
    /// \[batch, width\], zeros if absent, and only an LSTM has a cell. Gives the hidden state at each step, in the
    /// input's order even if `reversed`, and an LSTM's last cell state (0 for other cells).
    pub fn wick_recurrent(context: wick_context, cell: wick_cell, x: wick_tensor, first_hidden: wick_tensor, first_cell: wick_tensor, input_weight: wick_tensor, hidden_weight: wick_tensor, input_bias: wick_tensor, hidden_bias: wick_tensor, reversed: wick_bool, hidden: *mut wick_tensor, last_cell: *mut wick_tensor) -> *mut wick_error;
}

// settings.h

/// How much a line of the log matters.
pub type wick_log_level = i32;
pub const WICK_LOG_ERROR: wick_log_level = 0;
pub const WICK_LOG_WARNING: wick_log_level = 1;
pub const WICK_LOG_INFO: wick_log_level = 2;
pub const WICK_LOG_DEBUG: wick_log_level = 3;
/// Takes a line of the log, on any thread, one line at a time. It must not call Wick.
pub type wick_logger = Option<unsafe extern "C" fn(state: *mut c_void, level: wick_log_level, line: *const c_char)>;
unsafe extern "C" {
    /// Sets a setting, or unsets it for NULL. It is an error if there is no such setting, or if it has been acted on
    /// for good. A driver's own variable is written to the environment, which no other thread may then be reading.
    pub fn wick_set_setting(name: *const c_char, value: *const c_char) -> *mut wick_error;
    /// A setting's value, or NULL if it is unset. The text lives as long as the process.
    pub fn wick_get_setting(name: *const c_char, value: *mut *const c_char) -> *mut wick_error;
    /// How a kind of GPU loads its modules, "LAZY" or "EAGER", and who chose that: "user", "wick" or "driver". It
    /// initialises the driver. The texts live as long as the process.
    pub fn wick_module_loading(kind: wick_device, mode: *mut *const c_char, chooser: *mut *const c_char) -> *mut wick_error;
    /// Sends the lines up to `level` to a function, beginning with those from when the library was loaded. NULL sends
    /// them to standard error again, as far as `WICK_LOG` asks.
    pub fn wick_set_logger(logger: wick_logger, state: *mut c_void, level: wick_log_level) -> *mut wick_error;
}

// spatial.h

/// What padding holds.
pub type wick_padding = i32;
/// One value.
pub const WICK_PAD_CONSTANT: wick_padding = 0;
/// The mirror image, without the edge itself.
pub const WICK_PAD_REFLECT: wick_padding = 1;
/// The edge.
pub const WICK_PAD_REPLICATE: wick_padding = 2;
/// The other end.
pub const WICK_PAD_CIRCULAR: wick_padding = 3;
/// How new samples are made of old ones.
pub type wick_interpolation = i32;
/// The sample at or before the place, as PyTorch's "nearest".
pub const WICK_NEAREST: wick_interpolation = 0;
/// The sample nearest to the place.
pub const WICK_NEAREST_EXACT: wick_interpolation = 1;
/// Linear along each dimension.
pub const WICK_LINEAR: wick_interpolation = 2;
/// Cubic along each dimension.
pub const WICK_CUBIC: wick_interpolation = 3;
/// Linear, with a filter that widens so that shrinking skips no sample.
pub const WICK_LINEAR_ANTIALIASED: wick_interpolation = 4;
/// Cubic, likewise.
pub const WICK_CUBIC_ANTIALIASED: wick_interpolation = 5;
unsafe extern "C" {
    /// Convolves with a weight of shape \[output channels, input channels / groups, kernel...\], and adds `bias`.
    pub fn wick_conv(context: wick_context, x: wick_tensor, weight: wick_tensor, bias: wick_tensor, stride: *const i64, padding: *const i64, dilation: *const i64, ndim: i64, groups: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The transpose of `wick_conv`, with a weight of shape \[input channels, output channels / groups, kernel...\].
    pub fn wick_conv_transpose(context: wick_context, x: wick_tensor, weight: wick_tensor, bias: wick_tensor, stride: *const i64, padding: *const i64, output_padding: *const i64, dilation: *const i64, ndim: i64, groups: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// The greatest element of each window, and its row-major place among the spatial dimensions.
    pub fn wick_max_pool(context: wick_context, x: wick_tensor, kernel: *const i64, stride: *const i64, padding: *const i64, dilation: *const i64, ndim: i64, ceil_mode: wick_bool, result: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The mean of each window; or, unless `divisor` is 0, its sum divided by that.
    pub fn wick_avg_pool(context: wick_context, x: wick_tensor, kernel: *const i64, stride: *const i64, padding: *const i64, ndim: i64, ceil_mode: wick_bool, count_padding: wick_bool, divisor: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_max_pool`, with windows chosen to give the spatial sizes asked for.
    pub fn wick_adaptive_max_pool(context: wick_context, x: wick_tensor, sizes: *const i64, ndim: i64, result: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_avg_pool`, with windows chosen to give the spatial sizes asked for.
    pub fn wick_adaptive_avg_pool(context: wick_context, x: wick_tensor, sizes: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Pads by pairs of amounts, before and after, from the last dimension backward. A negative amount crops.
    pub fn wick_pad(context: wick_context, x: wick_tensor, amounts: *const i64, count: i64, mode: wick_padding, value: f64, result: *mut wick_tensor) -> *mut wick_error;
    /// Resamples the last `ndim` dimensions to `sizes`. A positive scale stands for the ratio of the new size to the
    /// old.
    pub fn wick_interpolate(context: wick_context, x: wick_tensor, sizes: *const i64, scales: *const f64, ndim: i64, mode: wick_interpolation, align_corners: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// Samples `x` at the points of a grid of shape \[batch, sizes..., ndim\], whose coordinates run from -1 to 1 and
    /// name the last dimension first. The mode is `WICK_NEAREST` or `WICK_LINEAR`. Outside lie zeros, a reflection or
    /// the edge.
    pub fn wick_grid_sample(context: wick_context, x: wick_tensor, grid: wick_tensor, mode: wick_interpolation, outside: wick_padding, align_corners: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The grid of these sizes, for `wick_grid_sample`, that affine maps of shape \[batch, ndim, ndim + 1\] give.
    pub fn wick_affine_grid(context: wick_context, maps: wick_tensor, sizes: *const i64, ndim: i64, align_corners: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// Each window as a column: \[batch, channels times the kernel's elements, windows\]. PyTorch's
    /// `functional.unfold`.
    pub fn wick_patches(context: wick_context, x: wick_tensor, kernel: *const i64, stride: *const i64, padding: *const i64, dilation: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Adds up columns like those of `wick_patches` into an image of the spatial sizes given.
    pub fn wick_fold(context: wick_context, columns: wick_tensor, sizes: *const i64, kernel: *const i64, stride: *const i64, padding: *const i64, dilation: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
}

// special.h

/// A family of orthogonal polynomials.
pub type wick_polynomial = i32;
/// Chebyshev's of the first kind.
pub const WICK_POLYNOMIAL_CHEBYSHEV_T: wick_polynomial = 0;
/// The second kind.
pub const WICK_POLYNOMIAL_CHEBYSHEV_U: wick_polynomial = 1;
/// The third kind.
pub const WICK_POLYNOMIAL_CHEBYSHEV_V: wick_polynomial = 2;
/// The fourth kind.
pub const WICK_POLYNOMIAL_CHEBYSHEV_W: wick_polynomial = 3;
/// T at 2 x - 1.
pub const WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_T: wick_polynomial = 4;
/// U at 2 x - 1.
pub const WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_U: wick_polynomial = 5;
/// V at 2 x - 1.
pub const WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_V: wick_polynomial = 6;
/// W at 2 x - 1.
pub const WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_W: wick_polynomial = 7;
/// The physicists' Hermite polynomials.
pub const WICK_POLYNOMIAL_HERMITE_H: wick_polynomial = 8;
/// The probabilists'.
pub const WICK_POLYNOMIAL_HERMITE_HE: wick_polynomial = 9;
/// Laguerre's.
pub const WICK_POLYNOMIAL_LAGUERRE_L: wick_polynomial = 10;
/// Legendre's.
pub const WICK_POLYNOMIAL_LEGENDRE_P: wick_polynomial = 11;
unsafe extern "C" {
    /// The logarithm of the gamma function's magnitude.
    pub fn wick_lgamma(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_lgamma` in place.
    pub fn wick_lgamma_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The derivative of `wick_lgamma`.
    pub fn wick_digamma(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_digamma` in place.
    pub fn wick_digamma_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The derivative of `wick_digamma` of a given order.
    pub fn wick_polygamma(context: wick_context, x: wick_tensor, order: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_polygamma` in place.
    pub fn wick_polygamma_inplace(context: wick_context, self_: wick_tensor, order: i64) -> *mut wick_error;
    /// The logarithm of the multivariate gamma function of dimension `p`.
    pub fn wick_mvlgamma(context: wick_context, x: wick_tensor, p: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_mvlgamma` in place.
    pub fn wick_mvlgamma_inplace(context: wick_context, self_: wick_tensor, p: i64) -> *mut wick_error;
    /// Hurwitz's zeta function: the sum of (q + k)^-s from k = 0. It has no derivative in s.
    pub fn wick_zeta(context: wick_context, s: wick_tensor, q: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The regularised lower incomplete gamma function, of floating-point tensors. It has no derivative in a.
    pub fn wick_igamma(context: wick_context, a: wick_tensor, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// 1 - `wick_igamma`, accurate where that is small.
    pub fn wick_igammac(context: wick_context, a: wick_tensor, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The inverse of the error function.
    pub fn wick_erfinv(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_erfinv` in place.
    pub fn wick_erfinv_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// exp(x * x) * erfc(x).
    pub fn wick_erfcx(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The standard normal distribution function.
    pub fn wick_ndtr(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The inverse of `wick_ndtr`.
    pub fn wick_ndtri(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The modified Bessel function of the first kind and order 0.
    pub fn wick_i0(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_i0` in place.
    pub fn wick_i0_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The modified Bessel function of the first kind and order 1.
    pub fn wick_i1(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_i0` times exp(-|x|).
    pub fn wick_i0e(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_i1` times exp(-|x|).
    pub fn wick_i1e(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The Bessel function of the first kind and order 0. It records no gradient.
    pub fn wick_bessel_j0(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The Bessel function of the first kind and order 1. It records no gradient.
    pub fn wick_bessel_j1(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The Bessel function of the second kind and order 0. It records no gradient.
    pub fn wick_bessel_y0(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The Bessel function of the second kind and order 1. It records no gradient.
    pub fn wick_bessel_y1(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The modified Bessel function of the second kind and order 0. It records no gradient.
    pub fn wick_bessel_k0(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// The modified Bessel function of the second kind and order 1. It records no gradient.
    pub fn wick_bessel_k1(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bessel_k0` times exp(x). It records no gradient.
    pub fn wick_scaled_bessel_k0(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_bessel_k1` times exp(x). It records no gradient.
    pub fn wick_scaled_bessel_k1(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Airy's function Ai. It records no gradient.
    pub fn wick_airy_ai(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// A family's polynomial at x. The degree is truncated; one that is negative or fits no int64 gives 0, and one
    /// above 2^20 gives NaN unless there is a closed form. It records no gradient.
    pub fn wick_orthogonal_polynomial(context: wick_context, family: wick_polynomial, x: wick_tensor, degree: wick_operand, result: *mut wick_tensor) -> *mut wick_error;
}

// statistics.h

unsafe extern "C" {
    /// The `k`th least element along a dimension, counting from 1, and where it is.
    pub fn wick_kthvalue(context: wick_context, x: wick_tensor, k: i64, dim: i64, keep: wick_bool, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// The middle element along a dimension, or the lower of the two. A NaN makes it NaN, unless `skip_nan`. Elements
    /// that equal it share the gradient.
    pub fn wick_median(context: wick_context, x: wick_tensor, dim: i64, keep: wick_bool, skip_nan: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// Quantiles along a dimension of a float32 or float64 tensor, interpolated linearly. `q` has that type and lies
    /// from 0 to 1. If it is a vector, its dimension comes first in the result. It waits for the device.
    pub fn wick_quantile(context: wick_context, x: wick_tensor, q: wick_tensor, dim: i64, keep: wick_bool, skip_nan: wick_bool, result: *mut wick_tensor) -> *mut wick_error;
    /// The least of the commonest elements along a dimension, and where it last occurs.
    pub fn wick_mode(context: wick_context, x: wick_tensor, dim: i64, keep: wick_bool, values: *mut wick_tensor, indices: *mut wick_tensor) -> *mut wick_error;
    /// How often each number from 0 up occurs in a vector of integers, or the sum of its `weights`. The result has at
    /// least `least_length` elements. It waits for the device.
    pub fn wick_bincount(context: wick_context, x: wick_tensor, weights: wick_tensor, least_length: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// How many elements lie between each two neighbours in a vector of ascending `edges`, or the sum of their
    /// `weights`. A bin includes its left edge, and the last bin its right one too.
    pub fn wick_histogram(context: wick_context, x: wick_tensor, edges: wick_tensor, weights: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
}

// storage.h

unsafe extern "C" {
    /// A vector over all of a tensor's storage, with no history.
    pub fn wick_storage(x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// Tells whether two handles refer to the very same tensor, and not merely to the same elements.
    pub fn wick_is_same(a: wick_tensor, b: wick_tensor, is_same: *mut wick_bool) -> *mut wick_error;
    /// Tells whether a tensor's storage was made in inference mode.
    pub fn wick_is_inference(tensor: wick_tensor, is_inference: *mut wick_bool) -> *mut wick_error;
    /// Has a tensor's storage count as made in inference mode. For what `wick_wrap`, which takes no context, has just
    /// made.
    pub fn wick_mark_inference(tensor: wick_tensor) -> *mut wick_error;
}

// stream.h

/// One of a device's streams, from 0, the default, up to `WICK_STREAMS` - 1. The CPU has only stream 0.
pub type wick_stream = i32;
/// The streams of a GPU.
pub const WICK_STREAMS: wick_stream = 32;
/// A handle to a point in a stream's work.
pub type wick_event = wick_handle;
unsafe extern "C" {
    /// Sets the stream that the context's work on a device goes to.
    pub fn wick_context_set_stream(context: wick_context, device: wick_device, stream: wick_stream) -> *mut wick_error;
    /// Tells which stream the context's work on a device goes to.
    pub fn wick_context_stream(context: wick_context, device: wick_device, stream: *mut wick_stream) -> *mut wick_error;
    /// As `wick_device_synchronize`, but waits for one stream alone.
    pub fn wick_stream_synchronize(device: wick_device, stream: wick_stream) -> *mut wick_error;
    /// Runs the device's pending in-place updates, and marks the point that a GPU's stream has then got to.
    pub fn wick_event_record(device: wick_device, stream: wick_stream, result: *mut wick_event) -> *mut wick_error;
    /// Makes a stream's later work wait for an event, which may be another device's. The host does not wait.
    pub fn wick_stream_wait(device: wick_device, stream: wick_stream, event: wick_event) -> *mut wick_error;
    /// Tells whether the work before an event is done.
    pub fn wick_event_query(event: wick_event, done: *mut wick_bool) -> *mut wick_error;
    /// Waits until the work before an event is done.
    pub fn wick_event_synchronize(event: wick_event) -> *mut wick_error;
    /// Waits for two events of one device, and gives the time from the first to the second.
    pub fn wick_event_interval(start: wick_event, end: wick_event, milliseconds: *mut f64) -> *mut wick_error;
    /// A copy of a CPU tensor in page-locked memory for a GPU. Ops on it are not deferred, and it keeps its address.
    pub fn wick_pin(context: wick_context, x: wick_tensor, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// Tells whether a tensor lies in page-locked memory.
    pub fn wick_is_pinned(x: wick_tensor, pinned: *mut wick_bool) -> *mut wick_error;
    /// As `wick_copy_inplace`. Between a GPU and a contiguous pinned tensor of the same shape and type, it returns
    /// without waiting; the next op on the pinned tensor waits instead.
    pub fn wick_copy_async(context: wick_context, self_: wick_tensor, source: wick_tensor) -> *mut wick_error;
}

// unary.h

unsafe extern "C" {
    /// \-x.
    pub fn wick_neg(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_neg` in place.
    pub fn wick_neg_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The absolute value.
    pub fn wick_abs(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_abs` in place.
    pub fn wick_abs_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// \-1, 0 or 1.
    pub fn wick_sign(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sign` in place.
    pub fn wick_sign_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// x * x.
    pub fn wick_square(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_square` in place.
    pub fn wick_square_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// 1 / x.
    pub fn wick_reciprocal(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_reciprocal` in place.
    pub fn wick_reciprocal_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The square root.
    pub fn wick_sqrt(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sqrt` in place.
    pub fn wick_sqrt_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// 1 / sqrt(x).
    pub fn wick_rsqrt(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_rsqrt` in place.
    pub fn wick_rsqrt_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// Rounds down.
    pub fn wick_floor(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_floor` in place.
    pub fn wick_floor_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// Rounds up.
    pub fn wick_ceil(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_ceil` in place.
    pub fn wick_ceil_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// Rounds to the nearest whole number, halves to even.
    pub fn wick_round(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_round` in place.
    pub fn wick_round_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// Rounds toward zero.
    pub fn wick_trunc(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_trunc` in place.
    pub fn wick_trunc_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// e to the power x.
    pub fn wick_exp(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_exp` in place.
    pub fn wick_exp_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// 2 to the power x.
    pub fn wick_exp2(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_exp2` in place.
    pub fn wick_exp2_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// exp(x) - 1, accurate near 0.
    pub fn wick_expm1(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_expm1` in place.
    pub fn wick_expm1_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The natural logarithm.
    pub fn wick_log(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_log` in place.
    pub fn wick_log_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The logarithm to base 2.
    pub fn wick_log2(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_log2` in place.
    pub fn wick_log2_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The logarithm to base 10.
    pub fn wick_log10(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_log10` in place.
    pub fn wick_log10_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// log(1 + x), accurate near 0.
    pub fn wick_log1p(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_log1p` in place.
    pub fn wick_log1p_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The sine.
    pub fn wick_sin(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sin` in place.
    pub fn wick_sin_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The cosine.
    pub fn wick_cos(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_cos` in place.
    pub fn wick_cos_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The tangent.
    pub fn wick_tan(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_tan` in place.
    pub fn wick_tan_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The inverse sine.
    pub fn wick_asin(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_asin` in place.
    pub fn wick_asin_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The inverse cosine.
    pub fn wick_acos(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_acos` in place.
    pub fn wick_acos_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The inverse tangent.
    pub fn wick_atan(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_atan` in place.
    pub fn wick_atan_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The hyperbolic sine.
    pub fn wick_sinh(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_sinh` in place.
    pub fn wick_sinh_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The hyperbolic cosine.
    pub fn wick_cosh(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_cosh` in place.
    pub fn wick_cosh_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The hyperbolic tangent.
    pub fn wick_tanh(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_tanh` in place.
    pub fn wick_tanh_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The inverse hyperbolic sine.
    pub fn wick_asinh(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_asinh` in place.
    pub fn wick_asinh_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The inverse hyperbolic cosine.
    pub fn wick_acosh(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_acosh` in place.
    pub fn wick_acosh_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The inverse hyperbolic tangent.
    pub fn wick_atanh(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_atanh` in place.
    pub fn wick_atanh_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// The error function.
    pub fn wick_erf(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_erf` in place.
    pub fn wick_erf_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
    /// 1 - erf(x), accurate for large x.
    pub fn wick_erfc(context: wick_context, x: wick_tensor, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_erfc` in place.
    pub fn wick_erfc_inplace(context: wick_context, self_: wick_tensor) -> *mut wick_error;
}

// view.h

unsafe extern "C" {
    /// A view with another shape, of which one size may be -1. Fails if the strides do not allow it.
    pub fn wick_view(context: wick_context, x: wick_tensor, shape: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// As `wick_view`, but copies where a view is impossible.
    pub fn wick_reshape(context: wick_context, x: wick_tensor, shape: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Reshapes the dimensions from `first` to `last` into one.
    pub fn wick_flatten(context: wick_context, x: wick_tensor, first: i64, last: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Reorders the dimensions.
    pub fn wick_permute(context: wick_context, x: wick_tensor, dims: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Swaps two dimensions.
    pub fn wick_transpose(context: wick_context, x: wick_tensor, dim0: i64, dim1: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Drops those of the given dimensions that have size 1; all such dimensions if none is given.
    pub fn wick_squeeze(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Inserts a dimension of size 1.
    pub fn wick_unsqueeze(context: wick_context, x: wick_tensor, dim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Repeats dimensions of size 1 without a copy. A size of -1 keeps the input's.
    pub fn wick_expand(context: wick_context, x: wick_tensor, shape: *const i64, ndim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Every `step`th position of a dimension from `start` up to `end`, which are clamped as in a Python slice.
    pub fn wick_slice(context: wick_context, x: wick_tensor, dim: i64, start: i64, end: i64, step: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// `length` positions of a dimension from `start`, which must all exist.
    pub fn wick_narrow(context: wick_context, x: wick_tensor, dim: i64, start: i64, length: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// One position of a dimension, which is dropped.
    pub fn wick_select(context: wick_context, x: wick_tensor, dim: i64, index: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A view of the storage with any sizes, strides and offset that stay inside it.
    pub fn wick_as_strided(context: wick_context, x: wick_tensor, shape: *const i64, strides: *const i64, ndim: i64, storage_offset: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Joins tensors along a dimension that they have.
    pub fn wick_cat(context: wick_context, tensors: *const wick_tensor, count: i64, dim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Joins tensors of one shape along a new dimension.
    pub fn wick_stack(context: wick_context, tensors: *const wick_tensor, count: i64, dim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A view of a diagonal of two dimensions, which becomes the last. A positive `offset` lies above the main one.
    pub fn wick_diagonal(context: wick_context, x: wick_tensor, offset: i64, dim0: i64, dim1: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A view of the windows of `size` positions along a dimension, `step` apart. Each lies along a new last dimension.
    pub fn wick_unfold(context: wick_context, x: wick_tensor, dim: i64, size: i64, step: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A copy in reverse order along each of the dimensions given.
    pub fn wick_flip(context: wick_context, x: wick_tensor, dims: *const i64, count: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// Views of consecutive pieces of a dimension, whose sizes add up to its own.
    pub fn wick_split(context: wick_context, x: wick_tensor, sizes: *const i64, count: i64, dim: i64, results: *mut wick_tensor) -> *mut wick_error;
    /// A copy with the elements moved `shift` places on along a dimension. Those that leave one end enter at the other.
    pub fn wick_roll(context: wick_context, x: wick_tensor, shift: i64, dim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A copy with each of the last `count` dimensions repeated as a whole. Dimensions that `x` lacks are added in
    /// front.
    pub fn wick_repeat(context: wick_context, x: wick_tensor, times: *const i64, count: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A copy with each position of a dimension repeated in turn.
    pub fn wick_repeat_interleave(context: wick_context, x: wick_tensor, times: i64, dim: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// A copy of each matrix with zeros above a diagonal. A positive `offset` lies above the main one.
    pub fn wick_tril(context: wick_context, x: wick_tensor, offset: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_tril` in place.
    pub fn wick_tril_inplace(context: wick_context, self_: wick_tensor, offset: i64) -> *mut wick_error;
    /// A copy of each matrix with zeros below a diagonal.
    pub fn wick_triu(context: wick_context, x: wick_tensor, offset: i64, result: *mut wick_tensor) -> *mut wick_error;
    /// `wick_triu` in place.
    pub fn wick_triu_inplace(context: wick_context, self_: wick_tensor, offset: i64) -> *mut wick_error;
}

// window.h

unsafe extern "C" {
    /// A triangle.
    pub fn wick_bartlett_window(context: wick_context, length: i64, periodic: wick_bool, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// 0.42 - 0.5 cos(t) + 0.08 cos(2 t), for t from 0 to 2 pi.
    pub fn wick_blackman_window(context: wick_context, length: i64, periodic: wick_bool, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// alpha - beta cos(t). Hamming's own has 0.54 and 0.46.
    pub fn wick_hamming_window(context: wick_context, length: i64, periodic: wick_bool, alpha: f64, beta: f64, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// 0.5 - 0.5 cos(t).
    pub fn wick_hann_window(context: wick_context, length: i64, periodic: wick_bool, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
    /// Kaiser's window, which is the narrower the larger `beta` is.
    pub fn wick_kaiser_window(context: wick_context, length: i64, periodic: wick_bool, beta: f64, dtype: wick_dtype, device: wick_device, result: *mut wick_tensor) -> *mut wick_error;
}
