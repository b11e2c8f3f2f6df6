// Package nn has layers, and saves and loads the models that are made of them.
//
// A model is any value whose exported fields or elements lead to tensors: see [NamedParameters]. A layer's parameters
// start as in PyTorch and have its names and shapes. They lie on the device of the scope that made the layer, and belong
// to that scope, which also keeps any error.
package nn

import (
	"slices"

	"wick"
)

// A Layer maps one tensor to another.
type Layer interface {
	Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor
}

// Func makes a layer of a function, as in Func((*wick.Scope).Tanh).
type Func func(s *wick.Scope, x *wick.Tensor) *wick.Tensor

// Forward calls the function.
func (f Func) Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor { return f(s, x) }

// Relu is the layer max(x, 0).
type Relu struct{}

// Forward applies the layer.
func (Relu) Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor { return s.Relu(x) }

// Sequential is layers that follow each other.
type Sequential []Layer

// Forward applies each layer in turn.
func (layers Sequential) Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor {
	for _, layer := range layers {
		x = layer.Forward(s, x)
	}
	return x
}

func uniform(s *wick.Scope, fanIn int, shape ...int) *wick.Tensor {
	return s.ParameterUniform(shape, fanIn, wick.Float32, wick.DeviceAuto, nil)
}

func constant(s *wick.Scope, value wick.Float, shape []int) *wick.Tensor {
	parameter := s.Full(shape, value, wick.Float32, wick.DeviceAuto)
	s.Fail(parameter.SetRequiresGrad(true))
	return parameter
}

// Linear is x times the transpose of Weight, plus Bias.
type Linear struct {
	Weight *wick.Tensor // [outputs, inputs]
	Bias   *wick.Tensor // [outputs], or nil
}

// NewLinear makes a layer with a bias.
func NewLinear(s *wick.Scope, inputs, outputs int) *Linear {
	return &Linear{Weight: uniform(s, inputs, outputs, inputs), Bias: uniform(s, inputs, outputs)}
}

// Forward applies the layer to the last dimension.
func (l *Linear) Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor {
	return s.Linear(x, l.Weight, l.Bias)
}

// Conv2dOptions are the settings of a [Conv2d]. Pairs are height and width. For all but Padding, 0 stands for 1.
type Conv2dOptions struct {
	Stride, Padding, Dilation [2]int
	Groups                    int
}

func orOne(value int) int {
	if value == 0 {
		return 1
	}
	return value
}

// Conv2d convolves images of the shape [batch, channels, height, width].
type Conv2d struct {
	Weight *wick.Tensor // [outputs, inputs / groups, height, width]
	Bias   *wick.Tensor // [outputs], or nil
	Conv2dOptions
}

// NewConv2d makes a layer with a bias, from the numbers of channels and the kernel's height and width.
func NewConv2d(s *wick.Scope, inputs, outputs int, kernel [2]int, options Conv2dOptions) *Conv2d {
	groups := orOne(options.Groups)
	if groups < 0 || inputs%groups != 0 || outputs%groups != 0 {
		s.Fail(errorf(wick.ErrShape, "conv2d: %d and %d channels do not make %d groups", inputs, outputs, groups))
	}
	fanIn := inputs / groups * kernel[0] * kernel[1]
	weight := uniform(s, fanIn, outputs, inputs/groups, kernel[0], kernel[1])
	return &Conv2d{Weight: weight, Bias: uniform(s, fanIn, outputs), Conv2dOptions: options}
}

// Forward applies the layer.
func (l *Conv2d) Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor {
	stride := []int{orOne(l.Stride[0]), orOne(l.Stride[1])}
	dilation := []int{orOne(l.Dilation[0]), orOne(l.Dilation[1])}
	return s.Conv(x, l.Weight, l.Bias, stride, l.Padding[:], dilation, orOne(l.Groups))
}

// Embedding looks up a row of Weight for each index.
type Embedding struct {
	Weight *wick.Tensor // [count, width]
}

// NewEmbedding makes a table of count rows, from the standard normal distribution.
func NewEmbedding(s *wick.Scope, count, width int) *Embedding {
	return &Embedding{Weight: s.ParameterNormal([]int{count, width}, 1, wick.Float32, wick.DeviceAuto, nil)}
}

// Forward gives the rows, along a new last dimension.
func (l *Embedding) Forward(s *wick.Scope, indices *wick.Tensor) *wick.Tensor {
	return s.Embedding(l.Weight, indices, -1, false)
}

// LayerNorm normalizes over the last dimensions, and then scales by Weight and shifts by Bias.
type LayerNorm struct {
	Weight, Bias *wick.Tensor // Either may be nil.
	Shape        []int        // The sizes of those dimensions.
	Epsilon      float64
}

// NewLayerNorm makes a layer that at first neither scales nor shifts, with an Epsilon of 1e-5.
func NewLayerNorm(s *wick.Scope, shape ...int) *LayerNorm {
	return &LayerNorm{Weight: constant(s, 1, shape), Bias: constant(s, 0, shape), Shape: slices.Clone(shape), Epsilon: 1e-5}
}

// Forward applies the layer.
func (l *LayerNorm) Forward(s *wick.Scope, x *wick.Tensor) *wick.Tensor {
	return s.LayerNorm(x, l.Shape, l.Weight, l.Bias, l.Epsilon)
}
