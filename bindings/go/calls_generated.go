// Code generated from include/wick/ by `./dev generate`. DO NOT EDIT.

package wick

import (
	"runtime"

	"wick/raw"
)

// Rebind makes a tensor's handle refer to another tensor. Its other handles do not change. For hosts that reshape
// in place.
//
// In C: wick_rebind.
func (t *Tensor) Rebind(target *Tensor) error {
	c := begin("rebind")
	tRaw := handleOf(&c, t)
	targetRaw := handleOf(&c, target)
	if c.err == nil {
		c.failure = raw.Rebind(tRaw, targetRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	runtime.KeepAlive(target)
	return c.err
}

// Relu gives max(x, 0).
//
// In C: wick_relu.
func (s *Scope) Relu(x *Tensor) *Tensor {
	var c call
	c.start(s, "relu")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Relu(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ReluInplace is [Scope.Relu] in place.
//
// In C: wick_relu_inplace.
func (s *Scope) ReluInplace(self *Tensor) error {
	var c call
	c.start(s, "relu_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.ReluInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// LeakyRelu gives x where it is positive, else slope * x.
//
// In C: wick_leaky_relu.
func (s *Scope) LeakyRelu(x *Tensor, slope float64) *Tensor {
	var c call
	c.start(s, "leaky_relu")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LeakyRelu(c.context, xRaw, slope)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// LeakyReluInplace is [Scope.LeakyRelu] in place.
//
// In C: wick_leaky_relu_inplace.
func (s *Scope) LeakyReluInplace(self *Tensor, slope float64) error {
	var c call
	c.start(s, "leaky_relu_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.LeakyReluInplace(c.context, selfRaw, slope)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Prelu is as [Scope.LeakyRelu], with one slope for all of x, or one for each place along its dimension 1.
//
// In C: wick_prelu.
func (s *Scope) Prelu(x, slopes *Tensor) *Tensor {
	var c call
	c.start(s, "prelu")
	xRaw := handleOf(&c, x)
	slopesRaw := handleOf(&c, slopes)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Prelu(c.context, xRaw, slopesRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(slopes)
	return adopt[Tensor](&c, resultRaw)
}

// Threshold gives value where x is at most limit, else x.
//
// In C: wick_threshold.
func (s *Scope) Threshold(x *Tensor, limit, value Number) *Tensor {
	var c call
	c.start(s, "threshold")
	xRaw := handleOf(&c, x)
	limitRaw := operandOf(&c, limit)
	valueRaw := operandOf(&c, value)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Threshold(c.context, xRaw, limitRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(limit)
	runtime.KeepAlive(value)
	return adopt[Tensor](&c, resultRaw)
}

// ThresholdInplace is [Scope.Threshold] in place.
//
// In C: wick_threshold_inplace.
func (s *Scope) ThresholdInplace(self *Tensor, limit, value Number) error {
	var c call
	c.start(s, "threshold_inplace")
	selfRaw := handleOf(&c, self)
	limitRaw := operandOf(&c, limit)
	valueRaw := operandOf(&c, value)
	if c.err == nil {
		c.failure = raw.ThresholdInplace(c.context, selfRaw, limitRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(limit)
	runtime.KeepAlive(value)
	return c.err
}

// Hardtanh limits x to [low, high]. Unlike [Scope.Clamp], it keeps the type, and passes no gradient at the limits.
//
// In C: wick_hardtanh.
func (s *Scope) Hardtanh(x *Tensor, low, high Number) *Tensor {
	var c call
	c.start(s, "hardtanh")
	xRaw := handleOf(&c, x)
	lowRaw := operandOf(&c, low)
	highRaw := operandOf(&c, high)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Hardtanh(c.context, xRaw, lowRaw, highRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(low)
	runtime.KeepAlive(high)
	return adopt[Tensor](&c, resultRaw)
}

// HardtanhInplace is [Scope.Hardtanh] in place.
//
// In C: wick_hardtanh_inplace.
func (s *Scope) HardtanhInplace(self *Tensor, low, high Number) error {
	var c call
	c.start(s, "hardtanh_inplace")
	selfRaw := handleOf(&c, self)
	lowRaw := operandOf(&c, low)
	highRaw := operandOf(&c, high)
	if c.err == nil {
		c.failure = raw.HardtanhInplace(c.context, selfRaw, lowRaw, highRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(low)
	runtime.KeepAlive(high)
	return c.err
}

// Hardsigmoid gives (x + 3) / 6, limited to [0, 1].
//
// In C: wick_hardsigmoid.
func (s *Scope) Hardsigmoid(x *Tensor) *Tensor {
	var c call
	c.start(s, "hardsigmoid")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Hardsigmoid(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// HardsigmoidInplace is [Scope.Hardsigmoid] in place.
//
// In C: wick_hardsigmoid_inplace.
func (s *Scope) HardsigmoidInplace(self *Tensor) error {
	var c call
	c.start(s, "hardsigmoid_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.HardsigmoidInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Hardswish gives x * hardsigmoid(x).
//
// In C: wick_hardswish.
func (s *Scope) Hardswish(x *Tensor) *Tensor {
	var c call
	c.start(s, "hardswish")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Hardswish(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// HardswishInplace is [Scope.Hardswish] in place.
//
// In C: wick_hardswish_inplace.
func (s *Scope) HardswishInplace(self *Tensor) error {
	var c call
	c.start(s, "hardswish_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.HardswishInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Hardshrink gives 0 where x is within width of 0, else x.
//
// In C: wick_hardshrink.
func (s *Scope) Hardshrink(x *Tensor, width float64) *Tensor {
	var c call
	c.start(s, "hardshrink")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Hardshrink(c.context, xRaw, width)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Softshrink gives x, moved toward 0 by up to width.
//
// In C: wick_softshrink.
func (s *Scope) Softshrink(x *Tensor, width float64) *Tensor {
	var c call
	c.start(s, "softshrink")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Softshrink(c.context, xRaw, width)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Elu gives scale times: x where it is positive, else alpha * (exp(input_scale * x) - 1).
//
// In C: wick_elu.
func (s *Scope) Elu(x *Tensor, alpha, scale, inputScale float64) *Tensor {
	var c call
	c.start(s, "elu")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Elu(c.context, xRaw, alpha, scale, inputScale)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// EluInplace is [Scope.Elu] in place.
//
// In C: wick_elu_inplace.
func (s *Scope) EluInplace(self *Tensor, alpha, scale, inputScale float64) error {
	var c call
	c.start(s, "elu_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.EluInplace(c.context, selfRaw, alpha, scale, inputScale)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Softplus gives log(1 + exp(beta * x)) / beta, or x where beta * x is above limit.
//
// In C: wick_softplus.
func (s *Scope) Softplus(x *Tensor, beta, limit float64) *Tensor {
	var c call
	c.start(s, "softplus")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Softplus(c.context, xRaw, beta, limit)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Sigmoid gives 1 / (1 + exp(-x)).
//
// In C: wick_sigmoid.
func (s *Scope) Sigmoid(x *Tensor) *Tensor {
	var c call
	c.start(s, "sigmoid")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sigmoid(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SigmoidInplace is [Scope.Sigmoid] in place.
//
// In C: wick_sigmoid_inplace.
func (s *Scope) SigmoidInplace(self *Tensor) error {
	var c call
	c.start(s, "sigmoid_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SigmoidInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// LogSigmoid gives the logarithm of [Scope.Sigmoid], computed stably.
//
// In C: wick_log_sigmoid.
func (s *Scope) LogSigmoid(x *Tensor) *Tensor {
	var c call
	c.start(s, "log_sigmoid")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LogSigmoid(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Silu gives x * sigmoid(x).
//
// In C: wick_silu.
func (s *Scope) Silu(x *Tensor) *Tensor {
	var c call
	c.start(s, "silu")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Silu(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SiluInplace is [Scope.Silu] in place.
//
// In C: wick_silu_inplace.
func (s *Scope) SiluInplace(self *Tensor) error {
	var c call
	c.start(s, "silu_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SiluInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Gelu gives x times the normal distribution function of x, or its approximation by tanh.
//
// In C: wick_gelu.
func (s *Scope) Gelu(x *Tensor, approximate bool) *Tensor {
	var c call
	c.start(s, "gelu")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Gelu(c.context, xRaw, approximate)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// GeluInplace is [Scope.Gelu] in place.
//
// In C: wick_gelu_inplace.
func (s *Scope) GeluInplace(self *Tensor, approximate bool) error {
	var c call
	c.start(s, "gelu_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.GeluInplace(c.context, selfRaw, approximate)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Softmax gives exp(x), scaled to sum to 1 along dim, computed in dtype.
//
// In C: wick_softmax.
func (s *Scope) Softmax(x *Tensor, dim int, dtype DType) *Tensor {
	var c call
	c.start(s, "softmax")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Softmax(c.context, xRaw, int64(dim), raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// LogSoftmax gives the logarithm of [Scope.Softmax], computed stably.
//
// In C: wick_log_softmax.
func (s *Scope) LogSoftmax(x *Tensor, dim int, dtype DType) *Tensor {
	var c call
	c.start(s, "log_softmax")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LogSoftmax(c.context, xRaw, int64(dim), raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Add gives a + b.
//
// In C: wick_add.
func (s *Scope) Add(a, b Operand) *Tensor {
	var c call
	c.start(s, "add")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Add(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// AddInplace is [Scope.Add] in place.
//
// In C: wick_add_inplace.
func (s *Scope) AddInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "add_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.AddInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Sub gives a - b.
//
// In C: wick_sub.
func (s *Scope) Sub(a, b Operand) *Tensor {
	var c call
	c.start(s, "sub")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sub(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// SubInplace is [Scope.Sub] in place.
//
// In C: wick_sub_inplace.
func (s *Scope) SubInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "sub_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.SubInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// AddScaled gives a + alpha * b.
//
// In C: wick_add_scaled.
func (s *Scope) AddScaled(a, b Operand, alpha Number) *Tensor {
	var c call
	c.start(s, "add_scaled")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	alphaRaw := operandOf(&c, alpha)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AddScaled(c.context, aRaw, bRaw, alphaRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	runtime.KeepAlive(alpha)
	return adopt[Tensor](&c, resultRaw)
}

// AddScaledInplace is [Scope.AddScaled] in place.
//
// In C: wick_add_scaled_inplace.
func (s *Scope) AddScaledInplace(self *Tensor, b Operand, alpha Number) error {
	var c call
	c.start(s, "add_scaled_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	alphaRaw := operandOf(&c, alpha)
	if c.err == nil {
		c.failure = raw.AddScaledInplace(c.context, selfRaw, bRaw, alphaRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	runtime.KeepAlive(alpha)
	return c.err
}

// SubScaled gives a - alpha * b.
//
// In C: wick_sub_scaled.
func (s *Scope) SubScaled(a, b Operand, alpha Number) *Tensor {
	var c call
	c.start(s, "sub_scaled")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	alphaRaw := operandOf(&c, alpha)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.SubScaled(c.context, aRaw, bRaw, alphaRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	runtime.KeepAlive(alpha)
	return adopt[Tensor](&c, resultRaw)
}

// SubScaledInplace is [Scope.SubScaled] in place.
//
// In C: wick_sub_scaled_inplace.
func (s *Scope) SubScaledInplace(self *Tensor, b Operand, alpha Number) error {
	var c call
	c.start(s, "sub_scaled_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	alphaRaw := operandOf(&c, alpha)
	if c.err == nil {
		c.failure = raw.SubScaledInplace(c.context, selfRaw, bRaw, alphaRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	runtime.KeepAlive(alpha)
	return c.err
}

// Mul gives a * b.
//
// In C: wick_mul.
func (s *Scope) Mul(a, b Operand) *Tensor {
	var c call
	c.start(s, "mul")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Mul(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// MulInplace is [Scope.Mul] in place.
//
// In C: wick_mul_inplace.
func (s *Scope) MulInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "mul_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.MulInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Div gives a / b. Integers give float32.
//
// In C: wick_div.
func (s *Scope) Div(a, b Operand) *Tensor {
	var c call
	c.start(s, "div")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Div(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// DivInplace is [Scope.Div] in place.
//
// In C: wick_div_inplace.
func (s *Scope) DivInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "div_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.DivInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// DivTrunc gives a / b, rounded toward zero. On the CPU, an integer divisor of 0 is an error.
//
// In C: wick_div_trunc.
func (s *Scope) DivTrunc(a, b Operand) *Tensor {
	var c call
	c.start(s, "div_trunc")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.DivTrunc(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// DivTruncInplace is [Scope.DivTrunc] in place.
//
// In C: wick_div_trunc_inplace.
func (s *Scope) DivTruncInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "div_trunc_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.DivTruncInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// DivFloor gives a / b, rounded down. On the CPU, an integer divisor of 0 is an error.
//
// In C: wick_div_floor.
func (s *Scope) DivFloor(a, b Operand) *Tensor {
	var c call
	c.start(s, "div_floor")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.DivFloor(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// DivFloorInplace is [Scope.DivFloor] in place.
//
// In C: wick_div_floor_inplace.
func (s *Scope) DivFloorInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "div_floor_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.DivFloorInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Remainder gives the remainder of [Scope.DivFloor], with the sign of b.
//
// In C: wick_remainder.
func (s *Scope) Remainder(a, b Operand) *Tensor {
	var c call
	c.start(s, "remainder")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Remainder(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// RemainderInplace is [Scope.Remainder] in place.
//
// In C: wick_remainder_inplace.
func (s *Scope) RemainderInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "remainder_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.RemainderInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Fmod gives the remainder of [Scope.DivTrunc], with the sign of a.
//
// In C: wick_fmod.
func (s *Scope) Fmod(a, b Operand) *Tensor {
	var c call
	c.start(s, "fmod")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Fmod(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// FmodInplace is [Scope.Fmod] in place.
//
// In C: wick_fmod_inplace.
func (s *Scope) FmodInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "fmod_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.FmodInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Pow gives a to the power b.
//
// In C: wick_pow.
func (s *Scope) Pow(a, b Operand) *Tensor {
	var c call
	c.start(s, "pow")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Pow(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// PowInplace is [Scope.Pow] in place.
//
// In C: wick_pow_inplace.
func (s *Scope) PowInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "pow_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.PowInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Atan2 gives the angle of the point (b, a).
//
// In C: wick_atan2.
func (s *Scope) Atan2(a, b Operand) *Tensor {
	var c call
	c.start(s, "atan2")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Atan2(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Atan2Inplace is [Scope.Atan2] in place.
//
// In C: wick_atan2_inplace.
func (s *Scope) Atan2Inplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "atan2_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.Atan2Inplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Maximum gives the greater of a and b; NaN if either is.
//
// In C: wick_maximum.
func (s *Scope) Maximum(a, b Operand) *Tensor {
	var c call
	c.start(s, "maximum")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Maximum(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Minimum gives the lesser of a and b; NaN if either is.
//
// In C: wick_minimum.
func (s *Scope) Minimum(a, b Operand) *Tensor {
	var c call
	c.start(s, "minimum")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Minimum(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Addcmul gives x + value * a * b.
//
// In C: wick_addcmul.
func (s *Scope) Addcmul(x, a, b *Tensor, value Number) *Tensor {
	var c call
	c.start(s, "addcmul")
	xRaw := handleOf(&c, x)
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	valueRaw := operandOf(&c, value)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Addcmul(c.context, xRaw, aRaw, bRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	runtime.KeepAlive(value)
	return adopt[Tensor](&c, resultRaw)
}

// AddcmulInplace is [Scope.Addcmul] in place.
//
// In C: wick_addcmul_inplace.
func (s *Scope) AddcmulInplace(self, a, b *Tensor, value Number) error {
	var c call
	c.start(s, "addcmul_inplace")
	selfRaw := handleOf(&c, self)
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	valueRaw := operandOf(&c, value)
	if c.err == nil {
		c.failure = raw.AddcmulInplace(c.context, selfRaw, aRaw, bRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	runtime.KeepAlive(value)
	return c.err
}

// Addcdiv gives x + value * a / b.
//
// In C: wick_addcdiv.
func (s *Scope) Addcdiv(x, a, b *Tensor, value Number) *Tensor {
	var c call
	c.start(s, "addcdiv")
	xRaw := handleOf(&c, x)
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	valueRaw := operandOf(&c, value)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Addcdiv(c.context, xRaw, aRaw, bRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	runtime.KeepAlive(value)
	return adopt[Tensor](&c, resultRaw)
}

// AddcdivInplace is [Scope.Addcdiv] in place.
//
// In C: wick_addcdiv_inplace.
func (s *Scope) AddcdivInplace(self, a, b *Tensor, value Number) error {
	var c call
	c.start(s, "addcdiv_inplace")
	selfRaw := handleOf(&c, self)
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	valueRaw := operandOf(&c, value)
	if c.err == nil {
		c.failure = raw.AddcdivInplace(c.context, selfRaw, aRaw, bRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	runtime.KeepAlive(value)
	return c.err
}

// Lerp gives x + weight * (end - x).
//
// In C: wick_lerp.
func (s *Scope) Lerp(x, end *Tensor, weight Operand) *Tensor {
	var c call
	c.start(s, "lerp")
	xRaw := handleOf(&c, x)
	endRaw := handleOf(&c, end)
	weightRaw := operandOf(&c, weight)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Lerp(c.context, xRaw, endRaw, weightRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(end)
	runtime.KeepAlive(weight)
	return adopt[Tensor](&c, resultRaw)
}

// LerpInplace is [Scope.Lerp] in place.
//
// In C: wick_lerp_inplace.
func (s *Scope) LerpInplace(self, end *Tensor, weight Operand) error {
	var c call
	c.start(s, "lerp_inplace")
	selfRaw := handleOf(&c, self)
	endRaw := handleOf(&c, end)
	weightRaw := operandOf(&c, weight)
	if c.err == nil {
		c.failure = raw.LerpInplace(c.context, selfRaw, endRaw, weightRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(end)
	runtime.KeepAlive(weight)
	return c.err
}

// Clamp limits x to [low, high]. One of the two may be absent.
//
// May be nil: low, high. In C: wick_clamp.
func (s *Scope) Clamp(x *Tensor, low, high Operand) *Tensor {
	var c call
	c.start(s, "clamp")
	xRaw := handleOf(&c, x)
	lowRaw := operandOf(&c, low)
	highRaw := operandOf(&c, high)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Clamp(c.context, xRaw, lowRaw, highRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(low)
	runtime.KeepAlive(high)
	return adopt[Tensor](&c, resultRaw)
}

// ClampInplace is [Scope.Clamp] in place.
//
// May be nil: low, high. In C: wick_clamp_inplace.
func (s *Scope) ClampInplace(self *Tensor, low, high Operand) error {
	var c call
	c.start(s, "clamp_inplace")
	selfRaw := handleOf(&c, self)
	lowRaw := operandOf(&c, low)
	highRaw := operandOf(&c, high)
	if c.err == nil {
		c.failure = raw.ClampInplace(c.context, selfRaw, lowRaw, highRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(low)
	runtime.KeepAlive(high)
	return c.err
}

// Gcd gives the greatest common divisor of integers.
//
// In C: wick_gcd.
func (s *Scope) Gcd(a, b Operand) *Tensor {
	var c call
	c.start(s, "gcd")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Gcd(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// GcdInplace is [Scope.Gcd] in place.
//
// In C: wick_gcd_inplace.
func (s *Scope) GcdInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "gcd_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.GcdInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Lcm gives the least common multiple of integers.
//
// In C: wick_lcm.
func (s *Scope) Lcm(a, b Operand) *Tensor {
	var c call
	c.start(s, "lcm")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Lcm(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// LcmInplace is [Scope.Lcm] in place.
//
// In C: wick_lcm_inplace.
func (s *Scope) LcmInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "lcm_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.LcmInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// SetRequiresGrad sets whether backward computes a gradient for a floating-point leaf.
//
// In C: wick_set_requires_grad.
func (t *Tensor) SetRequiresGrad(enabled bool) error {
	c := begin("set_requires_grad")
	tRaw := handleOf(&c, t)
	if c.err == nil {
		c.failure = raw.SetRequiresGrad(tRaw, enabled)
	}
	c.end()
	runtime.KeepAlive(t)
	return c.err
}

// Detach gives a view of the same elements with no history.
//
// In C: wick_detach.
func (s *Scope) Detach(x *Tensor) *Tensor {
	var c call
	c.start(s, "detach")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Detach(xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Grad gives the gradient accumulated so far, or nil if there is none.
//
// In C: wick_grad.
func (s *Scope) Grad(tensor *Tensor) *Tensor {
	var c call
	c.start(s, "grad")
	tensorRaw := handleOf(&c, tensor)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Grad(tensorRaw)
	}
	c.end()
	runtime.KeepAlive(tensor)
	return adopt[Tensor](&c, resultRaw)
}

// SetGrad replaces the accumulated gradient with a tensor of the same shape, type and device, or clears it.
//
// May be nil: gradient. In C: wick_set_grad.
func (t *Tensor) SetGrad(gradient *Tensor) error {
	c := begin("set_grad")
	tRaw := handleOf(&c, t)
	gradientRaw := handleOf(&c, gradient)
	if c.err == nil {
		c.failure = raw.SetGrad(tRaw, gradientRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	runtime.KeepAlive(gradient)
	return c.err
}

// Backward adds the gradients of outputs to those of inputs, or of every leaf if there are none. seeds holds the
// gradient of each output; it, or an entry, may be absent for one-element outputs.
//
// May be nil: seeds. In C: wick_backward.
func (s *Scope) Backward(outputs, seeds, inputs []*Tensor, flags BackwardFlags) error {
	var c call
	c.start(s, "backward")
	countRaw := len(outputs)
	c.checkLength("seeds", len(seeds), countRaw, true)
	inputCountRaw := len(inputs)
	outputsRaw := handlesOf(&c, outputs)
	seedsRaw := handlesOf(&c, seeds)
	inputsRaw := handlesOf(&c, inputs)
	if c.err == nil {
		c.failure = raw.Backward(c.context, arrayOf[raw.Tensor](outputsRaw), arrayOf[raw.Tensor](seedsRaw), int64(countRaw), arrayOf[raw.Tensor](inputsRaw), int64(inputCountRaw), raw.BackwardFlags(flags))
	}
	c.end()
	runtime.KeepAlive(outputs)
	runtime.KeepAlive(seeds)
	runtime.KeepAlive(inputs)
	return c.err
}

// Gradients is as [Scope.Backward], but returns the gradients and accumulates nothing. An input that was not used
// gets 0.
//
// May be nil: seeds. In C: wick_gradients.
func (s *Scope) Gradients(outputs, seeds, inputs []*Tensor, flags BackwardFlags) []*Tensor {
	var c call
	c.start(s, "gradients")
	countRaw := len(outputs)
	c.checkLength("seeds", len(seeds), countRaw, true)
	inputCountRaw := len(inputs)
	outputsRaw := handlesOf(&c, outputs)
	seedsRaw := handlesOf(&c, seeds)
	inputsRaw := handlesOf(&c, inputs)
	resultsRaw := make([]raw.Tensor, inputCountRaw)
	if c.err == nil {
		c.failure = raw.Gradients(c.context, arrayOf[raw.Tensor](outputsRaw), arrayOf[raw.Tensor](seedsRaw), int64(countRaw), arrayOf[raw.Tensor](inputsRaw), int64(inputCountRaw), raw.BackwardFlags(flags), arrayOf[raw.Tensor](resultsRaw))
	}
	c.end()
	runtime.KeepAlive(outputs)
	runtime.KeepAlive(seeds)
	runtime.KeepAlive(inputs)
	resultsRawEach := func(r raw.Tensor) *Tensor {
		return adopt[Tensor](&c, r)
	}
	return convertAll(resultsRaw, resultsRawEach)
}

// ClipGradNorm scales the tensors' gradients down, if need be, so that their joint norm of order p is at most
// limit. Gives that norm as it was.
//
// In C: wick_clip_grad_norm.
func (s *Scope) ClipGradNorm(tensors []*Tensor, limit, p float64) *Tensor {
	var c call
	c.start(s, "clip_grad_norm")
	countRaw := len(tensors)
	tensorsRaw := handlesOf(&c, tensors)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ClipGradNorm(arrayOf[raw.Tensor](tensorsRaw), int64(countRaw), limit, p)
	}
	c.end()
	runtime.KeepAlive(tensors)
	return adopt[Tensor](&c, resultRaw)
}

// ClipGradValue limits each element of the tensors' gradients to [-limit, limit].
//
// In C: wick_clip_grad_value.
func ClipGradValue(tensors []*Tensor, limit float64) error {
	c := begin("clip_grad_value")
	countRaw := len(tensors)
	tensorsRaw := handlesOf(&c, tensors)
	if c.err == nil {
		c.failure = raw.ClipGradValue(arrayOf[raw.Tensor](tensorsRaw), int64(countRaw), limit)
	}
	c.end()
	runtime.KeepAlive(tensors)
	return c.err
}

// WithGrad sets whether ops record what backward needs.
//
// In C: wick_context_set_grad.
func WithGrad(enabled bool) Mode {
	return func(s *Scope) error {
		var c call
		c.start(s, "context_set_grad")
		if c.err == nil {
			c.failure = raw.ContextSetGrad(c.context, enabled)
		}
		c.end()
		return c.err
	}
}

// GradMode tells whether ops record what backward needs.
//
// In C: wick_context_grad.
func (s *Scope) GradMode() (enabled bool, err error) {
	var c call
	c.start(s, "context_grad")
	var enabledRaw bool
	if c.err == nil {
		enabledRaw, c.failure = raw.ContextGrad(c.context)
	}
	c.end()
	return enabledRaw, c.err
}

// WithInference turns inference mode on and gradients off, or the reverse. While it is on, gradients stay off.
// Tensors made in it, and their views, cannot be saved for backward, nor be changed in place outside it; their
// clones can.
//
// In C: wick_context_set_inference.
func WithInference(enabled bool) Mode {
	return func(s *Scope) error {
		var c call
		c.start(s, "context_set_inference")
		if c.err == nil {
			c.failure = raw.ContextSetInference(c.context, enabled)
		}
		c.end()
		return c.err
	}
}

// InferenceMode tells whether inference mode is on.
//
// In C: wick_context_inference.
func (s *Scope) InferenceMode() (enabled bool, err error) {
	var c call
	c.start(s, "context_inference")
	var enabledRaw bool
	if c.err == nil {
		enabledRaw, c.failure = raw.ContextInference(c.context)
	}
	c.end()
	return enabledRaw, c.err
}

// WithDevice sets where tensors are made for [DeviceAuto].
//
// In C: wick_context_set_device.
func WithDevice(device Device) Mode {
	return func(s *Scope) error {
		var c call
		c.start(s, "context_set_device")
		if c.err == nil {
			c.failure = raw.ContextSetDevice(c.context, raw.Device(device))
		}
		c.end()
		return c.err
	}
}

// DeviceMode tells where tensors are made for [DeviceAuto].
//
// In C: wick_context_device.
func (s *Scope) DeviceMode() (device Device, err error) {
	var c call
	c.start(s, "context_device")
	var deviceRaw raw.Device
	if c.err == nil {
		deviceRaw, c.failure = raw.ContextDevice(c.context)
	}
	c.end()
	return Device(deviceRaw), c.err
}

// WithAutocast sets the 16-bit type that matrix products, convolutions, attention and recurrence convert to on one
// kind of device, while ops that need the range convert to float32. [DTypeAuto] turns this off, as it is at first.
//
// In C: wick_context_set_autocast.
func WithAutocast(kind Device, dtype DType) Mode {
	return func(s *Scope) error {
		var c call
		c.start(s, "context_set_autocast")
		if c.err == nil {
			c.failure = raw.ContextSetAutocast(c.context, raw.Device(kind), raw.DType(dtype))
		}
		c.end()
		return c.err
	}
}

// AutocastMode tells what [WithAutocast] set.
//
// In C: wick_context_autocast.
func (s *Scope) AutocastMode(kind Device) (dtype DType, err error) {
	var c call
	c.start(s, "context_autocast")
	var dtypeRaw raw.DType
	if c.err == nil {
		dtypeRaw, c.failure = raw.ContextAutocast(c.context, raw.Device(kind))
	}
	c.end()
	return DType(dtypeRaw), c.err
}

// Full gives a tensor filled with one value. The type defaults to the value's: float32, int64 or bool.
//
// In C: wick_full.
func (s *Scope) Full(shape []int, value Number, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "full")
	ndimRaw := len(shape)
	valueRaw := operandOf(&c, value)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Full(c.context, arrayOf[int64](shape), int64(ndimRaw), valueRaw, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	runtime.KeepAlive(value)
	return adopt[Tensor](&c, resultRaw)
}

// Zeros gives a tensor of zeros, float32 by default. It takes no memory until something needs its bytes.
//
// In C: wick_zeros.
func (s *Scope) Zeros(shape []int, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "zeros")
	ndimRaw := len(shape)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Zeros(c.context, arrayOf[int64](shape), int64(ndimRaw), raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// FullLike gives a tensor filled with one value, with the shape and by default the layout, type and device of x.
//
// In C: wick_full_like.
func (s *Scope) FullLike(x *Tensor, value Number, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "full_like")
	xRaw := handleOf(&c, x)
	valueRaw := operandOf(&c, value)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.FullLike(c.context, xRaw, valueRaw, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(value)
	return adopt[Tensor](&c, resultRaw)
}

// Arange gives the values from start up to but not including end. int64 by default, or float32 if any number is
// real.
//
// In C: wick_arange.
func (s *Scope) Arange(start, end, step Number, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "arange")
	startRaw := operandOf(&c, start)
	endRaw := operandOf(&c, end)
	stepRaw := operandOf(&c, step)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Arange(c.context, startRaw, endRaw, stepRaw, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	runtime.KeepAlive(start)
	runtime.KeepAlive(end)
	runtime.KeepAlive(step)
	return adopt[Tensor](&c, resultRaw)
}

// Linspace gives steps evenly spaced values from start to end, both included.
//
// In C: wick_linspace.
func (s *Scope) Linspace(start, end float64, steps int, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "linspace")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Linspace(c.context, start, end, int64(steps), raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// Eye gives a matrix with ones on its diagonal and zeros elsewhere.
//
// In C: wick_eye.
func (s *Scope) Eye(rows, columns int, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "eye")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Eye(c.context, int64(rows), int64(columns), raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// Count counts the usable devices of a kind ([CPU], [CUDA], [HIP]): 0 without a driver. Makes no context.
//
// In C: wick_device_count.
func (d Device) Count() (count int, err error) {
	c := begin("device_count")
	var countRaw int32
	if c.err == nil {
		countRaw, c.failure = raw.DeviceCount(raw.Device(d))
	}
	c.end()
	return int(countRaw), c.err
}

// Require succeeds if the device can be used, and otherwise says why not. A back end that was absent is probed
// again.
//
// In C: wick_device_require.
func (d Device) Require() error {
	c := begin("device_require")
	if c.err == nil {
		c.failure = raw.DeviceRequire(raw.Device(d))
	}
	c.end()
	return c.err
}

// Name gives the device's product name.
//
// In C: wick_device_name.
func (d Device) Name() (name string, err error) {
	c := begin("device_name")
	var nameRaw *byte
	if c.err == nil {
		nameRaw, c.failure = raw.DeviceName(raw.Device(d))
	}
	c.end()
	return goString(nameRaw), c.err
}

// Architecture gives the device's architecture, as in "sm_90" or "gfx90a:sramecc+:xnack-"; empty for the CPU.
//
// In C: wick_device_architecture.
func (d Device) Architecture() (architecture string, err error) {
	c := begin("device_architecture")
	var architectureRaw *byte
	if c.err == nil {
		architectureRaw, c.failure = raw.DeviceArchitecture(raw.Device(d))
	}
	c.end()
	return goString(architectureRaw), c.err
}

// Memory gives the bytes of memory that the device has.
//
// In C: wick_device_memory.
func (d Device) Memory() (bytes int, err error) {
	c := begin("device_memory")
	var bytesRaw int64
	if c.err == nil {
		bytesRaw, c.failure = raw.DeviceMemory(raw.Device(d))
	}
	c.end()
	return int(bytesRaw), c.err
}

// FreeMemory gives the bytes of a GPU's memory that no process has reserved. Unlike other questions, this makes a
// context there.
//
// In C: wick_device_free_memory.
func (d Device) FreeMemory() (bytes int, err error) {
	c := begin("device_free_memory")
	var bytesRaw int64
	if c.err == nil {
		bytesRaw, c.failure = raw.DeviceFreeMemory(raw.Device(d))
	}
	c.end()
	return int(bytesRaw), c.err
}

// Synchronize runs the device's pending in-place updates, waits for all its work, and reports any failure in that
// work.
//
// In C: wick_device_synchronize.
func (d Device) Synchronize() error {
	c := begin("device_synchronize")
	if c.err == nil {
		c.failure = raw.DeviceSynchronize(raw.Device(d))
	}
	c.end()
	return c.err
}

// SetThreadCount sets how many threads CPU ops may use.
//
// In C: wick_set_thread_count.
func SetThreadCount(count int) error {
	c := begin("set_thread_count")
	countRaw := c.int32(count)
	if c.err == nil {
		c.failure = raw.SetThreadCount(countRaw)
	}
	c.end()
	return c.err
}

// ThreadCount tells how many threads CPU ops may use.
//
// In C: wick_thread_count.
func ThreadCount() (count int, err error) {
	c := begin("thread_count")
	var countRaw int32
	if c.err == nil {
		countRaw, c.failure = raw.ThreadCount()
	}
	c.end()
	return int(countRaw), c.err
}

// SetFusion sets the fusion mode, overriding WICK_FUSION.
//
// In C: wick_set_fusion.
func SetFusion(mode Fusion) error {
	c := begin("set_fusion")
	if c.err == nil {
		c.failure = raw.SetFusion(raw.Fusion(mode))
	}
	c.end()
	return c.err
}

// SetTF32 sets where TF32 is allowed.
//
// In C: wick_set_tf32.
func SetTF32(allowed TF32) error {
	c := begin("set_tf32")
	if c.err == nil {
		c.failure = raw.SetTF32(raw.TF32(allowed))
	}
	c.end()
	return c.err
}

// GetTF32 tells where TF32 is allowed.
//
// In C: wick_get_tf32.
func GetTF32() (allowed TF32, err error) {
	c := begin("get_tf32")
	var allowedRaw raw.TF32
	if c.err == nil {
		allowedRaw, c.failure = raw.GetTF32()
	}
	c.end()
	return TF32(allowedRaw), c.err
}

// SetMinidumpDirectory has a fatal signal inside Wick write a minidump into a directory, which is made if need be,
// as WICK_MINIDUMP_DIR does. The signal then goes on to whatever handled it before. "" turns dumps off.
//
// In C: wick_set_minidump_directory.
func SetMinidumpDirectory(directory string) error {
	c := begin("set_minidump_directory")
	directoryRaw := c.optionalText(directory)
	if c.err == nil {
		c.failure = raw.SetMinidumpDirectory(directoryRaw)
	}
	c.end()
	return c.err
}

// WriteMinidump writes a minidump of the process now, whether or not crash dumps are on. The file replaces any of
// that name, and only the user can read it. Other threads are paused meanwhile with SIGURG, which may cut a sleep
// short.
//
// In C: wick_write_minidump.
func WriteMinidump(file string) error {
	c := begin("write_minidump")
	fileRaw := c.text(file)
	if c.err == nil {
		c.failure = raw.WriteMinidump(fileRaw)
	}
	c.end()
	return c.err
}

// SetTraceFile ends the trace in progress, if any, and unless file is "" starts one there, as WICK_TRACE does.
//
// In C: wick_set_trace_file.
func SetTraceFile(file string) error {
	c := begin("set_trace_file")
	fileRaw := c.optionalText(file)
	if c.err == nil {
		c.failure = raw.SetTraceFile(fileRaw)
	}
	c.end()
	return c.err
}

// NewDictionary makes an empty dictionary.
//
// In C: wick_dictionary_new.
func NewDictionary() (result *Dictionary, err error) {
	c := begin("dictionary_new")
	var resultRaw raw.Dictionary
	if c.err == nil {
		resultRaw, c.failure = raw.DictionaryNew()
	}
	c.end()
	return adopt[Dictionary](&c, resultRaw), c.err
}

// Put gives a name to a tensor: the very one, not a copy. A name that is there already keeps its place.
//
// In C: wick_dictionary_put.
func (d *Dictionary) Put(name string, tensor *Tensor) error {
	c := begin("dictionary_put")
	dRaw := handleOf(&c, d)
	nameRaw := c.text(name)
	tensorRaw := handleOf(&c, tensor)
	if c.err == nil {
		c.failure = raw.DictionaryPut(dRaw, nameRaw, tensorRaw)
	}
	c.end()
	runtime.KeepAlive(d)
	runtime.KeepAlive(tensor)
	return c.err
}

// Get gives the tensor that has a name. It is an error if none has.
//
// In C: wick_dictionary_get.
func (d *Dictionary) Get(s *Scope, name string) *Tensor {
	var c call
	c.start(s, "dictionary_get")
	dRaw := handleOf(&c, d)
	nameRaw := c.text(name)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.DictionaryGet(dRaw, nameRaw)
	}
	c.end()
	runtime.KeepAlive(d)
	return adopt[Tensor](&c, resultRaw)
}

// Count counts the tensors.
//
// In C: wick_dictionary_count.
func (d *Dictionary) Count() (count int, err error) {
	c := begin("dictionary_count")
	dRaw := handleOf(&c, d)
	var countRaw int64
	if c.err == nil {
		countRaw, c.failure = raw.DictionaryCount(dRaw)
	}
	c.end()
	runtime.KeepAlive(d)
	return int(countRaw), c.err
}

// Name gives the name of the tensor at a position, from 0.
//
// In C: wick_dictionary_name.
func (d *Dictionary) Name(index int) (name string, err error) {
	c := begin("dictionary_name")
	dRaw := handleOf(&c, d)
	var nameRaw *byte
	if c.err == nil {
		nameRaw, c.failure = raw.DictionaryName(dRaw, int64(index))
	}
	c.end()
	defer runtime.KeepAlive(d)
	return goString(nameRaw), c.err
}

// PutText sets an entry of the metadata, whose keys are apart from the tensors' names.
//
// In C: wick_dictionary_put_text.
func (d *Dictionary) PutText(key, value string) error {
	c := begin("dictionary_put_text")
	dRaw := handleOf(&c, d)
	keyRaw := c.text(key)
	valueRaw := c.text(value)
	if c.err == nil {
		c.failure = raw.DictionaryPutText(dRaw, keyRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(d)
	return c.err
}

// TextCount counts the entries of the metadata.
//
// In C: wick_dictionary_text_count.
func (d *Dictionary) TextCount() (count int, err error) {
	c := begin("dictionary_text_count")
	dRaw := handleOf(&c, d)
	var countRaw int64
	if c.err == nil {
		countRaw, c.failure = raw.DictionaryTextCount(dRaw)
	}
	c.end()
	runtime.KeepAlive(d)
	return int(countRaw), c.err
}

// Text gives the entry of the metadata at a position, from 0. Both texts live as long as the dictionary.
//
// In C: wick_dictionary_text.
func (d *Dictionary) Text(index int) (key, value string, err error) {
	c := begin("dictionary_text")
	dRaw := handleOf(&c, d)
	var keyRaw *byte
	var valueRaw *byte
	if c.err == nil {
		keyRaw, valueRaw, c.failure = raw.DictionaryText(dRaw, int64(index))
	}
	c.end()
	defer runtime.KeepAlive(d)
	return goString(keyRaw), goString(valueRaw), c.err
}

// Restore loads weights into a model: copies each tensor of source into the one of targets that has its name,
// converting its type and device, and records nothing for backward. Both must have the same names, with the same
// shapes. That is checked first, so that a failure changes nothing.
//
// In C: wick_dictionary_restore.
func (targets *Dictionary) Restore(source *Dictionary) error {
	c := begin("dictionary_restore")
	targetsRaw := handleOf(&c, targets)
	sourceRaw := handleOf(&c, source)
	if c.err == nil {
		c.failure = raw.DictionaryRestore(targetsRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(targets)
	runtime.KeepAlive(source)
	return c.err
}

// GroupJoin joins the launcher's other processes, or without a launcher makes a group of one. Later calls give the
// same group, and set its time-out, in seconds, anew. A time-out of 0 stands for WICK_GROUP_TIMEOUT, or else 30
// minutes.
//
// From then on [BestDevice] gives this rank's own GPU, and the ranks on one machine share its processors.
//
// In C: wick_group_join.
func GroupJoin(timeout float64) (result *Group, err error) {
	c := begin("group_join")
	var resultRaw raw.Group
	if c.err == nil {
		resultRaw, c.failure = raw.GroupJoin(timeout)
	}
	c.end()
	return adopt[Group](&c, resultRaw), c.err
}

// Leave waits for every rank to leave, and shuts MPI down for good. The C library's exit does this for status 0.
//
// In C: wick_group_leave.
func (g *Group) Leave() error {
	c := begin("group_leave")
	gRaw := handleOf(&c, g)
	if c.err == nil {
		c.failure = raw.GroupLeave(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return c.err
}

// Rank gives this process's place in the group, from 0.
//
// In C: wick_group_rank.
func (g *Group) Rank() (rank int, err error) {
	c := begin("group_rank")
	gRaw := handleOf(&c, g)
	var rankRaw int32
	if c.err == nil {
		rankRaw, c.failure = raw.GroupRank(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return int(rankRaw), c.err
}

// Size gives the number of processes.
//
// In C: wick_group_size.
func (g *Group) Size() (size int, err error) {
	c := begin("group_size")
	gRaw := handleOf(&c, g)
	var sizeRaw int32
	if c.err == nil {
		sizeRaw, c.failure = raw.GroupSize(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return int(sizeRaw), c.err
}

// LocalRank gives this process's place among those on its machine, from 0.
//
// In C: wick_group_local_rank.
func (g *Group) LocalRank() (rank int, err error) {
	c := begin("group_local_rank")
	gRaw := handleOf(&c, g)
	var rankRaw int32
	if c.err == nil {
		rankRaw, c.failure = raw.GroupLocalRank(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return int(rankRaw), c.err
}

// Barrier waits until every rank has got this far.
//
// In C: wick_group_barrier.
func (g *Group) Barrier() error {
	c := begin("group_barrier")
	gRaw := handleOf(&c, g)
	if c.err == nil {
		c.failure = raw.GroupBarrier(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return c.err
}

// Broadcast overwrites x with that of the rank root.
//
// In C: wick_group_broadcast.
func (g *Group) Broadcast(s *Scope, x *Tensor, root int) error {
	var c call
	c.start(s, "group_broadcast")
	gRaw := handleOf(&c, g)
	xRaw := handleOf(&c, x)
	rootRaw := c.int32(root)
	if c.err == nil {
		c.failure = raw.GroupBroadcast(c.context, gRaw, xRaw, rootRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	runtime.KeepAlive(x)
	return c.err
}

// AllReduce overwrites each element of x with the combination of all the ranks'.
//
// In C: wick_group_all_reduce.
func (g *Group) AllReduce(s *Scope, x *Tensor, how Combination) error {
	var c call
	c.start(s, "group_all_reduce")
	gRaw := handleOf(&c, g)
	xRaw := handleOf(&c, x)
	if c.err == nil {
		c.failure = raw.GroupAllReduce(c.context, gRaw, xRaw, raw.Combination(how))
	}
	c.end()
	runtime.KeepAlive(g)
	runtime.KeepAlive(x)
	return c.err
}

// AllGather gives every rank's x, stacked along a new first dimension.
//
// In C: wick_group_all_gather.
func (g *Group) AllGather(s *Scope, x *Tensor) *Tensor {
	var c call
	c.start(s, "group_all_gather")
	gRaw := handleOf(&c, g)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.GroupAllGather(c.context, gRaw, xRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ReduceScatter combines the ranks' x, whose first dimension has a place for each rank, and gives each the slice
// at its own.
//
// In C: wick_group_reduce_scatter.
func (g *Group) ReduceScatter(s *Scope, x *Tensor, how Combination) *Tensor {
	var c call
	c.start(s, "group_reduce_scatter")
	gRaw := handleOf(&c, g)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.GroupReduceScatter(c.context, gRaw, xRaw, raw.Combination(how))
	}
	c.end()
	runtime.KeepAlive(g)
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Replicate overwrites a model's parameters and buffers with those of rank 0. From then on, a backward pass that
// reaches any of them ends with each gradient the mean of the ranks'. One that only some ranks have counts as
// zeros on the others.
//
// That lasts as long as the tensors do, whether or not the handle is kept. Gradients are sent while the pass still
// runs, in buckets of about bucketBytes, or for 0 of a size that suits the device.
//
// In C: wick_group_replicate.
func (g *Group) Replicate(s *Scope, tensors []*Tensor, bucketBytes int) *Replica {
	var c call
	c.start(s, "group_replicate")
	countRaw := len(tensors)
	gRaw := handleOf(&c, g)
	tensorsRaw := handlesOf(&c, tensors)
	var resultRaw raw.Replica
	if c.err == nil {
		resultRaw, c.failure = raw.GroupReplicate(c.context, gRaw, arrayOf[raw.Tensor](tensorsRaw), int64(countRaw), int64(bucketBytes))
	}
	c.end()
	runtime.KeepAlive(g)
	runtime.KeepAlive(tensors)
	return adopt[Replica](&c, resultRaw)
}

// SetExchange sets whether backward passes exchange gradients. While they do not, each rank accumulates its own.
//
// In C: wick_replica_set_exchange.
func (replica *Replica) SetExchange(enabled bool) error {
	c := begin("replica_set_exchange")
	replicaRaw := handleOf(&c, replica)
	if c.err == nil {
		c.failure = raw.ReplicaSetExchange(replicaRaw, enabled)
	}
	c.end()
	runtime.KeepAlive(replica)
	return c.err
}

// DLPackStream gives the stream to name to a producer, for a tensor that this context will import on a device; -1
// for the CPU.
//
// In C: wick_dlpack_stream.
func (s *Scope) DLPackStream(device Device) (stream int, err error) {
	var c call
	c.start(s, "dlpack_stream")
	var streamRaw int64
	if c.err == nil {
		streamRaw, c.failure = raw.DLPackStream(c.context, raw.Device(device))
	}
	c.end()
	return int(streamRaw), c.err
}

// Copysign gives the magnitude of a, with the sign of b.
//
// In C: wick_copysign.
func (s *Scope) Copysign(a, b Operand) *Tensor {
	var c call
	c.start(s, "copysign")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Copysign(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// CopysignInplace is [Scope.Copysign] in place.
//
// In C: wick_copysign_inplace.
func (s *Scope) CopysignInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "copysign_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.CopysignInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Signbit gives whether the sign bit is set, as it is in -0.
//
// In C: wick_signbit.
func (s *Scope) Signbit(x *Tensor) *Tensor {
	var c call
	c.start(s, "signbit")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Signbit(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// NaNToNum replaces NaN and the two infinities with these numbers, or by default with 0 and the ends of the finite
// range.
//
// May be nil: nan, posinf, neginf. In C: wick_nan_to_num.
func (s *Scope) NaNToNum(x *Tensor, nan, posinf, neginf Number) *Tensor {
	var c call
	c.start(s, "nan_to_num")
	xRaw := handleOf(&c, x)
	nanRaw := operandOf(&c, nan)
	posinfRaw := operandOf(&c, posinf)
	neginfRaw := operandOf(&c, neginf)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.NaNToNum(c.context, xRaw, nanRaw, posinfRaw, neginfRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(nan)
	runtime.KeepAlive(posinf)
	runtime.KeepAlive(neginf)
	return adopt[Tensor](&c, resultRaw)
}

// NaNToNumInplace is [Scope.NaNToNum] in place.
//
// May be nil: nan, posinf, neginf. In C: wick_nan_to_num_inplace.
func (s *Scope) NaNToNumInplace(self *Tensor, nan, posinf, neginf Number) error {
	var c call
	c.start(s, "nan_to_num_inplace")
	selfRaw := handleOf(&c, self)
	nanRaw := operandOf(&c, nan)
	posinfRaw := operandOf(&c, posinf)
	neginfRaw := operandOf(&c, neginf)
	if c.err == nil {
		c.failure = raw.NaNToNumInplace(c.context, selfRaw, nanRaw, posinfRaw, neginfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(nan)
	runtime.KeepAlive(posinf)
	runtime.KeepAlive(neginf)
	return c.err
}

// Nextafter gives the floating-point number next to a, toward b. It has no derivative.
//
// In C: wick_nextafter.
func (s *Scope) Nextafter(a, b Operand) *Tensor {
	var c call
	c.start(s, "nextafter")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Nextafter(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// NextafterInplace is [Scope.Nextafter] in place.
//
// In C: wick_nextafter_inplace.
func (s *Scope) NextafterInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "nextafter_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.NextafterInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Frexp splits x into a mantissa, of magnitude from 1/2 to below 1, and an int32 power of two.
//
// In C: wick_frexp.
func (s *Scope) Frexp(x *Tensor) (mantissa, exponent *Tensor) {
	var c call
	c.start(s, "frexp")
	xRaw := handleOf(&c, x)
	var mantissaRaw raw.Tensor
	var exponentRaw raw.Tensor
	if c.err == nil {
		mantissaRaw, exponentRaw, c.failure = raw.Frexp(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, mantissaRaw), adopt[Tensor](&c, exponentRaw)
}

// Ldexp gives x times 2 to the power exponent.
//
// In C: wick_ldexp.
func (s *Scope) Ldexp(x, exponent *Tensor) *Tensor {
	var c call
	c.start(s, "ldexp")
	xRaw := handleOf(&c, x)
	exponentRaw := handleOf(&c, exponent)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Ldexp(c.context, xRaw, exponentRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(exponent)
	return adopt[Tensor](&c, resultRaw)
}

// LdexpInplace is [Scope.Ldexp] in place.
//
// In C: wick_ldexp_inplace.
func (s *Scope) LdexpInplace(self, exponent *Tensor) error {
	var c call
	c.start(s, "ldexp_inplace")
	selfRaw := handleOf(&c, self)
	exponentRaw := handleOf(&c, exponent)
	if c.err == nil {
		c.failure = raw.LdexpInplace(c.context, selfRaw, exponentRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(exponent)
	return c.err
}

// Heaviside gives 0 where x is negative, 1 where it is positive, and otherwise atZero, which is of the same type.
// It has no derivative.
//
// In C: wick_heaviside.
func (s *Scope) Heaviside(x, atZero *Tensor) *Tensor {
	var c call
	c.start(s, "heaviside")
	xRaw := handleOf(&c, x)
	atZeroRaw := handleOf(&c, atZero)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Heaviside(c.context, xRaw, atZeroRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(atZero)
	return adopt[Tensor](&c, resultRaw)
}

// HeavisideInplace is [Scope.Heaviside] in place.
//
// In C: wick_heaviside_inplace.
func (s *Scope) HeavisideInplace(self, atZero *Tensor) error {
	var c call
	c.start(s, "heaviside_inplace")
	selfRaw := handleOf(&c, self)
	atZeroRaw := handleOf(&c, atZero)
	if c.err == nil {
		c.failure = raw.HeavisideInplace(c.context, selfRaw, atZeroRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(atZero)
	return c.err
}

// Hypot gives sqrt(a * a + b * b), without overflow on the way.
//
// In C: wick_hypot.
func (s *Scope) Hypot(a, b Operand) *Tensor {
	var c call
	c.start(s, "hypot")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Hypot(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Logaddexp gives log(exp(a) + exp(b)), without overflow on the way.
//
// In C: wick_logaddexp.
func (s *Scope) Logaddexp(a, b Operand) *Tensor {
	var c call
	c.start(s, "logaddexp")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Logaddexp(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Logaddexp2 is as [Scope.Logaddexp], in base 2.
//
// In C: wick_logaddexp2.
func (s *Scope) Logaddexp2(a, b Operand) *Tensor {
	var c call
	c.start(s, "logaddexp2")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Logaddexp2(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Xlogy gives x * log(y), which is 0 where x is 0 unless y is NaN.
//
// In C: wick_xlogy.
func (s *Scope) Xlogy(x, y Operand) *Tensor {
	var c call
	c.start(s, "xlogy")
	xRaw := operandOf(&c, x)
	yRaw := operandOf(&c, y)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Xlogy(c.context, xRaw, yRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(y)
	return adopt[Tensor](&c, resultRaw)
}

// XlogyInplace is [Scope.Xlogy] in place.
//
// In C: wick_xlogy_inplace.
func (s *Scope) XlogyInplace(self *Tensor, y Operand) error {
	var c call
	c.start(s, "xlogy_inplace")
	selfRaw := handleOf(&c, self)
	yRaw := operandOf(&c, y)
	if c.err == nil {
		c.failure = raw.XlogyInplace(c.context, selfRaw, yRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(y)
	return c.err
}

// Xlog1py is as [Scope.Xlogy], with log(1 + y).
//
// In C: wick_xlog1py.
func (s *Scope) Xlog1py(x, y Operand) *Tensor {
	var c call
	c.start(s, "xlog1py")
	xRaw := operandOf(&c, x)
	yRaw := operandOf(&c, y)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Xlog1py(c.context, xRaw, yRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(y)
	return adopt[Tensor](&c, resultRaw)
}

// Entr gives -x * log(x), which is 0 at 0 and minus infinity below.
//
// In C: wick_entr.
func (s *Scope) Entr(x *Tensor) *Tensor {
	var c call
	c.start(s, "entr")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Entr(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Sinc gives sin(pi x) / (pi x), which is 1 at 0.
//
// In C: wick_sinc.
func (s *Scope) Sinc(x *Tensor) *Tensor {
	var c call
	c.start(s, "sinc")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sinc(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SincInplace is [Scope.Sinc] in place.
//
// In C: wick_sinc_inplace.
func (s *Scope) SincInplace(self *Tensor) error {
	var c call
	c.start(s, "sinc_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SincInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Size gives the bytes that one element of a type takes.
//
// In C: wick_dtype_size.
func (d DType) Size() (bytes int, err error) {
	c := begin("dtype_size")
	var bytesRaw int64
	if c.err == nil {
		bytesRaw, c.failure = raw.DTypeSize(raw.DType(d))
	}
	c.end()
	return int(bytesRaw), c.err
}

// ResultType gives the type that an arithmetic op on two operands gives.
//
// In C: wick_result_type.
func ResultType(a, b Operand) (dtype DType, err error) {
	c := begin("result_type")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var dtypeRaw raw.DType
	if c.err == nil {
		dtypeRaw, c.failure = raw.ResultType(aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return DType(dtypeRaw), c.err
}

// To converts to a type and a device. If neither changes and copy is false, the result is the same tensor.
//
// In C: wick_to.
func (s *Scope) To(x *Tensor, dtype DType, device Device, copy bool) *Tensor {
	var c call
	c.start(s, "to")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.To(c.context, xRaw, raw.DType(dtype), raw.Device(device), copy)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Clone gives a copy in a storage of its own.
//
// In C: wick_clone.
func (s *Scope) Clone(x *Tensor) *Tensor {
	var c call
	c.start(s, "clone")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Clone(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Contiguous gives the same tensor if it is contiguous, else a contiguous copy.
//
// In C: wick_contiguous.
func (s *Scope) Contiguous(x *Tensor) *Tensor {
	var c call
	c.start(s, "contiguous")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Contiguous(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// CopyInplace overwrites self with a number, or with a tensor of any type and device that broadcasts to it.
//
// In C: wick_copy_inplace.
func (s *Scope) CopyInplace(self *Tensor, source Operand) error {
	var c call
	c.start(s, "copy_inplace")
	selfRaw := handleOf(&c, self)
	sourceRaw := operandOf(&c, source)
	if c.err == nil {
		c.failure = raw.CopyInplace(c.context, selfRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(source)
	return c.err
}

// RemoveHook removes a hook that was added to this tensor, if it is still there. A hook may remove itself, or
// another.
//
// In C: wick_remove_hook.
func (t *Tensor) RemoveHook(id int) error {
	c := begin("remove_hook")
	tRaw := handleOf(&c, t)
	if c.err == nil {
		c.failure = raw.RemoveHook(tRaw, int64(id))
	}
	c.end()
	runtime.KeepAlive(t)
	return c.err
}

// RetainGrad has a tensor that is not a leaf accumulate its gradient too, after its hooks, for [Scope.Grad].
//
// In C: wick_retain_grad.
func (t *Tensor) RetainGrad() error {
	c := begin("retain_grad")
	tRaw := handleOf(&c, t)
	if c.err == nil {
		c.failure = raw.RetainGrad(tRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	return c.err
}

// RetainsGrad tells whether a tensor that is not a leaf accumulates its gradient.
//
// In C: wick_retains_grad.
func (t *Tensor) RetainsGrad() (retains bool, err error) {
	c := begin("retains_grad")
	tRaw := handleOf(&c, t)
	var retainsRaw bool
	if c.err == nil {
		retainsRaw, c.failure = raw.RetainsGrad(tRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	return retainsRaw, c.err
}

// IndexSelect gives the positions of a dimension that a vector of indices names.
//
// In C: wick_index_select.
func (s *Scope) IndexSelect(x *Tensor, dim int, index *Tensor) *Tensor {
	var c call
	c.start(s, "index_select")
	xRaw := handleOf(&c, x)
	indexRaw := handleOf(&c, index)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IndexSelect(c.context, xRaw, int64(dim), indexRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(index)
	return adopt[Tensor](&c, resultRaw)
}

// Gather gives for each element of index, the element of x at the same place but for that position along dim.
//
// In C: wick_gather.
func (s *Scope) Gather(x *Tensor, dim int, index *Tensor) *Tensor {
	var c call
	c.start(s, "gather")
	xRaw := handleOf(&c, x)
	indexRaw := handleOf(&c, index)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Gather(c.context, xRaw, int64(dim), indexRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(index)
	return adopt[Tensor](&c, resultRaw)
}

// OneHot turns int64 labels into int64 rows with a single one. With classes -1, the largest label decides.
//
// In C: wick_one_hot.
func (s *Scope) OneHot(labels *Tensor, classes int) *Tensor {
	var c call
	c.start(s, "one_hot")
	labelsRaw := handleOf(&c, labels)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.OneHot(c.context, labelsRaw, int64(classes))
	}
	c.end()
	runtime.KeepAlive(labels)
	return adopt[Tensor](&c, resultRaw)
}

// Scatter gives the reverse of [Scope.Gather]: a copy of x with source written, or added if accumulate, where
// index says.
//
// In C: wick_scatter.
func (s *Scope) Scatter(x *Tensor, dim int, index *Tensor, source Operand, accumulate bool) *Tensor {
	var c call
	c.start(s, "scatter")
	xRaw := handleOf(&c, x)
	indexRaw := handleOf(&c, index)
	sourceRaw := operandOf(&c, source)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Scatter(c.context, xRaw, int64(dim), indexRaw, sourceRaw, accumulate)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(index)
	runtime.KeepAlive(source)
	return adopt[Tensor](&c, resultRaw)
}

// ScatterInplace is [Scope.Scatter] in place.
//
// In C: wick_scatter_inplace.
func (s *Scope) ScatterInplace(self *Tensor, dim int, index *Tensor, source Operand, accumulate bool) error {
	var c call
	c.start(s, "scatter_inplace")
	selfRaw := handleOf(&c, self)
	indexRaw := handleOf(&c, index)
	sourceRaw := operandOf(&c, source)
	if c.err == nil {
		c.failure = raw.ScatterInplace(c.context, selfRaw, int64(dim), indexRaw, sourceRaw, accumulate)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(index)
	runtime.KeepAlive(source)
	return c.err
}

// Nonzero gives the coordinates of each nonzero element, a row each, in row-major order. It waits for the device.
//
// In C: wick_nonzero.
func (s *Scope) Nonzero(x *Tensor) *Tensor {
	var c call
	c.start(s, "nonzero")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Nonzero(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// IndexCopy gives the reverse of [Scope.IndexSelect]: a copy of x with the slices of source written where index
// says.
//
// In C: wick_index_copy.
func (s *Scope) IndexCopy(x *Tensor, dim int, index, source *Tensor) *Tensor {
	var c call
	c.start(s, "index_copy")
	xRaw := handleOf(&c, x)
	indexRaw := handleOf(&c, index)
	sourceRaw := handleOf(&c, source)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IndexCopy(c.context, xRaw, int64(dim), indexRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(index)
	runtime.KeepAlive(source)
	return adopt[Tensor](&c, resultRaw)
}

// IndexCopyInplace is [Scope.IndexCopy] in place.
//
// In C: wick_index_copy_inplace.
func (s *Scope) IndexCopyInplace(self *Tensor, dim int, index, source *Tensor) error {
	var c call
	c.start(s, "index_copy_inplace")
	selfRaw := handleOf(&c, self)
	indexRaw := handleOf(&c, index)
	sourceRaw := handleOf(&c, source)
	if c.err == nil {
		c.failure = raw.IndexCopyInplace(c.context, selfRaw, int64(dim), indexRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(index)
	runtime.KeepAlive(source)
	return c.err
}

// IndexAdd is as [Scope.IndexCopy], but the slices are added.
//
// In C: wick_index_add.
func (s *Scope) IndexAdd(x *Tensor, dim int, index, source *Tensor) *Tensor {
	var c call
	c.start(s, "index_add")
	xRaw := handleOf(&c, x)
	indexRaw := handleOf(&c, index)
	sourceRaw := handleOf(&c, source)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IndexAdd(c.context, xRaw, int64(dim), indexRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(index)
	runtime.KeepAlive(source)
	return adopt[Tensor](&c, resultRaw)
}

// IndexAddInplace is [Scope.IndexAdd] in place.
//
// In C: wick_index_add_inplace.
func (s *Scope) IndexAddInplace(self *Tensor, dim int, index, source *Tensor) error {
	var c call
	c.start(s, "index_add_inplace")
	selfRaw := handleOf(&c, self)
	indexRaw := handleOf(&c, index)
	sourceRaw := handleOf(&c, source)
	if c.err == nil {
		c.failure = raw.IndexAddInplace(c.context, selfRaw, int64(dim), indexRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(index)
	runtime.KeepAlive(source)
	return c.err
}

// MaskedSelect gives a vector of the elements where a bool mask is true. The two broadcast together. It waits for
// the device.
//
// In C: wick_masked_select.
func (s *Scope) MaskedSelect(x, mask *Tensor) *Tensor {
	var c call
	c.start(s, "masked_select")
	xRaw := handleOf(&c, x)
	maskRaw := handleOf(&c, mask)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MaskedSelect(c.context, xRaw, maskRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(mask)
	return adopt[Tensor](&c, resultRaw)
}

// MaskedScatter gives the reverse of [Scope.MaskedSelect]: a copy of x with the first elements of source written,
// in row-major order, where a bool mask is true. It waits for the device.
//
// In C: wick_masked_scatter.
func (s *Scope) MaskedScatter(x, mask, source *Tensor) *Tensor {
	var c call
	c.start(s, "masked_scatter")
	xRaw := handleOf(&c, x)
	maskRaw := handleOf(&c, mask)
	sourceRaw := handleOf(&c, source)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MaskedScatter(c.context, xRaw, maskRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(mask)
	runtime.KeepAlive(source)
	return adopt[Tensor](&c, resultRaw)
}

// MaskedScatterInplace is [Scope.MaskedScatter] in place. The mask broadcasts to self.
//
// In C: wick_masked_scatter_inplace.
func (s *Scope) MaskedScatterInplace(self, mask, source *Tensor) error {
	var c call
	c.start(s, "masked_scatter_inplace")
	selfRaw := handleOf(&c, self)
	maskRaw := handleOf(&c, mask)
	sourceRaw := handleOf(&c, source)
	if c.err == nil {
		c.failure = raw.MaskedScatterInplace(c.context, selfRaw, maskRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(mask)
	runtime.KeepAlive(source)
	return c.err
}

// ParameterUniform gives a leaf that requires a gradient, uniform within 1 / sqrt(fanIn) of 0, as the weights and
// biases of PyTorch's linear and convolution layers start. fanIn counts the inputs of one output. It is float32 by
// default.
//
// May be nil: generator. In C: wick_parameter_uniform.
func (s *Scope) ParameterUniform(shape []int, fanIn int, dtype DType, device Device, generator *Generator) *Tensor {
	var c call
	c.start(s, "parameter_uniform")
	ndimRaw := len(shape)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ParameterUniform(c.context, arrayOf[int64](shape), int64(ndimRaw), int64(fanIn), raw.DType(dtype), raw.Device(device), generatorRaw)
	}
	c.end()
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// ParameterNormal gives a leaf that requires a gradient, from a normal distribution around 0. It is float32 by
// default.
//
// May be nil: generator. In C: wick_parameter_normal.
func (s *Scope) ParameterNormal(shape []int, deviation float64, dtype DType, device Device, generator *Generator) *Tensor {
	var c call
	c.start(s, "parameter_normal")
	ndimRaw := len(shape)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ParameterNormal(c.context, arrayOf[int64](shape), int64(ndimRaw), deviation, raw.DType(dtype), raw.Device(device), generatorRaw)
	}
	c.end()
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// BestDevice gives the first usable GPU, or else the CPU. Makes no context.
//
// In C: wick_device_best.
func BestDevice() (device Device, err error) {
	c := begin("device_best")
	var deviceRaw raw.Device
	if c.err == nil {
		deviceRaw, c.failure = raw.DeviceBest()
	}
	c.end()
	return Device(deviceRaw), c.err
}

// NewLbfgs gives the parameters are floating-point leaves. A step ends after so many iterations or evaluations,
// when no element of a gradient exceeds gradientTolerance, or when the parameters or the loss change by less than
// changeTolerance. It keeps two copies of the parameters for each of the last history iterations. PyTorch's
// defaults, from rate on, are 1, 20, 25, 1e-7, 1e-9 and 100.
//
// In C: wick_lbfgs_new.
func NewLbfgs(parameters []*Tensor, rate float64, maxIterations, maxEvaluations int, gradientTolerance, changeTolerance float64, history int) (result *Lbfgs, err error) {
	c := begin("lbfgs_new")
	countRaw := len(parameters)
	parametersRaw := handlesOf(&c, parameters)
	var resultRaw raw.Lbfgs
	if c.err == nil {
		resultRaw, c.failure = raw.LbfgsNew(arrayOf[raw.Tensor](parametersRaw), int64(countRaw), rate, int64(maxIterations), int64(maxEvaluations), gradientTolerance, changeTolerance, int64(history))
	}
	c.end()
	runtime.KeepAlive(parameters)
	return adopt[Lbfgs](&c, resultRaw), c.err
}

// SetRate sets the length of later moves.
//
// In C: wick_lbfgs_set_rate.
func (l *Lbfgs) SetRate(rate float64) error {
	c := begin("lbfgs_set_rate")
	lRaw := handleOf(&c, l)
	if c.err == nil {
		c.failure = raw.LbfgsSetRate(lRaw, rate)
	}
	c.end()
	runtime.KeepAlive(l)
	return c.err
}

// Advance takes in the loss and the parameters' gradients, of which a missing one counts as zeros, and moves the
// parameters. evaluation counts from 0 in each step. Tells whether the step wants one more.
//
// In C: wick_lbfgs_advance.
func (l *Lbfgs) Advance(s *Scope, loss float64, evaluation int) (more bool, err error) {
	var c call
	c.start(s, "lbfgs_advance")
	lRaw := handleOf(&c, l)
	var moreRaw bool
	if c.err == nil {
		moreRaw, c.failure = raw.LbfgsAdvance(c.context, lRaw, loss, int64(evaluation))
	}
	c.end()
	runtime.KeepAlive(l)
	return moreRaw, c.err
}

// Tensordot gives the sum of products over pairs of dimensions. The result has the other dimensions of a, and then
// those of b.
//
// In C: wick_tensordot.
func (s *Scope) Tensordot(a, b *Tensor, aDims, bDims []int) *Tensor {
	var c call
	c.start(s, "tensordot")
	countRaw := len(aDims)
	c.checkLength("bDims", len(bDims), countRaw, false)
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Tensordot(c.context, aRaw, bRaw, arrayOf[int64](aDims), arrayOf[int64](bDims), int64(countRaw))
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// MultiDot gives the product of 2 to 1,024 matrices, in the order that takes least work. The first and the last
// may be vectors.
//
// In C: wick_multi_dot.
func (s *Scope) MultiDot(matrices ...*Tensor) *Tensor {
	var c call
	c.start(s, "multi_dot")
	countRaw := len(matrices)
	matricesRaw := handlesOf(&c, matrices)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MultiDot(c.context, arrayOf[raw.Tensor](matricesRaw), int64(countRaw))
	}
	c.end()
	runtime.KeepAlive(matrices)
	return adopt[Tensor](&c, resultRaw)
}

// MatrixPower gives a square matrix to a power that is not negative.
//
// In C: wick_matrix_power.
func (s *Scope) MatrixPower(x *Tensor, exponent int) *Tensor {
	var c call
	c.start(s, "matrix_power")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MatrixPower(c.context, xRaw, int64(exponent))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// MatrixExp gives the exponential of a square matrix. It waits for the device.
//
// In C: wick_matrix_exp.
func (s *Scope) MatrixExp(x *Tensor) *Tensor {
	var c call
	c.start(s, "matrix_exp")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MatrixExp(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// MatrixNorm gives a norm of the matrices that lie along two dimensions. Of order 1, it is the greatest sum of a
// column's magnitudes; of order infinity, a row's; and of order 2, the greatest singular value. The negative
// orders take the least instead. For the Frobenius norm, see [Scope.Norm].
//
// In C: wick_matrix_norm.
func (s *Scope) MatrixNorm(x *Tensor, order float64, rowDim, columnDim int, keep bool) *Tensor {
	var c call
	c.start(s, "matrix_norm")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MatrixNorm(c.context, xRaw, order, int64(rowDim), int64(columnDim), keep)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// NuclearNorm gives the sum of the singular values of the matrices that lie along two dimensions.
//
// In C: wick_nuclear_norm.
func (s *Scope) NuclearNorm(x *Tensor, rowDim, columnDim int, keep bool) *Tensor {
	var c call
	c.start(s, "nuclear_norm")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.NuclearNorm(c.context, xRaw, int64(rowDim), int64(columnDim), keep)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Cdist gives the p-norm of the difference of each row of a and each row of b. With byProduct, a p of 2 goes
// through a matrix product, which is faster for long rows, but loses digits where rows are close.
//
// In C: wick_cdist.
func (s *Scope) Cdist(a, b *Tensor, p float64, byProduct bool) *Tensor {
	var c call
	c.start(s, "cdist")
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Cdist(c.context, aRaw, bRaw, p, byProduct)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Eq gives a == b.
//
// In C: wick_eq.
func (s *Scope) Eq(a, b Operand) *Tensor {
	var c call
	c.start(s, "eq")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Eq(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// EqInplace is [Scope.Eq] in place.
//
// In C: wick_eq_inplace.
func (s *Scope) EqInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "eq_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.EqInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Ne gives a != b.
//
// In C: wick_ne.
func (s *Scope) Ne(a, b Operand) *Tensor {
	var c call
	c.start(s, "ne")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Ne(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// NeInplace is [Scope.Ne] in place.
//
// In C: wick_ne_inplace.
func (s *Scope) NeInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "ne_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.NeInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Lt gives a < b.
//
// In C: wick_lt.
func (s *Scope) Lt(a, b Operand) *Tensor {
	var c call
	c.start(s, "lt")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Lt(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// LtInplace is [Scope.Lt] in place.
//
// In C: wick_lt_inplace.
func (s *Scope) LtInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "lt_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.LtInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Le gives a <= b.
//
// In C: wick_le.
func (s *Scope) Le(a, b Operand) *Tensor {
	var c call
	c.start(s, "le")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Le(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// LeInplace is [Scope.Le] in place.
//
// In C: wick_le_inplace.
func (s *Scope) LeInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "le_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.LeInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Gt gives a > b.
//
// In C: wick_gt.
func (s *Scope) Gt(a, b Operand) *Tensor {
	var c call
	c.start(s, "gt")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Gt(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// GtInplace is [Scope.Gt] in place.
//
// In C: wick_gt_inplace.
func (s *Scope) GtInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "gt_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.GtInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// Ge gives a >= b.
//
// In C: wick_ge.
func (s *Scope) Ge(a, b Operand) *Tensor {
	var c call
	c.start(s, "ge")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Ge(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// GeInplace is [Scope.Ge] in place.
//
// In C: wick_ge_inplace.
func (s *Scope) GeInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "ge_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.GeInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// IsNaN gives whether each element is NaN.
//
// In C: wick_isnan.
func (s *Scope) IsNaN(x *Tensor) *Tensor {
	var c call
	c.start(s, "isnan")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IsNaN(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// IsInf gives whether each element is infinite.
//
// In C: wick_isinf.
func (s *Scope) IsInf(x *Tensor) *Tensor {
	var c call
	c.start(s, "isinf")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IsInf(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// IsFinite gives whether each element is neither NaN nor infinite.
//
// In C: wick_isfinite.
func (s *Scope) IsFinite(x *Tensor) *Tensor {
	var c call
	c.start(s, "isfinite")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IsFinite(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// LogicalNot gives whether each element is zero.
//
// In C: wick_logical_not.
func (s *Scope) LogicalNot(x *Tensor) *Tensor {
	var c call
	c.start(s, "logical_not")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LogicalNot(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// LogicalNotInplace is [Scope.LogicalNot] in place.
//
// In C: wick_logical_not_inplace.
func (s *Scope) LogicalNotInplace(self *Tensor) error {
	var c call
	c.start(s, "logical_not_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.LogicalNotInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// LogicalAnd gives whether both are nonzero.
//
// In C: wick_logical_and.
func (s *Scope) LogicalAnd(a, b Operand) *Tensor {
	var c call
	c.start(s, "logical_and")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LogicalAnd(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// LogicalAndInplace is [Scope.LogicalAnd] in place.
//
// In C: wick_logical_and_inplace.
func (s *Scope) LogicalAndInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "logical_and_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.LogicalAndInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// LogicalOr gives whether either is nonzero.
//
// In C: wick_logical_or.
func (s *Scope) LogicalOr(a, b Operand) *Tensor {
	var c call
	c.start(s, "logical_or")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LogicalOr(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// LogicalOrInplace is [Scope.LogicalOr] in place.
//
// In C: wick_logical_or_inplace.
func (s *Scope) LogicalOrInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "logical_or_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.LogicalOrInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// LogicalXor gives whether exactly one is nonzero.
//
// In C: wick_logical_xor.
func (s *Scope) LogicalXor(a, b Operand) *Tensor {
	var c call
	c.start(s, "logical_xor")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LogicalXor(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// LogicalXorInplace is [Scope.LogicalXor] in place.
//
// In C: wick_logical_xor_inplace.
func (s *Scope) LogicalXorInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "logical_xor_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.LogicalXorInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// BitwiseNot flips the bits of integers, or negates truth values.
//
// In C: wick_bitwise_not.
func (s *Scope) BitwiseNot(x *Tensor) *Tensor {
	var c call
	c.start(s, "bitwise_not")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BitwiseNot(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseNotInplace is [Scope.BitwiseNot] in place.
//
// In C: wick_bitwise_not_inplace.
func (s *Scope) BitwiseNotInplace(self *Tensor) error {
	var c call
	c.start(s, "bitwise_not_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.BitwiseNotInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// BitwiseAnd gives a & b.
//
// In C: wick_bitwise_and.
func (s *Scope) BitwiseAnd(a, b Operand) *Tensor {
	var c call
	c.start(s, "bitwise_and")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BitwiseAnd(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseAndInplace is [Scope.BitwiseAnd] in place.
//
// In C: wick_bitwise_and_inplace.
func (s *Scope) BitwiseAndInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "bitwise_and_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.BitwiseAndInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// BitwiseOr gives a | b.
//
// In C: wick_bitwise_or.
func (s *Scope) BitwiseOr(a, b Operand) *Tensor {
	var c call
	c.start(s, "bitwise_or")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BitwiseOr(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseOrInplace is [Scope.BitwiseOr] in place.
//
// In C: wick_bitwise_or_inplace.
func (s *Scope) BitwiseOrInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "bitwise_or_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.BitwiseOrInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// BitwiseXor gives a ^ b.
//
// In C: wick_bitwise_xor.
func (s *Scope) BitwiseXor(a, b Operand) *Tensor {
	var c call
	c.start(s, "bitwise_xor")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BitwiseXor(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseXorInplace is [Scope.BitwiseXor] in place.
//
// In C: wick_bitwise_xor_inplace.
func (s *Scope) BitwiseXorInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "bitwise_xor_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.BitwiseXorInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// MaskedFill puts value where the bool mask is true.
//
// In C: wick_masked_fill.
func (s *Scope) MaskedFill(x, mask *Tensor, value Operand) *Tensor {
	var c call
	c.start(s, "masked_fill")
	xRaw := handleOf(&c, x)
	maskRaw := handleOf(&c, mask)
	valueRaw := operandOf(&c, value)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MaskedFill(c.context, xRaw, maskRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(mask)
	runtime.KeepAlive(value)
	return adopt[Tensor](&c, resultRaw)
}

// MaskedFillInplace is [Scope.MaskedFill] in place.
//
// In C: wick_masked_fill_inplace.
func (s *Scope) MaskedFillInplace(self, mask *Tensor, value Operand) error {
	var c call
	c.start(s, "masked_fill_inplace")
	selfRaw := handleOf(&c, self)
	maskRaw := handleOf(&c, mask)
	valueRaw := operandOf(&c, value)
	if c.err == nil {
		c.failure = raw.MaskedFillInplace(c.context, selfRaw, maskRaw, valueRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(mask)
	runtime.KeepAlive(value)
	return c.err
}

// Where takes a where the bool condition is true, and b elsewhere.
//
// In C: wick_where.
func (s *Scope) Where(condition *Tensor, a, b Operand) *Tensor {
	var c call
	c.start(s, "where")
	conditionRaw := handleOf(&c, condition)
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Where(c.context, conditionRaw, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(condition)
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// IsClose gives whether |a - b| <= atol + rtol * |b|.
//
// In C: wick_isclose.
func (s *Scope) IsClose(a, b *Tensor, rtol, atol float64, equalNaN bool) *Tensor {
	var c call
	c.start(s, "isclose")
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.IsClose(c.context, aRaw, bRaw, rtol, atol, equalNaN)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseLeftShift gives a << b, of integers. A count that is negative or beyond the type's width shifts all bits
// out.
//
// In C: wick_bitwise_left_shift.
func (s *Scope) BitwiseLeftShift(a, b Operand) *Tensor {
	var c call
	c.start(s, "bitwise_left_shift")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BitwiseLeftShift(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseLeftShiftInplace is [Scope.BitwiseLeftShift] in place.
//
// In C: wick_bitwise_left_shift_inplace.
func (s *Scope) BitwiseLeftShiftInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "bitwise_left_shift_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.BitwiseLeftShiftInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// BitwiseRightShift gives a >> b, which keeps the sign. Counts are as for [Scope.BitwiseLeftShift].
//
// In C: wick_bitwise_right_shift.
func (s *Scope) BitwiseRightShift(a, b Operand) *Tensor {
	var c call
	c.start(s, "bitwise_right_shift")
	aRaw := operandOf(&c, a)
	bRaw := operandOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BitwiseRightShift(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// BitwiseRightShiftInplace is [Scope.BitwiseRightShift] in place.
//
// In C: wick_bitwise_right_shift_inplace.
func (s *Scope) BitwiseRightShiftInplace(self *Tensor, b Operand) error {
	var c call
	c.start(s, "bitwise_right_shift_inplace")
	selfRaw := handleOf(&c, self)
	bRaw := operandOf(&c, b)
	if c.err == nil {
		c.failure = raw.BitwiseRightShiftInplace(c.context, selfRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(b)
	return c.err
}

// NLLLoss gives minus the log-probability of each label. Classes lie along dimension 1, or 0 of a vector.
//
// May be nil: weight. In C: wick_nll_loss.
func (s *Scope) NLLLoss(logProbabilities, target, weight *Tensor, reduction Reduction, ignoreIndex int) *Tensor {
	var c call
	c.start(s, "nll_loss")
	logProbabilitiesRaw := handleOf(&c, logProbabilities)
	targetRaw := handleOf(&c, target)
	weightRaw := handleOf(&c, weight)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.NLLLoss(c.context, logProbabilitiesRaw, targetRaw, weightRaw, raw.Reduction(reduction), int64(ignoreIndex))
	}
	c.end()
	runtime.KeepAlive(logProbabilities)
	runtime.KeepAlive(target)
	runtime.KeepAlive(weight)
	return adopt[Tensor](&c, resultRaw)
}

// CrossEntropy gives the cross-entropy of logits against labels, or against probabilities of the logits' shape.
//
// May be nil: weight. In C: wick_cross_entropy.
func (s *Scope) CrossEntropy(logits, target, weight *Tensor, reduction Reduction, ignoreIndex int, labelSmoothing float64) *Tensor {
	var c call
	c.start(s, "cross_entropy")
	logitsRaw := handleOf(&c, logits)
	targetRaw := handleOf(&c, target)
	weightRaw := handleOf(&c, weight)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.CrossEntropy(c.context, logitsRaw, targetRaw, weightRaw, raw.Reduction(reduction), int64(ignoreIndex), labelSmoothing)
	}
	c.end()
	runtime.KeepAlive(logits)
	runtime.KeepAlive(target)
	runtime.KeepAlive(weight)
	return adopt[Tensor](&c, resultRaw)
}

// BinaryCrossEntropyWithLogits gives the cross-entropy of sigmoid(logits) against probabilities, computed stably.
//
// May be nil: weight, positiveWeight. In C: wick_binary_cross_entropy_with_logits.
func (s *Scope) BinaryCrossEntropyWithLogits(logits, target, weight, positiveWeight *Tensor, reduction Reduction) *Tensor {
	var c call
	c.start(s, "binary_cross_entropy_with_logits")
	logitsRaw := handleOf(&c, logits)
	targetRaw := handleOf(&c, target)
	weightRaw := handleOf(&c, weight)
	positiveWeightRaw := handleOf(&c, positiveWeight)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BinaryCrossEntropyWithLogits(c.context, logitsRaw, targetRaw, weightRaw, positiveWeightRaw, raw.Reduction(reduction))
	}
	c.end()
	runtime.KeepAlive(logits)
	runtime.KeepAlive(target)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(positiveWeight)
	return adopt[Tensor](&c, resultRaw)
}

// MSELoss gives the squared difference.
//
// In C: wick_mse_loss.
func (s *Scope) MSELoss(x, target *Tensor, reduction Reduction) *Tensor {
	var c call
	c.start(s, "mse_loss")
	xRaw := handleOf(&c, x)
	targetRaw := handleOf(&c, target)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MSELoss(c.context, xRaw, targetRaw, raw.Reduction(reduction))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(target)
	return adopt[Tensor](&c, resultRaw)
}

// L1Loss gives the absolute difference.
//
// In C: wick_l1_loss.
func (s *Scope) L1Loss(x, target *Tensor, reduction Reduction) *Tensor {
	var c call
	c.start(s, "l1_loss")
	xRaw := handleOf(&c, x)
	targetRaw := handleOf(&c, target)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.L1Loss(c.context, xRaw, targetRaw, raw.Reduction(reduction))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(target)
	return adopt[Tensor](&c, resultRaw)
}

// HuberLoss gives half the squared difference up to delta, which is positive, and from there a line with that
// slope.
//
// In C: wick_huber_loss.
func (s *Scope) HuberLoss(x, target *Tensor, delta float64, reduction Reduction) *Tensor {
	var c call
	c.start(s, "huber_loss")
	xRaw := handleOf(&c, x)
	targetRaw := handleOf(&c, target)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.HuberLoss(c.context, xRaw, targetRaw, delta, raw.Reduction(reduction))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(target)
	return adopt[Tensor](&c, resultRaw)
}

// CtcLoss gives connectionist temporal classification, of log-probabilities of shape [steps, batch, classes] or
// [steps, classes]. targets is [batch, longest], or all the targets end to end. A mean first divides each loss by
// its target's length. As in PyTorch, the gradient holds for inputs that come from a log-softmax, and has no
// derivative.
//
// In C: wick_ctc_loss.
func (s *Scope) CtcLoss(logProbabilities, targets, inputLengths, targetLengths *Tensor, blank int, zeroInfinity bool, reduction Reduction) *Tensor {
	var c call
	c.start(s, "ctc_loss")
	logProbabilitiesRaw := handleOf(&c, logProbabilities)
	targetsRaw := handleOf(&c, targets)
	inputLengthsRaw := handleOf(&c, inputLengths)
	targetLengthsRaw := handleOf(&c, targetLengths)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.CtcLoss(c.context, logProbabilitiesRaw, targetsRaw, inputLengthsRaw, targetLengthsRaw, int64(blank), zeroInfinity, raw.Reduction(reduction))
	}
	c.end()
	runtime.KeepAlive(logProbabilities)
	runtime.KeepAlive(targets)
	runtime.KeepAlive(inputLengths)
	runtime.KeepAlive(targetLengths)
	return adopt[Tensor](&c, resultRaw)
}

// Matmul gives the product of vectors, matrices or broadcast batches of matrices, all of one type.
//
// In C: wick_matmul.
func (s *Scope) Matmul(a, b *Tensor) *Tensor {
	var c call
	c.start(s, "matmul")
	aRaw := handleOf(&c, a)
	bRaw := handleOf(&c, b)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Matmul(c.context, aRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(b)
	return adopt[Tensor](&c, resultRaw)
}

// Linear gives x times the transpose of weight, plus bias.
//
// May be nil: bias. In C: wick_linear.
func (s *Scope) Linear(x, weight, bias *Tensor) *Tensor {
	var c call
	c.start(s, "linear")
	xRaw := handleOf(&c, x)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Linear(c.context, xRaw, weightRaw, biasRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// Einsum gives a sum of products in Einstein's notation, as in "bij,bjk->bik". Operands are contracted from left
// to right.
//
// In C: wick_einsum.
func (s *Scope) Einsum(equation string, operands ...*Tensor) *Tensor {
	var c call
	c.start(s, "einsum")
	countRaw := len(operands)
	equationRaw := c.text(equation)
	operandsRaw := handlesOf(&c, operands)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Einsum(c.context, equationRaw, arrayOf[raw.Tensor](operandsRaw), int64(countRaw))
	}
	c.end()
	runtime.KeepAlive(operands)
	return adopt[Tensor](&c, resultRaw)
}

// Statistic reads one of a device's counters, by PyTorch's name for it: QUANTITY.POOL.MEASURE, as in
// allocated_bytes.all.peak.
//
// The quantities are allocatedBytes, activeBytes, reservedBytes, allocation and segment; the pools all, smallPool
// and largePool; the measures current, peak, allocated and freed. There are also inactive_split_bytes.all.current,
// numAllocRetries, numOoms and maxSplitSize; and Wick's own programs, the fused programs run, and programSteps,
// their steps times their elements.
//
// In C: wick_device_statistic.
func (d Device) Statistic(name string) (value int, err error) {
	c := begin("device_statistic")
	nameRaw := c.text(name)
	var valueRaw int64
	if c.err == nil {
		valueRaw, c.failure = raw.DeviceStatistic(raw.Device(d), nameRaw)
	}
	c.end()
	return int(valueRaw), c.err
}

// ResetPeaks sets each peak to its current value.
//
// In C: wick_device_reset_peaks.
func (d Device) ResetPeaks() error {
	c := begin("device_reset_peaks")
	if c.err == nil {
		c.failure = raw.DeviceResetPeaks(raw.Device(d))
	}
	c.end()
	return c.err
}

// EmptyCache returns the device's cached, unused memory to the system.
//
// In C: wick_device_empty_cache.
func (d Device) EmptyCache() error {
	c := begin("device_empty_cache")
	if c.err == nil {
		c.failure = raw.DeviceEmptyCache(raw.Device(d))
	}
	c.end()
	return c.err
}

// SetMemoryLimit limits the bytes that Wick reserves on a device from now on. 0 lifts the limit.
//
// In C: wick_device_set_memory_limit.
func (d Device) SetMemoryLimit(bytes int) error {
	c := begin("device_set_memory_limit")
	if c.err == nil {
		c.failure = raw.DeviceSetMemoryLimit(raw.Device(d), int64(bytes))
	}
	c.end()
	return c.err
}

// BatchNorm normalizes each channel (dimension 1) over all other dimensions. In training, by the batch's own
// statistics, toward which any running ones move by momentum; otherwise by the running ones.
//
// May be nil: runningMean, runningVariance, weight, bias. In C: wick_batch_norm.
func (s *Scope) BatchNorm(x, runningMean, runningVariance, weight, bias *Tensor, training bool, momentum, epsilon float64) *Tensor {
	var c call
	c.start(s, "batch_norm")
	xRaw := handleOf(&c, x)
	runningMeanRaw := handleOf(&c, runningMean)
	runningVarianceRaw := handleOf(&c, runningVariance)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BatchNorm(c.context, xRaw, runningMeanRaw, runningVarianceRaw, weightRaw, biasRaw, training, momentum, epsilon)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(runningMean)
	runtime.KeepAlive(runningVariance)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// InstanceNorm is as [Scope.BatchNorm], but in training each item of the batch has statistics of its own.
//
// May be nil: runningMean, runningVariance, weight, bias. In C: wick_instance_norm.
func (s *Scope) InstanceNorm(x, runningMean, runningVariance, weight, bias *Tensor, training bool, momentum, epsilon float64) *Tensor {
	var c call
	c.start(s, "instance_norm")
	xRaw := handleOf(&c, x)
	runningMeanRaw := handleOf(&c, runningMean)
	runningVarianceRaw := handleOf(&c, runningVariance)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.InstanceNorm(c.context, xRaw, runningMeanRaw, runningVarianceRaw, weightRaw, biasRaw, training, momentum, epsilon)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(runningMean)
	runtime.KeepAlive(runningVariance)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// GroupNorm normalizes each group of channels in each item of the batch.
//
// May be nil: weight, bias. In C: wick_group_norm.
func (s *Scope) GroupNorm(x *Tensor, groups int, weight, bias *Tensor, epsilon float64) *Tensor {
	var c call
	c.start(s, "group_norm")
	xRaw := handleOf(&c, x)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.GroupNorm(c.context, xRaw, int64(groups), weightRaw, biasRaw, epsilon)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// LayerNorm normalizes over the last dimensions, which have the shape given.
//
// May be nil: weight, bias. In C: wick_layer_norm.
func (s *Scope) LayerNorm(x *Tensor, shape []int, weight, bias *Tensor, epsilon float64) *Tensor {
	var c call
	c.start(s, "layer_norm")
	ndimRaw := len(shape)
	xRaw := handleOf(&c, x)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.LayerNorm(c.context, xRaw, arrayOf[int64](shape), int64(ndimRaw), weightRaw, biasRaw, epsilon)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// NewSGD gives stochastic gradient descent. nesterov needs a momentum.
//
// In C: wick_sgd_new.
func NewSGD(parameters []*Tensor, rate, momentum, weightDecay float64, nesterov bool) (result *Optimizer, err error) {
	c := begin("sgd_new")
	countRaw := len(parameters)
	parametersRaw := handlesOf(&c, parameters)
	var resultRaw raw.Optimizer
	if c.err == nil {
		resultRaw, c.failure = raw.SGDNew(arrayOf[raw.Tensor](parametersRaw), int64(countRaw), rate, momentum, weightDecay, nesterov)
	}
	c.end()
	runtime.KeepAlive(parameters)
	return adopt[Optimizer](&c, resultRaw), c.err
}

// NewAdamW gives adam with decoupled weight decay. PyTorch's defaults are 0.001, 0.9, 0.999, 1e-8 and 0.01.
//
// In C: wick_adamw_new.
func NewAdamW(parameters []*Tensor, rate, beta1, beta2, epsilon, weightDecay float64) (result *Optimizer, err error) {
	c := begin("adamw_new")
	countRaw := len(parameters)
	parametersRaw := handlesOf(&c, parameters)
	var resultRaw raw.Optimizer
	if c.err == nil {
		resultRaw, c.failure = raw.AdamWNew(arrayOf[raw.Tensor](parametersRaw), int64(countRaw), rate, beta1, beta2, epsilon, weightDecay)
	}
	c.end()
	runtime.KeepAlive(parameters)
	return adopt[Optimizer](&c, resultRaw), c.err
}

// Step updates each parameter that has a gradient, recording nothing for backward. Each counts its own steps.
//
// After a failure, each parameter and its state are wholly updated or untouched, and the error says how many are
// updated. The next step then updates only the rest, unless [Optimizer.ZeroGrad] or a restore comes first.
//
// In C: wick_optimizer_step.
func (o *Optimizer) Step(s *Scope) error {
	var c call
	c.start(s, "optimizer_step")
	oRaw := handleOf(&c, o)
	if c.err == nil {
		c.failure = raw.OptimizerStep(c.context, oRaw)
	}
	c.end()
	runtime.KeepAlive(o)
	return c.err
}

// ZeroGrad removes the parameters' gradients.
//
// In C: wick_optimizer_zero_grad.
func (o *Optimizer) ZeroGrad() error {
	c := begin("optimizer_zero_grad")
	oRaw := handleOf(&c, o)
	if c.err == nil {
		c.failure = raw.OptimizerZeroGrad(oRaw)
	}
	c.end()
	runtime.KeepAlive(o)
	return c.err
}

// SetRate sets the learning rate of later steps.
//
// In C: wick_optimizer_set_rate.
func (o *Optimizer) SetRate(rate float64) error {
	c := begin("optimizer_set_rate")
	oRaw := handleOf(&c, o)
	if c.err == nil {
		c.failure = raw.OptimizerSetRate(oRaw, rate)
	}
	c.end()
	runtime.KeepAlive(o)
	return c.err
}

// Rate tells the learning rate.
//
// In C: wick_optimizer_rate.
func (o *Optimizer) Rate() (rate float64, err error) {
	c := begin("optimizer_rate")
	oRaw := handleOf(&c, o)
	var rateRaw float64
	if c.err == nil {
		rateRaw, c.failure = raw.OptimizerRate(oRaw)
	}
	c.end()
	runtime.KeepAlive(o)
	return rateRaw, c.err
}

// State gives what a resumed run needs, as tensors that later steps do not change: "rate", "steps" with a count
// for each parameter, and for the parameter at position N, "N.exp_avg" and "N.exp_avg_sq", or "N.momentum_buffer"
// if there is a momentum.
//
// In C: wick_optimizer_state.
func (o *Optimizer) State() (result *Dictionary, err error) {
	c := begin("optimizer_state")
	oRaw := handleOf(&c, o)
	var resultRaw raw.Dictionary
	if c.err == nil {
		resultRaw, c.failure = raw.OptimizerState(oRaw)
	}
	c.end()
	runtime.KeepAlive(o)
	return adopt[Dictionary](&c, resultRaw), c.err
}

// Restore takes on a [Optimizer.State], from any device, of an optimizer of the same kind with parameters of the
// same shapes. Settings other than the rate stay as they are. A failure changes nothing.
//
// In C: wick_optimizer_restore.
func (o *Optimizer) Restore(state *Dictionary) error {
	c := begin("optimizer_restore")
	oRaw := handleOf(&c, o)
	stateRaw := handleOf(&c, state)
	if c.err == nil {
		c.failure = raw.OptimizerRestore(oRaw, stateRaw)
	}
	c.end()
	runtime.KeepAlive(o)
	runtime.KeepAlive(state)
	return c.err
}

// Sort sorts along a dimension, stably, with NaN as the greatest. Gives the elements and where they were.
//
// In C: wick_sort.
func (s *Scope) Sort(x *Tensor, dim int, descending bool) (values, indices *Tensor) {
	var c call
	c.start(s, "sort")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Sort(c.context, xRaw, int64(dim), descending)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// TopK gives the first count elements of what [Scope.Sort] would give.
//
// In C: wick_topk.
func (s *Scope) TopK(x *Tensor, count, dim int, largest bool) (values, indices *Tensor) {
	var c call
	c.start(s, "topk")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.TopK(c.context, xRaw, int64(count), int64(dim), largest)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// Cumsum gives the running sum along a dimension, computed in dtype. Integers give int64 by default.
//
// In C: wick_cumsum.
func (s *Scope) Cumsum(x *Tensor, dim int, dtype DType) *Tensor {
	var c call
	c.start(s, "cumsum")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Cumsum(c.context, xRaw, int64(dim), raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Cumprod gives the running product, likewise.
//
// In C: wick_cumprod.
func (s *Scope) Cumprod(x *Tensor, dim int, dtype DType) *Tensor {
	var c call
	c.start(s, "cumprod")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Cumprod(c.context, xRaw, int64(dim), raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Cummax gives the running maximum along a dimension, and where it was last seen. NaN is the greatest.
//
// In C: wick_cummax.
func (s *Scope) Cummax(x *Tensor, dim int) (values, indices *Tensor) {
	var c call
	c.start(s, "cummax")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Cummax(c.context, xRaw, int64(dim))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// Cummin gives the running minimum, likewise. NaN is the least.
//
// In C: wick_cummin.
func (s *Scope) Cummin(x *Tensor, dim int) (values, indices *Tensor) {
	var c call
	c.start(s, "cummin")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Cummin(c.context, xRaw, int64(dim))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// Logcumsumexp gives the logarithm of the running sum of exponentials, without overflow.
//
// In C: wick_logcumsumexp.
func (s *Scope) Logcumsumexp(x *Tensor, dim int) *Tensor {
	var c call
	c.start(s, "logcumsumexp")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Logcumsumexp(c.context, xRaw, int64(dim))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Searchsorted gives the int64 places at which values would go into the ascending last dimension of sorted: before
// equal elements, or after them if right. sorted is a vector, or differs from values in only its last size.
//
// In C: wick_searchsorted.
func (s *Scope) Searchsorted(sorted *Tensor, values Operand, right bool) *Tensor {
	var c call
	c.start(s, "searchsorted")
	sortedRaw := handleOf(&c, sorted)
	valuesRaw := operandOf(&c, values)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Searchsorted(c.context, sortedRaw, valuesRaw, right)
	}
	c.end()
	runtime.KeepAlive(sorted)
	runtime.KeepAlive(values)
	return adopt[Tensor](&c, resultRaw)
}

// Isin gives whether each element of x equals some element of members.
//
// In C: wick_isin.
func (s *Scope) Isin(x, members *Tensor) *Tensor {
	var c call
	c.start(s, "isin")
	xRaw := handleOf(&c, x)
	membersRaw := handleOf(&c, members)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Isin(c.context, xRaw, membersRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(members)
	return adopt[Tensor](&c, resultRaw)
}

// Unique gives the distinct slices along a dimension, in ascending order; or if consecutive, one from each run of
// equal slices. inverse tells which of them each slice of x is, and counts how often each occurs. It waits for the
// device.
//
// This form leaves out the inverse and counts. In C: wick_unique.
func (s *Scope) Unique(x *Tensor, dim int, consecutive bool) *Tensor {
	var c call
	c.start(s, "unique")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, c.failure = raw.Unique(c.context, xRaw, int64(dim), consecutive, nil, nil)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw)
}

// UniqueWithInverseAndCounts gives the distinct slices along a dimension, in ascending order; or if consecutive,
// one from each run of equal slices. inverse tells which of them each slice of x is, and counts how often each
// occurs. It waits for the device.
//
// In C: wick_unique.
func (s *Scope) UniqueWithInverseAndCounts(x *Tensor, dim int, consecutive bool) (values, inverse, counts *Tensor) {
	var c call
	c.start(s, "unique")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var inverseRaw raw.Tensor
	var countsRaw raw.Tensor
	if c.err == nil {
		valuesRaw, c.failure = raw.Unique(c.context, xRaw, int64(dim), consecutive, &inverseRaw, &countsRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, inverseRaw), adopt[Tensor](&c, countsRaw)
}

// ManualSeed seeds the default generator of every device, those not yet used too.
//
// In C: wick_manual_seed.
func ManualSeed(seed uint64) error {
	c := begin("manual_seed")
	if c.err == nil {
		c.failure = raw.ManualSeed(seed)
	}
	c.end()
	return c.err
}

// ManualSeed seeds the default generator of one device.
//
// In C: wick_device_manual_seed.
func (d Device) ManualSeed(seed uint64) error {
	c := begin("device_manual_seed")
	if c.err == nil {
		c.failure = raw.DeviceManualSeed(raw.Device(d), seed)
	}
	c.end()
	return c.err
}

// NewGenerator makes a generator. It serves any device, with a different sequence on each kind.
//
// In C: wick_generator_new.
func NewGenerator(seed uint64) (result *Generator, err error) {
	c := begin("generator_new")
	var resultRaw raw.Generator
	if c.err == nil {
		resultRaw, c.failure = raw.GeneratorNew(seed)
	}
	c.end()
	return adopt[Generator](&c, resultRaw), c.err
}

// DefaultGenerator gives a handle to a device's default generator.
//
// In C: wick_generator_default.
func DefaultGenerator(device Device) (result *Generator, err error) {
	c := begin("generator_default")
	var resultRaw raw.Generator
	if c.err == nil {
		resultRaw, c.failure = raw.GeneratorDefault(raw.Device(device))
	}
	c.end()
	return adopt[Generator](&c, resultRaw), c.err
}

// Seed starts a generator's sequence anew.
//
// In C: wick_generator_seed.
func (g *Generator) Seed(seed uint64) error {
	c := begin("generator_seed")
	gRaw := handleOf(&c, g)
	if c.err == nil {
		c.failure = raw.GeneratorSeed(gRaw, seed)
	}
	c.end()
	runtime.KeepAlive(g)
	return c.err
}

// InitialSeed gives the seed that a generator's sequence started from.
//
// In C: wick_generator_initial_seed.
func (g *Generator) InitialSeed() (seed uint64, err error) {
	c := begin("generator_initial_seed")
	gRaw := handleOf(&c, g)
	var seedRaw uint64
	if c.err == nil {
		seedRaw, c.failure = raw.GeneratorInitialSeed(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return seedRaw, c.err
}

// State gives a generator's place in its sequence, on any device, as a uint8 tensor on the CPU. The bytes are
// those of PyTorch's CPU generator.
//
// In C: wick_generator_state.
func (g *Generator) State(s *Scope) *Tensor {
	var c call
	c.start(s, "generator_state")
	gRaw := handleOf(&c, g)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.GeneratorState(gRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	return adopt[Tensor](&c, resultRaw)
}

// Restore returns a generator to a state from [Generator.State] or from PyTorch. Other bytes are refused, and
// change nothing.
//
// In C: wick_generator_restore.
func (g *Generator) Restore(state *Tensor) error {
	c := begin("generator_restore")
	gRaw := handleOf(&c, g)
	stateRaw := handleOf(&c, state)
	if c.err == nil {
		c.failure = raw.GeneratorRestore(gRaw, stateRaw)
	}
	c.end()
	runtime.KeepAlive(g)
	runtime.KeepAlive(state)
	return c.err
}

// UniformInplace fills a floating-point tensor uniformly from [low, high).
//
// May be nil: generator. In C: wick_uniform_inplace.
func (s *Scope) UniformInplace(self *Tensor, low, high float64, generator *Generator) error {
	var c call
	c.start(s, "uniform_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.UniformInplace(c.context, selfRaw, low, high, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// NormalInplace fills a floating-point tensor from a normal distribution.
//
// May be nil: generator. In C: wick_normal_inplace.
func (s *Scope) NormalInplace(self *Tensor, mean, deviation float64, generator *Generator) error {
	var c call
	c.start(s, "normal_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.NormalInplace(c.context, selfRaw, mean, deviation, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// RandintInplace fills a tensor with whole numbers, uniformly from [low, high).
//
// May be nil: generator. In C: wick_randint_inplace.
func (s *Scope) RandintInplace(self *Tensor, low, high int, generator *Generator) error {
	var c call
	c.start(s, "randint_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.RandintInplace(c.context, selfRaw, int64(low), int64(high), generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// BernoulliInplace fills a tensor with ones, each with probability p, and zeros.
//
// May be nil: generator. In C: wick_bernoulli_inplace.
func (s *Scope) BernoulliInplace(self *Tensor, p float64, generator *Generator) error {
	var c call
	c.start(s, "bernoulli_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.BernoulliInplace(c.context, selfRaw, p, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// Randperm gives the numbers from 0 to count - 1 in random order, int64 by default.
//
// May be nil: generator. In C: wick_randperm.
func (s *Scope) Randperm(count int, dtype DType, device Device, generator *Generator) *Tensor {
	var c call
	c.start(s, "randperm")
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Randperm(c.context, int64(count), raw.DType(dtype), raw.Device(device), generatorRaw)
	}
	c.end()
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// Dropout zeroes each element with probability p and scales the rest by 1 / (1 - p).
//
// May be nil: generator. In C: wick_dropout.
func (s *Scope) Dropout(x *Tensor, p float64, generator *Generator) *Tensor {
	var c call
	c.start(s, "dropout")
	xRaw := handleOf(&c, x)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Dropout(c.context, xRaw, p, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// ChannelDropout is as [Scope.Dropout], with one draw for each whole channel of an input of shape [batch,
// channels, ...].
//
// May be nil: generator. In C: wick_channel_dropout.
func (s *Scope) ChannelDropout(x *Tensor, p float64, generator *Generator) *Tensor {
	var c call
	c.start(s, "channel_dropout")
	xRaw := handleOf(&c, x)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ChannelDropout(c.context, xRaw, p, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// Multinomial draws count places from a vector of weights, or from each row of a matrix, in proportion to those
// weights.
//
// May be nil: generator. In C: wick_multinomial.
func (s *Scope) Multinomial(weights *Tensor, count int, replacement bool, generator *Generator) *Tensor {
	var c call
	c.start(s, "multinomial")
	weightsRaw := handleOf(&c, weights)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Multinomial(c.context, weightsRaw, int64(count), replacement, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(weights)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// GeometricInplace fills a tensor with the numbers of trials up to a first success of probability p.
//
// May be nil: generator. In C: wick_geometric_inplace.
func (s *Scope) GeometricInplace(self *Tensor, p float64, generator *Generator) error {
	var c call
	c.start(s, "geometric_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.GeometricInplace(c.context, selfRaw, p, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// TruncatedNormalInplace fills a floating-point tensor from the part of a normal distribution that lies in [low,
// high].
//
// May be nil: generator. In C: wick_truncated_normal_inplace.
func (s *Scope) TruncatedNormalInplace(self *Tensor, mean, deviation, low, high float64, generator *Generator) error {
	var c call
	c.start(s, "truncated_normal_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.TruncatedNormalInplace(c.context, selfRaw, mean, deviation, low, high, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// OrthogonalInplace fills a floating-point tensor with gain times a random matrix whose rows or columns are
// orthonormal. The dimensions after the first count as one.
//
// May be nil: generator. In C: wick_orthogonal_inplace.
func (s *Scope) OrthogonalInplace(self *Tensor, gain float64, generator *Generator) error {
	var c call
	c.start(s, "orthogonal_inplace")
	selfRaw := handleOf(&c, self)
	generatorRaw := handleOf(&c, generator)
	if c.err == nil {
		c.failure = raw.OrthogonalInplace(c.context, selfRaw, gain, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(generator)
	return c.err
}

// Poisson gives a Poisson count for each rate. A negative rate is an error on the CPU, and gives NaN on a GPU.
//
// May be nil: generator. In C: wick_poisson.
func (s *Scope) Poisson(rates *Tensor, generator *Generator) *Tensor {
	var c call
	c.start(s, "poisson")
	ratesRaw := handleOf(&c, rates)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Poisson(c.context, ratesRaw, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(rates)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// Binomial gives the successes in each number of trials. p is of the same floating-point type, and broadcasts to
// trials.
//
// May be nil: generator. In C: wick_binomial.
func (s *Scope) Binomial(trials, p *Tensor, generator *Generator) *Tensor {
	var c call
	c.start(s, "binomial")
	trialsRaw := handleOf(&c, trials)
	pRaw := handleOf(&c, p)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Binomial(c.context, trialsRaw, pRaw, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(trials)
	runtime.KeepAlive(p)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// StandardGamma gives a sample of the gamma distribution of scale 1 for each shape, with a gradient in that shape.
//
// May be nil: generator. In C: wick_standard_gamma.
func (s *Scope) StandardGamma(shapes *Tensor, generator *Generator) *Tensor {
	var c call
	c.start(s, "standard_gamma")
	shapesRaw := handleOf(&c, shapes)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.StandardGamma(c.context, shapesRaw, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(shapes)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// Dirichlet gives a sample of the Dirichlet distribution along the last dimension. It has no derivative: for one,
// normalise [Scope.StandardGamma].
//
// May be nil: generator. In C: wick_dirichlet.
func (s *Scope) Dirichlet(concentrations *Tensor, generator *Generator) *Tensor {
	var c call
	c.start(s, "dirichlet")
	concentrationsRaw := handleOf(&c, concentrations)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Dirichlet(c.context, concentrationsRaw, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(concentrations)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// Sum gives the sum, computed in dtype. Integers sum to int64 by default.
//
// In C: wick_sum.
func (s *Scope) Sum(x *Tensor, dims []int, keepdim bool, dtype DType) *Tensor {
	var c call
	c.start(s, "sum")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sum(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim, raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Mean gives the mean, computed in the floating-point dtype.
//
// In C: wick_mean.
func (s *Scope) Mean(x *Tensor, dims []int, keepdim bool, dtype DType) *Tensor {
	var c call
	c.start(s, "mean")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Mean(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim, raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Prod gives the product, computed in dtype. Integers multiply to int64 by default.
//
// In C: wick_prod.
func (s *Scope) Prod(x *Tensor, dims []int, keepdim bool, dtype DType) *Tensor {
	var c call
	c.start(s, "prod")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Prod(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim, raw.DType(dtype))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Amax gives the greatest element. Ties share the gradient.
//
// In C: wick_amax.
func (s *Scope) Amax(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "amax")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Amax(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Amin gives the least element. Ties share the gradient.
//
// In C: wick_amin.
func (s *Scope) Amin(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "amin")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Amin(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Any gives whether any element is nonzero.
//
// In C: wick_any.
func (s *Scope) Any(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "any")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Any(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// All gives whether every element is nonzero.
//
// In C: wick_all.
func (s *Scope) All(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "all")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.All(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Var gives the variance, divided by the number of elements less correction.
//
// In C: wick_var.
func (s *Scope) Var(x *Tensor, dims []int, keepdim bool, correction float64) *Tensor {
	var c call
	c.start(s, "var")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Var(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim, correction)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Std gives the square root of [Scope.Var].
//
// In C: wick_std.
func (s *Scope) Std(x *Tensor, dims []int, keepdim bool, correction float64) *Tensor {
	var c call
	c.start(s, "std")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Std(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim, correction)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Logsumexp gives log(sum(exp(x))), computed stably.
//
// In C: wick_logsumexp.
func (s *Scope) Logsumexp(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "logsumexp")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Logsumexp(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Norm gives the vector norm of order p, which may be 0 or infinite.
//
// In C: wick_norm.
func (s *Scope) Norm(x *Tensor, dims []int, keepdim bool, p float64) *Tensor {
	var c call
	c.start(s, "norm")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Norm(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim, p)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Argmax gives the position of the first greatest element along one dimension, or of the flattened tensor if none
// is given.
//
// In C: wick_argmax.
func (s *Scope) Argmax(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "argmax")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Argmax(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Argmin is as [Scope.Argmax], for the least.
//
// In C: wick_argmin.
func (s *Scope) Argmin(x *Tensor, dims []int, keepdim bool) *Tensor {
	var c call
	c.start(s, "argmin")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Argmin(c.context, xRaw, arrayOf[int64](dims), int64(countRaw), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Max gives the greatest elements along a dimension, and their positions.
//
// In C: wick_max.
func (s *Scope) Max(x *Tensor, dim int, keepdim bool) (values, indices *Tensor) {
	var c call
	c.start(s, "max")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Max(c.context, xRaw, int64(dim), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// Min gives the least elements along a dimension, and their positions.
//
// In C: wick_min.
func (s *Scope) Min(x *Tensor, dim int, keepdim bool) (values, indices *Tensor) {
	var c call
	c.start(s, "min")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Min(c.context, xRaw, int64(dim), keepdim)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// ResultCount tells how many results the step has.
//
// In C: wick_replay_result_count.
func (replay *Replay) ResultCount() (count int, err error) {
	c := begin("replay_result_count")
	replayRaw := handleOf(&c, replay)
	var countRaw int64
	if c.err == nil {
		countRaw, c.failure = raw.ReplayResultCount(replayRaw)
	}
	c.end()
	runtime.KeepAlive(replay)
	return int(countRaw), c.err
}

// Launches tells how many runs have launched a graph.
//
// In C: wick_replay_launches.
func (replay *Replay) Launches() (count int, err error) {
	c := begin("replay_launches")
	replayRaw := handleOf(&c, replay)
	var countRaw int64
	if c.err == nil {
		countRaw, c.failure = raw.ReplayLaunches(replayRaw)
	}
	c.end()
	runtime.KeepAlive(replay)
	return int(countRaw), c.err
}

// SaveSafetensors writes a dictionary's tensors, of any layout and device, and its metadata. The file is replaced
// in one step once all is on the disk, so a failure or a kill leaves the earlier one whole. Its permissions are
// kept, and a symbolic link is followed.
//
// In C: wick_safetensors_save.
func (d *Dictionary) SaveSafetensors(path string) error {
	c := begin("safetensors_save")
	dRaw := handleOf(&c, d)
	pathRaw := c.text(path)
	if c.err == nil {
		c.failure = raw.SafetensorsSave(dRaw, pathRaw)
	}
	c.end()
	runtime.KeepAlive(d)
	return c.err
}

// LoadSafetensors reads a file's tensors onto a device, in the order of its header, and its metadata. They do not
// depend on the file afterwards. The error is [ErrFile] if it cannot be read, [ErrFormat] if it is damaged or of
// another format, and [ErrDType] if it has a type that Wick lacks.
//
// In C: wick_safetensors_load.
func (s *Scope) LoadSafetensors(path string, device Device) *Dictionary {
	var c call
	c.start(s, "safetensors_load")
	pathRaw := c.text(path)
	var resultRaw raw.Dictionary
	if c.err == nil {
		resultRaw, c.failure = raw.SafetensorsLoad(c.context, pathRaw, raw.Device(device))
	}
	c.end()
	return adopt[Dictionary](&c, resultRaw)
}

// Embedding gives the rows of weight that indices name. The row paddingIndex gets no gradient; -1 names none. With
// scaleByFrequency, a row's gradient is divided by the number of its uses.
//
// In C: wick_embedding.
func (s *Scope) Embedding(weight, indices *Tensor, paddingIndex int, scaleByFrequency bool) *Tensor {
	var c call
	c.start(s, "embedding")
	weightRaw := handleOf(&c, weight)
	indicesRaw := handleOf(&c, indices)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Embedding(c.context, weightRaw, indicesRaw, int64(paddingIndex), scaleByFrequency)
	}
	c.end()
	runtime.KeepAlive(weight)
	runtime.KeepAlive(indices)
	return adopt[Tensor](&c, resultRaw)
}

// Attention gives dropout(softmax(scale * query key^T + mask)) value, over the last two dimensions, in memory that
// does not grow with queries times keys. The other dimensions broadcast. A bool mask is true where a query may
// look, and isCausal lets query i see the keys up to i. A scale of NaN stands for 1 / sqrt(width). A query that
// sees no key gives zeros.
//
// May be nil: mask, generator. In C: wick_attention.
func (s *Scope) Attention(query, key, value, mask *Tensor, isCausal bool, scale, dropout float64, generator *Generator) *Tensor {
	var c call
	c.start(s, "attention")
	queryRaw := handleOf(&c, query)
	keyRaw := handleOf(&c, key)
	valueRaw := handleOf(&c, value)
	maskRaw := handleOf(&c, mask)
	generatorRaw := handleOf(&c, generator)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Attention(c.context, queryRaw, keyRaw, valueRaw, maskRaw, isCausal, scale, dropout, generatorRaw)
	}
	c.end()
	runtime.KeepAlive(query)
	runtime.KeepAlive(key)
	runtime.KeepAlive(value)
	runtime.KeepAlive(mask)
	runtime.KeepAlive(generator)
	return adopt[Tensor](&c, resultRaw)
}

// Recurrent gives one direction of one recurrent layer, over an input of shape [steps, batch, features]. The first
// states are [batch, width], zeros if absent, and only an LSTM has a cell. Gives the hidden state at each step, in
// the input's order even if reversed, and an LSTM's last cell state (0 for other cells).
//
// May be nil: firstHidden, firstCell, inputBias, hiddenBias. In C: wick_recurrent.
func (s *Scope) Recurrent(cell Cell, x, firstHidden, firstCell, inputWeight, hiddenWeight, inputBias, hiddenBias *Tensor, reversed bool) (hidden, lastCell *Tensor) {
	var c call
	c.start(s, "recurrent")
	xRaw := handleOf(&c, x)
	firstHiddenRaw := handleOf(&c, firstHidden)
	firstCellRaw := handleOf(&c, firstCell)
	inputWeightRaw := handleOf(&c, inputWeight)
	hiddenWeightRaw := handleOf(&c, hiddenWeight)
	inputBiasRaw := handleOf(&c, inputBias)
	hiddenBiasRaw := handleOf(&c, hiddenBias)
	var hiddenRaw raw.Tensor
	var lastCellRaw raw.Tensor
	if c.err == nil {
		hiddenRaw, lastCellRaw, c.failure = raw.Recurrent(c.context, raw.Cell(cell), xRaw, firstHiddenRaw, firstCellRaw, inputWeightRaw, hiddenWeightRaw, inputBiasRaw, hiddenBiasRaw, reversed)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(firstHidden)
	runtime.KeepAlive(firstCell)
	runtime.KeepAlive(inputWeight)
	runtime.KeepAlive(hiddenWeight)
	runtime.KeepAlive(inputBias)
	runtime.KeepAlive(hiddenBias)
	return adopt[Tensor](&c, hiddenRaw), adopt[Tensor](&c, lastCellRaw)
}

// SetSetting sets a setting, or unsets it for "". It is an error if there is no such setting, or if it has been
// acted on for good. A driver's own variable is written to the environment, which no other thread may then be
// reading.
//
// In C: wick_set_setting.
func SetSetting(name, value string) error {
	c := begin("set_setting")
	nameRaw := c.text(name)
	valueRaw := c.optionalText(value)
	if c.err == nil {
		c.failure = raw.SetSetting(nameRaw, valueRaw)
	}
	c.end()
	return c.err
}

// GetSetting gives a setting's value, or "" if it is unset.
//
// In C: wick_get_setting.
func GetSetting(name string) (value string, err error) {
	c := begin("get_setting")
	nameRaw := c.text(name)
	var valueRaw *byte
	if c.err == nil {
		valueRaw, c.failure = raw.GetSetting(nameRaw)
	}
	c.end()
	return goString(valueRaw), c.err
}

// ModuleLoading gives how a kind of GPU loads its modules, "LAZY" or "EAGER", and who chose that: "user", "wick"
// or "driver". It initialises the driver.
//
// In C: wick_module_loading.
func ModuleLoading(kind Device) (mode, chooser string, err error) {
	c := begin("module_loading")
	var modeRaw *byte
	var chooserRaw *byte
	if c.err == nil {
		modeRaw, chooserRaw, c.failure = raw.ModuleLoading(raw.Device(kind))
	}
	c.end()
	return goString(modeRaw), goString(chooserRaw), c.err
}

// Conv convolves with a weight of shape [output channels, input channels / groups, kernel...], and adds bias.
//
// May be nil: bias. In C: wick_conv.
func (s *Scope) Conv(x, weight, bias *Tensor, stride, padding, dilation []int, groups int) *Tensor {
	var c call
	c.start(s, "conv")
	ndimRaw := len(stride)
	c.checkLength("padding", len(padding), ndimRaw, false)
	c.checkLength("dilation", len(dilation), ndimRaw, false)
	xRaw := handleOf(&c, x)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Conv(c.context, xRaw, weightRaw, biasRaw, arrayOf[int64](stride), arrayOf[int64](padding), arrayOf[int64](dilation), int64(ndimRaw), int64(groups))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// ConvTranspose gives the transpose of [Scope.Conv], with a weight of shape [input channels, output channels /
// groups, kernel...].
//
// May be nil: bias. In C: wick_conv_transpose.
func (s *Scope) ConvTranspose(x, weight, bias *Tensor, stride, padding, outputPadding, dilation []int, groups int) *Tensor {
	var c call
	c.start(s, "conv_transpose")
	ndimRaw := len(stride)
	c.checkLength("padding", len(padding), ndimRaw, false)
	c.checkLength("outputPadding", len(outputPadding), ndimRaw, false)
	c.checkLength("dilation", len(dilation), ndimRaw, false)
	xRaw := handleOf(&c, x)
	weightRaw := handleOf(&c, weight)
	biasRaw := handleOf(&c, bias)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ConvTranspose(c.context, xRaw, weightRaw, biasRaw, arrayOf[int64](stride), arrayOf[int64](padding), arrayOf[int64](outputPadding), arrayOf[int64](dilation), int64(ndimRaw), int64(groups))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(weight)
	runtime.KeepAlive(bias)
	return adopt[Tensor](&c, resultRaw)
}

// MaxPool gives the greatest element of each window, and its row-major place among the spatial dimensions.
//
// This form leaves out the indices. In C: wick_max_pool.
func (s *Scope) MaxPool(x *Tensor, kernel, stride, padding, dilation []int, ceilMode bool) *Tensor {
	var c call
	c.start(s, "max_pool")
	ndimRaw := len(kernel)
	c.checkLength("stride", len(stride), ndimRaw, false)
	c.checkLength("padding", len(padding), ndimRaw, false)
	c.checkLength("dilation", len(dilation), ndimRaw, false)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MaxPool(c.context, xRaw, arrayOf[int64](kernel), arrayOf[int64](stride), arrayOf[int64](padding), arrayOf[int64](dilation), int64(ndimRaw), ceilMode, nil)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// MaxPoolWithIndices gives the greatest element of each window, and its row-major place among the spatial
// dimensions.
//
// In C: wick_max_pool.
func (s *Scope) MaxPoolWithIndices(x *Tensor, kernel, stride, padding, dilation []int, ceilMode bool) (result, indices *Tensor) {
	var c call
	c.start(s, "max_pool")
	ndimRaw := len(kernel)
	c.checkLength("stride", len(stride), ndimRaw, false)
	c.checkLength("padding", len(padding), ndimRaw, false)
	c.checkLength("dilation", len(dilation), ndimRaw, false)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.MaxPool(c.context, xRaw, arrayOf[int64](kernel), arrayOf[int64](stride), arrayOf[int64](padding), arrayOf[int64](dilation), int64(ndimRaw), ceilMode, &indicesRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw), adopt[Tensor](&c, indicesRaw)
}

// AvgPool gives the mean of each window; or, unless divisor is 0, its sum divided by that.
//
// In C: wick_avg_pool.
func (s *Scope) AvgPool(x *Tensor, kernel, stride, padding []int, ceilMode, countPadding bool, divisor int) *Tensor {
	var c call
	c.start(s, "avg_pool")
	ndimRaw := len(kernel)
	c.checkLength("stride", len(stride), ndimRaw, false)
	c.checkLength("padding", len(padding), ndimRaw, false)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AvgPool(c.context, xRaw, arrayOf[int64](kernel), arrayOf[int64](stride), arrayOf[int64](padding), int64(ndimRaw), ceilMode, countPadding, int64(divisor))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AdaptiveMaxPool is as [Scope.MaxPool], with windows chosen to give the spatial sizes asked for.
//
// This form leaves out the indices. In C: wick_adaptive_max_pool.
func (s *Scope) AdaptiveMaxPool(x *Tensor, sizes ...int) *Tensor {
	var c call
	c.start(s, "adaptive_max_pool")
	ndimRaw := len(sizes)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AdaptiveMaxPool(c.context, xRaw, arrayOf[int64](sizes), int64(ndimRaw), nil)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AdaptiveMaxPoolWithIndices is as [Scope.MaxPool], with windows chosen to give the spatial sizes asked for.
//
// In C: wick_adaptive_max_pool.
func (s *Scope) AdaptiveMaxPoolWithIndices(x *Tensor, sizes ...int) (result, indices *Tensor) {
	var c call
	c.start(s, "adaptive_max_pool")
	ndimRaw := len(sizes)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AdaptiveMaxPool(c.context, xRaw, arrayOf[int64](sizes), int64(ndimRaw), &indicesRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw), adopt[Tensor](&c, indicesRaw)
}

// AdaptiveAvgPool is as [Scope.AvgPool], with windows chosen to give the spatial sizes asked for.
//
// In C: wick_adaptive_avg_pool.
func (s *Scope) AdaptiveAvgPool(x *Tensor, sizes ...int) *Tensor {
	var c call
	c.start(s, "adaptive_avg_pool")
	ndimRaw := len(sizes)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AdaptiveAvgPool(c.context, xRaw, arrayOf[int64](sizes), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Pad pads by pairs of amounts, before and after, from the last dimension backward. A negative amount crops.
//
// In C: wick_pad.
func (s *Scope) Pad(x *Tensor, amounts []int, mode Padding, value float64) *Tensor {
	var c call
	c.start(s, "pad")
	countRaw := len(amounts)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Pad(c.context, xRaw, arrayOf[int64](amounts), int64(countRaw), raw.Padding(mode), value)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Interpolate resamples the last ndim dimensions to sizes. A positive scale stands for the ratio of the new size
// to the old.
//
// May be nil: scales. In C: wick_interpolate.
func (s *Scope) Interpolate(x *Tensor, sizes []int, scales []float64, mode Interpolation, alignCorners bool) *Tensor {
	var c call
	c.start(s, "interpolate")
	ndimRaw := len(sizes)
	c.checkLength("scales", len(scales), ndimRaw, true)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Interpolate(c.context, xRaw, arrayOf[int64](sizes), arrayOf[float64](scales), int64(ndimRaw), raw.Interpolation(mode), alignCorners)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// GridSample samples x at the points of a grid of shape [batch, sizes..., ndim], whose coordinates run from -1 to
// 1 and name the last dimension first. The mode is [Nearest] or [Linear]. Outside lie zeros, a reflection or the
// edge.
//
// In C: wick_grid_sample.
func (s *Scope) GridSample(x, grid *Tensor, mode Interpolation, outside Padding, alignCorners bool) *Tensor {
	var c call
	c.start(s, "grid_sample")
	xRaw := handleOf(&c, x)
	gridRaw := handleOf(&c, grid)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.GridSample(c.context, xRaw, gridRaw, raw.Interpolation(mode), raw.Padding(outside), alignCorners)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(grid)
	return adopt[Tensor](&c, resultRaw)
}

// AffineGrid gives the grid of these sizes, for [Scope.GridSample], that affine maps of shape [batch, ndim, ndim +
// 1] give.
//
// In C: wick_affine_grid.
func (s *Scope) AffineGrid(maps *Tensor, sizes []int, alignCorners bool) *Tensor {
	var c call
	c.start(s, "affine_grid")
	ndimRaw := len(sizes)
	mapsRaw := handleOf(&c, maps)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AffineGrid(c.context, mapsRaw, arrayOf[int64](sizes), int64(ndimRaw), alignCorners)
	}
	c.end()
	runtime.KeepAlive(maps)
	return adopt[Tensor](&c, resultRaw)
}

// Patches gives each window as a column: [batch, channels times the kernel's elements, windows]. PyTorch's
// functional.unfold.
//
// In C: wick_patches.
func (s *Scope) Patches(x *Tensor, kernel, stride, padding, dilation []int) *Tensor {
	var c call
	c.start(s, "patches")
	ndimRaw := len(kernel)
	c.checkLength("stride", len(stride), ndimRaw, false)
	c.checkLength("padding", len(padding), ndimRaw, false)
	c.checkLength("dilation", len(dilation), ndimRaw, false)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Patches(c.context, xRaw, arrayOf[int64](kernel), arrayOf[int64](stride), arrayOf[int64](padding), arrayOf[int64](dilation), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Fold adds up columns like those of [Scope.Patches] into an image of the spatial sizes given.
//
// In C: wick_fold.
func (s *Scope) Fold(columns *Tensor, sizes, kernel, stride, padding, dilation []int) *Tensor {
	var c call
	c.start(s, "fold")
	ndimRaw := len(sizes)
	c.checkLength("kernel", len(kernel), ndimRaw, false)
	c.checkLength("stride", len(stride), ndimRaw, false)
	c.checkLength("padding", len(padding), ndimRaw, false)
	c.checkLength("dilation", len(dilation), ndimRaw, false)
	columnsRaw := handleOf(&c, columns)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Fold(c.context, columnsRaw, arrayOf[int64](sizes), arrayOf[int64](kernel), arrayOf[int64](stride), arrayOf[int64](padding), arrayOf[int64](dilation), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(columns)
	return adopt[Tensor](&c, resultRaw)
}

// Lgamma gives the logarithm of the gamma function's magnitude.
//
// In C: wick_lgamma.
func (s *Scope) Lgamma(x *Tensor) *Tensor {
	var c call
	c.start(s, "lgamma")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Lgamma(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// LgammaInplace is [Scope.Lgamma] in place.
//
// In C: wick_lgamma_inplace.
func (s *Scope) LgammaInplace(self *Tensor) error {
	var c call
	c.start(s, "lgamma_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.LgammaInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Digamma gives the derivative of [Scope.Lgamma].
//
// In C: wick_digamma.
func (s *Scope) Digamma(x *Tensor) *Tensor {
	var c call
	c.start(s, "digamma")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Digamma(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// DigammaInplace is [Scope.Digamma] in place.
//
// In C: wick_digamma_inplace.
func (s *Scope) DigammaInplace(self *Tensor) error {
	var c call
	c.start(s, "digamma_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.DigammaInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Polygamma gives the derivative of [Scope.Digamma] of a given order.
//
// In C: wick_polygamma.
func (s *Scope) Polygamma(x *Tensor, order int) *Tensor {
	var c call
	c.start(s, "polygamma")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Polygamma(c.context, xRaw, int64(order))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// PolygammaInplace is [Scope.Polygamma] in place.
//
// In C: wick_polygamma_inplace.
func (s *Scope) PolygammaInplace(self *Tensor, order int) error {
	var c call
	c.start(s, "polygamma_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.PolygammaInplace(c.context, selfRaw, int64(order))
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Mvlgamma gives the logarithm of the multivariate gamma function of dimension p.
//
// In C: wick_mvlgamma.
func (s *Scope) Mvlgamma(x *Tensor, p int) *Tensor {
	var c call
	c.start(s, "mvlgamma")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Mvlgamma(c.context, xRaw, int64(p))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// MvlgammaInplace is [Scope.Mvlgamma] in place.
//
// In C: wick_mvlgamma_inplace.
func (s *Scope) MvlgammaInplace(self *Tensor, p int) error {
	var c call
	c.start(s, "mvlgamma_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.MvlgammaInplace(c.context, selfRaw, int64(p))
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Zeta gives Hurwitz's zeta function: the sum of (q + k)^-s from k = 0. It has no derivative in s.
//
// In C: wick_zeta.
func (s *Scope) Zeta(s_, q *Tensor) *Tensor {
	var c call
	c.start(s, "zeta")
	s_Raw := handleOf(&c, s_)
	qRaw := handleOf(&c, q)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Zeta(c.context, s_Raw, qRaw)
	}
	c.end()
	runtime.KeepAlive(s_)
	runtime.KeepAlive(q)
	return adopt[Tensor](&c, resultRaw)
}

// Igamma gives the regularised lower incomplete gamma function, of floating-point tensors. It has no derivative in
// a.
//
// In C: wick_igamma.
func (s *Scope) Igamma(a, x *Tensor) *Tensor {
	var c call
	c.start(s, "igamma")
	aRaw := handleOf(&c, a)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Igamma(c.context, aRaw, xRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Igammac gives 1 - [Scope.Igamma], accurate where that is small.
//
// In C: wick_igammac.
func (s *Scope) Igammac(a, x *Tensor) *Tensor {
	var c call
	c.start(s, "igammac")
	aRaw := handleOf(&c, a)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Igammac(c.context, aRaw, xRaw)
	}
	c.end()
	runtime.KeepAlive(a)
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Erfinv gives the inverse of the error function.
//
// In C: wick_erfinv.
func (s *Scope) Erfinv(x *Tensor) *Tensor {
	var c call
	c.start(s, "erfinv")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Erfinv(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ErfinvInplace is [Scope.Erfinv] in place.
//
// In C: wick_erfinv_inplace.
func (s *Scope) ErfinvInplace(self *Tensor) error {
	var c call
	c.start(s, "erfinv_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.ErfinvInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Erfcx gives exp(x * x) * erfc(x).
//
// In C: wick_erfcx.
func (s *Scope) Erfcx(x *Tensor) *Tensor {
	var c call
	c.start(s, "erfcx")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Erfcx(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Ndtr gives the standard normal distribution function.
//
// In C: wick_ndtr.
func (s *Scope) Ndtr(x *Tensor) *Tensor {
	var c call
	c.start(s, "ndtr")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Ndtr(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Ndtri gives the inverse of [Scope.Ndtr].
//
// In C: wick_ndtri.
func (s *Scope) Ndtri(x *Tensor) *Tensor {
	var c call
	c.start(s, "ndtri")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Ndtri(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// I0 gives the modified Bessel function of the first kind and order 0.
//
// In C: wick_i0.
func (s *Scope) I0(x *Tensor) *Tensor {
	var c call
	c.start(s, "i0")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.I0(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// I0Inplace is [Scope.I0] in place.
//
// In C: wick_i0_inplace.
func (s *Scope) I0Inplace(self *Tensor) error {
	var c call
	c.start(s, "i0_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.I0Inplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// I1 gives the modified Bessel function of the first kind and order 1.
//
// In C: wick_i1.
func (s *Scope) I1(x *Tensor) *Tensor {
	var c call
	c.start(s, "i1")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.I1(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// I0e is [Scope.I0] times exp(-|x|).
//
// In C: wick_i0e.
func (s *Scope) I0e(x *Tensor) *Tensor {
	var c call
	c.start(s, "i0e")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.I0e(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// I1e is [Scope.I1] times exp(-|x|).
//
// In C: wick_i1e.
func (s *Scope) I1e(x *Tensor) *Tensor {
	var c call
	c.start(s, "i1e")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.I1e(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BesselJ0 gives the Bessel function of the first kind and order 0. It records no gradient.
//
// In C: wick_bessel_j0.
func (s *Scope) BesselJ0(x *Tensor) *Tensor {
	var c call
	c.start(s, "bessel_j0")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BesselJ0(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BesselJ1 gives the Bessel function of the first kind and order 1. It records no gradient.
//
// In C: wick_bessel_j1.
func (s *Scope) BesselJ1(x *Tensor) *Tensor {
	var c call
	c.start(s, "bessel_j1")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BesselJ1(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BesselY0 gives the Bessel function of the second kind and order 0. It records no gradient.
//
// In C: wick_bessel_y0.
func (s *Scope) BesselY0(x *Tensor) *Tensor {
	var c call
	c.start(s, "bessel_y0")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BesselY0(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BesselY1 gives the Bessel function of the second kind and order 1. It records no gradient.
//
// In C: wick_bessel_y1.
func (s *Scope) BesselY1(x *Tensor) *Tensor {
	var c call
	c.start(s, "bessel_y1")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BesselY1(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BesselK0 gives the modified Bessel function of the second kind and order 0. It records no gradient.
//
// In C: wick_bessel_k0.
func (s *Scope) BesselK0(x *Tensor) *Tensor {
	var c call
	c.start(s, "bessel_k0")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BesselK0(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// BesselK1 gives the modified Bessel function of the second kind and order 1. It records no gradient.
//
// In C: wick_bessel_k1.
func (s *Scope) BesselK1(x *Tensor) *Tensor {
	var c call
	c.start(s, "bessel_k1")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BesselK1(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ScaledBesselK0 is [Scope.BesselK0] times exp(x). It records no gradient.
//
// In C: wick_scaled_bessel_k0.
func (s *Scope) ScaledBesselK0(x *Tensor) *Tensor {
	var c call
	c.start(s, "scaled_bessel_k0")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ScaledBesselK0(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ScaledBesselK1 is [Scope.BesselK1] times exp(x). It records no gradient.
//
// In C: wick_scaled_bessel_k1.
func (s *Scope) ScaledBesselK1(x *Tensor) *Tensor {
	var c call
	c.start(s, "scaled_bessel_k1")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.ScaledBesselK1(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AiryAi gives Airy's function Ai. It records no gradient.
//
// In C: wick_airy_ai.
func (s *Scope) AiryAi(x *Tensor) *Tensor {
	var c call
	c.start(s, "airy_ai")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AiryAi(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// OrthogonalPolynomial gives a family's polynomial at x. The degree is truncated; one that is negative or fits no
// int64 gives 0, and one above 2^20 gives NaN unless there is a closed form. It records no gradient.
//
// In C: wick_orthogonal_polynomial.
func (s *Scope) OrthogonalPolynomial(family Polynomial, x *Tensor, degree Operand) *Tensor {
	var c call
	c.start(s, "orthogonal_polynomial")
	xRaw := handleOf(&c, x)
	degreeRaw := operandOf(&c, degree)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.OrthogonalPolynomial(c.context, raw.Polynomial(family), xRaw, degreeRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(degree)
	return adopt[Tensor](&c, resultRaw)
}

// Kthvalue gives the kth least element along a dimension, counting from 1, and where it is.
//
// In C: wick_kthvalue.
func (s *Scope) Kthvalue(x *Tensor, k, dim int, keep bool) (values, indices *Tensor) {
	var c call
	c.start(s, "kthvalue")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Kthvalue(c.context, xRaw, int64(k), int64(dim), keep)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// Median gives the middle element along a dimension, or the lower of the two. A NaN makes it NaN, unless skipNaN.
// Elements that equal it share the gradient.
//
// In C: wick_median.
func (s *Scope) Median(x *Tensor, dim int, keep, skipNaN bool) *Tensor {
	var c call
	c.start(s, "median")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Median(c.context, xRaw, int64(dim), keep, skipNaN)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Quantile quantiles along a dimension of a float32 or float64 tensor, interpolated linearly. q has that type and
// lies from 0 to 1. If it is a vector, its dimension comes first in the result. It waits for the device.
//
// In C: wick_quantile.
func (s *Scope) Quantile(x, q *Tensor, dim int, keep, skipNaN bool) *Tensor {
	var c call
	c.start(s, "quantile")
	xRaw := handleOf(&c, x)
	qRaw := handleOf(&c, q)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Quantile(c.context, xRaw, qRaw, int64(dim), keep, skipNaN)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(q)
	return adopt[Tensor](&c, resultRaw)
}

// Mode gives the least of the commonest elements along a dimension, and where it last occurs.
//
// In C: wick_mode.
func (s *Scope) Mode(x *Tensor, dim int, keep bool) (values, indices *Tensor) {
	var c call
	c.start(s, "mode")
	xRaw := handleOf(&c, x)
	var valuesRaw raw.Tensor
	var indicesRaw raw.Tensor
	if c.err == nil {
		valuesRaw, indicesRaw, c.failure = raw.Mode(c.context, xRaw, int64(dim), keep)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, valuesRaw), adopt[Tensor](&c, indicesRaw)
}

// Bincount gives how often each number from 0 up occurs in a vector of integers, or the sum of its weights. The
// result has at least leastLength elements. It waits for the device.
//
// May be nil: weights. In C: wick_bincount.
func (s *Scope) Bincount(x, weights *Tensor, leastLength int) *Tensor {
	var c call
	c.start(s, "bincount")
	xRaw := handleOf(&c, x)
	weightsRaw := handleOf(&c, weights)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Bincount(c.context, xRaw, weightsRaw, int64(leastLength))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(weights)
	return adopt[Tensor](&c, resultRaw)
}

// Histogram gives how many elements lie between each two neighbours in a vector of ascending edges, or the sum of
// their weights. A bin includes its left edge, and the last bin its right one too.
//
// May be nil: weights. In C: wick_histogram.
func (s *Scope) Histogram(x, edges, weights *Tensor) *Tensor {
	var c call
	c.start(s, "histogram")
	xRaw := handleOf(&c, x)
	edgesRaw := handleOf(&c, edges)
	weightsRaw := handleOf(&c, weights)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Histogram(c.context, xRaw, edgesRaw, weightsRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(edges)
	runtime.KeepAlive(weights)
	return adopt[Tensor](&c, resultRaw)
}

// Storage gives a vector over all of a tensor's storage, with no history.
//
// In C: wick_storage.
func (s *Scope) Storage(x *Tensor) *Tensor {
	var c call
	c.start(s, "storage")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Storage(xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// IsSame tells whether two handles refer to the very same tensor, and not merely to the same elements.
//
// In C: wick_is_same.
func (t *Tensor) IsSame(b *Tensor) (isSame bool, err error) {
	c := begin("is_same")
	tRaw := handleOf(&c, t)
	bRaw := handleOf(&c, b)
	var isSameRaw bool
	if c.err == nil {
		isSameRaw, c.failure = raw.IsSame(tRaw, bRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	runtime.KeepAlive(b)
	return isSameRaw, c.err
}

// IsInference tells whether a tensor's storage was made in inference mode.
//
// In C: wick_is_inference.
func (t *Tensor) IsInference() (isInference bool, err error) {
	c := begin("is_inference")
	tRaw := handleOf(&c, t)
	var isInferenceRaw bool
	if c.err == nil {
		isInferenceRaw, c.failure = raw.IsInference(tRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	return isInferenceRaw, c.err
}

// MarkInference has a tensor's storage count as made in inference mode. For what wick_wrap, which takes no
// context, has just made.
//
// In C: wick_mark_inference.
func (t *Tensor) MarkInference() error {
	c := begin("mark_inference")
	tRaw := handleOf(&c, t)
	if c.err == nil {
		c.failure = raw.MarkInference(tRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	return c.err
}

// WithStream sets the stream that the context's work on a device goes to.
//
// In C: wick_context_set_stream.
func WithStream(device Device, stream Stream) Mode {
	return func(s *Scope) error {
		var c call
		c.start(s, "context_set_stream")
		if c.err == nil {
			c.failure = raw.ContextSetStream(c.context, raw.Device(device), raw.Stream(stream))
		}
		c.end()
		return c.err
	}
}

// StreamMode tells which stream the context's work on a device goes to.
//
// In C: wick_context_stream.
func (s *Scope) StreamMode(device Device) (stream Stream, err error) {
	var c call
	c.start(s, "context_stream")
	var streamRaw raw.Stream
	if c.err == nil {
		streamRaw, c.failure = raw.ContextStream(c.context, raw.Device(device))
	}
	c.end()
	return Stream(streamRaw), c.err
}

// StreamSynchronize is as [Device.Synchronize], but waits for one stream alone.
//
// In C: wick_stream_synchronize.
func StreamSynchronize(device Device, stream Stream) error {
	c := begin("stream_synchronize")
	if c.err == nil {
		c.failure = raw.StreamSynchronize(raw.Device(device), raw.Stream(stream))
	}
	c.end()
	return c.err
}

// EventRecord runs the device's pending in-place updates, and marks the point that a GPU's stream has then got to.
//
// In C: wick_event_record.
func EventRecord(device Device, stream Stream) (result *Event, err error) {
	c := begin("event_record")
	var resultRaw raw.Event
	if c.err == nil {
		resultRaw, c.failure = raw.EventRecord(raw.Device(device), raw.Stream(stream))
	}
	c.end()
	return adopt[Event](&c, resultRaw), c.err
}

// StreamWait makes a stream's later work wait for an event, which may be another device's. The host does not wait.
//
// In C: wick_stream_wait.
func StreamWait(device Device, stream Stream, event *Event) error {
	c := begin("stream_wait")
	eventRaw := handleOf(&c, event)
	if c.err == nil {
		c.failure = raw.StreamWait(raw.Device(device), raw.Stream(stream), eventRaw)
	}
	c.end()
	runtime.KeepAlive(event)
	return c.err
}

// Query tells whether the work before an event is done.
//
// In C: wick_event_query.
func (e *Event) Query() (done bool, err error) {
	c := begin("event_query")
	eRaw := handleOf(&c, e)
	var doneRaw bool
	if c.err == nil {
		doneRaw, c.failure = raw.EventQuery(eRaw)
	}
	c.end()
	runtime.KeepAlive(e)
	return doneRaw, c.err
}

// Synchronize waits until the work before an event is done.
//
// In C: wick_event_synchronize.
func (e *Event) Synchronize() error {
	c := begin("event_synchronize")
	eRaw := handleOf(&c, e)
	if c.err == nil {
		c.failure = raw.EventSynchronize(eRaw)
	}
	c.end()
	runtime.KeepAlive(e)
	return c.err
}

// Interval waits for two events of one device, and gives the time from the first to the second.
//
// In C: wick_event_interval.
func (e *Event) Interval(end *Event) (milliseconds float64, err error) {
	c := begin("event_interval")
	eRaw := handleOf(&c, e)
	endRaw := handleOf(&c, end)
	var millisecondsRaw float64
	if c.err == nil {
		millisecondsRaw, c.failure = raw.EventInterval(eRaw, endRaw)
	}
	c.end()
	runtime.KeepAlive(e)
	runtime.KeepAlive(end)
	return millisecondsRaw, c.err
}

// Pin gives a copy of a CPU tensor in page-locked memory for a GPU. Ops on it are not deferred, and it keeps its
// address.
//
// In C: wick_pin.
func (s *Scope) Pin(x *Tensor, device Device) *Tensor {
	var c call
	c.start(s, "pin")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Pin(c.context, xRaw, raw.Device(device))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// IsPinned tells whether a tensor lies in page-locked memory.
//
// In C: wick_is_pinned.
func (t *Tensor) IsPinned() (pinned bool, err error) {
	c := begin("is_pinned")
	tRaw := handleOf(&c, t)
	var pinnedRaw bool
	if c.err == nil {
		pinnedRaw, c.failure = raw.IsPinned(tRaw)
	}
	c.end()
	runtime.KeepAlive(t)
	return pinnedRaw, c.err
}

// CopyAsync is as [Scope.CopyInplace]. Between a GPU and a contiguous pinned tensor of the same shape and type, it
// returns without waiting; the next op on the pinned tensor waits instead.
//
// In C: wick_copy_async.
func (s *Scope) CopyAsync(self, source *Tensor) error {
	var c call
	c.start(s, "copy_async")
	selfRaw := handleOf(&c, self)
	sourceRaw := handleOf(&c, source)
	if c.err == nil {
		c.failure = raw.CopyAsync(c.context, selfRaw, sourceRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	runtime.KeepAlive(source)
	return c.err
}

// Neg gives -x.
//
// In C: wick_neg.
func (s *Scope) Neg(x *Tensor) *Tensor {
	var c call
	c.start(s, "neg")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Neg(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// NegInplace is [Scope.Neg] in place.
//
// In C: wick_neg_inplace.
func (s *Scope) NegInplace(self *Tensor) error {
	var c call
	c.start(s, "neg_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.NegInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Abs gives the absolute value.
//
// In C: wick_abs.
func (s *Scope) Abs(x *Tensor) *Tensor {
	var c call
	c.start(s, "abs")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Abs(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AbsInplace is [Scope.Abs] in place.
//
// In C: wick_abs_inplace.
func (s *Scope) AbsInplace(self *Tensor) error {
	var c call
	c.start(s, "abs_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AbsInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Sign gives -1, 0 or 1.
//
// In C: wick_sign.
func (s *Scope) Sign(x *Tensor) *Tensor {
	var c call
	c.start(s, "sign")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sign(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SignInplace is [Scope.Sign] in place.
//
// In C: wick_sign_inplace.
func (s *Scope) SignInplace(self *Tensor) error {
	var c call
	c.start(s, "sign_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SignInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Square gives x * x.
//
// In C: wick_square.
func (s *Scope) Square(x *Tensor) *Tensor {
	var c call
	c.start(s, "square")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Square(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SquareInplace is [Scope.Square] in place.
//
// In C: wick_square_inplace.
func (s *Scope) SquareInplace(self *Tensor) error {
	var c call
	c.start(s, "square_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SquareInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Reciprocal gives 1 / x.
//
// In C: wick_reciprocal.
func (s *Scope) Reciprocal(x *Tensor) *Tensor {
	var c call
	c.start(s, "reciprocal")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Reciprocal(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ReciprocalInplace is [Scope.Reciprocal] in place.
//
// In C: wick_reciprocal_inplace.
func (s *Scope) ReciprocalInplace(self *Tensor) error {
	var c call
	c.start(s, "reciprocal_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.ReciprocalInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Sqrt gives the square root.
//
// In C: wick_sqrt.
func (s *Scope) Sqrt(x *Tensor) *Tensor {
	var c call
	c.start(s, "sqrt")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sqrt(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SqrtInplace is [Scope.Sqrt] in place.
//
// In C: wick_sqrt_inplace.
func (s *Scope) SqrtInplace(self *Tensor) error {
	var c call
	c.start(s, "sqrt_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SqrtInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Rsqrt gives 1 / sqrt(x).
//
// In C: wick_rsqrt.
func (s *Scope) Rsqrt(x *Tensor) *Tensor {
	var c call
	c.start(s, "rsqrt")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Rsqrt(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// RsqrtInplace is [Scope.Rsqrt] in place.
//
// In C: wick_rsqrt_inplace.
func (s *Scope) RsqrtInplace(self *Tensor) error {
	var c call
	c.start(s, "rsqrt_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.RsqrtInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Floor rounds down.
//
// In C: wick_floor.
func (s *Scope) Floor(x *Tensor) *Tensor {
	var c call
	c.start(s, "floor")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Floor(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// FloorInplace is [Scope.Floor] in place.
//
// In C: wick_floor_inplace.
func (s *Scope) FloorInplace(self *Tensor) error {
	var c call
	c.start(s, "floor_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.FloorInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Ceil rounds up.
//
// In C: wick_ceil.
func (s *Scope) Ceil(x *Tensor) *Tensor {
	var c call
	c.start(s, "ceil")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Ceil(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// CeilInplace is [Scope.Ceil] in place.
//
// In C: wick_ceil_inplace.
func (s *Scope) CeilInplace(self *Tensor) error {
	var c call
	c.start(s, "ceil_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.CeilInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Round rounds to the nearest whole number, halves to even.
//
// In C: wick_round.
func (s *Scope) Round(x *Tensor) *Tensor {
	var c call
	c.start(s, "round")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Round(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// RoundInplace is [Scope.Round] in place.
//
// In C: wick_round_inplace.
func (s *Scope) RoundInplace(self *Tensor) error {
	var c call
	c.start(s, "round_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.RoundInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Trunc rounds toward zero.
//
// In C: wick_trunc.
func (s *Scope) Trunc(x *Tensor) *Tensor {
	var c call
	c.start(s, "trunc")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Trunc(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// TruncInplace is [Scope.Trunc] in place.
//
// In C: wick_trunc_inplace.
func (s *Scope) TruncInplace(self *Tensor) error {
	var c call
	c.start(s, "trunc_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.TruncInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Exp gives e to the power x.
//
// In C: wick_exp.
func (s *Scope) Exp(x *Tensor) *Tensor {
	var c call
	c.start(s, "exp")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Exp(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ExpInplace is [Scope.Exp] in place.
//
// In C: wick_exp_inplace.
func (s *Scope) ExpInplace(self *Tensor) error {
	var c call
	c.start(s, "exp_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.ExpInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Exp2 gives 2 to the power x.
//
// In C: wick_exp2.
func (s *Scope) Exp2(x *Tensor) *Tensor {
	var c call
	c.start(s, "exp2")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Exp2(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Exp2Inplace is [Scope.Exp2] in place.
//
// In C: wick_exp2_inplace.
func (s *Scope) Exp2Inplace(self *Tensor) error {
	var c call
	c.start(s, "exp2_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.Exp2Inplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Expm1 gives exp(x) - 1, accurate near 0.
//
// In C: wick_expm1.
func (s *Scope) Expm1(x *Tensor) *Tensor {
	var c call
	c.start(s, "expm1")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Expm1(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Expm1Inplace is [Scope.Expm1] in place.
//
// In C: wick_expm1_inplace.
func (s *Scope) Expm1Inplace(self *Tensor) error {
	var c call
	c.start(s, "expm1_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.Expm1Inplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Log gives the natural logarithm.
//
// In C: wick_log.
func (s *Scope) Log(x *Tensor) *Tensor {
	var c call
	c.start(s, "log")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Log(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// LogInplace is [Scope.Log] in place.
//
// In C: wick_log_inplace.
func (s *Scope) LogInplace(self *Tensor) error {
	var c call
	c.start(s, "log_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.LogInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Log2 gives the logarithm to base 2.
//
// In C: wick_log2.
func (s *Scope) Log2(x *Tensor) *Tensor {
	var c call
	c.start(s, "log2")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Log2(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Log2Inplace is [Scope.Log2] in place.
//
// In C: wick_log2_inplace.
func (s *Scope) Log2Inplace(self *Tensor) error {
	var c call
	c.start(s, "log2_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.Log2Inplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Log10 gives the logarithm to base 10.
//
// In C: wick_log10.
func (s *Scope) Log10(x *Tensor) *Tensor {
	var c call
	c.start(s, "log10")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Log10(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Log10Inplace is [Scope.Log10] in place.
//
// In C: wick_log10_inplace.
func (s *Scope) Log10Inplace(self *Tensor) error {
	var c call
	c.start(s, "log10_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.Log10Inplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Log1p gives log(1 + x), accurate near 0.
//
// In C: wick_log1p.
func (s *Scope) Log1p(x *Tensor) *Tensor {
	var c call
	c.start(s, "log1p")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Log1p(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Log1pInplace is [Scope.Log1p] in place.
//
// In C: wick_log1p_inplace.
func (s *Scope) Log1pInplace(self *Tensor) error {
	var c call
	c.start(s, "log1p_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.Log1pInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Sin gives the sine.
//
// In C: wick_sin.
func (s *Scope) Sin(x *Tensor) *Tensor {
	var c call
	c.start(s, "sin")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sin(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SinInplace is [Scope.Sin] in place.
//
// In C: wick_sin_inplace.
func (s *Scope) SinInplace(self *Tensor) error {
	var c call
	c.start(s, "sin_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SinInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Cos gives the cosine.
//
// In C: wick_cos.
func (s *Scope) Cos(x *Tensor) *Tensor {
	var c call
	c.start(s, "cos")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Cos(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// CosInplace is [Scope.Cos] in place.
//
// In C: wick_cos_inplace.
func (s *Scope) CosInplace(self *Tensor) error {
	var c call
	c.start(s, "cos_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.CosInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Tan gives the tangent.
//
// In C: wick_tan.
func (s *Scope) Tan(x *Tensor) *Tensor {
	var c call
	c.start(s, "tan")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Tan(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// TanInplace is [Scope.Tan] in place.
//
// In C: wick_tan_inplace.
func (s *Scope) TanInplace(self *Tensor) error {
	var c call
	c.start(s, "tan_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.TanInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Asin gives the inverse sine.
//
// In C: wick_asin.
func (s *Scope) Asin(x *Tensor) *Tensor {
	var c call
	c.start(s, "asin")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Asin(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AsinInplace is [Scope.Asin] in place.
//
// In C: wick_asin_inplace.
func (s *Scope) AsinInplace(self *Tensor) error {
	var c call
	c.start(s, "asin_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AsinInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Acos gives the inverse cosine.
//
// In C: wick_acos.
func (s *Scope) Acos(x *Tensor) *Tensor {
	var c call
	c.start(s, "acos")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Acos(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AcosInplace is [Scope.Acos] in place.
//
// In C: wick_acos_inplace.
func (s *Scope) AcosInplace(self *Tensor) error {
	var c call
	c.start(s, "acos_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AcosInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Atan gives the inverse tangent.
//
// In C: wick_atan.
func (s *Scope) Atan(x *Tensor) *Tensor {
	var c call
	c.start(s, "atan")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Atan(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AtanInplace is [Scope.Atan] in place.
//
// In C: wick_atan_inplace.
func (s *Scope) AtanInplace(self *Tensor) error {
	var c call
	c.start(s, "atan_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AtanInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Sinh gives the hyperbolic sine.
//
// In C: wick_sinh.
func (s *Scope) Sinh(x *Tensor) *Tensor {
	var c call
	c.start(s, "sinh")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Sinh(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// SinhInplace is [Scope.Sinh] in place.
//
// In C: wick_sinh_inplace.
func (s *Scope) SinhInplace(self *Tensor) error {
	var c call
	c.start(s, "sinh_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.SinhInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Cosh gives the hyperbolic cosine.
//
// In C: wick_cosh.
func (s *Scope) Cosh(x *Tensor) *Tensor {
	var c call
	c.start(s, "cosh")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Cosh(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// CoshInplace is [Scope.Cosh] in place.
//
// In C: wick_cosh_inplace.
func (s *Scope) CoshInplace(self *Tensor) error {
	var c call
	c.start(s, "cosh_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.CoshInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Tanh gives the hyperbolic tangent.
//
// In C: wick_tanh.
func (s *Scope) Tanh(x *Tensor) *Tensor {
	var c call
	c.start(s, "tanh")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Tanh(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// TanhInplace is [Scope.Tanh] in place.
//
// In C: wick_tanh_inplace.
func (s *Scope) TanhInplace(self *Tensor) error {
	var c call
	c.start(s, "tanh_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.TanhInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Asinh gives the inverse hyperbolic sine.
//
// In C: wick_asinh.
func (s *Scope) Asinh(x *Tensor) *Tensor {
	var c call
	c.start(s, "asinh")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Asinh(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AsinhInplace is [Scope.Asinh] in place.
//
// In C: wick_asinh_inplace.
func (s *Scope) AsinhInplace(self *Tensor) error {
	var c call
	c.start(s, "asinh_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AsinhInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Acosh gives the inverse hyperbolic cosine.
//
// In C: wick_acosh.
func (s *Scope) Acosh(x *Tensor) *Tensor {
	var c call
	c.start(s, "acosh")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Acosh(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AcoshInplace is [Scope.Acosh] in place.
//
// In C: wick_acosh_inplace.
func (s *Scope) AcoshInplace(self *Tensor) error {
	var c call
	c.start(s, "acosh_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AcoshInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Atanh gives the inverse hyperbolic tangent.
//
// In C: wick_atanh.
func (s *Scope) Atanh(x *Tensor) *Tensor {
	var c call
	c.start(s, "atanh")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Atanh(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AtanhInplace is [Scope.Atanh] in place.
//
// In C: wick_atanh_inplace.
func (s *Scope) AtanhInplace(self *Tensor) error {
	var c call
	c.start(s, "atanh_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.AtanhInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Erf gives the error function.
//
// In C: wick_erf.
func (s *Scope) Erf(x *Tensor) *Tensor {
	var c call
	c.start(s, "erf")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Erf(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ErfInplace is [Scope.Erf] in place.
//
// In C: wick_erf_inplace.
func (s *Scope) ErfInplace(self *Tensor) error {
	var c call
	c.start(s, "erf_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.ErfInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Erfc gives 1 - erf(x), accurate for large x.
//
// In C: wick_erfc.
func (s *Scope) Erfc(x *Tensor) *Tensor {
	var c call
	c.start(s, "erfc")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Erfc(c.context, xRaw)
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// ErfcInplace is [Scope.Erfc] in place.
//
// In C: wick_erfc_inplace.
func (s *Scope) ErfcInplace(self *Tensor) error {
	var c call
	c.start(s, "erfc_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.ErfcInplace(c.context, selfRaw)
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// View gives a view with another shape, of which one size may be -1. Fails if the strides do not allow it.
//
// In C: wick_view.
func (s *Scope) View(x *Tensor, shape ...int) *Tensor {
	var c call
	c.start(s, "view")
	ndimRaw := len(shape)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.View(c.context, xRaw, arrayOf[int64](shape), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Reshape is as [Scope.View], but copies where a view is impossible.
//
// In C: wick_reshape.
func (s *Scope) Reshape(x *Tensor, shape ...int) *Tensor {
	var c call
	c.start(s, "reshape")
	ndimRaw := len(shape)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Reshape(c.context, xRaw, arrayOf[int64](shape), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Flatten reshapes the dimensions from first to last into one.
//
// In C: wick_flatten.
func (s *Scope) Flatten(x *Tensor, first, last int) *Tensor {
	var c call
	c.start(s, "flatten")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Flatten(c.context, xRaw, int64(first), int64(last))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Permute reorders the dimensions.
//
// In C: wick_permute.
func (s *Scope) Permute(x *Tensor, dims ...int) *Tensor {
	var c call
	c.start(s, "permute")
	ndimRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Permute(c.context, xRaw, arrayOf[int64](dims), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Transpose swaps two dimensions.
//
// In C: wick_transpose.
func (s *Scope) Transpose(x *Tensor, dim0, dim1 int) *Tensor {
	var c call
	c.start(s, "transpose")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Transpose(c.context, xRaw, int64(dim0), int64(dim1))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Squeeze drops those of the given dimensions that have size 1; all such dimensions if none is given.
//
// In C: wick_squeeze.
func (s *Scope) Squeeze(x *Tensor, dims ...int) *Tensor {
	var c call
	c.start(s, "squeeze")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Squeeze(c.context, xRaw, arrayOf[int64](dims), int64(countRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Unsqueeze inserts a dimension of size 1.
//
// In C: wick_unsqueeze.
func (s *Scope) Unsqueeze(x *Tensor, dim int) *Tensor {
	var c call
	c.start(s, "unsqueeze")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Unsqueeze(c.context, xRaw, int64(dim))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Expand repeats dimensions of size 1 without a copy. A size of -1 keeps the input's.
//
// In C: wick_expand.
func (s *Scope) Expand(x *Tensor, shape ...int) *Tensor {
	var c call
	c.start(s, "expand")
	ndimRaw := len(shape)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Expand(c.context, xRaw, arrayOf[int64](shape), int64(ndimRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Slice gives every stepth position of a dimension from start up to end, which are clamped as in a Python slice.
//
// In C: wick_slice.
func (s *Scope) Slice(x *Tensor, dim, start, end, step int) *Tensor {
	var c call
	c.start(s, "slice")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Slice(c.context, xRaw, int64(dim), int64(start), int64(end), int64(step))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Narrow gives length positions of a dimension from start, which must all exist.
//
// In C: wick_narrow.
func (s *Scope) Narrow(x *Tensor, dim, start, length int) *Tensor {
	var c call
	c.start(s, "narrow")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Narrow(c.context, xRaw, int64(dim), int64(start), int64(length))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Select gives one position of a dimension, which is dropped.
//
// In C: wick_select.
func (s *Scope) Select(x *Tensor, dim, index int) *Tensor {
	var c call
	c.start(s, "select")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Select(c.context, xRaw, int64(dim), int64(index))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// AsStrided gives a view of the storage with any sizes, strides and offset that stay inside it.
//
// In C: wick_as_strided.
func (s *Scope) AsStrided(x *Tensor, shape, strides []int, storageOffset int) *Tensor {
	var c call
	c.start(s, "as_strided")
	ndimRaw := len(shape)
	c.checkLength("strides", len(strides), ndimRaw, false)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.AsStrided(c.context, xRaw, arrayOf[int64](shape), arrayOf[int64](strides), int64(ndimRaw), int64(storageOffset))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Cat joins tensors along a dimension that they have.
//
// In C: wick_cat.
func (s *Scope) Cat(tensors []*Tensor, dim int) *Tensor {
	var c call
	c.start(s, "cat")
	countRaw := len(tensors)
	tensorsRaw := handlesOf(&c, tensors)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Cat(c.context, arrayOf[raw.Tensor](tensorsRaw), int64(countRaw), int64(dim))
	}
	c.end()
	runtime.KeepAlive(tensors)
	return adopt[Tensor](&c, resultRaw)
}

// Stack joins tensors of one shape along a new dimension.
//
// In C: wick_stack.
func (s *Scope) Stack(tensors []*Tensor, dim int) *Tensor {
	var c call
	c.start(s, "stack")
	countRaw := len(tensors)
	tensorsRaw := handlesOf(&c, tensors)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Stack(c.context, arrayOf[raw.Tensor](tensorsRaw), int64(countRaw), int64(dim))
	}
	c.end()
	runtime.KeepAlive(tensors)
	return adopt[Tensor](&c, resultRaw)
}

// Diagonal gives a view of a diagonal of two dimensions, which becomes the last. A positive offset lies above the
// main one.
//
// In C: wick_diagonal.
func (s *Scope) Diagonal(x *Tensor, offset, dim0, dim1 int) *Tensor {
	var c call
	c.start(s, "diagonal")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Diagonal(c.context, xRaw, int64(offset), int64(dim0), int64(dim1))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Unfold gives a view of the windows of size positions along a dimension, step apart. Each lies along a new last
// dimension.
//
// In C: wick_unfold.
func (s *Scope) Unfold(x *Tensor, dim, size, step int) *Tensor {
	var c call
	c.start(s, "unfold")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Unfold(c.context, xRaw, int64(dim), int64(size), int64(step))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Flip gives a copy in reverse order along each of the dimensions given.
//
// In C: wick_flip.
func (s *Scope) Flip(x *Tensor, dims ...int) *Tensor {
	var c call
	c.start(s, "flip")
	countRaw := len(dims)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Flip(c.context, xRaw, arrayOf[int64](dims), int64(countRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Split views of consecutive pieces of a dimension, whose sizes add up to its own.
//
// In C: wick_split.
func (s *Scope) Split(x *Tensor, sizes []int, dim int) []*Tensor {
	var c call
	c.start(s, "split")
	countRaw := len(sizes)
	xRaw := handleOf(&c, x)
	resultsRaw := make([]raw.Tensor, countRaw)
	if c.err == nil {
		c.failure = raw.Split(c.context, xRaw, arrayOf[int64](sizes), int64(countRaw), int64(dim), arrayOf[raw.Tensor](resultsRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	resultsRawEach := func(r raw.Tensor) *Tensor {
		return adopt[Tensor](&c, r)
	}
	return convertAll(resultsRaw, resultsRawEach)
}

// Roll gives a copy with the elements moved shift places on along a dimension. Those that leave one end enter at
// the other.
//
// In C: wick_roll.
func (s *Scope) Roll(x *Tensor, shift, dim int) *Tensor {
	var c call
	c.start(s, "roll")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Roll(c.context, xRaw, int64(shift), int64(dim))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Repeat gives a copy with each of the last count dimensions repeated as a whole. Dimensions that x lacks are
// added in front.
//
// In C: wick_repeat.
func (s *Scope) Repeat(x *Tensor, times ...int) *Tensor {
	var c call
	c.start(s, "repeat")
	countRaw := len(times)
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Repeat(c.context, xRaw, arrayOf[int64](times), int64(countRaw))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// RepeatInterleave gives a copy with each position of a dimension repeated in turn.
//
// In C: wick_repeat_interleave.
func (s *Scope) RepeatInterleave(x *Tensor, times, dim int) *Tensor {
	var c call
	c.start(s, "repeat_interleave")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.RepeatInterleave(c.context, xRaw, int64(times), int64(dim))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// Tril gives a copy of each matrix with zeros above a diagonal. A positive offset lies above the main one.
//
// In C: wick_tril.
func (s *Scope) Tril(x *Tensor, offset int) *Tensor {
	var c call
	c.start(s, "tril")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Tril(c.context, xRaw, int64(offset))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// TrilInplace is [Scope.Tril] in place.
//
// In C: wick_tril_inplace.
func (s *Scope) TrilInplace(self *Tensor, offset int) error {
	var c call
	c.start(s, "tril_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.TrilInplace(c.context, selfRaw, int64(offset))
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// Triu gives a copy of each matrix with zeros below a diagonal.
//
// In C: wick_triu.
func (s *Scope) Triu(x *Tensor, offset int) *Tensor {
	var c call
	c.start(s, "triu")
	xRaw := handleOf(&c, x)
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.Triu(c.context, xRaw, int64(offset))
	}
	c.end()
	runtime.KeepAlive(x)
	return adopt[Tensor](&c, resultRaw)
}

// TriuInplace is [Scope.Triu] in place.
//
// In C: wick_triu_inplace.
func (s *Scope) TriuInplace(self *Tensor, offset int) error {
	var c call
	c.start(s, "triu_inplace")
	selfRaw := handleOf(&c, self)
	if c.err == nil {
		c.failure = raw.TriuInplace(c.context, selfRaw, int64(offset))
	}
	c.end()
	runtime.KeepAlive(self)
	return c.err
}

// BartlettWindow gives a triangle.
//
// In C: wick_bartlett_window.
func (s *Scope) BartlettWindow(length int, periodic bool, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "bartlett_window")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BartlettWindow(c.context, int64(length), periodic, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// BlackmanWindow gives 0.42 - 0.5 cos(t) + 0.08 cos(2 t), for t from 0 to 2 pi.
//
// In C: wick_blackman_window.
func (s *Scope) BlackmanWindow(length int, periodic bool, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "blackman_window")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.BlackmanWindow(c.context, int64(length), periodic, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// HammingWindow gives alpha - beta cos(t). Hamming's own has 0.54 and 0.46.
//
// In C: wick_hamming_window.
func (s *Scope) HammingWindow(length int, periodic bool, alpha, beta float64, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "hamming_window")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.HammingWindow(c.context, int64(length), periodic, alpha, beta, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// HannWindow gives 0.5 - 0.5 cos(t).
//
// In C: wick_hann_window.
func (s *Scope) HannWindow(length int, periodic bool, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "hann_window")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.HannWindow(c.context, int64(length), periodic, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}

// KaiserWindow gives Kaiser's window, which is the narrower the larger beta is.
//
// In C: wick_kaiser_window.
func (s *Scope) KaiserWindow(length int, periodic bool, beta float64, dtype DType, device Device) *Tensor {
	var c call
	c.start(s, "kaiser_window")
	var resultRaw raw.Tensor
	if c.err == nil {
		resultRaw, c.failure = raw.KaiserWindow(c.context, int64(length), periodic, beta, raw.DType(dtype), raw.Device(device))
	}
	c.end()
	return adopt[Tensor](&c, resultRaw)
}
