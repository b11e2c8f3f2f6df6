// Generated from include/wick/ by `./dev generate`. Do not edit.

// The headers choose the names, and the number and the types of parameters.
#![allow(non_snake_case, unused_imports)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::disallowed_names)]
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, clippy::new_ret_no_self)]
#![allow(clippy::len_without_is_empty, clippy::self_named_constructors)]
// Each call is given live handles, strings that end in zero, and slices with their own lengths, and keeps no pointer.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::borrow::Borrow;
use std::path::Path;

use crate::abi::{self, ToRaw};
use crate::macros::{enumeration, flags, object};
use crate::number::Lend;
use crate::{Device, DeviceKind, Handle, Number, Operand, Result, Tensor, context, sys};

object! {
    /// A handle to the modes that ops run under. 0 stands for the defaults: gradients on, the CPU.
    shared Context
}

object! {
    /// A handle to a random number generator.
    shared Generator
}

enumeration! {
    /// An element type.
    DType: sys::wick_dtype, absent = -1 {
        /// `WICK_BOOL` in C.
        Bool = sys::WICK_BOOL,
        /// `WICK_UINT8` in C.
        Uint8 = sys::WICK_UINT8,
        /// `WICK_INT8` in C.
        Int8 = sys::WICK_INT8,
        /// `WICK_INT16` in C.
        Int16 = sys::WICK_INT16,
        /// `WICK_INT32` in C.
        Int32 = sys::WICK_INT32,
        /// `WICK_INT64` in C.
        Int64 = sys::WICK_INT64,
        /// `WICK_FLOAT16` in C.
        Float16 = sys::WICK_FLOAT16,
        /// `WICK_BFLOAT16` in C.
        BFloat16 = sys::WICK_BFLOAT16,
        /// `WICK_FLOAT32` in C.
        Float32 = sys::WICK_FLOAT32,
        /// `WICK_FLOAT64` in C.
        Float64 = sys::WICK_FLOAT64,
    }
}

enumeration! {
    /// What went wrong.
    ErrorKind: sys::wick_status, absent = 0 {
        /// A null pointer, or a value out of range.
        Argument = sys::WICK_ERROR_ARGUMENT,
        /// A released, invented or wrong-kind handle.
        Handle = sys::WICK_ERROR_HANDLE,
        /// Shapes or dimensions that do not fit.
        Shape = sys::WICK_ERROR_SHAPE,
        /// An element type that the op does not take.
        DType = sys::WICK_ERROR_DTYPE,
        /// Tensors on different devices, or no such device.
        Device = sys::WICK_ERROR_DEVICE,
        /// An index or a class label out of range.
        Index = sys::WICK_ERROR_INDEX,
        /// A gradient that cannot be computed.
        Autograd = sys::WICK_ERROR_AUTOGRAD,
        /// Out of host or device memory.
        Memory = sys::WICK_ERROR_MEMORY,
        /// A driver or library is missing; the message says which.
        Unavailable = sys::WICK_ERROR_UNAVAILABLE,
        /// A driver or library reported a failure.
        Backend = sys::WICK_ERROR_BACKEND,
        /// Past one of Wick's stated limits.
        Limit = sys::WICK_ERROR_LIMIT,
        /// A host's callback failed.
        Callback = sys::WICK_ERROR_CALLBACK,
        /// A file cannot be opened, read or written.
        File = sys::WICK_ERROR_FILE,
        /// A file does not hold what its format demands.
        Format = sys::WICK_ERROR_FORMAT,
        /// The processes of a group disagree, or one has stopped answering.
        Group = sys::WICK_ERROR_GROUP,
        /// A step does what a graph cannot repeat.
        Capture = sys::WICK_ERROR_CAPTURE,
    }
}

flags! {
    /// Options of a backward pass, to be combined with |.
    BackwardFlags: sys::wick_backward_flags {
        /// Keeps what the graph saved, for another pass.
        RETAIN_GRAPH = sys::WICK_RETAIN_GRAPH,
        /// Records the pass itself, for higher derivatives.
        CREATE_GRAPH = sys::WICK_CREATE_GRAPH,
        /// Fails, naming the op, at the first derivative that gives a NaN. It is slow.
        CHECK_NAN = sys::WICK_CHECK_NAN,
    }
}

enumeration! {
    /// When elementwise ops are deferred and fused. Elementwise results have the same bits in every mode.
    Fusion: sys::wick_fusion, absent = 0 {
        /// Never: `WICK_FUSION=0`.
        Off = sys::WICK_FUSION_OFF,
        /// Wherever it pays: the default.
        On = sys::WICK_FUSION_ON,
        /// For tiny CPU tensors too, as tests want: `WICK_FUSION=always`.
        Always = sys::WICK_FUSION_ALWAYS,
    }
}

flags! {
    /// The float32 ops that a GPU may compute with TF32's 10 bits of mantissa, to be combined with |.
    Tf32: sys::wick_tf32 {
        /// Off at first, as in PyTorch.
        MATMUL = sys::WICK_TF32_MATMUL,
        /// On at first, as in PyTorch.
        CONVOLUTION = sys::WICK_TF32_CONVOLUTION,
    }
}

object! {
    /// A handle to named tensors and text metadata, as a model's weights or a checkpoint have them.
    shared Dictionary
}

object! {
    /// A handle to the processes of a launch.
    shared Group
}

enumeration! {
    /// How the ranks' elements are combined.
    Combination: sys::wick_combination, absent = 0 {
        /// Their sum.
        Sum = sys::WICK_COMBINE_SUM,
        /// Their product.
        Product = sys::WICK_COMBINE_PRODUCT,
        /// The greatest.
        Max = sys::WICK_COMBINE_MAX,
        /// The least.
        Min = sys::WICK_COMBINE_MIN,
        /// The mean of floating-point elements.
        Mean = sys::WICK_COMBINE_MEAN,
    }
}

object! {
    /// A handle to one rank's copy of a model that is trained data-parallel.
    shared Replica
}

enumeration! {
    /// How a value is passed, and so which field of a `wick_value` holds it.
    ValueKind: sys::wick_kind, absent = 0 {
        /// No value. As what a pointer points to: untyped bytes.
        Void = sys::WICK_KIND_VOID,
        /// In `integer`, 0 or 1.
        Bool = sys::WICK_KIND_BOOL,
        /// In `integer`.
        Int32 = sys::WICK_KIND_INT32,
        /// In `integer`.
        Uint32 = sys::WICK_KIND_UINT32,
        /// In `integer`.
        Int64 = sys::WICK_KIND_INT64,
        /// In `integer`, with the same bits.
        Uint64 = sys::WICK_KIND_UINT64,
        /// In `real`.
        Double = sys::WICK_KIND_DOUBLE,
        /// In `handle`.
        Handle = sys::WICK_KIND_HANDLE,
        /// In `pointer`: UTF-8 that ends with a zero byte.
        Text = sys::WICK_KIND_TEXT,
        /// In `pointer`: an array, a place for a result, or the host's own state.
        Pointer = sys::WICK_KIND_POINTER,
        /// In `pointer`: a function's address.
        Callback = sys::WICK_KIND_CALLBACK,
        /// In `pointer`: a `wick_error *`.
        Error = sys::WICK_KIND_ERROR,
        /// Only ever what a pointer points to.
        Struct = sys::WICK_KIND_STRUCT,
        /// In `pointer`: where a value of the parameter's own kind lies when its call begins.
        Indirect = sys::WICK_KIND_INDIRECT,
        /// For an array of handles. In `pointer`: `integer` values, each a handle or indirect.
        List = sys::WICK_KIND_LIST,
    }
}

flags! {
    /// A parameter's annotations, combined with |.
    ParameterFlags: sys::wick_parameter_flags {
        /// The callee writes through this pointer.
        OUT = sys::WICK_PARAMETER_OUT,
        /// The caller must release the handles written here.
        OWNED = sys::WICK_PARAMETER_OWNED,
        /// May be NULL, or the handle 0.
        OPTIONAL = sys::WICK_PARAMETER_OPTIONAL,
    }
}

object! {
    /// A handle to an L-BFGS optimizer, which keeps its parameters alive. One thread at a time may advance it.
    exclusive Lbfgs
}

enumeration! {
    /// How a loss combines its elements.
    Reduction: sys::wick_reduction, absent = 0 {
        /// `WICK_REDUCTION_NONE` in C.
        None = sys::WICK_REDUCTION_NONE,
        /// `WICK_REDUCTION_MEAN` in C.
        Mean = sys::WICK_REDUCTION_MEAN,
        /// `WICK_REDUCTION_SUM` in C.
        Sum = sys::WICK_REDUCTION_SUM,
    }
}

object! {
    /// A handle to an optimizer, which keeps its parameters alive.
    shared Optimizer
}

object! {
    /// A handle to a step and its graph, whose memory is its own until it is released. One thread at a time may run it.
    exclusive Replay
}

flags! {
    /// Options of a report, to be combined with |.
    ReportFlags: sys::wick_report_flags {
        /// JSON, in place of text for people.
        JSON = sys::WICK_REPORT_JSON,
        /// Also checks a small forward and backward pass on each device, which makes contexts.
        CHECK = sys::WICK_REPORT_CHECK,
    }
}

flags! {
    /// What a report found wrong, combined with |. A GPU without its kernel compiler cannot be used.
    ReportFindings: sys::wick_report_findings {
        /// The CPU back end cannot be used.
        NO_CPU = sys::WICK_FOUND_NO_CPU,
        /// CUDA cannot be used.
        NO_CUDA = sys::WICK_FOUND_NO_CUDA,
        /// HIP cannot be used.
        NO_HIP = sys::WICK_FOUND_NO_HIP,
        /// A device gave an error, or other results than the CPU.
        FAILED_CHECK = sys::WICK_FOUND_FAILED_CHECK,
    }
}

enumeration! {
    /// A recurrent cell, with PyTorch's formulas and order of gates.
    Cell: sys::wick_cell, absent = 0 {
        /// `WICK_CELL_TANH` in C.
        Tanh = sys::WICK_CELL_TANH,
        /// `WICK_CELL_RELU` in C.
        Relu = sys::WICK_CELL_RELU,
        /// `WICK_CELL_GRU` in C.
        Gru = sys::WICK_CELL_GRU,
        /// `WICK_CELL_LSTM` in C.
        Lstm = sys::WICK_CELL_LSTM,
    }
}

enumeration! {
    /// How much a line of the log matters.
    LogLevel: sys::wick_log_level, absent = 0 {
        /// `WICK_LOG_ERROR` in C.
        Error = sys::WICK_LOG_ERROR,
        /// `WICK_LOG_WARNING` in C.
        Warning = sys::WICK_LOG_WARNING,
        /// `WICK_LOG_INFO` in C.
        Info = sys::WICK_LOG_INFO,
        /// `WICK_LOG_DEBUG` in C.
        Debug = sys::WICK_LOG_DEBUG,
    }
}

enumeration! {
    /// What padding holds.
    Padding: sys::wick_padding, absent = 0 {
        /// One value.
        Constant = sys::WICK_PAD_CONSTANT,
        /// The mirror image, without the edge itself.
        Reflect = sys::WICK_PAD_REFLECT,
        /// The edge.
        Replicate = sys::WICK_PAD_REPLICATE,
        /// The other end.
        Circular = sys::WICK_PAD_CIRCULAR,
    }
}

enumeration! {
    /// How new samples are made of old ones.
    Interpolation: sys::wick_interpolation, absent = 0 {
        /// The sample at or before the place, as PyTorch's "nearest".
        Nearest = sys::WICK_NEAREST,
        /// The sample nearest to the place.
        NearestExact = sys::WICK_NEAREST_EXACT,
        /// Linear along each dimension.
        Linear = sys::WICK_LINEAR,
        /// Cubic along each dimension.
        Cubic = sys::WICK_CUBIC,
        /// Linear, with a filter that widens so that shrinking skips no sample.
        LinearAntialiased = sys::WICK_LINEAR_ANTIALIASED,
        /// Cubic, likewise.
        CubicAntialiased = sys::WICK_CUBIC_ANTIALIASED,
    }
}

enumeration! {
    /// A family of orthogonal polynomials.
    Polynomial: sys::wick_polynomial, absent = 0 {
        /// Chebyshev's of the first kind.
        ChebyshevT = sys::WICK_POLYNOMIAL_CHEBYSHEV_T,
        /// The second kind.
        ChebyshevU = sys::WICK_POLYNOMIAL_CHEBYSHEV_U,
        /// The third kind.
        ChebyshevV = sys::WICK_POLYNOMIAL_CHEBYSHEV_V,
        /// The fourth kind.
        ChebyshevW = sys::WICK_POLYNOMIAL_CHEBYSHEV_W,
        /// T at 2 x - 1.
        ShiftedChebyshevT = sys::WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_T,
        /// U at 2 x - 1.
        ShiftedChebyshevU = sys::WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_U,
        /// V at 2 x - 1.
        ShiftedChebyshevV = sys::WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_V,
        /// W at 2 x - 1.
        ShiftedChebyshevW = sys::WICK_POLYNOMIAL_SHIFTED_CHEBYSHEV_W,
        /// The physicists' Hermite polynomials.
        HermiteH = sys::WICK_POLYNOMIAL_HERMITE_H,
        /// The probabilists'.
        HermiteHe = sys::WICK_POLYNOMIAL_HERMITE_HE,
        /// Laguerre's.
        LaguerreL = sys::WICK_POLYNOMIAL_LAGUERRE_L,
        /// Legendre's.
        LegendreP = sys::WICK_POLYNOMIAL_LEGENDRE_P,
    }
}

/// One of a device's streams, from 0, the default, up to `WICK_STREAMS` - 1. The CPU has only stream 0.
pub type Stream = i32;

object! {
    /// A handle to a point in a stream's work.
    shared Event
}

/// Activations.
impl Tensor {
    /// max(x, 0).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_relu")]
    #[inline]
    pub fn relu(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_relu(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::relu`] in place.
    #[doc(alias = "wick_relu_inplace")]
    #[inline]
    pub fn relu_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_relu_inplace(context::modes(), self.raw())) }
    }

    /// x where it is positive, else slope * x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_leaky_relu")]
    #[inline]
    pub fn leaky_relu(&self, slope: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_leaky_relu(context::modes(), self.raw(), slope, &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::leaky_relu`] in place.
    #[doc(alias = "wick_leaky_relu_inplace")]
    #[inline]
    pub fn leaky_relu_inplace(&self, slope: f64) -> Result<()> {
        unsafe { abi::check(sys::wick_leaky_relu_inplace(context::modes(), self.raw(), slope)) }
    }

    /// As [`Tensor::leaky_relu`], with one slope for all of x, or one for each place along its dimension 1.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_prelu")]
    #[inline]
    pub fn prelu(&self, slopes: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_prelu(context::modes(), self.raw(), slopes.raw(), &mut result))?; abi::adopt(result) }
    }

    /// `value` where x is at most `limit`, else x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_threshold")]
    #[inline]
    pub fn threshold(&self, limit: impl Into<Number>, value: impl Into<Number>) -> Result<Tensor> {
        let limit = Lend::lend(&limit.into())?;
        let value = Lend::lend(&value.into())?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_threshold(context::modes(), self.raw(), limit.raw(), value.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::threshold`] in place.
    #[doc(alias = "wick_threshold_inplace")]
    #[inline]
    pub fn threshold_inplace(&self, limit: impl Into<Number>, value: impl Into<Number>) -> Result<()> {
        let limit = Lend::lend(&limit.into())?;
        let value = Lend::lend(&value.into())?;
        unsafe { abi::check(sys::wick_threshold_inplace(context::modes(), self.raw(), limit.raw(), value.raw())) }
    }

    /// Limits x to \[low, high\]. Unlike [`Tensor::clamp`], it keeps the type, and passes no gradient at the limits.
    #[doc(alias = "wick_hardtanh")]
    #[inline]
    pub fn hardtanh(&self, low: impl Into<Number>, high: impl Into<Number>) -> Result<Tensor> {
        let low = Lend::lend(&low.into())?;
        let high = Lend::lend(&high.into())?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hardtanh(context::modes(), self.raw(), low.raw(), high.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::hardtanh`] in place.
    #[doc(alias = "wick_hardtanh_inplace")]
    #[inline]
    pub fn hardtanh_inplace(&self, low: impl Into<Number>, high: impl Into<Number>) -> Result<()> {
        let low = Lend::lend(&low.into())?;
        let high = Lend::lend(&high.into())?;
        unsafe { abi::check(sys::wick_hardtanh_inplace(context::modes(), self.raw(), low.raw(), high.raw())) }
    }

    /// (x + 3) / 6, limited to \[0, 1\].
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_hardsigmoid")]
    #[inline]
    pub fn hardsigmoid(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hardsigmoid(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::hardsigmoid`] in place.
    #[doc(alias = "wick_hardsigmoid_inplace")]
    #[inline]
    pub fn hardsigmoid_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_hardsigmoid_inplace(context::modes(), self.raw())) }
    }

    /// x * hardsigmoid(x).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_hardswish")]
    #[inline]
    pub fn hardswish(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hardswish(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::hardswish`] in place.
    #[doc(alias = "wick_hardswish_inplace")]
    #[inline]
    pub fn hardswish_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_hardswish_inplace(context::modes(), self.raw())) }
    }

    /// 0 where x is within `width` of 0, else x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_hardshrink")]
    #[inline]
    pub fn hardshrink(&self, width: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hardshrink(context::modes(), self.raw(), width, &mut result))?; abi::adopt(result) }
    }

    /// x, moved toward 0 by up to `width`.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_softshrink")]
    #[inline]
    pub fn softshrink(&self, width: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_softshrink(context::modes(), self.raw(), width, &mut result))?; abi::adopt(result) }
    }

    /// `scale` times: x where it is positive, else alpha * (exp(input_scale * x) - 1).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_elu")]
    #[inline]
    pub fn elu(&self, alpha: f64, scale: f64, input_scale: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_elu(context::modes(), self.raw(), alpha, scale, input_scale, &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::elu`] in place.
    #[doc(alias = "wick_elu_inplace")]
    #[inline]
    pub fn elu_inplace(&self, alpha: f64, scale: f64, input_scale: f64) -> Result<()> {
        unsafe { abi::check(sys::wick_elu_inplace(context::modes(), self.raw(), alpha, scale, input_scale)) }
    }

    /// log(1 + exp(beta * x)) / beta, or x where beta * x is above `limit`.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_softplus")]
    #[inline]
    pub fn softplus(&self, beta: f64, limit: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_softplus(context::modes(), self.raw(), beta, limit, &mut result))?; abi::adopt(result) }
    }

    /// 1 / (1 + exp(-x)).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_sigmoid")]
    #[inline]
    pub fn sigmoid(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sigmoid(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sigmoid`] in place.
    #[doc(alias = "wick_sigmoid_inplace")]
    #[inline]
    pub fn sigmoid_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_sigmoid_inplace(context::modes(), self.raw())) }
    }

    /// The logarithm of [`Tensor::sigmoid`], computed stably.
    #[doc(alias = "wick_log_sigmoid")]
    #[inline]
    pub fn log_sigmoid(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_log_sigmoid(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// x * sigmoid(x).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_silu")]
    #[inline]
    pub fn silu(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_silu(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::silu`] in place.
    #[doc(alias = "wick_silu_inplace")]
    #[inline]
    pub fn silu_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_silu_inplace(context::modes(), self.raw())) }
    }

    /// x times the normal distribution function of x, or its approximation by tanh.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_gelu")]
    #[inline]
    pub fn gelu(&self, approximate: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_gelu(context::modes(), self.raw(), approximate.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::gelu`] in place.
    #[doc(alias = "wick_gelu_inplace")]
    #[inline]
    pub fn gelu_inplace(&self, approximate: bool) -> Result<()> {
        unsafe { abi::check(sys::wick_gelu_inplace(context::modes(), self.raw(), approximate.raw())) }
    }

    /// exp(x), scaled to sum to 1 along `dim`, computed in `dtype`.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_softmax")]
    #[inline]
    pub fn softmax(&self, dim: i64, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_softmax(context::modes(), self.raw(), dim, dtype.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The logarithm of [`Tensor::softmax`], computed stably.
    #[doc(alias = "wick_log_softmax")]
    #[inline]
    pub fn log_softmax(&self, dim: i64, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_log_softmax(context::modes(), self.raw(), dim, dtype.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Elementwise arithmetic. Operands broadcast and promote; an in-place result must fit its tensor's shape and kind.
impl Tensor {
    /// a + b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_add")]
    #[inline]
    pub fn add(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_add(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::add`] in place.
    #[doc(alias = "wick_add_inplace")]
    #[inline]
    pub fn add_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_add_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a - b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_sub")]
    #[inline]
    pub fn sub(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sub(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sub`] in place.
    #[doc(alias = "wick_sub_inplace")]
    #[inline]
    pub fn sub_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_sub_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a + alpha * b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_add_scaled")]
    #[inline]
    pub fn add_scaled(&self, b: impl Operand, alpha: impl Into<Number>) -> Result<Tensor> {
        let b = b.lend()?;
        let alpha = Lend::lend(&alpha.into())?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_add_scaled(context::modes(), self.raw(), b.raw(), alpha.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::add_scaled`] in place.
    #[doc(alias = "wick_add_scaled_inplace")]
    #[inline]
    pub fn add_scaled_inplace(&self, b: impl Operand, alpha: impl Into<Number>) -> Result<()> {
        let b = b.lend()?;
        let alpha = Lend::lend(&alpha.into())?;
        unsafe { abi::check(sys::wick_add_scaled_inplace(context::modes(), self.raw(), b.raw(), alpha.raw())) }
    }

    /// a - alpha * b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_sub_scaled")]
    #[inline]
    pub fn sub_scaled(&self, b: impl Operand, alpha: impl Into<Number>) -> Result<Tensor> {
        let b = b.lend()?;
        let alpha = Lend::lend(&alpha.into())?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sub_scaled(context::modes(), self.raw(), b.raw(), alpha.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sub_scaled`] in place.
    #[doc(alias = "wick_sub_scaled_inplace")]
    #[inline]
    pub fn sub_scaled_inplace(&self, b: impl Operand, alpha: impl Into<Number>) -> Result<()> {
        let b = b.lend()?;
        let alpha = Lend::lend(&alpha.into())?;
        unsafe { abi::check(sys::wick_sub_scaled_inplace(context::modes(), self.raw(), b.raw(), alpha.raw())) }
    }

    /// a * b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_mul")]
    #[inline]
    pub fn mul(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_mul(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::mul`] in place.
    #[doc(alias = "wick_mul_inplace")]
    #[inline]
    pub fn mul_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_mul_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a / b. Integers give float32.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_div")]
    #[inline]
    pub fn div(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_div(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::div`] in place.
    #[doc(alias = "wick_div_inplace")]
    #[inline]
    pub fn div_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_div_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a / b, rounded toward zero. On the CPU, an integer divisor of 0 is an error.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_div_trunc")]
    #[inline]
    pub fn div_trunc(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_div_trunc(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::div_trunc`] in place.
    #[doc(alias = "wick_div_trunc_inplace")]
    #[inline]
    pub fn div_trunc_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_div_trunc_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a / b, rounded down. On the CPU, an integer divisor of 0 is an error.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_div_floor")]
    #[inline]
    pub fn div_floor(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_div_floor(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::div_floor`] in place.
    #[doc(alias = "wick_div_floor_inplace")]
    #[inline]
    pub fn div_floor_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_div_floor_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// The remainder of [`Tensor::div_floor`], with the sign of b.
    #[doc(alias = "wick_remainder")]
    #[inline]
    pub fn remainder(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_remainder(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::remainder`] in place.
    #[doc(alias = "wick_remainder_inplace")]
    #[inline]
    pub fn remainder_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_remainder_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// The remainder of [`Tensor::div_trunc`], with the sign of a.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_fmod")]
    #[inline]
    pub fn fmod(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_fmod(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::fmod`] in place.
    #[doc(alias = "wick_fmod_inplace")]
    #[inline]
    pub fn fmod_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_fmod_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a to the power b.
    #[doc(alias = "wick_pow")]
    #[inline]
    pub fn pow(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_pow(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::pow`] in place.
    #[doc(alias = "wick_pow_inplace")]
    #[inline]
    pub fn pow_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_pow_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// The angle of the point (b, a).
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_atan2")]
    #[inline]
    pub fn atan2(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_atan2(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::atan2`] in place.
    #[doc(alias = "wick_atan2_inplace")]
    #[inline]
    pub fn atan2_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_atan2_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// The greater of a and b; NaN if either is.
    #[doc(alias = "wick_maximum")]
    #[inline]
    pub fn maximum(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_maximum(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The lesser of a and b; NaN if either is.
    #[doc(alias = "wick_minimum")]
    #[inline]
    pub fn minimum(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_minimum(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// x + value * a * b.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_addcmul")]
    #[inline]
    pub fn addcmul(&self, a: &Tensor, b: &Tensor, value: impl Into<Number>) -> Result<Tensor> {
        let value = Lend::lend(&value.into())?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_addcmul(context::modes(), self.raw(), a.raw(), b.raw(), value.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::addcmul`] in place.
    #[doc(alias = "wick_addcmul_inplace")]
    #[inline]
    pub fn addcmul_inplace(&self, a: &Tensor, b: &Tensor, value: impl Into<Number>) -> Result<()> {
        let value = Lend::lend(&value.into())?;
        unsafe { abi::check(sys::wick_addcmul_inplace(context::modes(), self.raw(), a.raw(), b.raw(), value.raw())) }
    }

    /// x + value * a / b.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_addcdiv")]
    #[inline]
    pub fn addcdiv(&self, a: &Tensor, b: &Tensor, value: impl Into<Number>) -> Result<Tensor> {
        let value = Lend::lend(&value.into())?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_addcdiv(context::modes(), self.raw(), a.raw(), b.raw(), value.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::addcdiv`] in place.
    #[doc(alias = "wick_addcdiv_inplace")]
    #[inline]
    pub fn addcdiv_inplace(&self, a: &Tensor, b: &Tensor, value: impl Into<Number>) -> Result<()> {
        let value = Lend::lend(&value.into())?;
        unsafe { abi::check(sys::wick_addcdiv_inplace(context::modes(), self.raw(), a.raw(), b.raw(), value.raw())) }
    }

    /// x + weight * (end - x).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_lerp")]
    #[inline]
    pub fn lerp(&self, end: &Tensor, weight: impl Operand) -> Result<Tensor> {
        let weight = weight.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_lerp(context::modes(), self.raw(), end.raw(), weight.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::lerp`] in place.
    #[doc(alias = "wick_lerp_inplace")]
    #[inline]
    pub fn lerp_inplace(&self, end: &Tensor, weight: impl Operand) -> Result<()> {
        let weight = weight.lend()?;
        unsafe { abi::check(sys::wick_lerp_inplace(context::modes(), self.raw(), end.raw(), weight.raw())) }
    }

    /// Limits x to \[low, high\]. One of the two may be absent.
    #[doc(alias = "wick_clamp")]
    #[inline]
    pub fn clamp(&self, low: Option<&dyn Operand>, high: Option<&dyn Operand>) -> Result<Tensor> {
        let low = low.map(Lend::lend).transpose()?;
        let high = high.map(Lend::lend).transpose()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_clamp(context::modes(), self.raw(), low.raw(), high.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::clamp`] in place.
    #[doc(alias = "wick_clamp_inplace")]
    #[inline]
    pub fn clamp_inplace(&self, low: Option<&dyn Operand>, high: Option<&dyn Operand>) -> Result<()> {
        let low = low.map(Lend::lend).transpose()?;
        let high = high.map(Lend::lend).transpose()?;
        unsafe { abi::check(sys::wick_clamp_inplace(context::modes(), self.raw(), low.raw(), high.raw())) }
    }

    /// The greatest common divisor of integers.
    #[doc(alias = "wick_gcd")]
    #[inline]
    pub fn gcd(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_gcd(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::gcd`] in place.
    #[doc(alias = "wick_gcd_inplace")]
    #[inline]
    pub fn gcd_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_gcd_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// The least common multiple of integers.
    #[doc(alias = "wick_lcm")]
    #[inline]
    pub fn lcm(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_lcm(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::lcm`] in place.
    #[doc(alias = "wick_lcm_inplace")]
    #[inline]
    pub fn lcm_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_lcm_inplace(context::modes(), self.raw(), b.raw())) }
    }
}

/// Reverse-mode differentiation.
impl Tensor {
    /// Sets whether backward computes a gradient for a floating-point leaf.
    #[doc(alias = "wick_set_requires_grad")]
    #[inline]
    pub fn set_requires_grad(&self, enabled: bool) -> Result<()> {
        unsafe { abi::check(sys::wick_set_requires_grad(self.raw(), enabled.raw())) }
    }

    /// A view of the same elements with no history.
    #[doc(alias = "wick_detach")]
    #[inline]
    pub fn detach(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_detach(self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The gradient accumulated so far, or `None` if there is none.
    ///
    /// What is absent is `None`.
    #[doc(alias = "wick_grad")]
    #[inline]
    pub fn grad(&self) -> Result<Option<Tensor>> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_grad(self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Replaces the accumulated gradient with a tensor of the same shape, type and device, or clears it.
    #[doc(alias = "wick_set_grad")]
    #[inline]
    pub fn set_grad(&self, gradient: Option<&Tensor>) -> Result<()> {
        unsafe { abi::check(sys::wick_set_grad(self.raw(), gradient.raw())) }
    }

    /// As [`backward()`], but returns the gradients and accumulates nothing. An input that was not used gets 0.
    ///
    /// What is absent is `None`.
    #[doc(alias = "wick_gradients")]
    #[inline]
    pub fn gradients(outputs: &[impl Borrow<Tensor>], seeds: Option<&[Option<&Tensor>]>, inputs: &[impl Borrow<Tensor>], flags: BackwardFlags) -> Result<Vec<Option<Tensor>>> {
        let count = abi::common_length("gradients", &[("outputs", Some(outputs.len())), ("seeds", seeds.map(<[_]>::len))])?;
        let input_count = inputs.len();
        let outputs = abi::handles::<Tensor>(outputs);
        let seeds = seeds.map(abi::raws);
        let inputs = abi::handles::<Tensor>(inputs);
        let mut results = vec![Default::default(); input_count];
        unsafe { abi::check(sys::wick_gradients(context::modes(), outputs.as_ptr(), abi::pointer(seeds.as_deref()), count as i64, inputs.as_ptr(), input_count as i64, flags.raw(), results.as_mut_ptr()))?; abi::adopt_all(results) }
    }

    /// Scales the tensors' gradients down, if need be, so that their joint norm of order `p` is at most `limit`. Gives
    /// that norm as it was.
    #[doc(alias = "wick_clip_grad_norm")]
    #[inline]
    pub fn clip_grad_norm(tensors: &[impl Borrow<Tensor>], limit: f64, p: f64) -> Result<Tensor> {
        let count = tensors.len();
        let tensors = abi::handles::<Tensor>(tensors);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_clip_grad_norm(tensors.as_ptr(), count as i64, limit, p, &mut result))?; abi::adopt(result) }
    }
}

/// Adds the gradients of `outputs` to those of `inputs`, or of every leaf if there are none. `seeds` holds the gradient
/// of each output; it, or an entry, may be absent for one-element outputs.
#[doc(alias = "wick_backward")]
#[inline]
pub fn backward(outputs: &[impl Borrow<Tensor>], seeds: Option<&[Option<&Tensor>]>, inputs: &[impl Borrow<Tensor>], flags: BackwardFlags) -> Result<()> {
    let count = abi::common_length("backward", &[("outputs", Some(outputs.len())), ("seeds", seeds.map(<[_]>::len))])?;
    let input_count = inputs.len();
    let outputs = abi::handles::<Tensor>(outputs);
    let seeds = seeds.map(abi::raws);
    let inputs = abi::handles::<Tensor>(inputs);
    unsafe { abi::check(sys::wick_backward(context::modes(), outputs.as_ptr(), abi::pointer(seeds.as_deref()), count as i64, inputs.as_ptr(), input_count as i64, flags.raw())) }
}

/// Limits each element of the tensors' gradients to \[-limit, limit\].
#[doc(alias = "wick_clip_grad_value")]
#[inline]
pub fn clip_grad_value(tensors: &[impl Borrow<Tensor>], limit: f64) -> Result<()> {
    let count = tensors.len();
    let tensors = abi::handles::<Tensor>(tensors);
    unsafe { abi::check(sys::wick_clip_grad_value(tensors.as_ptr(), count as i64, limit)) }
}

/// Contexts: the modes that ops run under. Wick keeps no mode in thread-local state.
impl Context {
    /// Makes a context with gradients on and the CPU as its device.
    #[doc(alias = "wick_context_new")]
    #[inline]
    pub fn new() -> Result<Context> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_context_new(&mut result))?; abi::adopt(result) }
    }

    /// Makes a context with the modes that another has now.
    #[doc(alias = "wick_context_copy")]
    #[inline]
    pub fn copy(&self) -> Result<Context> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_context_copy(self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Sets whether ops record what backward needs.
    #[doc(alias = "wick_context_set_grad")]
    #[inline]
    pub fn set_grad(&self, enabled: bool) -> Result<()> {
        unsafe { abi::check(sys::wick_context_set_grad(self.raw(), enabled.raw())) }
    }

    /// Tells whether ops record what backward needs.
    #[doc(alias = "wick_context_grad")]
    #[inline]
    pub fn grad(&self) -> Result<bool> {
        let mut enabled = Default::default();
        unsafe { abi::check(sys::wick_context_grad(self.raw(), &mut enabled))?; abi::adopt(enabled) }
    }

    /// Turns inference mode on and gradients off, or the reverse. While it is on, gradients stay off. Tensors made in
    /// it, and their views, cannot be saved for backward, nor be changed in place outside it; their clones can.
    #[doc(alias = "wick_context_set_inference")]
    #[inline]
    pub fn set_inference(&self, enabled: bool) -> Result<()> {
        unsafe { abi::check(sys::wick_context_set_inference(self.raw(), enabled.raw())) }
    }

    /// Tells whether inference mode is on.
    #[doc(alias = "wick_context_inference")]
    #[inline]
    pub fn inference(&self) -> Result<bool> {
        let mut enabled = Default::default();
        unsafe { abi::check(sys::wick_context_inference(self.raw(), &mut enabled))?; abi::adopt(enabled) }
    }

    /// Sets where tensors are made for `None`.
    #[doc(alias = "wick_context_set_device")]
    #[inline]
    pub fn set_device(&self, device: impl Into<Option<Device>>) -> Result<()> {
        let device = device.into();
        unsafe { abi::check(sys::wick_context_set_device(self.raw(), device.raw())) }
    }

    /// Tells where tensors are made for `None`.
    #[doc(alias = "wick_context_device")]
    #[inline]
    pub fn device(&self) -> Result<Device> {
        let mut device = Default::default();
        unsafe { abi::check(sys::wick_context_device(self.raw(), &mut device))?; abi::adopt(device) }
    }

    /// Sets the 16-bit type that matrix products, convolutions, attention and recurrence convert to on one kind of
    /// device, while ops that need the range convert to float32. `None` turns this off, as it is at first.
    #[doc(alias = "wick_context_set_autocast")]
    #[inline]
    pub fn set_autocast(&self, kind: DeviceKind, dtype: impl Into<Option<DType>>) -> Result<()> {
        let dtype = dtype.into();
        unsafe { abi::check(sys::wick_context_set_autocast(self.raw(), kind.raw(), dtype.raw())) }
    }

    /// Tells what [`Context::set_autocast`] set.
    ///
    /// What is absent is `None`.
    #[doc(alias = "wick_context_autocast")]
    #[inline]
    pub fn autocast(&self, kind: DeviceKind) -> Result<Option<DType>> {
        let mut dtype = Default::default();
        unsafe { abi::check(sys::wick_context_autocast(self.raw(), kind.raw(), &mut dtype))?; abi::adopt(dtype) }
    }
}

/// New tensors.
impl Tensor {
    /// A tensor filled with one value. The type defaults to the value's: float32, int64 or bool.
    #[doc(alias = "wick_full")]
    #[inline]
    pub fn full(shape: &[i64], value: impl Into<Number>, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let ndim = shape.len();
        let value = Lend::lend(&value.into())?;
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_full(context::modes(), shape.as_ptr(), ndim as i64, value.raw(), dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A tensor of zeros, float32 by default. It takes no memory until something needs its bytes.
    #[doc(alias = "wick_zeros")]
    #[inline]
    pub fn zeros(shape: &[i64], dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let ndim = shape.len();
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_zeros(context::modes(), shape.as_ptr(), ndim as i64, dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A tensor filled with one value, with the shape and by default the layout, type and device of `self`.
    #[doc(alias = "wick_full_like")]
    #[inline]
    pub fn full_like(&self, value: impl Into<Number>, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let value = Lend::lend(&value.into())?;
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_full_like(context::modes(), self.raw(), value.raw(), dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The values from `start` up to but not including `end`. int64 by default, or float32 if any number is real.
    #[doc(alias = "wick_arange")]
    #[inline]
    pub fn arange(start: impl Into<Number>, end: impl Into<Number>, step: impl Into<Number>, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let start = Lend::lend(&start.into())?;
        let end = Lend::lend(&end.into())?;
        let step = Lend::lend(&step.into())?;
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_arange(context::modes(), start.raw(), end.raw(), step.raw(), dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// `steps` evenly spaced values from `start` to `end`, both included.
    #[doc(alias = "wick_linspace")]
    #[inline]
    pub fn linspace(start: f64, end: f64, steps: i64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_linspace(context::modes(), start, end, steps, dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A matrix with ones on its diagonal and zeros elsewhere.
    #[doc(alias = "wick_eye")]
    #[inline]
    pub fn eye(rows: i64, columns: i64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_eye(context::modes(), rows, columns, dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Devices, and process-wide switches.
///
/// Back ends are found when the library loads, so no order of calls can lock a GPU out.
impl DeviceKind {
    /// Counts the usable devices of a kind (`WICK_CPU`, `WICK_CUDA`, `WICK_HIP`): 0 without a driver. Makes no context.
    #[doc(alias = "wick_device_count")]
    #[inline]
    pub fn device_count(self) -> Result<i32> {
        let mut count = Default::default();
        unsafe { abi::check(sys::wick_device_count(self.raw(), &mut count))?; abi::adopt(count) }
    }
}

/// Devices, and process-wide switches.
///
/// Back ends are found when the library loads, so no order of calls can lock a GPU out.
impl Device {
    /// Succeeds if the device can be used, and otherwise says why not. A back end that was absent is probed again.
    #[doc(alias = "wick_device_require")]
    #[inline]
    pub fn require(self) -> Result<()> {
        unsafe { abi::check(sys::wick_device_require(self.raw())) }
    }

    /// The device's product name.
    #[doc(alias = "wick_device_name")]
    #[inline]
    pub fn name(self) -> Result<String> {
        let mut name = std::ptr::null();
        unsafe { abi::check(sys::wick_device_name(self.raw(), &mut name))?; abi::adopt(name) }
    }

    /// The device's architecture, as in "sm_90" or "gfx90a:sramecc+:xnack-"; empty for the CPU.
    #[doc(alias = "wick_device_architecture")]
    #[inline]
    pub fn architecture(self) -> Result<String> {
        let mut architecture = std::ptr::null();
        unsafe { abi::check(sys::wick_device_architecture(self.raw(), &mut architecture))?; abi::adopt(architecture) }
    }

    /// The bytes of memory that the device has.
    #[doc(alias = "wick_device_memory")]
    #[inline]
    pub fn memory(self) -> Result<i64> {
        let mut bytes = Default::default();
        unsafe { abi::check(sys::wick_device_memory(self.raw(), &mut bytes))?; abi::adopt(bytes) }
    }

    /// The bytes of a GPU's memory that no process has reserved. Unlike other questions, this makes a context there.
    #[doc(alias = "wick_device_free_memory")]
    #[inline]
    pub fn free_memory(self) -> Result<i64> {
        let mut bytes = Default::default();
        unsafe { abi::check(sys::wick_device_free_memory(self.raw(), &mut bytes))?; abi::adopt(bytes) }
    }

    /// Runs the device's pending in-place updates, waits for all its work, and reports any failure in that work.
    #[doc(alias = "wick_device_synchronize")]
    #[inline]
    pub fn synchronize(self) -> Result<()> {
        unsafe { abi::check(sys::wick_device_synchronize(self.raw())) }
    }
}

/// Sets how many threads CPU ops may use.
#[doc(alias = "wick_set_thread_count")]
#[inline]
pub fn set_thread_count(count: i32) -> Result<()> {
    unsafe { abi::check(sys::wick_set_thread_count(count)) }
}

/// Tells how many threads CPU ops may use.
#[doc(alias = "wick_thread_count")]
#[inline]
pub fn thread_count() -> Result<i32> {
    let mut count = Default::default();
    unsafe { abi::check(sys::wick_thread_count(&mut count))?; abi::adopt(count) }
}

/// Sets the fusion mode, overriding `WICK_FUSION`.
#[doc(alias = "wick_set_fusion")]
#[inline]
pub fn set_fusion(mode: Fusion) -> Result<()> {
    unsafe { abi::check(sys::wick_set_fusion(mode.raw())) }
}

/// Sets where TF32 is allowed.
#[doc(alias = "wick_set_tf32")]
#[inline]
pub fn set_tf32(allowed: Tf32) -> Result<()> {
    unsafe { abi::check(sys::wick_set_tf32(allowed.raw())) }
}

/// Tells where TF32 is allowed.
#[doc(alias = "wick_get_tf32")]
#[inline]
pub fn tf32() -> Result<Tf32> {
    let mut allowed = Default::default();
    unsafe { abi::check(sys::wick_get_tf32(&mut allowed))?; abi::adopt(allowed) }
}

/// Has a fatal signal inside Wick write a minidump into a directory, which is made if need be, as `WICK_MINIDUMP_DIR`
/// does. The signal then goes on to whatever handled it before. `None` turns dumps off.
#[doc(alias = "wick_set_minidump_directory")]
#[inline]
pub fn set_minidump_directory(directory: Option<&Path>) -> Result<()> {
    let directory = directory.map(abi::text).transpose()?;
    unsafe { abi::check(sys::wick_set_minidump_directory(directory.raw())) }
}

/// Writes a minidump of the process now, whether or not crash dumps are on. The file replaces any of that name, and
/// only the user can read it. Other threads are paused meanwhile with SIGURG, which may cut a sleep short.
#[doc(alias = "wick_write_minidump")]
#[inline]
pub fn write_minidump(file: impl AsRef<Path>) -> Result<()> {
    let file = abi::text(file.as_ref())?;
    unsafe { abi::check(sys::wick_write_minidump(file.raw())) }
}

/// Ends the trace in progress, if any, and unless `file` is `None` starts one there, as `WICK_TRACE` does.
#[doc(alias = "wick_set_trace_file")]
#[inline]
pub fn set_trace_file(file: Option<&Path>) -> Result<()> {
    let file = file.map(abi::text).transpose()?;
    unsafe { abi::check(sys::wick_set_trace_file(file.raw())) }
}

/// Dictionaries: named tensors and text metadata, each in the order of insertion. Threads may share one.
impl Dictionary {
    /// Makes an empty dictionary.
    #[doc(alias = "wick_dictionary_new")]
    #[inline]
    pub fn new() -> Result<Dictionary> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_dictionary_new(&mut result))?; abi::adopt(result) }
    }

    /// Gives a name to a tensor: the very one, not a copy. A name that is there already keeps its place.
    #[doc(alias = "wick_dictionary_put")]
    #[inline]
    pub fn put(&self, name: &str, tensor: &Tensor) -> Result<()> {
        let name = abi::text(name)?;
        unsafe { abi::check(sys::wick_dictionary_put(self.raw(), name.raw(), tensor.raw())) }
    }

    /// The tensor that has a name. It is an error if none has.
    #[doc(alias = "wick_dictionary_get")]
    #[inline]
    pub fn get(&self, name: &str) -> Result<Tensor> {
        let name = abi::text(name)?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_dictionary_get(self.raw(), name.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Counts the tensors.
    #[doc(alias = "wick_dictionary_count")]
    #[inline]
    pub fn count(&self) -> Result<i64> {
        let mut count = Default::default();
        unsafe { abi::check(sys::wick_dictionary_count(self.raw(), &mut count))?; abi::adopt(count) }
    }

    /// The name of the tensor at a position, from 0.
    #[doc(alias = "wick_dictionary_name")]
    #[inline]
    pub fn name(&self, index: i64) -> Result<String> {
        let mut name = std::ptr::null();
        unsafe { abi::check(sys::wick_dictionary_name(self.raw(), index, &mut name))?; abi::adopt(name) }
    }

    /// Sets an entry of the metadata, whose keys are apart from the tensors' names.
    #[doc(alias = "wick_dictionary_put_text")]
    #[inline]
    pub fn put_text(&self, key: &str, value: &str) -> Result<()> {
        let key = abi::text(key)?;
        let value = abi::text(value)?;
        unsafe { abi::check(sys::wick_dictionary_put_text(self.raw(), key.raw(), value.raw())) }
    }

    /// Counts the entries of the metadata.
    #[doc(alias = "wick_dictionary_text_count")]
    #[inline]
    pub fn text_count(&self) -> Result<i64> {
        let mut count = Default::default();
        unsafe { abi::check(sys::wick_dictionary_text_count(self.raw(), &mut count))?; abi::adopt(count) }
    }

    /// The entry of the metadata at a position, from 0. Both texts live as long as the dictionary.
    ///
    /// Returns `(key, value)`.
    #[doc(alias = "wick_dictionary_text")]
    #[inline]
    pub fn text(&self, index: i64) -> Result<(String, String)> {
        let mut key = std::ptr::null();
        let mut value = std::ptr::null();
        let given = unsafe { abi::check(sys::wick_dictionary_text(self.raw(), index, &mut key, &mut value))?; (abi::adopt(key), abi::adopt(value)) };
        Ok((given.0?, given.1?))
    }

    /// Loads weights into a model: copies each tensor of `source` into the one of `self` that has its name, converting
    /// its type and device, and records nothing for backward. Both must have the same names, with the same shapes. That
    /// is checked first, so that a failure changes nothing.
    #[doc(alias = "wick_dictionary_restore")]
    #[inline]
    pub fn restore(&self, source: &Dictionary) -> Result<()> {
        unsafe { abi::check(sys::wick_dictionary_restore(self.raw(), source.raw())) }
    }
}

/// Work shared among the processes that an MPI launcher starts. MPI carries CPU tensors, and NCCL or RCCL those on
/// GPUs.
///
/// Every rank makes the same calls in the same order, with tensors of the same shape and type and at most 2^31 - 1
/// elements. Otherwise all get an error, and nothing is changed. A rank that waits longer than the time-out gets an
/// error, and so do all its later calls. None of these calls is recorded for backward.
impl Group {
    /// Joins the launcher's other processes, or without a launcher makes a group of one. Later calls give the same
    /// group, and set its time-out, in seconds, anew. A time-out of 0 stands for `WICK_GROUP_TIMEOUT`, or else 30
    /// minutes.
    ///
    /// From then on [`Device::best`] gives this rank's own GPU, and the ranks on one machine share its processors.
    #[doc(alias = "wick_group_join")]
    #[inline]
    pub fn join(timeout: f64) -> Result<Group> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_group_join(timeout, &mut result))?; abi::adopt(result) }
    }

    /// Waits for every rank to leave, and shuts MPI down for good. The C library's `exit` does this for status 0.
    #[doc(alias = "wick_group_leave")]
    #[inline]
    pub fn leave(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_group_leave(self.raw())) }
    }

    /// This process's place in the group, from 0.
    #[doc(alias = "wick_group_rank")]
    #[inline]
    pub fn rank(&self) -> Result<i32> {
        let mut rank = Default::default();
        unsafe { abi::check(sys::wick_group_rank(self.raw(), &mut rank))?; abi::adopt(rank) }
    }

    /// The number of processes.
    #[doc(alias = "wick_group_size")]
    #[inline]
    pub fn size(&self) -> Result<i32> {
        let mut size = Default::default();
        unsafe { abi::check(sys::wick_group_size(self.raw(), &mut size))?; abi::adopt(size) }
    }

    /// This process's place among those on its machine, from 0.
    #[doc(alias = "wick_group_local_rank")]
    #[inline]
    pub fn local_rank(&self) -> Result<i32> {
        let mut rank = Default::default();
        unsafe { abi::check(sys::wick_group_local_rank(self.raw(), &mut rank))?; abi::adopt(rank) }
    }

    /// Waits until every rank has got this far.
    #[doc(alias = "wick_group_barrier")]
    #[inline]
    pub fn barrier(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_group_barrier(self.raw())) }
    }

    /// Overwrites `x` with that of the rank `root`.
    #[doc(alias = "wick_group_broadcast")]
    #[inline]
    pub fn broadcast(&self, x: &Tensor, root: i32) -> Result<()> {
        unsafe { abi::check(sys::wick_group_broadcast(context::modes(), self.raw(), x.raw(), root)) }
    }

    /// Overwrites each element of `x` with the combination of all the ranks'.
    #[doc(alias = "wick_group_all_reduce")]
    #[inline]
    pub fn all_reduce(&self, x: &Tensor, how: Combination) -> Result<()> {
        unsafe { abi::check(sys::wick_group_all_reduce(context::modes(), self.raw(), x.raw(), how.raw())) }
    }

    /// Every rank's `x`, stacked along a new first dimension.
    #[doc(alias = "wick_group_all_gather")]
    #[inline]
    pub fn all_gather(&self, x: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_group_all_gather(context::modes(), self.raw(), x.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Combines the ranks' `x`, whose first dimension has a place for each rank, and gives each the slice at its own.
    #[doc(alias = "wick_group_reduce_scatter")]
    #[inline]
    pub fn reduce_scatter(&self, x: &Tensor, how: Combination) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_group_reduce_scatter(context::modes(), self.raw(), x.raw(), how.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Overwrites a model's parameters and buffers with those of rank 0. From then on, a backward pass that reaches any
    /// of them ends with each gradient the mean of the ranks'. One that only some ranks have counts as zeros on the
    /// others.
    ///
    /// That lasts as long as the tensors do, whether or not the handle is kept. Gradients are sent while the pass still
    /// runs, in buckets of about `bucket_bytes`, or for 0 of a size that suits the device.
    #[doc(alias = "wick_group_replicate")]
    #[inline]
    pub fn replicate(&self, tensors: &[impl Borrow<Tensor>], bucket_bytes: i64) -> Result<Replica> {
        let count = tensors.len();
        let tensors = abi::handles::<Tensor>(tensors);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_group_replicate(context::modes(), self.raw(), tensors.as_ptr(), count as i64, bucket_bytes, &mut result))?; abi::adopt(result) }
    }
}

/// Work shared among the processes that an MPI launcher starts. MPI carries CPU tensors, and NCCL or RCCL those on
/// GPUs.
///
/// Every rank makes the same calls in the same order, with tensors of the same shape and type and at most 2^31 - 1
/// elements. Otherwise all get an error, and nothing is changed. A rank that waits longer than the time-out gets an
/// error, and so do all its later calls. None of these calls is recorded for backward.
impl Replica {
    /// Sets whether backward passes exchange gradients. While they do not, each rank accumulates its own.
    #[doc(alias = "wick_replica_set_exchange")]
    #[inline]
    pub fn set_exchange(&self, enabled: bool) -> Result<()> {
        unsafe { abi::check(sys::wick_replica_set_exchange(self.raw(), enabled.raw())) }
    }
}

/// Sharing tensors with other libraries through DLPack 1.x, without a copy.
///
/// A `managed` is a `DLManagedTensorVersioned *`. Streams are numbered as for Python's `__dlpack__`: a driver's stream
/// by its address; the default stream as 1 on CUDA and 0 on HIP; CUDA's per-thread stream as 2; and -1 for no ordering.
/// Each side sees the other's writes, so ops on shared memory are not deferred.
impl Device {
    /// The stream to name to a producer, for a tensor that this context will import on a device; -1 for the CPU.
    #[doc(alias = "wick_dlpack_stream")]
    #[inline]
    pub fn dlpack_stream(self) -> Result<i64> {
        let mut stream = Default::default();
        unsafe { abi::check(sys::wick_dlpack_stream(context::modes(), self.raw(), &mut stream))?; abi::adopt(stream) }
    }
}

/// The parts of floating-point numbers, and formulas that guard against overflow and against 0 times infinity.
impl Tensor {
    /// The magnitude of a, with the sign of b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_copysign")]
    #[inline]
    pub fn copysign(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_copysign(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::copysign`] in place.
    #[doc(alias = "wick_copysign_inplace")]
    #[inline]
    pub fn copysign_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_copysign_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Whether the sign bit is set, as it is in -0.
    #[doc(alias = "wick_signbit")]
    #[inline]
    pub fn signbit(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_signbit(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Replaces NaN and the two infinities with these numbers, or by default with 0 and the ends of the finite range.
    #[doc(alias = "wick_nan_to_num")]
    #[inline]
    pub fn nan_to_num(&self, nan: Option<Number>, posinf: Option<Number>, neginf: Option<Number>) -> Result<Tensor> {
        let nan = nan.as_ref().map(Lend::lend).transpose()?;
        let posinf = posinf.as_ref().map(Lend::lend).transpose()?;
        let neginf = neginf.as_ref().map(Lend::lend).transpose()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_nan_to_num(context::modes(), self.raw(), nan.raw(), posinf.raw(), neginf.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::nan_to_num`] in place.
    #[doc(alias = "wick_nan_to_num_inplace")]
    #[inline]
    pub fn nan_to_num_inplace(&self, nan: Option<Number>, posinf: Option<Number>, neginf: Option<Number>) -> Result<()> {
        let nan = nan.as_ref().map(Lend::lend).transpose()?;
        let posinf = posinf.as_ref().map(Lend::lend).transpose()?;
        let neginf = neginf.as_ref().map(Lend::lend).transpose()?;
        unsafe { abi::check(sys::wick_nan_to_num_inplace(context::modes(), self.raw(), nan.raw(), posinf.raw(), neginf.raw())) }
    }

    /// The floating-point number next to a, toward b. It has no derivative.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_nextafter")]
    #[inline]
    pub fn nextafter(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_nextafter(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::nextafter`] in place.
    #[doc(alias = "wick_nextafter_inplace")]
    #[inline]
    pub fn nextafter_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_nextafter_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Splits x into a mantissa, of magnitude from 1/2 to below 1, and an int32 power of two.
    ///
    /// Returns `(mantissa, exponent)`.
    #[doc(alias = "wick_frexp")]
    #[inline]
    pub fn frexp(&self) -> Result<(Tensor, Tensor)> {
        let mut mantissa = Default::default();
        let mut exponent = Default::default();
        let given = unsafe { abi::check(sys::wick_frexp(context::modes(), self.raw(), &mut mantissa, &mut exponent))?; (abi::adopt(mantissa), abi::adopt(exponent)) };
        Ok((given.0?, given.1?))
    }

    /// x times 2 to the power `exponent`.
    #[doc(alias = "wick_ldexp")]
    #[inline]
    pub fn ldexp(&self, exponent: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ldexp(context::modes(), self.raw(), exponent.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::ldexp`] in place.
    #[doc(alias = "wick_ldexp_inplace")]
    #[inline]
    pub fn ldexp_inplace(&self, exponent: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_ldexp_inplace(context::modes(), self.raw(), exponent.raw())) }
    }

    /// 0 where x is negative, 1 where it is positive, and otherwise `at_zero`, which is of the same type. It has no
    /// derivative.
    #[doc(alias = "wick_heaviside")]
    #[inline]
    pub fn heaviside(&self, at_zero: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_heaviside(context::modes(), self.raw(), at_zero.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::heaviside`] in place.
    #[doc(alias = "wick_heaviside_inplace")]
    #[inline]
    pub fn heaviside_inplace(&self, at_zero: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_heaviside_inplace(context::modes(), self.raw(), at_zero.raw())) }
    }

    /// sqrt(a * a + b * b), without overflow on the way.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_hypot")]
    #[inline]
    pub fn hypot(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hypot(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// log(exp(a) + exp(b)), without overflow on the way.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_logaddexp")]
    #[inline]
    pub fn logaddexp(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logaddexp(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// As [`Tensor::logaddexp`], in base 2.
    #[doc(alias = "wick_logaddexp2")]
    #[inline]
    pub fn logaddexp2(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logaddexp2(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// x * log(y), which is 0 where x is 0 unless y is NaN.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_xlogy")]
    #[inline]
    pub fn xlogy(&self, y: impl Operand) -> Result<Tensor> {
        let y = y.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_xlogy(context::modes(), self.raw(), y.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::xlogy`] in place.
    #[doc(alias = "wick_xlogy_inplace")]
    #[inline]
    pub fn xlogy_inplace(&self, y: impl Operand) -> Result<()> {
        let y = y.lend()?;
        unsafe { abi::check(sys::wick_xlogy_inplace(context::modes(), self.raw(), y.raw())) }
    }

    /// As [`Tensor::xlogy`], with log(1 + y).
    #[doc(alias = "wick_xlog1py")]
    #[inline]
    pub fn xlog1py(&self, y: impl Operand) -> Result<Tensor> {
        let y = y.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_xlog1py(context::modes(), self.raw(), y.raw(), &mut result))?; abi::adopt(result) }
    }

    /// \-x * log(x), which is 0 at 0 and minus infinity below.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_entr")]
    #[inline]
    pub fn entr(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_entr(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// sin(pi x) / (pi x), which is 1 at 0.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_sinc")]
    #[inline]
    pub fn sinc(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sinc(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sinc`] in place.
    #[doc(alias = "wick_sinc_inplace")]
    #[inline]
    pub fn sinc_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_sinc_inplace(context::modes(), self.raw())) }
    }
}

/// What a tensor is, getting data in and out, and copies.
impl DType {
    /// The bytes that one element of a type takes.
    #[doc(alias = "wick_dtype_size")]
    #[inline]
    pub fn size(self) -> Result<i64> {
        let mut bytes = Default::default();
        unsafe { abi::check(sys::wick_dtype_size(self.raw(), &mut bytes))?; abi::adopt(bytes) }
    }
}

/// What a tensor is, getting data in and out, and copies.
impl Tensor {
    /// The type that an arithmetic op on two operands gives.
    #[doc(alias = "wick_result_type")]
    #[inline]
    pub fn result_type(&self, b: impl Operand) -> Result<DType> {
        let b = b.lend()?;
        let mut dtype = Default::default();
        unsafe { abi::check(sys::wick_result_type(self.raw(), b.raw(), &mut dtype))?; abi::adopt(dtype) }
    }

    /// Converts to a type and a device. If neither changes and `copy` is false, the result is the same tensor.
    #[doc(alias = "wick_to")]
    #[inline]
    pub fn to(&self, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>, copy: bool) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_to(context::modes(), self.raw(), dtype.raw(), device.raw(), copy.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A copy in a storage of its own.
    #[doc(alias = "wick_clone")]
    #[inline]
    pub fn deep_clone(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_clone(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The same tensor if it is contiguous, else a contiguous copy.
    #[doc(alias = "wick_contiguous")]
    #[inline]
    pub fn contiguous(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_contiguous(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Overwrites `self` with a number, or with a tensor of any type and device that broadcasts to it.
    #[doc(alias = "wick_copy_inplace")]
    #[inline]
    pub fn copy_inplace(&self, source: impl Operand) -> Result<()> {
        let source = source.lend()?;
        unsafe { abi::check(sys::wick_copy_inplace(context::modes(), self.raw(), source.raw())) }
    }
}

/// The host's code in the backward pass: functions with derivatives of their own, and hooks on gradients.
///
/// A callback runs on the thread of the pass with no lock held, so it may call anything, another pass too. The handles
/// that it is given are borrowed until it returns; those that it writes become Wick's, even if it fails. Its `context`
/// has the modes of the pass, with gradients on only under [`BackwardFlags::CREATE_GRAPH`]. An error that it returns
/// fails the pass. It must not change a gradient that it is given.
impl Tensor {
    /// Has a tensor that is not a leaf accumulate its gradient too, after its hooks, for [`Tensor::grad`].
    #[doc(alias = "wick_retain_grad")]
    #[inline]
    pub fn retain_grad(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_retain_grad(self.raw())) }
    }

    /// Tells whether a tensor that is not a leaf accumulates its gradient.
    #[doc(alias = "wick_retains_grad")]
    #[inline]
    pub fn retains_grad(&self) -> Result<bool> {
        let mut retains = Default::default();
        unsafe { abi::check(sys::wick_retains_grad(self.raw(), &mut retains))?; abi::adopt(retains) }
    }
}

/// Reading and writing by index.
///
/// An index out of range is an error. On a GPU, the next read or synchronize of that device reports it.
impl Tensor {
    /// The positions of a dimension that a vector of indices names.
    #[doc(alias = "wick_index_select")]
    #[inline]
    pub fn index_select(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_index_select(context::modes(), self.raw(), dim, index.raw(), &mut result))?; abi::adopt(result) }
    }

    /// For each element of `index`, the element of `self` at the same place but for that position along `dim`.
    #[doc(alias = "wick_gather")]
    #[inline]
    pub fn gather(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_gather(context::modes(), self.raw(), dim, index.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Turns int64 labels into int64 rows with a single one. With `classes` -1, the largest label decides.
    #[doc(alias = "wick_one_hot")]
    #[inline]
    pub fn one_hot(&self, classes: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_one_hot(context::modes(), self.raw(), classes, &mut result))?; abi::adopt(result) }
    }

    /// The reverse of [`Tensor::gather`]: a copy of `self` with `source` written, or added if `accumulate`, where
    /// `index` says.
    #[doc(alias = "wick_scatter")]
    #[inline]
    pub fn scatter(&self, dim: i64, index: &Tensor, source: impl Operand, accumulate: bool) -> Result<Tensor> {
        let source = source.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_scatter(context::modes(), self.raw(), dim, index.raw(), source.raw(), accumulate.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::scatter`] in place.
    #[doc(alias = "wick_scatter_inplace")]
    #[inline]
    pub fn scatter_inplace(&self, dim: i64, index: &Tensor, source: impl Operand, accumulate: bool) -> Result<()> {
        let source = source.lend()?;
        unsafe { abi::check(sys::wick_scatter_inplace(context::modes(), self.raw(), dim, index.raw(), source.raw(), accumulate.raw())) }
    }

    /// The coordinates of each nonzero element, a row each, in row-major order. It waits for the device.
    #[doc(alias = "wick_nonzero")]
    #[inline]
    pub fn nonzero(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_nonzero(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The reverse of [`Tensor::index_select`]: a copy of `self` with the slices of `source` written where `index`
    /// says.
    #[doc(alias = "wick_index_copy")]
    #[inline]
    pub fn index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_index_copy(context::modes(), self.raw(), dim, index.raw(), source.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::index_copy`] in place.
    #[doc(alias = "wick_index_copy_inplace")]
    #[inline]
    pub fn index_copy_inplace(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_index_copy_inplace(context::modes(), self.raw(), dim, index.raw(), source.raw())) }
    }

    /// As [`Tensor::index_copy`], but the slices are added.
    #[doc(alias = "wick_index_add")]
    #[inline]
    pub fn index_add(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_index_add(context::modes(), self.raw(), dim, index.raw(), source.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::index_add`] in place.
    #[doc(alias = "wick_index_add_inplace")]
    #[inline]
    pub fn index_add_inplace(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_index_add_inplace(context::modes(), self.raw(), dim, index.raw(), source.raw())) }
    }

    /// A vector of the elements where a bool mask is true. The two broadcast together. It waits for the device.
    #[doc(alias = "wick_masked_select")]
    #[inline]
    pub fn masked_select(&self, mask: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_masked_select(context::modes(), self.raw(), mask.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The reverse of [`Tensor::masked_select`]: a copy of `self` with the first elements of `source` written, in
    /// row-major order, where a bool mask is true. It waits for the device.
    #[doc(alias = "wick_masked_scatter")]
    #[inline]
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_masked_scatter(context::modes(), self.raw(), mask.raw(), source.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::masked_scatter`] in place. The mask broadcasts to `self`.
    #[doc(alias = "wick_masked_scatter_inplace")]
    #[inline]
    pub fn masked_scatter_inplace(&self, mask: &Tensor, source: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_masked_scatter_inplace(context::modes(), self.raw(), mask.raw(), source.raw())) }
    }
}

/// Starting a model: its parameters, and the device to put them on.
impl Tensor {
    /// A leaf that requires a gradient, uniform within 1 / sqrt(`fan_in`) of 0, as the weights and biases of PyTorch's
    /// linear and convolution layers start. `fan_in` counts the inputs of one output. It is float32 by default.
    #[doc(alias = "wick_parameter_uniform")]
    #[inline]
    pub fn parameter_uniform(shape: &[i64], fan_in: i64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>, generator: Option<&Generator>) -> Result<Tensor> {
        let ndim = shape.len();
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_parameter_uniform(context::modes(), shape.as_ptr(), ndim as i64, fan_in, dtype.raw(), device.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A leaf that requires a gradient, from a normal distribution around 0. It is float32 by default.
    #[doc(alias = "wick_parameter_normal")]
    #[inline]
    pub fn parameter_normal(shape: &[i64], deviation: f64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>, generator: Option<&Generator>) -> Result<Tensor> {
        let ndim = shape.len();
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_parameter_normal(context::modes(), shape.as_ptr(), ndim as i64, deviation, dtype.raw(), device.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Starting a model: its parameters, and the device to put them on.
impl Device {
    /// The first usable GPU, or else the CPU. Makes no context.
    #[doc(alias = "wick_device_best")]
    #[inline]
    pub fn best() -> Result<Device> {
        let mut device = Default::default();
        unsafe { abi::check(sys::wick_device_best(&mut device))?; abi::adopt(device) }
    }
}

/// The L-BFGS optimizer, as PyTorch has it without a line search.
///
/// One step needs the loss and the gradients at several points, so the host drives it:
///
/// wick_bool more = 1; for (int64_t evaluation = 0; more; evaluation++) { double loss =
/// clear_gradients_and_run_backward(); wick_lbfgs_advance(context, lbfgs, loss, evaluation, &more); }
impl Lbfgs {
    /// The parameters are floating-point leaves. A step ends after so many iterations or evaluations, when no element
    /// of a gradient exceeds `gradient_tolerance`, or when the parameters or the loss change by less than
    /// `change_tolerance`. It keeps two copies of the parameters for each of the last `history` iterations. PyTorch's
    /// defaults, from `rate` on, are 1, 20, 25, 1e-7, 1e-9 and 100.
    #[doc(alias = "wick_lbfgs_new")]
    #[inline]
    pub fn new(parameters: &[impl Borrow<Tensor>], rate: f64, max_iterations: i64, max_evaluations: i64, gradient_tolerance: f64, change_tolerance: f64, history: i64) -> Result<Lbfgs> {
        let count = parameters.len();
        let parameters = abi::handles::<Tensor>(parameters);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_lbfgs_new(parameters.as_ptr(), count as i64, rate, max_iterations, max_evaluations, gradient_tolerance, change_tolerance, history, &mut result))?; abi::adopt(result) }
    }

    /// Sets the length of later moves.
    #[doc(alias = "wick_lbfgs_set_rate")]
    #[inline]
    pub fn set_rate(&self, rate: f64) -> Result<()> {
        unsafe { abi::check(sys::wick_lbfgs_set_rate(self.raw(), rate)) }
    }

    /// Takes in the loss and the parameters' gradients, of which a missing one counts as zeros, and moves the
    /// parameters. `evaluation` counts from 0 in each step. Tells whether the step wants one more.
    #[doc(alias = "wick_lbfgs_advance")]
    #[inline]
    pub fn advance(&self, loss: f64, evaluation: i64) -> Result<bool> {
        let mut more = Default::default();
        unsafe { abi::check(sys::wick_lbfgs_advance(context::modes(), self.raw(), loss, evaluation, &mut more))?; abi::adopt(more) }
    }
}

/// Functions of matrices. Where a tensor has more than two dimensions, the others make a batch.
impl Tensor {
    /// The sum of products over pairs of dimensions. The result has the other dimensions of `self`, and then those of
    /// `b`.
    #[doc(alias = "wick_tensordot")]
    #[inline]
    pub fn tensordot(&self, b: &Tensor, a_dims: &[i64], b_dims: &[i64]) -> Result<Tensor> {
        let count = abi::common_length("tensordot", &[("a_dims", Some(a_dims.len())), ("b_dims", Some(b_dims.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_tensordot(context::modes(), self.raw(), b.raw(), a_dims.as_ptr(), b_dims.as_ptr(), count as i64, &mut result))?; abi::adopt(result) }
    }

    /// The product of 2 to 1,024 matrices, in the order that takes least work. The first and the last may be vectors.
    #[doc(alias = "wick_multi_dot")]
    #[inline]
    pub fn multi_dot(matrices: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        let count = matrices.len();
        let matrices = abi::handles::<Tensor>(matrices);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_multi_dot(context::modes(), matrices.as_ptr(), count as i64, &mut result))?; abi::adopt(result) }
    }

    /// A square matrix to a power that is not negative.
    #[doc(alias = "wick_matrix_power")]
    #[inline]
    pub fn matrix_power(&self, exponent: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_matrix_power(context::modes(), self.raw(), exponent, &mut result))?; abi::adopt(result) }
    }

    /// The exponential of a square matrix. It waits for the device.
    #[doc(alias = "wick_matrix_exp")]
    #[inline]
    pub fn matrix_exp(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_matrix_exp(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A norm of the matrices that lie along two dimensions. Of order 1, it is the greatest sum of a column's
    /// magnitudes; of order infinity, a row's; and of order 2, the greatest singular value. The negative orders take
    /// the least instead. For the Frobenius norm, see [`Tensor::norm`].
    #[doc(alias = "wick_matrix_norm")]
    #[inline]
    pub fn matrix_norm(&self, order: f64, row_dim: i64, column_dim: i64, keep: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_matrix_norm(context::modes(), self.raw(), order, row_dim, column_dim, keep.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The sum of the singular values of the matrices that lie along two dimensions.
    #[doc(alias = "wick_nuclear_norm")]
    #[inline]
    pub fn nuclear_norm(&self, row_dim: i64, column_dim: i64, keep: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_nuclear_norm(context::modes(), self.raw(), row_dim, column_dim, keep.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The `p`-norm of the difference of each row of `self` and each row of `b`. With `by_product`, a `p` of 2 goes
    /// through a matrix product, which is faster for long rows, but loses digits where rows are close.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_cdist")]
    #[inline]
    pub fn cdist(&self, b: &Tensor, p: f64, by_product: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cdist(context::modes(), self.raw(), b.raw(), p, by_product.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Comparisons, logic, bit operations and selection.
impl Tensor {
    /// a == b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_eq")]
    #[inline]
    pub fn eq(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_eq(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::eq`] in place.
    #[doc(alias = "wick_eq_inplace")]
    #[inline]
    pub fn eq_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_eq_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a != b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_ne")]
    #[inline]
    pub fn ne(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ne(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::ne`] in place.
    #[doc(alias = "wick_ne_inplace")]
    #[inline]
    pub fn ne_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_ne_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a \< b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_lt")]
    #[inline]
    pub fn lt(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_lt(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::lt`] in place.
    #[doc(alias = "wick_lt_inplace")]
    #[inline]
    pub fn lt_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_lt_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a \<= b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_le")]
    #[inline]
    pub fn le(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_le(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::le`] in place.
    #[doc(alias = "wick_le_inplace")]
    #[inline]
    pub fn le_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_le_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a > b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_gt")]
    #[inline]
    pub fn gt(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_gt(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::gt`] in place.
    #[doc(alias = "wick_gt_inplace")]
    #[inline]
    pub fn gt_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_gt_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a >= b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_ge")]
    #[inline]
    pub fn ge(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ge(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::ge`] in place.
    #[doc(alias = "wick_ge_inplace")]
    #[inline]
    pub fn ge_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_ge_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Whether each element is NaN.
    #[doc(alias = "wick_isnan")]
    #[inline]
    pub fn isnan(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_isnan(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether each element is infinite.
    #[doc(alias = "wick_isinf")]
    #[inline]
    pub fn isinf(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_isinf(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether each element is neither NaN nor infinite.
    #[doc(alias = "wick_isfinite")]
    #[inline]
    pub fn isfinite(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_isfinite(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether each element is zero.
    #[doc(alias = "wick_logical_not")]
    #[inline]
    pub fn logical_not(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logical_not(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::logical_not`] in place.
    #[doc(alias = "wick_logical_not_inplace")]
    #[inline]
    pub fn logical_not_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_logical_not_inplace(context::modes(), self.raw())) }
    }

    /// Whether both are nonzero.
    #[doc(alias = "wick_logical_and")]
    #[inline]
    pub fn logical_and(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logical_and(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::logical_and`] in place.
    #[doc(alias = "wick_logical_and_inplace")]
    #[inline]
    pub fn logical_and_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_logical_and_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Whether either is nonzero.
    #[doc(alias = "wick_logical_or")]
    #[inline]
    pub fn logical_or(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logical_or(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::logical_or`] in place.
    #[doc(alias = "wick_logical_or_inplace")]
    #[inline]
    pub fn logical_or_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_logical_or_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Whether exactly one is nonzero.
    #[doc(alias = "wick_logical_xor")]
    #[inline]
    pub fn logical_xor(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logical_xor(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::logical_xor`] in place.
    #[doc(alias = "wick_logical_xor_inplace")]
    #[inline]
    pub fn logical_xor_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_logical_xor_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Flips the bits of integers, or negates truth values.
    #[doc(alias = "wick_bitwise_not")]
    #[inline]
    pub fn bitwise_not(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bitwise_not(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bitwise_not`] in place.
    #[doc(alias = "wick_bitwise_not_inplace")]
    #[inline]
    pub fn bitwise_not_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_bitwise_not_inplace(context::modes(), self.raw())) }
    }

    /// a & b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_bitwise_and")]
    #[inline]
    pub fn bitwise_and(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bitwise_and(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bitwise_and`] in place.
    #[doc(alias = "wick_bitwise_and_inplace")]
    #[inline]
    pub fn bitwise_and_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_bitwise_and_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a | b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_bitwise_or")]
    #[inline]
    pub fn bitwise_or(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bitwise_or(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bitwise_or`] in place.
    #[doc(alias = "wick_bitwise_or_inplace")]
    #[inline]
    pub fn bitwise_or_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_bitwise_or_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a ^ b.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_bitwise_xor")]
    #[inline]
    pub fn bitwise_xor(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bitwise_xor(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bitwise_xor`] in place.
    #[doc(alias = "wick_bitwise_xor_inplace")]
    #[inline]
    pub fn bitwise_xor_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_bitwise_xor_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// Puts `value` where the bool `mask` is true.
    #[doc(alias = "wick_masked_fill")]
    #[inline]
    pub fn masked_fill(&self, mask: &Tensor, value: impl Operand) -> Result<Tensor> {
        let value = value.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_masked_fill(context::modes(), self.raw(), mask.raw(), value.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::masked_fill`] in place.
    #[doc(alias = "wick_masked_fill_inplace")]
    #[inline]
    pub fn masked_fill_inplace(&self, mask: &Tensor, value: impl Operand) -> Result<()> {
        let value = value.lend()?;
        unsafe { abi::check(sys::wick_masked_fill_inplace(context::modes(), self.raw(), mask.raw(), value.raw())) }
    }

    /// Takes `a` where the bool `self` is true, and `b` elsewhere.
    #[doc(alias = "wick_where")]
    #[inline]
    pub fn where_(&self, a: impl Operand, b: impl Operand) -> Result<Tensor> {
        let a = a.lend()?;
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_where(context::modes(), self.raw(), a.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether |a - b| \<= atol + rtol * |b|.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_isclose")]
    #[inline]
    pub fn isclose(&self, b: &Tensor, rtol: f64, atol: f64, equal_nan: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_isclose(context::modes(), self.raw(), b.raw(), rtol, atol, equal_nan.raw(), &mut result))?; abi::adopt(result) }
    }

    /// a \<\< b, of integers. A count that is negative or beyond the type's width shifts all bits out.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_bitwise_left_shift")]
    #[inline]
    pub fn bitwise_left_shift(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bitwise_left_shift(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bitwise_left_shift`] in place.
    #[doc(alias = "wick_bitwise_left_shift_inplace")]
    #[inline]
    pub fn bitwise_left_shift_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_bitwise_left_shift_inplace(context::modes(), self.raw(), b.raw())) }
    }

    /// a >> b, which keeps the sign. Counts are as for [`Tensor::bitwise_left_shift`].
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_bitwise_right_shift")]
    #[inline]
    pub fn bitwise_right_shift(&self, b: impl Operand) -> Result<Tensor> {
        let b = b.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bitwise_right_shift(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bitwise_right_shift`] in place.
    #[doc(alias = "wick_bitwise_right_shift_inplace")]
    #[inline]
    pub fn bitwise_right_shift_inplace(&self, b: impl Operand) -> Result<()> {
        let b = b.lend()?;
        unsafe { abi::check(sys::wick_bitwise_right_shift_inplace(context::modes(), self.raw(), b.raw())) }
    }
}

/// Losses.
impl Tensor {
    /// Minus the log-probability of each label. Classes lie along dimension 1, or 0 of a vector.
    #[doc(alias = "wick_nll_loss")]
    #[inline]
    pub fn nll_loss(&self, target: &Tensor, weight: Option<&Tensor>, reduction: Reduction, ignore_index: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_nll_loss(context::modes(), self.raw(), target.raw(), weight.raw(), reduction.raw(), ignore_index, &mut result))?; abi::adopt(result) }
    }

    /// The cross-entropy of logits against labels, or against probabilities of the logits' shape.
    #[doc(alias = "wick_cross_entropy")]
    #[inline]
    pub fn cross_entropy(&self, target: &Tensor, weight: Option<&Tensor>, reduction: Reduction, ignore_index: i64, label_smoothing: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cross_entropy(context::modes(), self.raw(), target.raw(), weight.raw(), reduction.raw(), ignore_index, label_smoothing, &mut result))?; abi::adopt(result) }
    }

    /// The cross-entropy of sigmoid(logits) against probabilities, computed stably.
    #[doc(alias = "wick_binary_cross_entropy_with_logits")]
    #[inline]
    pub fn binary_cross_entropy_with_logits(&self, target: &Tensor, weight: Option<&Tensor>, positive_weight: Option<&Tensor>, reduction: Reduction) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_binary_cross_entropy_with_logits(context::modes(), self.raw(), target.raw(), weight.raw(), positive_weight.raw(), reduction.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The squared difference.
    #[doc(alias = "wick_mse_loss")]
    #[inline]
    pub fn mse_loss(&self, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_mse_loss(context::modes(), self.raw(), target.raw(), reduction.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The absolute difference.
    #[doc(alias = "wick_l1_loss")]
    #[inline]
    pub fn l1_loss(&self, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_l1_loss(context::modes(), self.raw(), target.raw(), reduction.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Half the squared difference up to `delta`, which is positive, and from there a line with that slope.
    #[doc(alias = "wick_huber_loss")]
    #[inline]
    pub fn huber_loss(&self, target: &Tensor, delta: f64, reduction: Reduction) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_huber_loss(context::modes(), self.raw(), target.raw(), delta, reduction.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Connectionist temporal classification, of log-probabilities of shape \[steps, batch, classes\] or \[steps,
    /// classes\]. `targets` is \[batch, longest\], or all the targets end to end. A mean first divides each loss by its
    /// target's length. As in PyTorch, the gradient holds for inputs that come from a log-softmax, and has no
    /// derivative.
    #[doc(alias = "wick_ctc_loss")]
    #[inline]
    pub fn ctc_loss(&self, targets: &Tensor, input_lengths: &Tensor, target_lengths: &Tensor, blank: i64, zero_infinity: bool, reduction: Reduction) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ctc_loss(context::modes(), self.raw(), targets.raw(), input_lengths.raw(), target_lengths.raw(), blank, zero_infinity.raw(), reduction.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Matrix products.
impl Tensor {
    /// The product of vectors, matrices or broadcast batches of matrices, all of one type.
    #[doc(alias = "wick_matmul")]
    #[inline]
    pub fn matmul(&self, b: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_matmul(context::modes(), self.raw(), b.raw(), &mut result))?; abi::adopt(result) }
    }

    /// x times the transpose of `weight`, plus `bias`.
    #[doc(alias = "wick_linear")]
    #[inline]
    pub fn linear(&self, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_linear(context::modes(), self.raw(), weight.raw(), bias.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A sum of products in Einstein's notation, as in "bij,bjk->bik". Operands are contracted from left to right.
    #[doc(alias = "wick_einsum")]
    #[inline]
    pub fn einsum(equation: &str, operands: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        let count = operands.len();
        let equation = abi::text(equation)?;
        let operands = abi::handles::<Tensor>(operands);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_einsum(context::modes(), equation.raw(), operands.as_ptr(), count as i64, &mut result))?; abi::adopt(result) }
    }
}

/// The caching allocator of each device.
impl Device {
    /// Reads one of a device's counters, by PyTorch's name for it: `QUANTITY.POOL.MEASURE`, as in
    /// `allocated_bytes.all.peak`.
    ///
    /// The quantities are `allocated_bytes`, `active_bytes`, `reserved_bytes`, `allocation` and `segment`; the pools
    /// `all`, `small_pool` and `large_pool`; the measures `current`, `peak`, `allocated` and `freed`. There are also
    /// `inactive_split_bytes.all.current`, `num_alloc_retries`, `num_ooms` and `max_split_size`; and Wick's own
    /// `programs`, the fused programs run, and `program_steps`, their steps times their elements.
    #[doc(alias = "wick_device_statistic")]
    #[inline]
    pub fn statistic(self, name: &str) -> Result<i64> {
        let name = abi::text(name)?;
        let mut value = Default::default();
        unsafe { abi::check(sys::wick_device_statistic(self.raw(), name.raw(), &mut value))?; abi::adopt(value) }
    }

    /// Sets each peak to its current value.
    #[doc(alias = "wick_device_reset_peaks")]
    #[inline]
    pub fn reset_peaks(self) -> Result<()> {
        unsafe { abi::check(sys::wick_device_reset_peaks(self.raw())) }
    }

    /// Returns the device's cached, unused memory to the system.
    #[doc(alias = "wick_device_empty_cache")]
    #[inline]
    pub fn empty_cache(self) -> Result<()> {
        unsafe { abi::check(sys::wick_device_empty_cache(self.raw())) }
    }

    /// Limits the bytes that Wick reserves on a device from now on. 0 lifts the limit.
    #[doc(alias = "wick_device_set_memory_limit")]
    #[inline]
    pub fn set_memory_limit(self, bytes: i64) -> Result<()> {
        unsafe { abi::check(sys::wick_device_set_memory_limit(self.raw(), bytes)) }
    }
}

/// Normalization layers. Each result is scaled by `weight` and shifted by `bias`, where those are given.
impl Tensor {
    /// Normalizes each channel (dimension 1) over all other dimensions. In `training`, by the batch's own statistics,
    /// toward which any running ones move by `momentum`; otherwise by the running ones.
    #[doc(alias = "wick_batch_norm")]
    #[inline]
    pub fn batch_norm(&self, running_mean: Option<&Tensor>, running_variance: Option<&Tensor>, weight: Option<&Tensor>, bias: Option<&Tensor>, training: bool, momentum: f64, epsilon: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_batch_norm(context::modes(), self.raw(), running_mean.raw(), running_variance.raw(), weight.raw(), bias.raw(), training.raw(), momentum, epsilon, &mut result))?; abi::adopt(result) }
    }

    /// As [`Tensor::batch_norm`], but in `training` each item of the batch has statistics of its own.
    #[doc(alias = "wick_instance_norm")]
    #[inline]
    pub fn instance_norm(&self, running_mean: Option<&Tensor>, running_variance: Option<&Tensor>, weight: Option<&Tensor>, bias: Option<&Tensor>, training: bool, momentum: f64, epsilon: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_instance_norm(context::modes(), self.raw(), running_mean.raw(), running_variance.raw(), weight.raw(), bias.raw(), training.raw(), momentum, epsilon, &mut result))?; abi::adopt(result) }
    }

    /// Normalizes each group of channels in each item of the batch.
    #[doc(alias = "wick_group_norm")]
    #[inline]
    pub fn group_norm(&self, groups: i64, weight: Option<&Tensor>, bias: Option<&Tensor>, epsilon: f64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_group_norm(context::modes(), self.raw(), groups, weight.raw(), bias.raw(), epsilon, &mut result))?; abi::adopt(result) }
    }

    /// Normalizes over the last dimensions, which have the shape given.
    #[doc(alias = "wick_layer_norm")]
    #[inline]
    pub fn layer_norm(&self, shape: &[i64], weight: Option<&Tensor>, bias: Option<&Tensor>, epsilon: f64) -> Result<Tensor> {
        let ndim = shape.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_layer_norm(context::modes(), self.raw(), shape.as_ptr(), ndim as i64, weight.raw(), bias.raw(), epsilon, &mut result))?; abi::adopt(result) }
    }
}

/// Optimizers, with PyTorch's formulas. Each parameter is updated in one pass, and a GPU gets those passes in a batch.
///
/// Parameters are floating-point leaves, on any devices; one that is listed twice is updated once. 16-bit parameters
/// have float32 state. For groups with different settings, make an optimizer for each. Threads may share one.
impl Optimizer {
    /// Stochastic gradient descent. `nesterov` needs a momentum.
    #[doc(alias = "wick_sgd_new")]
    #[inline]
    pub fn sgd(parameters: &[impl Borrow<Tensor>], rate: f64, momentum: f64, weight_decay: f64, nesterov: bool) -> Result<Optimizer> {
        let count = parameters.len();
        let parameters = abi::handles::<Tensor>(parameters);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sgd_new(parameters.as_ptr(), count as i64, rate, momentum, weight_decay, nesterov.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Adam with decoupled weight decay. PyTorch's defaults are 0.001, 0.9, 0.999, 1e-8 and 0.01.
    #[doc(alias = "wick_adamw_new")]
    #[inline]
    pub fn adamw(parameters: &[impl Borrow<Tensor>], rate: f64, beta1: f64, beta2: f64, epsilon: f64, weight_decay: f64) -> Result<Optimizer> {
        let count = parameters.len();
        let parameters = abi::handles::<Tensor>(parameters);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_adamw_new(parameters.as_ptr(), count as i64, rate, beta1, beta2, epsilon, weight_decay, &mut result))?; abi::adopt(result) }
    }

    /// Updates each parameter that has a gradient, recording nothing for backward. Each counts its own steps.
    ///
    /// After a failure, each parameter and its state are wholly updated or untouched, and the error says how many are
    /// updated. The next step then updates only the rest, unless [`Optimizer::zero_grad`] or a restore comes first.
    #[doc(alias = "wick_optimizer_step")]
    #[inline]
    pub fn step(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_optimizer_step(context::modes(), self.raw())) }
    }

    /// Removes the parameters' gradients.
    #[doc(alias = "wick_optimizer_zero_grad")]
    #[inline]
    pub fn zero_grad(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_optimizer_zero_grad(self.raw())) }
    }

    /// Sets the learning rate of later steps.
    #[doc(alias = "wick_optimizer_set_rate")]
    #[inline]
    pub fn set_rate(&self, rate: f64) -> Result<()> {
        unsafe { abi::check(sys::wick_optimizer_set_rate(self.raw(), rate)) }
    }

    /// Tells the learning rate.
    #[doc(alias = "wick_optimizer_rate")]
    #[inline]
    pub fn rate(&self) -> Result<f64> {
        let mut rate = Default::default();
        unsafe { abi::check(sys::wick_optimizer_rate(self.raw(), &mut rate))?; abi::adopt(rate) }
    }

    /// What a resumed run needs, as tensors that later steps do not change: "rate", "steps" with a count for each
    /// parameter, and for the parameter at position N, "N.exp_avg" and "N.exp_avg_sq", or "N.momentum_buffer" if there
    /// is a momentum.
    #[doc(alias = "wick_optimizer_state")]
    #[inline]
    pub fn state(&self) -> Result<Dictionary> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_optimizer_state(self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Takes on a [`Optimizer::state`], from any device, of an optimizer of the same kind with parameters of the same
    /// shapes. Settings other than the rate stay as they are. A failure changes nothing.
    #[doc(alias = "wick_optimizer_restore")]
    #[inline]
    pub fn restore(&self, state: &Dictionary) -> Result<()> {
        unsafe { abi::check(sys::wick_optimizer_restore(self.raw(), state.raw())) }
    }
}

/// Sorting, searching, and running sums, products and extremes.
impl Tensor {
    /// Sorts along a dimension, stably, with NaN as the greatest. Gives the elements and where they were.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_sort")]
    #[inline]
    pub fn sort(&self, dim: i64, descending: bool) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_sort(context::modes(), self.raw(), dim, descending.raw(), &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The first `count` elements of what [`Tensor::sort`] would give.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_topk")]
    #[inline]
    pub fn topk(&self, count: i64, dim: i64, largest: bool) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_topk(context::modes(), self.raw(), count, dim, largest.raw(), &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The running sum along a dimension, computed in `dtype`. Integers give int64 by default.
    #[doc(alias = "wick_cumsum")]
    #[inline]
    pub fn cumsum(&self, dim: i64, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cumsum(context::modes(), self.raw(), dim, dtype.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The running product, likewise.
    #[doc(alias = "wick_cumprod")]
    #[inline]
    pub fn cumprod(&self, dim: i64, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cumprod(context::modes(), self.raw(), dim, dtype.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The running maximum along a dimension, and where it was last seen. NaN is the greatest.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_cummax")]
    #[inline]
    pub fn cummax(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_cummax(context::modes(), self.raw(), dim, &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The running minimum, likewise. NaN is the least.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_cummin")]
    #[inline]
    pub fn cummin(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_cummin(context::modes(), self.raw(), dim, &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The logarithm of the running sum of exponentials, without overflow.
    #[doc(alias = "wick_logcumsumexp")]
    #[inline]
    pub fn logcumsumexp(&self, dim: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logcumsumexp(context::modes(), self.raw(), dim, &mut result))?; abi::adopt(result) }
    }

    /// The int64 places at which `values` would go into the ascending last dimension of `self`: before equal elements,
    /// or after them if `right`. `self` is a vector, or differs from `values` in only its last size.
    #[doc(alias = "wick_searchsorted")]
    #[inline]
    pub fn searchsorted(&self, values: impl Operand, right: bool) -> Result<Tensor> {
        let values = values.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_searchsorted(context::modes(), self.raw(), values.raw(), right.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether each element of `self` equals some element of `members`.
    #[doc(alias = "wick_isin")]
    #[inline]
    pub fn isin(&self, members: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_isin(context::modes(), self.raw(), members.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The distinct slices along a dimension, in ascending order; or if `consecutive`, one from each run of equal
    /// slices. `inverse` tells which of them each slice of `self` is, and `counts` how often each occurs. It waits for
    /// the device.
    ///
    /// Only `unique_with_inverse_and_counts` gives `inverse`, `counts`.
    #[doc(alias = "wick_unique")]
    #[inline]
    pub fn unique(&self, dim: i64, consecutive: bool) -> Result<Tensor> {
        let mut values = Default::default();
        unsafe { abi::check(sys::wick_unique(context::modes(), self.raw(), dim, consecutive.raw(), &mut values, std::ptr::null_mut(), std::ptr::null_mut()))?; abi::adopt(values) }
    }
    /// The distinct slices along a dimension, in ascending order; or if `consecutive`, one from each run of equal
    /// slices. `inverse` tells which of them each slice of `self` is, and `counts` how often each occurs. It waits for
    /// the device.
    ///
    /// Returns `(values, inverse, counts)`.
    #[doc(alias = "wick_unique")]
    #[inline]
    pub fn unique_with_inverse_and_counts(&self, dim: i64, consecutive: bool) -> Result<(Tensor, Tensor, Tensor)> {
        let mut values = Default::default();
        let mut inverse = Default::default();
        let mut counts = Default::default();
        let given = unsafe { abi::check(sys::wick_unique(context::modes(), self.raw(), dim, consecutive.raw(), &mut values, &mut inverse, &mut counts))?; (abi::adopt(values), abi::adopt(inverse), abi::adopt(counts)) };
        Ok((given.0?, given.1?, given.2?))
    }
}

/// Seeds the default generator of every device, those not yet used too.
#[doc(alias = "wick_manual_seed")]
#[inline]
pub fn manual_seed(seed: u64) -> Result<()> {
    unsafe { abi::check(sys::wick_manual_seed(seed)) }
}

/// Seeded random numbers. The generator 0 stands for the default one of the tensor's device.
impl Device {
    /// Seeds the default generator of one device.
    #[doc(alias = "wick_device_manual_seed")]
    #[inline]
    pub fn manual_seed(self, seed: u64) -> Result<()> {
        unsafe { abi::check(sys::wick_device_manual_seed(self.raw(), seed)) }
    }
}

/// Seeded random numbers. The generator 0 stands for the default one of the tensor's device.
impl Generator {
    /// Makes a generator. It serves any device, with a different sequence on each kind.
    #[doc(alias = "wick_generator_new")]
    #[inline]
    pub fn new(seed: u64) -> Result<Generator> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_generator_new(seed, &mut result))?; abi::adopt(result) }
    }

    /// A handle to a device's default generator.
    #[doc(alias = "wick_generator_default")]
    #[inline]
    pub fn default(device: impl Into<Option<Device>>) -> Result<Generator> {
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_generator_default(device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Starts a generator's sequence anew.
    #[doc(alias = "wick_generator_seed")]
    #[inline]
    pub fn seed(&self, seed: u64) -> Result<()> {
        unsafe { abi::check(sys::wick_generator_seed(self.raw(), seed)) }
    }

    /// The seed that a generator's sequence started from.
    #[doc(alias = "wick_generator_initial_seed")]
    #[inline]
    pub fn initial_seed(&self) -> Result<u64> {
        let mut seed = Default::default();
        unsafe { abi::check(sys::wick_generator_initial_seed(self.raw(), &mut seed))?; abi::adopt(seed) }
    }

    /// A generator's place in its sequence, on any device, as a uint8 tensor on the CPU. The bytes are those of
    /// PyTorch's CPU generator.
    #[doc(alias = "wick_generator_state")]
    #[inline]
    pub fn state(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_generator_state(self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Returns a generator to a state from [`Generator::state`] or from PyTorch. Other bytes are refused, and change
    /// nothing.
    #[doc(alias = "wick_generator_restore")]
    #[inline]
    pub fn restore(&self, state: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_generator_restore(self.raw(), state.raw())) }
    }
}

/// Seeded random numbers. The generator 0 stands for the default one of the tensor's device.
impl Tensor {
    /// Fills a floating-point tensor uniformly from \[low, high).
    #[doc(alias = "wick_uniform_inplace")]
    #[inline]
    pub fn uniform_inplace(&self, low: f64, high: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_uniform_inplace(context::modes(), self.raw(), low, high, generator.raw())) }
    }

    /// Fills a floating-point tensor from a normal distribution.
    #[doc(alias = "wick_normal_inplace")]
    #[inline]
    pub fn normal_inplace(&self, mean: f64, deviation: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_normal_inplace(context::modes(), self.raw(), mean, deviation, generator.raw())) }
    }

    /// Fills a tensor with whole numbers, uniformly from \[low, high).
    #[doc(alias = "wick_randint_inplace")]
    #[inline]
    pub fn randint_inplace(&self, low: i64, high: i64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_randint_inplace(context::modes(), self.raw(), low, high, generator.raw())) }
    }

    /// Fills a tensor with ones, each with probability `p`, and zeros.
    #[doc(alias = "wick_bernoulli_inplace")]
    #[inline]
    pub fn bernoulli_inplace(&self, p: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_bernoulli_inplace(context::modes(), self.raw(), p, generator.raw())) }
    }

    /// The numbers from 0 to `count` - 1 in random order, int64 by default.
    #[doc(alias = "wick_randperm")]
    #[inline]
    pub fn randperm(count: i64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>, generator: Option<&Generator>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_randperm(context::modes(), count, dtype.raw(), device.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Zeroes each element with probability `p` and scales the rest by 1 / (1 - p).
    #[doc(alias = "wick_dropout")]
    #[inline]
    pub fn dropout(&self, p: f64, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_dropout(context::modes(), self.raw(), p, generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// As [`Tensor::dropout`], with one draw for each whole channel of an input of shape \[batch, channels, ...\].
    #[doc(alias = "wick_channel_dropout")]
    #[inline]
    pub fn channel_dropout(&self, p: f64, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_channel_dropout(context::modes(), self.raw(), p, generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Draws `count` places from a vector of weights, or from each row of a matrix, in proportion to those weights.
    #[doc(alias = "wick_multinomial")]
    #[inline]
    pub fn multinomial(&self, count: i64, replacement: bool, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_multinomial(context::modes(), self.raw(), count, replacement.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Fills a tensor with the numbers of trials up to a first success of probability `p`.
    #[doc(alias = "wick_geometric_inplace")]
    #[inline]
    pub fn geometric_inplace(&self, p: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_geometric_inplace(context::modes(), self.raw(), p, generator.raw())) }
    }

    /// Fills a floating-point tensor from the part of a normal distribution that lies in \[low, high\].
    #[doc(alias = "wick_truncated_normal_inplace")]
    #[inline]
    pub fn truncated_normal_inplace(&self, mean: f64, deviation: f64, low: f64, high: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_truncated_normal_inplace(context::modes(), self.raw(), mean, deviation, low, high, generator.raw())) }
    }

    /// Fills a floating-point tensor with `gain` times a random matrix whose rows or columns are orthonormal. The
    /// dimensions after the first count as one.
    #[doc(alias = "wick_orthogonal_inplace")]
    #[inline]
    pub fn orthogonal_inplace(&self, gain: f64, generator: Option<&Generator>) -> Result<()> {
        unsafe { abi::check(sys::wick_orthogonal_inplace(context::modes(), self.raw(), gain, generator.raw())) }
    }

    /// A Poisson count for each rate. A negative rate is an error on the CPU, and gives NaN on a GPU.
    #[doc(alias = "wick_poisson")]
    #[inline]
    pub fn poisson(&self, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_poisson(context::modes(), self.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The successes in each number of trials. `p` is of the same floating-point type, and broadcasts to `self`.
    #[doc(alias = "wick_binomial")]
    #[inline]
    pub fn binomial(&self, p: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_binomial(context::modes(), self.raw(), p.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A sample of the gamma distribution of scale 1 for each shape, with a gradient in that shape.
    #[doc(alias = "wick_standard_gamma")]
    #[inline]
    pub fn standard_gamma(&self, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_standard_gamma(context::modes(), self.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A sample of the Dirichlet distribution along the last dimension. It has no derivative: for one, normalise
    /// [`Tensor::standard_gamma`].
    #[doc(alias = "wick_dirichlet")]
    #[inline]
    pub fn dirichlet(&self, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_dirichlet(context::modes(), self.raw(), generator.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Reductions over the dimensions in `dims`, or over all when `count` is 0. With `keepdim`, those stay, with size 1.
impl Tensor {
    /// The sum, computed in `dtype`. Integers sum to int64 by default.
    #[doc(alias = "wick_sum")]
    #[inline]
    pub fn sum(&self, dims: &[i64], keepdim: bool, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let count = dims.len();
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sum(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), dtype.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The mean, computed in the floating-point `dtype`.
    #[doc(alias = "wick_mean")]
    #[inline]
    pub fn mean(&self, dims: &[i64], keepdim: bool, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let count = dims.len();
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_mean(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), dtype.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The product, computed in `dtype`. Integers multiply to int64 by default.
    #[doc(alias = "wick_prod")]
    #[inline]
    pub fn prod(&self, dims: &[i64], keepdim: bool, dtype: impl Into<Option<DType>>) -> Result<Tensor> {
        let count = dims.len();
        let dtype = dtype.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_prod(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), dtype.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The greatest element. Ties share the gradient.
    #[doc(alias = "wick_amax")]
    #[inline]
    pub fn amax(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_amax(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The least element. Ties share the gradient.
    #[doc(alias = "wick_amin")]
    #[inline]
    pub fn amin(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_amin(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether any element is nonzero.
    #[doc(alias = "wick_any")]
    #[inline]
    pub fn any(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_any(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Whether every element is nonzero.
    #[doc(alias = "wick_all")]
    #[inline]
    pub fn all(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_all(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The variance, divided by the number of elements less `correction`.
    #[doc(alias = "wick_var")]
    #[inline]
    pub fn var(&self, dims: &[i64], keepdim: bool, correction: f64) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_var(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), correction, &mut result))?; abi::adopt(result) }
    }

    /// The square root of [`Tensor::var`].
    #[doc(alias = "wick_std")]
    #[inline]
    pub fn std(&self, dims: &[i64], keepdim: bool, correction: f64) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_std(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), correction, &mut result))?; abi::adopt(result) }
    }

    /// log(sum(exp(x))), computed stably.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_logsumexp")]
    #[inline]
    pub fn logsumexp(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_logsumexp(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The vector norm of order `p`, which may be 0 or infinite.
    #[doc(alias = "wick_norm")]
    #[inline]
    pub fn norm(&self, dims: &[i64], keepdim: bool, p: f64) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_norm(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), p, &mut result))?; abi::adopt(result) }
    }

    /// The position of the first greatest element along one dimension, or of the flattened tensor if none is given.
    #[doc(alias = "wick_argmax")]
    #[inline]
    pub fn argmax(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_argmax(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// As [`Tensor::argmax`], for the least.
    #[doc(alias = "wick_argmin")]
    #[inline]
    pub fn argmin(&self, dims: &[i64], keepdim: bool) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_argmin(context::modes(), self.raw(), dims.as_ptr(), count as i64, keepdim.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The greatest elements along a dimension, and their positions.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_max")]
    #[inline]
    pub fn max(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_max(context::modes(), self.raw(), dim, keepdim.raw(), &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The least elements along a dimension, and their positions.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_min")]
    #[inline]
    pub fn min(&self, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_min(context::modes(), self.raw(), dim, keepdim.raw(), &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }
}

/// Step replay: a training or inference step that a GPU repeats as a CUDA or HIP graph, at almost no cost to the host.
///
/// The first two runs call the step, and the second is captured. Later runs launch the graph and do not call it. So the
/// step must do the same each time: its own numbers and decisions are frozen. What may change is the elements of the
/// tensors that it uses, random numbers, and the rates of Wick's optimizers. On the CPU, every run calls the step.
impl Replay {
    /// Tells how many results the step has.
    #[doc(alias = "wick_replay_result_count")]
    #[inline]
    pub fn result_count(&self) -> Result<i64> {
        let mut count = Default::default();
        unsafe { abi::check(sys::wick_replay_result_count(self.raw(), &mut count))?; abi::adopt(count) }
    }

    /// Tells how many runs have launched a graph.
    #[doc(alias = "wick_replay_launches")]
    #[inline]
    pub fn launches(&self) -> Result<i64> {
        let mut count = Default::default();
        unsafe { abi::check(sys::wick_replay_launches(self.raw(), &mut count))?; abi::adopt(count) }
    }
}

/// Files in the safetensors format. Names and metadata are UTF-8, and a header has at most 100,000,000 bytes.
impl Dictionary {
    /// Writes a dictionary's tensors, of any layout and device, and its metadata. The file is replaced in one step once
    /// all is on the disk, so a failure or a kill leaves the earlier one whole. Its permissions are kept, and a
    /// symbolic link is followed.
    #[doc(alias = "wick_safetensors_save")]
    #[inline]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = abi::text(path.as_ref())?;
        unsafe { abi::check(sys::wick_safetensors_save(self.raw(), path.raw())) }
    }

    /// Reads a file's tensors onto a device, in the order of its header, and its metadata. They do not depend on the
    /// file afterwards. The error is [`ErrorKind::File`] if it cannot be read, [`ErrorKind::Format`] if it is damaged
    /// or of another format, and [`ErrorKind::DType`] if it has a type that Wick lacks.
    #[doc(alias = "wick_safetensors_load")]
    #[inline]
    pub fn load(path: impl AsRef<Path>, device: impl Into<Option<Device>>) -> Result<Dictionary> {
        let path = abi::text(path.as_ref())?;
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_safetensors_load(context::modes(), path.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Layers over sequences: embeddings, attention and recurrence.
impl Tensor {
    /// The rows of `self` that `indices` name. The row `padding_index` gets no gradient; -1 names none. With
    /// `scale_by_frequency`, a row's gradient is divided by the number of its uses.
    #[doc(alias = "wick_embedding")]
    #[inline]
    pub fn embedding(&self, indices: &Tensor, padding_index: i64, scale_by_frequency: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_embedding(context::modes(), self.raw(), indices.raw(), padding_index, scale_by_frequency.raw(), &mut result))?; abi::adopt(result) }
    }

    /// dropout(softmax(scale * query key^T + mask)) value, over the last two dimensions, in memory that does not grow
    /// with queries times keys. The other dimensions broadcast. A bool mask is true where a query may look, and
    /// `is_causal` lets query i see the keys up to i. A `scale` of NaN stands for 1 / sqrt(width). A query that sees no
    /// key gives zeros.
    #[doc(alias = "wick_attention")]
    #[inline]
    pub fn attention(&self, key: &Tensor, value: &Tensor, mask: Option<&Tensor>, is_causal: bool, scale: f64, dropout: f64, generator: Option<&Generator>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_attention(context::modes(), self.raw(), key.raw(), value.raw(), mask.raw(), is_causal.raw(), scale, dropout, generator.raw(), &mut result))?; abi::adopt(result) }
    }

    /// One direction of one recurrent layer, over an input of shape \[steps, batch, features\]. The first states are
    /// \[batch, width\], zeros if absent, and only an LSTM has a cell. Gives the hidden state at each step, in the
    /// input's order even if `reversed`, and an LSTM's last cell state (0 for other cells).
    ///
    /// Returns `(hidden, last_cell)`. What is absent is `None`.
    #[doc(alias = "wick_recurrent")]
    #[inline]
    pub fn recurrent(cell: Cell, x: &Tensor, first_hidden: Option<&Tensor>, first_cell: Option<&Tensor>, input_weight: &Tensor, hidden_weight: &Tensor, input_bias: Option<&Tensor>, hidden_bias: Option<&Tensor>, reversed: bool) -> Result<(Tensor, Option<Tensor>)> {
        let mut hidden = Default::default();
        let mut last_cell = Default::default();
        let given = unsafe { abi::check(sys::wick_recurrent(context::modes(), cell.raw(), x.raw(), first_hidden.raw(), first_cell.raw(), input_weight.raw(), hidden_weight.raw(), input_bias.raw(), hidden_bias.raw(), reversed.raw(), &mut hidden, &mut last_cell))?; (abi::adopt(hidden), abi::adopt(last_cell)) };
        Ok((given.0?, given.1?))
    }
}

/// A setting's value, or `None` if it is unset.
///
/// What is absent is `None`.
#[doc(alias = "wick_get_setting")]
#[inline]
pub fn get_setting(name: &str) -> Result<Option<String>> {
    let name = abi::text(name)?;
    let mut value = std::ptr::null();
    unsafe { abi::check(sys::wick_get_setting(name.raw(), &mut value))?; abi::adopt(value) }
}

/// Settings and the log.
///
/// A setting is an environment variable that Wick or a GPU driver reads. Hosts such as .NET have an environment of
/// their own, which C does not see, so they set it here.
impl DeviceKind {
    /// How a kind of GPU loads its modules, "LAZY" or "EAGER", and who chose that: "user", "wick" or "driver". It
    /// initialises the driver.
    ///
    /// Returns `(mode, chooser)`.
    #[doc(alias = "wick_module_loading")]
    #[inline]
    pub fn module_loading(self) -> Result<(String, String)> {
        let mut mode = std::ptr::null();
        let mut chooser = std::ptr::null();
        let given = unsafe { abi::check(sys::wick_module_loading(self.raw(), &mut mode, &mut chooser))?; (abi::adopt(mode), abi::adopt(chooser)) };
        Ok((given.0?, given.1?))
    }
}

/// Convolution, pooling, padding and interpolation.
///
/// `ndim` counts the spatial dimensions, from 1 to 3. An input is \[batch, channels, spatial...\]. For convolution and
/// pooling, it may lack the batch.
impl Tensor {
    /// Convolves with a weight of shape \[output channels, input channels / groups, kernel...\], and adds `bias`.
    #[doc(alias = "wick_conv")]
    #[inline]
    pub fn conv(&self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64], padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        let ndim = abi::common_length("conv", &[("stride", Some(stride.len())), ("padding", Some(padding.len())), ("dilation", Some(dilation.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_conv(context::modes(), self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), padding.as_ptr(), dilation.as_ptr(), ndim as i64, groups, &mut result))?; abi::adopt(result) }
    }

    /// The transpose of [`Tensor::conv`], with a weight of shape \[input channels, output channels / groups,
    /// kernel...\].
    #[doc(alias = "wick_conv_transpose")]
    #[inline]
    pub fn conv_transpose(&self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64], padding: &[i64], output_padding: &[i64], dilation: &[i64], groups: i64) -> Result<Tensor> {
        let ndim = abi::common_length("conv_transpose", &[("stride", Some(stride.len())), ("padding", Some(padding.len())), ("output_padding", Some(output_padding.len())), ("dilation", Some(dilation.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_conv_transpose(context::modes(), self.raw(), weight.raw(), bias.raw(), stride.as_ptr(), padding.as_ptr(), output_padding.as_ptr(), dilation.as_ptr(), ndim as i64, groups, &mut result))?; abi::adopt(result) }
    }

    /// The greatest element of each window, and its row-major place among the spatial dimensions.
    ///
    /// Only `max_pool_with_indices` gives `indices`.
    #[doc(alias = "wick_max_pool")]
    #[inline]
    pub fn max_pool(&self, kernel: &[i64], stride: &[i64], padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<Tensor> {
        let ndim = abi::common_length("max_pool", &[("kernel", Some(kernel.len())), ("stride", Some(stride.len())), ("padding", Some(padding.len())), ("dilation", Some(dilation.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_max_pool(context::modes(), self.raw(), kernel.as_ptr(), stride.as_ptr(), padding.as_ptr(), dilation.as_ptr(), ndim as i64, ceil_mode.raw(), &mut result, std::ptr::null_mut()))?; abi::adopt(result) }
    }
    /// The greatest element of each window, and its row-major place among the spatial dimensions.
    ///
    /// Returns `(result, indices)`.
    #[doc(alias = "wick_max_pool")]
    #[inline]
    pub fn max_pool_with_indices(&self, kernel: &[i64], stride: &[i64], padding: &[i64], dilation: &[i64], ceil_mode: bool) -> Result<(Tensor, Tensor)> {
        let ndim = abi::common_length("max_pool", &[("kernel", Some(kernel.len())), ("stride", Some(stride.len())), ("padding", Some(padding.len())), ("dilation", Some(dilation.len()))])?;
        let mut result = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_max_pool(context::modes(), self.raw(), kernel.as_ptr(), stride.as_ptr(), padding.as_ptr(), dilation.as_ptr(), ndim as i64, ceil_mode.raw(), &mut result, &mut indices))?; (abi::adopt(result), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The mean of each window; or, unless `divisor` is 0, its sum divided by that.
    #[doc(alias = "wick_avg_pool")]
    #[inline]
    pub fn avg_pool(&self, kernel: &[i64], stride: &[i64], padding: &[i64], ceil_mode: bool, count_padding: bool, divisor: i64) -> Result<Tensor> {
        let ndim = abi::common_length("avg_pool", &[("kernel", Some(kernel.len())), ("stride", Some(stride.len())), ("padding", Some(padding.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_avg_pool(context::modes(), self.raw(), kernel.as_ptr(), stride.as_ptr(), padding.as_ptr(), ndim as i64, ceil_mode.raw(), count_padding.raw(), divisor, &mut result))?; abi::adopt(result) }
    }

    /// As [`Tensor::max_pool`], with windows chosen to give the spatial sizes asked for.
    ///
    /// Only `adaptive_max_pool_with_indices` gives `indices`.
    #[doc(alias = "wick_adaptive_max_pool")]
    #[inline]
    pub fn adaptive_max_pool(&self, sizes: &[i64]) -> Result<Tensor> {
        let ndim = sizes.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_adaptive_max_pool(context::modes(), self.raw(), sizes.as_ptr(), ndim as i64, &mut result, std::ptr::null_mut()))?; abi::adopt(result) }
    }
    /// As [`Tensor::max_pool`], with windows chosen to give the spatial sizes asked for.
    ///
    /// Returns `(result, indices)`.
    #[doc(alias = "wick_adaptive_max_pool")]
    #[inline]
    pub fn adaptive_max_pool_with_indices(&self, sizes: &[i64]) -> Result<(Tensor, Tensor)> {
        let ndim = sizes.len();
        let mut result = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_adaptive_max_pool(context::modes(), self.raw(), sizes.as_ptr(), ndim as i64, &mut result, &mut indices))?; (abi::adopt(result), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// As [`Tensor::avg_pool`], with windows chosen to give the spatial sizes asked for.
    #[doc(alias = "wick_adaptive_avg_pool")]
    #[inline]
    pub fn adaptive_avg_pool(&self, sizes: &[i64]) -> Result<Tensor> {
        let ndim = sizes.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_adaptive_avg_pool(context::modes(), self.raw(), sizes.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }

    /// Pads by pairs of amounts, before and after, from the last dimension backward. A negative amount crops.
    #[doc(alias = "wick_pad")]
    #[inline]
    pub fn pad(&self, amounts: &[i64], mode: Padding, value: f64) -> Result<Tensor> {
        let count = amounts.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_pad(context::modes(), self.raw(), amounts.as_ptr(), count as i64, mode.raw(), value, &mut result))?; abi::adopt(result) }
    }

    /// Resamples the last `ndim` dimensions to `sizes`. A positive scale stands for the ratio of the new size to the
    /// old.
    #[doc(alias = "wick_interpolate")]
    #[inline]
    pub fn interpolate(&self, sizes: &[i64], scales: Option<&[f64]>, mode: Interpolation, align_corners: bool) -> Result<Tensor> {
        let ndim = abi::common_length("interpolate", &[("sizes", Some(sizes.len())), ("scales", scales.map(<[_]>::len))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_interpolate(context::modes(), self.raw(), sizes.as_ptr(), abi::pointer(scales), ndim as i64, mode.raw(), align_corners.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Samples `self` at the points of a grid of shape \[batch, sizes..., ndim\], whose coordinates run from -1 to 1
    /// and name the last dimension first. The mode is [`Interpolation::Nearest`] or [`Interpolation::Linear`]. Outside
    /// lie zeros, a reflection or the edge.
    #[doc(alias = "wick_grid_sample")]
    #[inline]
    pub fn grid_sample(&self, grid: &Tensor, mode: Interpolation, outside: Padding, align_corners: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_grid_sample(context::modes(), self.raw(), grid.raw(), mode.raw(), outside.raw(), align_corners.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The grid of these sizes, for [`Tensor::grid_sample`], that affine maps of shape \[batch, ndim, ndim + 1\] give.
    #[doc(alias = "wick_affine_grid")]
    #[inline]
    pub fn affine_grid(&self, sizes: &[i64], align_corners: bool) -> Result<Tensor> {
        let ndim = sizes.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_affine_grid(context::modes(), self.raw(), sizes.as_ptr(), ndim as i64, align_corners.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Each window as a column: \[batch, channels times the kernel's elements, windows\]. PyTorch's
    /// `functional.unfold`.
    #[doc(alias = "wick_patches")]
    #[inline]
    pub fn patches(&self, kernel: &[i64], stride: &[i64], padding: &[i64], dilation: &[i64]) -> Result<Tensor> {
        let ndim = abi::common_length("patches", &[("kernel", Some(kernel.len())), ("stride", Some(stride.len())), ("padding", Some(padding.len())), ("dilation", Some(dilation.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_patches(context::modes(), self.raw(), kernel.as_ptr(), stride.as_ptr(), padding.as_ptr(), dilation.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }

    /// Adds up columns like those of [`Tensor::patches`] into an image of the spatial sizes given.
    #[doc(alias = "wick_fold")]
    #[inline]
    pub fn fold(&self, sizes: &[i64], kernel: &[i64], stride: &[i64], padding: &[i64], dilation: &[i64]) -> Result<Tensor> {
        let ndim = abi::common_length("fold", &[("sizes", Some(sizes.len())), ("kernel", Some(kernel.len())), ("stride", Some(stride.len())), ("padding", Some(padding.len())), ("dilation", Some(dilation.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_fold(context::modes(), self.raw(), sizes.as_ptr(), kernel.as_ptr(), stride.as_ptr(), padding.as_ptr(), dilation.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }
}

/// Special functions. They turn integers into float32.
impl Tensor {
    /// The logarithm of the gamma function's magnitude.
    #[doc(alias = "wick_lgamma")]
    #[inline]
    pub fn lgamma(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_lgamma(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::lgamma`] in place.
    #[doc(alias = "wick_lgamma_inplace")]
    #[inline]
    pub fn lgamma_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_lgamma_inplace(context::modes(), self.raw())) }
    }

    /// The derivative of [`Tensor::lgamma`].
    #[doc(alias = "wick_digamma")]
    #[inline]
    pub fn digamma(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_digamma(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::digamma`] in place.
    #[doc(alias = "wick_digamma_inplace")]
    #[inline]
    pub fn digamma_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_digamma_inplace(context::modes(), self.raw())) }
    }

    /// The derivative of [`Tensor::digamma`] of a given order.
    #[doc(alias = "wick_polygamma")]
    #[inline]
    pub fn polygamma(&self, order: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_polygamma(context::modes(), self.raw(), order, &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::polygamma`] in place.
    #[doc(alias = "wick_polygamma_inplace")]
    #[inline]
    pub fn polygamma_inplace(&self, order: i64) -> Result<()> {
        unsafe { abi::check(sys::wick_polygamma_inplace(context::modes(), self.raw(), order)) }
    }

    /// The logarithm of the multivariate gamma function of dimension `p`.
    #[doc(alias = "wick_mvlgamma")]
    #[inline]
    pub fn mvlgamma(&self, p: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_mvlgamma(context::modes(), self.raw(), p, &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::mvlgamma`] in place.
    #[doc(alias = "wick_mvlgamma_inplace")]
    #[inline]
    pub fn mvlgamma_inplace(&self, p: i64) -> Result<()> {
        unsafe { abi::check(sys::wick_mvlgamma_inplace(context::modes(), self.raw(), p)) }
    }

    /// Hurwitz's zeta function: the sum of (q + k)^-s from k = 0. It has no derivative in s.
    ///
    /// Here s is `self`.
    #[doc(alias = "wick_zeta")]
    #[inline]
    pub fn zeta(&self, q: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_zeta(context::modes(), self.raw(), q.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The regularised lower incomplete gamma function, of floating-point tensors. It has no derivative in a.
    ///
    /// Here a is `self`.
    #[doc(alias = "wick_igamma")]
    #[inline]
    pub fn igamma(&self, x: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_igamma(context::modes(), self.raw(), x.raw(), &mut result))?; abi::adopt(result) }
    }

    /// 1 - [`Tensor::igamma`], accurate where that is small.
    #[doc(alias = "wick_igammac")]
    #[inline]
    pub fn igammac(&self, x: &Tensor) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_igammac(context::modes(), self.raw(), x.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The inverse of the error function.
    #[doc(alias = "wick_erfinv")]
    #[inline]
    pub fn erfinv(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_erfinv(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::erfinv`] in place.
    #[doc(alias = "wick_erfinv_inplace")]
    #[inline]
    pub fn erfinv_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_erfinv_inplace(context::modes(), self.raw())) }
    }

    /// exp(x * x) * erfc(x).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_erfcx")]
    #[inline]
    pub fn erfcx(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_erfcx(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The standard normal distribution function.
    #[doc(alias = "wick_ndtr")]
    #[inline]
    pub fn ndtr(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ndtr(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The inverse of [`Tensor::ndtr`].
    #[doc(alias = "wick_ndtri")]
    #[inline]
    pub fn ndtri(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ndtri(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The modified Bessel function of the first kind and order 0.
    #[doc(alias = "wick_i0")]
    #[inline]
    pub fn i0(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_i0(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::i0`] in place.
    #[doc(alias = "wick_i0_inplace")]
    #[inline]
    pub fn i0_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_i0_inplace(context::modes(), self.raw())) }
    }

    /// The modified Bessel function of the first kind and order 1.
    #[doc(alias = "wick_i1")]
    #[inline]
    pub fn i1(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_i1(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::i0`] times exp(-|x|).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_i0e")]
    #[inline]
    pub fn i0e(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_i0e(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::i1`] times exp(-|x|).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_i1e")]
    #[inline]
    pub fn i1e(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_i1e(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The Bessel function of the first kind and order 0. It records no gradient.
    #[doc(alias = "wick_bessel_j0")]
    #[inline]
    pub fn bessel_j0(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bessel_j0(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The Bessel function of the first kind and order 1. It records no gradient.
    #[doc(alias = "wick_bessel_j1")]
    #[inline]
    pub fn bessel_j1(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bessel_j1(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The Bessel function of the second kind and order 0. It records no gradient.
    #[doc(alias = "wick_bessel_y0")]
    #[inline]
    pub fn bessel_y0(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bessel_y0(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The Bessel function of the second kind and order 1. It records no gradient.
    #[doc(alias = "wick_bessel_y1")]
    #[inline]
    pub fn bessel_y1(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bessel_y1(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The modified Bessel function of the second kind and order 0. It records no gradient.
    #[doc(alias = "wick_bessel_k0")]
    #[inline]
    pub fn bessel_k0(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bessel_k0(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The modified Bessel function of the second kind and order 1. It records no gradient.
    #[doc(alias = "wick_bessel_k1")]
    #[inline]
    pub fn bessel_k1(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bessel_k1(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bessel_k0`] times exp(x). It records no gradient.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_scaled_bessel_k0")]
    #[inline]
    pub fn scaled_bessel_k0(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_scaled_bessel_k0(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::bessel_k1`] times exp(x). It records no gradient.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_scaled_bessel_k1")]
    #[inline]
    pub fn scaled_bessel_k1(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_scaled_bessel_k1(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Airy's function Ai. It records no gradient.
    #[doc(alias = "wick_airy_ai")]
    #[inline]
    pub fn airy_ai(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_airy_ai(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// A family's polynomial at x. The degree is truncated; one that is negative or fits no int64 gives 0, and one
    /// above 2^20 gives NaN unless there is a closed form. It records no gradient.
    #[doc(alias = "wick_orthogonal_polynomial")]
    #[inline]
    pub fn orthogonal_polynomial(family: Polynomial, x: &Tensor, degree: impl Operand) -> Result<Tensor> {
        let degree = degree.lend()?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_orthogonal_polynomial(context::modes(), family.raw(), x.raw(), degree.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// Order statistics and histograms.
impl Tensor {
    /// The `k`th least element along a dimension, counting from 1, and where it is.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_kthvalue")]
    #[inline]
    pub fn kthvalue(&self, k: i64, dim: i64, keep: bool) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_kthvalue(context::modes(), self.raw(), k, dim, keep.raw(), &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// The middle element along a dimension, or the lower of the two. A NaN makes it NaN, unless `skip_nan`. Elements
    /// that equal it share the gradient.
    #[doc(alias = "wick_median")]
    #[inline]
    pub fn median(&self, dim: i64, keep: bool, skip_nan: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_median(context::modes(), self.raw(), dim, keep.raw(), skip_nan.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Quantiles along a dimension of a float32 or float64 tensor, interpolated linearly. `q` has that type and lies
    /// from 0 to 1. If it is a vector, its dimension comes first in the result. It waits for the device.
    #[doc(alias = "wick_quantile")]
    #[inline]
    pub fn quantile(&self, q: &Tensor, dim: i64, keep: bool, skip_nan: bool) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_quantile(context::modes(), self.raw(), q.raw(), dim, keep.raw(), skip_nan.raw(), &mut result))?; abi::adopt(result) }
    }

    /// The least of the commonest elements along a dimension, and where it last occurs.
    ///
    /// Returns `(values, indices)`.
    #[doc(alias = "wick_mode")]
    #[inline]
    pub fn mode(&self, dim: i64, keep: bool) -> Result<(Tensor, Tensor)> {
        let mut values = Default::default();
        let mut indices = Default::default();
        let given = unsafe { abi::check(sys::wick_mode(context::modes(), self.raw(), dim, keep.raw(), &mut values, &mut indices))?; (abi::adopt(values), abi::adopt(indices)) };
        Ok((given.0?, given.1?))
    }

    /// How often each number from 0 up occurs in a vector of integers, or the sum of its `weights`. The result has at
    /// least `least_length` elements. It waits for the device.
    #[doc(alias = "wick_bincount")]
    #[inline]
    pub fn bincount(&self, weights: Option<&Tensor>, least_length: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bincount(context::modes(), self.raw(), weights.raw(), least_length, &mut result))?; abi::adopt(result) }
    }

    /// How many elements lie between each two neighbours in a vector of ascending `edges`, or the sum of their
    /// `weights`. A bin includes its left edge, and the last bin its right one too.
    #[doc(alias = "wick_histogram")]
    #[inline]
    pub fn histogram(&self, edges: &Tensor, weights: Option<&Tensor>) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_histogram(context::modes(), self.raw(), edges.raw(), weights.raw(), &mut result))?; abi::adopt(result) }
    }
}

/// What lies behind a tensor's handle. Its storage is the run of elements that all its views share.
impl Tensor {
    /// A vector over all of a tensor's storage, with no history.
    #[doc(alias = "wick_storage")]
    #[inline]
    pub fn storage(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_storage(self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Tells whether two handles refer to the very same tensor, and not merely to the same elements.
    #[doc(alias = "wick_is_same")]
    #[inline]
    pub fn is_same(&self, b: &Tensor) -> Result<bool> {
        let mut is_same = Default::default();
        unsafe { abi::check(sys::wick_is_same(self.raw(), b.raw(), &mut is_same))?; abi::adopt(is_same) }
    }

    /// Tells whether a tensor's storage was made in inference mode.
    #[doc(alias = "wick_is_inference")]
    #[inline]
    pub fn is_inference(&self) -> Result<bool> {
        let mut is_inference = Default::default();
        unsafe { abi::check(sys::wick_is_inference(self.raw(), &mut is_inference))?; abi::adopt(is_inference) }
    }

    /// Has a tensor's storage count as made in inference mode. For what `wick_wrap`, which takes no context, has just
    /// made.
    #[doc(alias = "wick_mark_inference")]
    #[inline]
    pub fn mark_inference(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_mark_inference(self.raw())) }
    }
}

/// Streams, events and pinned memory, for overlapping work on a GPU.
///
/// Wick itself orders the streams that use one tensor, and never reuses memory that a stream still needs, so no result
/// depends on these calls. Only memory whose address the host has taken needs the host's care.
impl Context {
    /// Sets the stream that the context's work on a device goes to.
    #[doc(alias = "wick_context_set_stream")]
    #[inline]
    pub fn set_stream(&self, device: impl Into<Option<Device>>, stream: Stream) -> Result<()> {
        let device = device.into();
        unsafe { abi::check(sys::wick_context_set_stream(self.raw(), device.raw(), stream)) }
    }

    /// Tells which stream the context's work on a device goes to.
    #[doc(alias = "wick_context_stream")]
    #[inline]
    pub fn stream(&self, device: impl Into<Option<Device>>) -> Result<Stream> {
        let device = device.into();
        let mut stream = Default::default();
        unsafe { abi::check(sys::wick_context_stream(self.raw(), device.raw(), &mut stream))?; abi::adopt(stream) }
    }
}

/// Streams, events and pinned memory, for overlapping work on a GPU.
///
/// Wick itself orders the streams that use one tensor, and never reuses memory that a stream still needs, so no result
/// depends on these calls. Only memory whose address the host has taken needs the host's care.
impl Device {
    /// As [`Device::synchronize`], but waits for one stream alone.
    #[doc(alias = "wick_stream_synchronize")]
    #[inline]
    pub fn stream_synchronize(self, stream: Stream) -> Result<()> {
        unsafe { abi::check(sys::wick_stream_synchronize(self.raw(), stream)) }
    }

    /// Makes a stream's later work wait for an event, which may be another device's. The host does not wait.
    #[doc(alias = "wick_stream_wait")]
    #[inline]
    pub fn stream_wait(self, stream: Stream, event: &Event) -> Result<()> {
        unsafe { abi::check(sys::wick_stream_wait(self.raw(), stream, event.raw())) }
    }
}

/// Streams, events and pinned memory, for overlapping work on a GPU.
///
/// Wick itself orders the streams that use one tensor, and never reuses memory that a stream still needs, so no result
/// depends on these calls. Only memory whose address the host has taken needs the host's care.
impl Event {
    /// Runs the device's pending in-place updates, and marks the point that a GPU's stream has then got to.
    #[doc(alias = "wick_event_record")]
    #[inline]
    pub fn record(device: impl Into<Option<Device>>, stream: Stream) -> Result<Event> {
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_event_record(device.raw(), stream, &mut result))?; abi::adopt(result) }
    }

    /// Tells whether the work before an event is done.
    #[doc(alias = "wick_event_query")]
    #[inline]
    pub fn query(&self) -> Result<bool> {
        let mut done = Default::default();
        unsafe { abi::check(sys::wick_event_query(self.raw(), &mut done))?; abi::adopt(done) }
    }

    /// Waits until the work before an event is done.
    #[doc(alias = "wick_event_synchronize")]
    #[inline]
    pub fn synchronize(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_event_synchronize(self.raw())) }
    }

    /// Waits for two events of one device, and gives the time from the first to the second.
    #[doc(alias = "wick_event_interval")]
    #[inline]
    pub fn interval(&self, end: &Event) -> Result<f64> {
        let mut milliseconds = Default::default();
        unsafe { abi::check(sys::wick_event_interval(self.raw(), end.raw(), &mut milliseconds))?; abi::adopt(milliseconds) }
    }
}

/// Streams, events and pinned memory, for overlapping work on a GPU.
///
/// Wick itself orders the streams that use one tensor, and never reuses memory that a stream still needs, so no result
/// depends on these calls. Only memory whose address the host has taken needs the host's care.
impl Tensor {
    /// A copy of a CPU tensor in page-locked memory for a GPU. Ops on it are not deferred, and it keeps its address.
    #[doc(alias = "wick_pin")]
    #[inline]
    pub fn pin(&self, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_pin(context::modes(), self.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Tells whether a tensor lies in page-locked memory.
    #[doc(alias = "wick_is_pinned")]
    #[inline]
    pub fn is_pinned(&self) -> Result<bool> {
        let mut pinned = Default::default();
        unsafe { abi::check(sys::wick_is_pinned(self.raw(), &mut pinned))?; abi::adopt(pinned) }
    }

    /// As [`Tensor::copy_inplace`]. Between a GPU and a contiguous pinned tensor of the same shape and type, it returns
    /// without waiting; the next op on the pinned tensor waits instead.
    #[doc(alias = "wick_copy_async")]
    #[inline]
    pub fn copy_async(&self, source: &Tensor) -> Result<()> {
        unsafe { abi::check(sys::wick_copy_async(context::modes(), self.raw(), source.raw())) }
    }
}

/// Elementwise functions of one tensor. Those that can give fractions turn integers into float32.
impl Tensor {
    /// \-x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_neg")]
    #[inline]
    pub fn neg(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_neg(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::neg`] in place.
    #[doc(alias = "wick_neg_inplace")]
    #[inline]
    pub fn neg_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_neg_inplace(context::modes(), self.raw())) }
    }

    /// The absolute value.
    #[doc(alias = "wick_abs")]
    #[inline]
    pub fn abs(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_abs(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::abs`] in place.
    #[doc(alias = "wick_abs_inplace")]
    #[inline]
    pub fn abs_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_abs_inplace(context::modes(), self.raw())) }
    }

    /// \-1, 0 or 1.
    #[doc(alias = "wick_sign")]
    #[inline]
    pub fn sign(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sign(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sign`] in place.
    #[doc(alias = "wick_sign_inplace")]
    #[inline]
    pub fn sign_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_sign_inplace(context::modes(), self.raw())) }
    }

    /// x * x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_square")]
    #[inline]
    pub fn square(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_square(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::square`] in place.
    #[doc(alias = "wick_square_inplace")]
    #[inline]
    pub fn square_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_square_inplace(context::modes(), self.raw())) }
    }

    /// 1 / x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_reciprocal")]
    #[inline]
    pub fn reciprocal(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_reciprocal(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::reciprocal`] in place.
    #[doc(alias = "wick_reciprocal_inplace")]
    #[inline]
    pub fn reciprocal_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_reciprocal_inplace(context::modes(), self.raw())) }
    }

    /// The square root.
    #[doc(alias = "wick_sqrt")]
    #[inline]
    pub fn sqrt(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sqrt(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sqrt`] in place.
    #[doc(alias = "wick_sqrt_inplace")]
    #[inline]
    pub fn sqrt_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_sqrt_inplace(context::modes(), self.raw())) }
    }

    /// 1 / sqrt(x).
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_rsqrt")]
    #[inline]
    pub fn rsqrt(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_rsqrt(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::rsqrt`] in place.
    #[doc(alias = "wick_rsqrt_inplace")]
    #[inline]
    pub fn rsqrt_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_rsqrt_inplace(context::modes(), self.raw())) }
    }

    /// Rounds down.
    #[doc(alias = "wick_floor")]
    #[inline]
    pub fn floor(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_floor(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::floor`] in place.
    #[doc(alias = "wick_floor_inplace")]
    #[inline]
    pub fn floor_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_floor_inplace(context::modes(), self.raw())) }
    }

    /// Rounds up.
    #[doc(alias = "wick_ceil")]
    #[inline]
    pub fn ceil(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_ceil(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::ceil`] in place.
    #[doc(alias = "wick_ceil_inplace")]
    #[inline]
    pub fn ceil_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_ceil_inplace(context::modes(), self.raw())) }
    }

    /// Rounds to the nearest whole number, halves to even.
    #[doc(alias = "wick_round")]
    #[inline]
    pub fn round(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_round(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::round`] in place.
    #[doc(alias = "wick_round_inplace")]
    #[inline]
    pub fn round_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_round_inplace(context::modes(), self.raw())) }
    }

    /// Rounds toward zero.
    #[doc(alias = "wick_trunc")]
    #[inline]
    pub fn trunc(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_trunc(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::trunc`] in place.
    #[doc(alias = "wick_trunc_inplace")]
    #[inline]
    pub fn trunc_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_trunc_inplace(context::modes(), self.raw())) }
    }

    /// e to the power x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_exp")]
    #[inline]
    pub fn exp(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_exp(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::exp`] in place.
    #[doc(alias = "wick_exp_inplace")]
    #[inline]
    pub fn exp_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_exp_inplace(context::modes(), self.raw())) }
    }

    /// 2 to the power x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_exp2")]
    #[inline]
    pub fn exp2(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_exp2(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::exp2`] in place.
    #[doc(alias = "wick_exp2_inplace")]
    #[inline]
    pub fn exp2_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_exp2_inplace(context::modes(), self.raw())) }
    }

    /// exp(x) - 1, accurate near 0.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_expm1")]
    #[inline]
    pub fn expm1(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_expm1(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::expm1`] in place.
    #[doc(alias = "wick_expm1_inplace")]
    #[inline]
    pub fn expm1_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_expm1_inplace(context::modes(), self.raw())) }
    }

    /// The natural logarithm.
    #[doc(alias = "wick_log")]
    #[inline]
    pub fn log(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_log(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::log`] in place.
    #[doc(alias = "wick_log_inplace")]
    #[inline]
    pub fn log_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_log_inplace(context::modes(), self.raw())) }
    }

    /// The logarithm to base 2.
    #[doc(alias = "wick_log2")]
    #[inline]
    pub fn log2(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_log2(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::log2`] in place.
    #[doc(alias = "wick_log2_inplace")]
    #[inline]
    pub fn log2_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_log2_inplace(context::modes(), self.raw())) }
    }

    /// The logarithm to base 10.
    #[doc(alias = "wick_log10")]
    #[inline]
    pub fn log10(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_log10(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::log10`] in place.
    #[doc(alias = "wick_log10_inplace")]
    #[inline]
    pub fn log10_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_log10_inplace(context::modes(), self.raw())) }
    }

    /// log(1 + x), accurate near 0.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_log1p")]
    #[inline]
    pub fn log1p(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_log1p(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::log1p`] in place.
    #[doc(alias = "wick_log1p_inplace")]
    #[inline]
    pub fn log1p_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_log1p_inplace(context::modes(), self.raw())) }
    }

    /// The sine.
    #[doc(alias = "wick_sin")]
    #[inline]
    pub fn sin(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sin(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sin`] in place.
    #[doc(alias = "wick_sin_inplace")]
    #[inline]
    pub fn sin_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_sin_inplace(context::modes(), self.raw())) }
    }

    /// The cosine.
    #[doc(alias = "wick_cos")]
    #[inline]
    pub fn cos(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cos(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::cos`] in place.
    #[doc(alias = "wick_cos_inplace")]
    #[inline]
    pub fn cos_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_cos_inplace(context::modes(), self.raw())) }
    }

    /// The tangent.
    #[doc(alias = "wick_tan")]
    #[inline]
    pub fn tan(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_tan(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::tan`] in place.
    #[doc(alias = "wick_tan_inplace")]
    #[inline]
    pub fn tan_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_tan_inplace(context::modes(), self.raw())) }
    }

    /// The inverse sine.
    #[doc(alias = "wick_asin")]
    #[inline]
    pub fn asin(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_asin(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::asin`] in place.
    #[doc(alias = "wick_asin_inplace")]
    #[inline]
    pub fn asin_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_asin_inplace(context::modes(), self.raw())) }
    }

    /// The inverse cosine.
    #[doc(alias = "wick_acos")]
    #[inline]
    pub fn acos(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_acos(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::acos`] in place.
    #[doc(alias = "wick_acos_inplace")]
    #[inline]
    pub fn acos_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_acos_inplace(context::modes(), self.raw())) }
    }

    /// The inverse tangent.
    #[doc(alias = "wick_atan")]
    #[inline]
    pub fn atan(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_atan(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::atan`] in place.
    #[doc(alias = "wick_atan_inplace")]
    #[inline]
    pub fn atan_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_atan_inplace(context::modes(), self.raw())) }
    }

    /// The hyperbolic sine.
    #[doc(alias = "wick_sinh")]
    #[inline]
    pub fn sinh(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_sinh(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::sinh`] in place.
    #[doc(alias = "wick_sinh_inplace")]
    #[inline]
    pub fn sinh_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_sinh_inplace(context::modes(), self.raw())) }
    }

    /// The hyperbolic cosine.
    #[doc(alias = "wick_cosh")]
    #[inline]
    pub fn cosh(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cosh(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::cosh`] in place.
    #[doc(alias = "wick_cosh_inplace")]
    #[inline]
    pub fn cosh_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_cosh_inplace(context::modes(), self.raw())) }
    }

    /// The hyperbolic tangent.
    #[doc(alias = "wick_tanh")]
    #[inline]
    pub fn tanh(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_tanh(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::tanh`] in place.
    #[doc(alias = "wick_tanh_inplace")]
    #[inline]
    pub fn tanh_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_tanh_inplace(context::modes(), self.raw())) }
    }

    /// The inverse hyperbolic sine.
    #[doc(alias = "wick_asinh")]
    #[inline]
    pub fn asinh(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_asinh(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::asinh`] in place.
    #[doc(alias = "wick_asinh_inplace")]
    #[inline]
    pub fn asinh_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_asinh_inplace(context::modes(), self.raw())) }
    }

    /// The inverse hyperbolic cosine.
    #[doc(alias = "wick_acosh")]
    #[inline]
    pub fn acosh(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_acosh(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::acosh`] in place.
    #[doc(alias = "wick_acosh_inplace")]
    #[inline]
    pub fn acosh_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_acosh_inplace(context::modes(), self.raw())) }
    }

    /// The inverse hyperbolic tangent.
    #[doc(alias = "wick_atanh")]
    #[inline]
    pub fn atanh(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_atanh(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::atanh`] in place.
    #[doc(alias = "wick_atanh_inplace")]
    #[inline]
    pub fn atanh_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_atanh_inplace(context::modes(), self.raw())) }
    }

    /// The error function.
    #[doc(alias = "wick_erf")]
    #[inline]
    pub fn erf(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_erf(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::erf`] in place.
    #[doc(alias = "wick_erf_inplace")]
    #[inline]
    pub fn erf_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_erf_inplace(context::modes(), self.raw())) }
    }

    /// 1 - erf(x), accurate for large x.
    ///
    /// Here x is `self`.
    #[doc(alias = "wick_erfc")]
    #[inline]
    pub fn erfc(&self) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_erfc(context::modes(), self.raw(), &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::erfc`] in place.
    #[doc(alias = "wick_erfc_inplace")]
    #[inline]
    pub fn erfc_inplace(&self) -> Result<()> {
        unsafe { abi::check(sys::wick_erfc_inplace(context::modes(), self.raw())) }
    }
}

/// Views, which share their input's storage, and joining.
impl Tensor {
    /// A view with another shape, of which one size may be -1. Fails if the strides do not allow it.
    #[doc(alias = "wick_view")]
    #[inline]
    pub fn view(&self, shape: &[i64]) -> Result<Tensor> {
        let ndim = shape.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_view(context::modes(), self.raw(), shape.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }

    /// As [`Tensor::view`], but copies where a view is impossible.
    #[doc(alias = "wick_reshape")]
    #[inline]
    pub fn reshape(&self, shape: &[i64]) -> Result<Tensor> {
        let ndim = shape.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_reshape(context::modes(), self.raw(), shape.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }

    /// Reshapes the dimensions from `first` to `last` into one.
    #[doc(alias = "wick_flatten")]
    #[inline]
    pub fn flatten(&self, first: i64, last: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_flatten(context::modes(), self.raw(), first, last, &mut result))?; abi::adopt(result) }
    }

    /// Reorders the dimensions.
    #[doc(alias = "wick_permute")]
    #[inline]
    pub fn permute(&self, dims: &[i64]) -> Result<Tensor> {
        let ndim = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_permute(context::modes(), self.raw(), dims.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }

    /// Swaps two dimensions.
    #[doc(alias = "wick_transpose")]
    #[inline]
    pub fn transpose(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_transpose(context::modes(), self.raw(), dim0, dim1, &mut result))?; abi::adopt(result) }
    }

    /// Drops those of the given dimensions that have size 1; all such dimensions if none is given.
    #[doc(alias = "wick_squeeze")]
    #[inline]
    pub fn squeeze(&self, dims: &[i64]) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_squeeze(context::modes(), self.raw(), dims.as_ptr(), count as i64, &mut result))?; abi::adopt(result) }
    }

    /// Inserts a dimension of size 1.
    #[doc(alias = "wick_unsqueeze")]
    #[inline]
    pub fn unsqueeze(&self, dim: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_unsqueeze(context::modes(), self.raw(), dim, &mut result))?; abi::adopt(result) }
    }

    /// Repeats dimensions of size 1 without a copy. A size of -1 keeps the input's.
    #[doc(alias = "wick_expand")]
    #[inline]
    pub fn expand(&self, shape: &[i64]) -> Result<Tensor> {
        let ndim = shape.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_expand(context::modes(), self.raw(), shape.as_ptr(), ndim as i64, &mut result))?; abi::adopt(result) }
    }

    /// Every `step`th position of a dimension from `start` up to `end`, which are clamped as in a Python slice.
    #[doc(alias = "wick_slice")]
    #[inline]
    pub fn slice(&self, dim: i64, start: i64, end: i64, step: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_slice(context::modes(), self.raw(), dim, start, end, step, &mut result))?; abi::adopt(result) }
    }

    /// `length` positions of a dimension from `start`, which must all exist.
    #[doc(alias = "wick_narrow")]
    #[inline]
    pub fn narrow(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_narrow(context::modes(), self.raw(), dim, start, length, &mut result))?; abi::adopt(result) }
    }

    /// One position of a dimension, which is dropped.
    #[doc(alias = "wick_select")]
    #[inline]
    pub fn select(&self, dim: i64, index: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_select(context::modes(), self.raw(), dim, index, &mut result))?; abi::adopt(result) }
    }

    /// A view of the storage with any sizes, strides and offset that stay inside it.
    #[doc(alias = "wick_as_strided")]
    #[inline]
    pub fn as_strided(&self, shape: &[i64], strides: &[i64], storage_offset: i64) -> Result<Tensor> {
        let ndim = abi::common_length("as_strided", &[("shape", Some(shape.len())), ("strides", Some(strides.len()))])?;
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_as_strided(context::modes(), self.raw(), shape.as_ptr(), strides.as_ptr(), ndim as i64, storage_offset, &mut result))?; abi::adopt(result) }
    }

    /// Joins tensors along a dimension that they have.
    #[doc(alias = "wick_cat")]
    #[inline]
    pub fn cat(tensors: &[impl Borrow<Tensor>], dim: i64) -> Result<Tensor> {
        let count = tensors.len();
        let tensors = abi::handles::<Tensor>(tensors);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_cat(context::modes(), tensors.as_ptr(), count as i64, dim, &mut result))?; abi::adopt(result) }
    }

    /// Joins tensors of one shape along a new dimension.
    #[doc(alias = "wick_stack")]
    #[inline]
    pub fn stack(tensors: &[impl Borrow<Tensor>], dim: i64) -> Result<Tensor> {
        let count = tensors.len();
        let tensors = abi::handles::<Tensor>(tensors);
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_stack(context::modes(), tensors.as_ptr(), count as i64, dim, &mut result))?; abi::adopt(result) }
    }

    /// A view of a diagonal of two dimensions, which becomes the last. A positive `offset` lies above the main one.
    #[doc(alias = "wick_diagonal")]
    #[inline]
    pub fn diagonal(&self, offset: i64, dim0: i64, dim1: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_diagonal(context::modes(), self.raw(), offset, dim0, dim1, &mut result))?; abi::adopt(result) }
    }

    /// A view of the windows of `size` positions along a dimension, `step` apart. Each lies along a new last dimension.
    #[doc(alias = "wick_unfold")]
    #[inline]
    pub fn unfold(&self, dim: i64, size: i64, step: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_unfold(context::modes(), self.raw(), dim, size, step, &mut result))?; abi::adopt(result) }
    }

    /// A copy in reverse order along each of the dimensions given.
    #[doc(alias = "wick_flip")]
    #[inline]
    pub fn flip(&self, dims: &[i64]) -> Result<Tensor> {
        let count = dims.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_flip(context::modes(), self.raw(), dims.as_ptr(), count as i64, &mut result))?; abi::adopt(result) }
    }

    /// Views of consecutive pieces of a dimension, whose sizes add up to its own.
    #[doc(alias = "wick_split")]
    #[inline]
    pub fn split(&self, sizes: &[i64], dim: i64) -> Result<Vec<Tensor>> {
        let count = sizes.len();
        let mut results = vec![Default::default(); count];
        unsafe { abi::check(sys::wick_split(context::modes(), self.raw(), sizes.as_ptr(), count as i64, dim, results.as_mut_ptr()))?; abi::adopt_all(results) }
    }

    /// A copy with the elements moved `shift` places on along a dimension. Those that leave one end enter at the other.
    #[doc(alias = "wick_roll")]
    #[inline]
    pub fn roll(&self, shift: i64, dim: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_roll(context::modes(), self.raw(), shift, dim, &mut result))?; abi::adopt(result) }
    }

    /// A copy with each of the last `count` dimensions repeated as a whole. Dimensions that `self` lacks are added in
    /// front.
    #[doc(alias = "wick_repeat")]
    #[inline]
    pub fn repeat(&self, times: &[i64]) -> Result<Tensor> {
        let count = times.len();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_repeat(context::modes(), self.raw(), times.as_ptr(), count as i64, &mut result))?; abi::adopt(result) }
    }

    /// A copy with each position of a dimension repeated in turn.
    #[doc(alias = "wick_repeat_interleave")]
    #[inline]
    pub fn repeat_interleave(&self, times: i64, dim: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_repeat_interleave(context::modes(), self.raw(), times, dim, &mut result))?; abi::adopt(result) }
    }

    /// A copy of each matrix with zeros above a diagonal. A positive `offset` lies above the main one.
    #[doc(alias = "wick_tril")]
    #[inline]
    pub fn tril(&self, offset: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_tril(context::modes(), self.raw(), offset, &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::tril`] in place.
    #[doc(alias = "wick_tril_inplace")]
    #[inline]
    pub fn tril_inplace(&self, offset: i64) -> Result<()> {
        unsafe { abi::check(sys::wick_tril_inplace(context::modes(), self.raw(), offset)) }
    }

    /// A copy of each matrix with zeros below a diagonal.
    #[doc(alias = "wick_triu")]
    #[inline]
    pub fn triu(&self, offset: i64) -> Result<Tensor> {
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_triu(context::modes(), self.raw(), offset, &mut result))?; abi::adopt(result) }
    }

    /// [`Tensor::triu`] in place.
    #[doc(alias = "wick_triu_inplace")]
    #[inline]
    pub fn triu_inplace(&self, offset: i64) -> Result<()> {
        unsafe { abi::check(sys::wick_triu_inplace(context::modes(), self.raw(), offset)) }
    }
}

/// Windows for signals, float32 by default. A periodic one is the symmetric one of the next length, without its end.
impl Tensor {
    /// A triangle.
    #[doc(alias = "wick_bartlett_window")]
    #[inline]
    pub fn bartlett_window(length: i64, periodic: bool, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_bartlett_window(context::modes(), length, periodic.raw(), dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// 0.42 - 0.5 cos(t) + 0.08 cos(2 t), for t from 0 to 2 pi.
    #[doc(alias = "wick_blackman_window")]
    #[inline]
    pub fn blackman_window(length: i64, periodic: bool, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_blackman_window(context::modes(), length, periodic.raw(), dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// alpha - beta cos(t). Hamming's own has 0.54 and 0.46.
    #[doc(alias = "wick_hamming_window")]
    #[inline]
    pub fn hamming_window(length: i64, periodic: bool, alpha: f64, beta: f64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hamming_window(context::modes(), length, periodic.raw(), alpha, beta, dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// 0.5 - 0.5 cos(t).
    #[doc(alias = "wick_hann_window")]
    #[inline]
    pub fn hann_window(length: i64, periodic: bool, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_hann_window(context::modes(), length, periodic.raw(), dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }

    /// Kaiser's window, which is the narrower the larger `beta` is.
    #[doc(alias = "wick_kaiser_window")]
    #[inline]
    pub fn kaiser_window(length: i64, periodic: bool, beta: f64, dtype: impl Into<Option<DType>>, device: impl Into<Option<Device>>) -> Result<Tensor> {
        let dtype = dtype.into();
        let device = device.into();
        let mut result = Default::default();
        unsafe { abi::check(sys::wick_kaiser_window(context::modes(), length, periodic.raw(), beta, dtype.raw(), device.raw(), &mut result))?; abi::adopt(result) }
    }
}
