// Code generated from include/wick/ by `./dev generate`. DO NOT EDIT.

package wick

import "strconv"

// MaxDims: The most dimensions that a tensor may have.
const MaxDims = 16

// Generator is a handle to a random number generator.
type Generator struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Generator) Close() error { return closeObject(o) }

// DType is an element type.
type DType int32

// DTypeAuto: The op chooses, as PyTorch does when no dtype is given.
const DTypeAuto DType = -1

// Bool is a value of [DType].
const Bool DType = 0

// Uint8 is a value of [DType].
const Uint8 DType = 1

// Int8 is a value of [DType].
const Int8 DType = 2

// Int16 is a value of [DType].
const Int16 DType = 3

// Int32 is a value of [DType].
const Int32 DType = 4

// Int64 is a value of [DType].
const Int64 DType = 5

// Float16 is a value of [DType].
const Float16 DType = 6

// BFloat16 is a value of [DType].
const BFloat16 DType = 7

// Float32 is a value of [DType].
const Float32 DType = 8

// Float64 is a value of [DType].
const Float64 DType = 9

// String gives the constant's name in lower case.
func (v DType) String() string {
	switch v {
	case DTypeAuto:
		return "auto"
	case Bool:
		return "bool"
	case Uint8:
		return "uint8"
	case Int8:
		return "int8"
	case Int16:
		return "int16"
	case Int32:
		return "int32"
	case Int64:
		return "int64"
	case Float16:
		return "float16"
	case BFloat16:
		return "bfloat16"
	case Float32:
		return "float32"
	case Float64:
		return "float64"
	}
	return "DType(" + strconv.Itoa(int(v)) + ")"
}

// Device is a device: the constant of its kind plus its index, as in WICK_CUDA + 1.
type Device int32

// DeviceAuto: The input's device, or the context's where there is no input.
const DeviceAuto Device = -1

// CPU is a value of [Device].
const CPU Device = 0

// CUDA is a value of [Device].
const CUDA Device = 256

// HIP is a value of [Device].
const HIP Device = 512

// DevicesPerKind is a value of [Device].
const DevicesPerKind Device = 256

// Status is what went wrong.
type Status int32

// OK is a value of [Status].
const OK Status = 0

// ErrArgument: A null pointer, or a value out of range.
const ErrArgument Status = 1

// ErrHandle: A released, invented or wrong-kind handle.
const ErrHandle Status = 2

// ErrShape: Shapes or dimensions that do not fit.
const ErrShape Status = 3

// ErrDType: An element type that the op does not take.
const ErrDType Status = 4

// ErrDevice: Tensors on different devices, or no such device.
const ErrDevice Status = 5

// ErrIndex: An index or a class label out of range.
const ErrIndex Status = 6

// ErrAutograd: A gradient that cannot be computed.
const ErrAutograd Status = 7

// ErrMemory: Out of host or device memory.
const ErrMemory Status = 8

// ErrUnavailable: A driver or library is missing; the message says which.
const ErrUnavailable Status = 9

// ErrBackend: A driver or library reported a failure.
const ErrBackend Status = 10

// ErrLimit: Past one of Wick's stated limits.
const ErrLimit Status = 11

// ErrCallback: A host's callback failed.
const ErrCallback Status = 12

// ErrFile: A file cannot be opened, read or written.
const ErrFile Status = 13

// ErrFormat: A file does not hold what its format demands.
const ErrFormat Status = 14

// ErrGroup: The processes of a group disagree, or one has stopped answering.
const ErrGroup Status = 15

// ErrCapture: A step does what a graph cannot repeat.
const ErrCapture Status = 16

// String gives the constant's name in lower case.
func (v Status) String() string {
	switch v {
	case OK:
		return "ok"
	case ErrArgument:
		return "error_argument"
	case ErrHandle:
		return "error_handle"
	case ErrShape:
		return "error_shape"
	case ErrDType:
		return "error_dtype"
	case ErrDevice:
		return "error_device"
	case ErrIndex:
		return "error_index"
	case ErrAutograd:
		return "error_autograd"
	case ErrMemory:
		return "error_memory"
	case ErrUnavailable:
		return "error_unavailable"
	case ErrBackend:
		return "error_backend"
	case ErrLimit:
		return "error_limit"
	case ErrCallback:
		return "error_callback"
	case ErrFile:
		return "error_file"
	case ErrFormat:
		return "error_format"
	case ErrGroup:
		return "error_group"
	case ErrCapture:
		return "error_capture"
	}
	return "Status(" + strconv.Itoa(int(v)) + ")"
}

// BackwardFlags is options of a backward pass, to be combined with |.
type BackwardFlags uint32

// RetainGraph: Keeps what the graph saved, for another pass.
const RetainGraph BackwardFlags = 1

// CreateGraph: Records the pass itself, for higher derivatives.
const CreateGraph BackwardFlags = 2

// CheckNaN: Fails, naming the op, at the first derivative that gives a NaN. It is slow.
const CheckNaN BackwardFlags = 4

// Fusion is when elementwise ops are deferred and fused. Elementwise results have the same bits in every mode.
type Fusion int32

// FusionOff: Never: WICK_FUSION=0.
const FusionOff Fusion = 0

// FusionOn: Wherever it pays: the default.
const FusionOn Fusion = 1

// FusionAlways: For tiny CPU tensors too, as tests want: WICK_FUSION=always.
const FusionAlways Fusion = 2

// String gives the constant's name in lower case.
func (v Fusion) String() string {
	switch v {
	case FusionOff:
		return "off"
	case FusionOn:
		return "on"
	case FusionAlways:
		return "always"
	}
	return "Fusion(" + strconv.Itoa(int(v)) + ")"
}

// TF32 is the float32 ops that a GPU may compute with TF32's 10 bits of mantissa, to be combined with |.
type TF32 uint32

// TF32Matmul: Off at first, as in PyTorch.
const TF32Matmul TF32 = 1

// TF32Convolution: On at first, as in PyTorch.
const TF32Convolution TF32 = 2

// Dictionary is a handle to named tensors and text metadata, as a model's weights or a checkpoint have them.
type Dictionary struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Dictionary) Close() error { return closeObject(o) }

// Group is a handle to the processes of a launch.
type Group struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Group) Close() error { return closeObject(o) }

// Combination is how the ranks' elements are combined.
type Combination int32

// CombineSum: Their sum.
const CombineSum Combination = 0

// CombineProduct: Their product.
const CombineProduct Combination = 1

// CombineMax: The greatest.
const CombineMax Combination = 2

// CombineMin: The least.
const CombineMin Combination = 3

// CombineMean: The mean of floating-point elements.
const CombineMean Combination = 4

// String gives the constant's name in lower case.
func (v Combination) String() string {
	switch v {
	case CombineSum:
		return "combine_sum"
	case CombineProduct:
		return "combine_product"
	case CombineMax:
		return "combine_max"
	case CombineMin:
		return "combine_min"
	case CombineMean:
		return "combine_mean"
	}
	return "Combination(" + strconv.Itoa(int(v)) + ")"
}

// Replica is a handle to one rank's copy of a model that is trained data-parallel.
type Replica struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Replica) Close() error { return closeObject(o) }

// FunctionFlags is options of a function, to be combined with |.
type FunctionFlags int32

// FunctionNoZeros: The gradient of an output that was not used is the handle 0.
const FunctionNoZeros FunctionFlags = 1

// FunctionKeepsSaved: No pass frees the saved tensors.
const FunctionKeepsSaved FunctionFlags = 2

// String gives the constant's name in lower case.
func (v FunctionFlags) String() string {
	switch v {
	case FunctionNoZeros:
		return "function_no_zeros"
	case FunctionKeepsSaved:
		return "function_keeps_saved"
	}
	return "FunctionFlags(" + strconv.Itoa(int(v)) + ")"
}

// Lbfgs is a handle to an L-BFGS optimizer, which keeps its parameters alive. One thread at a time may advance it.
type Lbfgs struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Lbfgs) Close() error { return closeObject(o) }

// Reduction is how a loss combines its elements.
type Reduction int32

// ReductionNone is a value of [Reduction].
const ReductionNone Reduction = 0

// ReductionMean is a value of [Reduction].
const ReductionMean Reduction = 1

// ReductionSum is a value of [Reduction].
const ReductionSum Reduction = 2

// String gives the constant's name in lower case.
func (v Reduction) String() string {
	switch v {
	case ReductionNone:
		return "none"
	case ReductionMean:
		return "mean"
	case ReductionSum:
		return "sum"
	}
	return "Reduction(" + strconv.Itoa(int(v)) + ")"
}

// Optimizer is a handle to an optimizer, which keeps its parameters alive.
type Optimizer struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Optimizer) Close() error { return closeObject(o) }

// Replay is a handle to a step and its graph, whose memory is its own until it is released. One thread at a time
// may run it.
type Replay struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Replay) Close() error { return closeObject(o) }

// ReportFlags is options of a report, to be combined with |.
type ReportFlags uint32

// ReportJSON: JSON, in place of text for people.
const ReportJSON ReportFlags = 1

// ReportCheck: Also checks a small forward and backward pass on each device, which makes contexts.
const ReportCheck ReportFlags = 2

// ReportFindings is what a report found wrong, combined with |. A GPU without its kernel compiler cannot be used.
type ReportFindings uint32

// FoundNoCPU: The CPU back end cannot be used.
const FoundNoCPU ReportFindings = 1

// FoundNoCUDA: CUDA cannot be used.
const FoundNoCUDA ReportFindings = 2

// FoundNoHIP: HIP cannot be used.
const FoundNoHIP ReportFindings = 4

// FoundFailedCheck: A device gave an error, or other results than the CPU.
const FoundFailedCheck ReportFindings = 8

// Cell is a recurrent cell, with PyTorch's formulas and order of gates.
type Cell int32

// CellTanh is a value of [Cell].
const CellTanh Cell = 0

// CellRelu is a value of [Cell].
const CellRelu Cell = 1

// CellGRU is a value of [Cell].
const CellGRU Cell = 2

// CellLSTM is a value of [Cell].
const CellLSTM Cell = 3

// String gives the constant's name in lower case.
func (v Cell) String() string {
	switch v {
	case CellTanh:
		return "tanh"
	case CellRelu:
		return "relu"
	case CellGRU:
		return "gru"
	case CellLSTM:
		return "lstm"
	}
	return "Cell(" + strconv.Itoa(int(v)) + ")"
}

// LogLevel is how much a line of the log matters.
type LogLevel int32

// LogError is a value of [LogLevel].
const LogError LogLevel = 0

// LogWarning is a value of [LogLevel].
const LogWarning LogLevel = 1

// LogInfo is a value of [LogLevel].
const LogInfo LogLevel = 2

// LogDebug is a value of [LogLevel].
const LogDebug LogLevel = 3

// String gives the constant's name in lower case.
func (v LogLevel) String() string {
	switch v {
	case LogError:
		return "log_error"
	case LogWarning:
		return "log_warning"
	case LogInfo:
		return "log_info"
	case LogDebug:
		return "log_debug"
	}
	return "LogLevel(" + strconv.Itoa(int(v)) + ")"
}

// Padding is what padding holds.
type Padding int32

// PadConstant: One value.
const PadConstant Padding = 0

// PadReflect: The mirror image, without the edge itself.
const PadReflect Padding = 1

// PadReplicate: The edge.
const PadReplicate Padding = 2

// PadCircular: The other end.
const PadCircular Padding = 3

// String gives the constant's name in lower case.
func (v Padding) String() string {
	switch v {
	case PadConstant:
		return "pad_constant"
	case PadReflect:
		return "pad_reflect"
	case PadReplicate:
		return "pad_replicate"
	case PadCircular:
		return "pad_circular"
	}
	return "Padding(" + strconv.Itoa(int(v)) + ")"
}

// Interpolation is how new samples are made of old ones.
type Interpolation int32

// Nearest: The sample at or before the place, as PyTorch's "nearest".
const Nearest Interpolation = 0

// NearestExact: The sample nearest to the place.
const NearestExact Interpolation = 1

// Linear: Linear along each dimension.
const Linear Interpolation = 2

// Cubic: Cubic along each dimension.
const Cubic Interpolation = 3

// LinearAntialiased: Linear, with a filter that widens so that shrinking skips no sample.
const LinearAntialiased Interpolation = 4

// CubicAntialiased: Cubic, likewise.
const CubicAntialiased Interpolation = 5

// String gives the constant's name in lower case.
func (v Interpolation) String() string {
	switch v {
	case Nearest:
		return "nearest"
	case NearestExact:
		return "nearest_exact"
	case Linear:
		return "linear"
	case Cubic:
		return "cubic"
	case LinearAntialiased:
		return "linear_antialiased"
	case CubicAntialiased:
		return "cubic_antialiased"
	}
	return "Interpolation(" + strconv.Itoa(int(v)) + ")"
}

// Polynomial is a family of orthogonal polynomials.
type Polynomial int32

// PolynomialChebyshevT: Chebyshev's of the first kind.
const PolynomialChebyshevT Polynomial = 0

// PolynomialChebyshevU: The second kind.
const PolynomialChebyshevU Polynomial = 1

// PolynomialChebyshevV: The third kind.
const PolynomialChebyshevV Polynomial = 2

// PolynomialChebyshevW: The fourth kind.
const PolynomialChebyshevW Polynomial = 3

// PolynomialShiftedChebyshevT: T at 2 x - 1.
const PolynomialShiftedChebyshevT Polynomial = 4

// PolynomialShiftedChebyshevU: U at 2 x - 1.
const PolynomialShiftedChebyshevU Polynomial = 5

// PolynomialShiftedChebyshevV: V at 2 x - 1.
const PolynomialShiftedChebyshevV Polynomial = 6

// PolynomialShiftedChebyshevW: W at 2 x - 1.
const PolynomialShiftedChebyshevW Polynomial = 7

// PolynomialHermiteH: The physicists' Hermite polynomials.
const PolynomialHermiteH Polynomial = 8

// PolynomialHermiteHe: The probabilists'.
const PolynomialHermiteHe Polynomial = 9

// PolynomialLaguerreL: Laguerre's.
const PolynomialLaguerreL Polynomial = 10

// PolynomialLegendreP: Legendre's.
const PolynomialLegendreP Polynomial = 11

// String gives the constant's name in lower case.
func (v Polynomial) String() string {
	switch v {
	case PolynomialChebyshevT:
		return "chebyshev_t"
	case PolynomialChebyshevU:
		return "chebyshev_u"
	case PolynomialChebyshevV:
		return "chebyshev_v"
	case PolynomialChebyshevW:
		return "chebyshev_w"
	case PolynomialShiftedChebyshevT:
		return "shifted_chebyshev_t"
	case PolynomialShiftedChebyshevU:
		return "shifted_chebyshev_u"
	case PolynomialShiftedChebyshevV:
		return "shifted_chebyshev_v"
	case PolynomialShiftedChebyshevW:
		return "shifted_chebyshev_w"
	case PolynomialHermiteH:
		return "hermite_h"
	case PolynomialHermiteHe:
		return "hermite_he"
	case PolynomialLaguerreL:
		return "laguerre_l"
	case PolynomialLegendreP:
		return "legendre_p"
	}
	return "Polynomial(" + strconv.Itoa(int(v)) + ")"
}

// Stream is one of a device's streams, from 0, the default, up to [Streams] - 1. The CPU has only stream 0.
type Stream int32

// Streams: The streams of a GPU.
const Streams Stream = 32

// Event is a handle to a point in a stream's work.
type Event struct{ object }

// Close releases the object. Closing it again, or closing nil, does nothing.
func (o *Event) Close() error { return closeObject(o) }
