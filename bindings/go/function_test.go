package wick_test

import (
	"errors"
	"io"
	"runtime"
	"testing"
	"weak"

	"wick"
)

type tensors = []*wick.Tensor

var cube = wick.Function{
	Name: "cube",
	Forward: func(s *wick.Scope, inputs tensors) (outputs, saved tensors, err error) {
		return tensors{s.Pow(inputs[0], wick.Int(3))}, inputs, nil
	},
	Backward: func(s *wick.Scope, gradients, saved tensors, _ []bool) (tensors, error) {
		return tensors{s.Mul(gradients[0], s.Mul(wick.Int(3), s.Square(saved[0])))}, nil
	},
}

func TestFunctionHasTwoDerivatives(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, _ wick.Device) {
		x := leaf(s, 2)
		y := get(cube.Apply(s, x))
		holds[float32](t, y[0], 8)
		slope := s.Gradients(y, nil, tensors{x}, wick.CreateGraph)[0]
		holds[float32](t, slope, 12)
		must(t, slope.Backward(s))
		holds[float32](t, s.Grad(x), 12)
		must(t, x.SetGrad(nil))
	})
}

func TestFunctionOfSeveralTensors(t *testing.T) {
	s := newScope(t)
	product := wick.Function{
		Forward: func(s *wick.Scope, in tensors) (outputs, saved tensors, err error) {
			equal(t, get(s.GradMode()), false)
			return tensors{s.Mul(in[0], in[1]), s.Sign(in[0])}, in[1:], nil
		},
		Backward: func(s *wick.Scope, gradients, saved tensors, needed []bool) (tensors, error) {
			equalSlices(t, needed, true, false)
			equal(t, gradients[1], nil)
			return tensors{s.Mul(gradients[0], saved[0]), nil}, nil
		},
		Constant: []bool{false, true},
		Flags:    wick.FunctionNoZeros,
	}
	x := leaf(s, 2)
	y := get(product.Apply(s, x, vector(s, 5)))
	equal(t, y[1].RequiresGrad(), false)
	must(t, y[0].Backward(s))
	holds[float32](t, s.Grad(x), 5)
}

func TestCallbacksFail(t *testing.T) {
	var nothing map[int]int
	for name, c := range map[string]struct {
		fault  func(s *wick.Scope) error
		target error
		words  string
	}{
		"returned": {func(*wick.Scope) error { return io.EOF }, io.EOF, ": EOF"},
		"kept":     {func(s *wick.Scope) error { s.Reshape(vector(s, 1), 5); return nil }, wick.ErrShape, "reshape"},
		"panicked": {func(*wick.Scope) error { panic(io.EOF) }, io.EOF, "panic: EOF"},
		"crashed":  {func(*wick.Scope) error { nothing[0] = 1; return nil }, wick.ErrCallback, "nil map"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScope(t)
			inForward, inBackward, hooked := cube, cube, leaf(s, 1)
			inForward.Forward = func(s *wick.Scope, _ tensors) (_, _ tensors, _ error) { return nil, nil, c.fault(s) }
			inBackward.Backward = func(s *wick.Scope, _, _ tensors, _ []bool) (tensors, error) {
				return tensors{nil}, c.fault(s)
			}
			get(hooked.AddHook(func(s *wick.Scope, _ *wick.Tensor) (*wick.Tensor, error) { return nil, c.fault(s) }))

			_, err := inForward.Apply(s.Child(), leaf(s, 1))
			y := get(inBackward.Apply(s, leaf(s, 1)))[0]
			for _, err := range []error{err, y.Backward(s.Child()), s.Exp(hooked).Backward(s.Child())} {
				failsWith(t, err, c.target, c.words)
				failsWith(t, err, wick.ErrCallback, "")
				equal(t, errors.As(err, new(*wick.PanicError)), name == "panicked" || name == "crashed")
			}
		})
	}
}

func TestFunctionIsChecked(t *testing.T) {
	s := newScope(t)
	_, err := wick.Function{}.Apply(s.Child())
	failsWith(t, err, wick.ErrArgument, "nil")
	short := cube
	short.Backward = func(*wick.Scope, tensors, tensors, []bool) (tensors, error) { return nil, nil }
	failsWith(t, get(short.Apply(s, leaf(s, 1)))[0].Backward(s.Child()), wick.ErrAutograd, "0 gradients for 1 inputs")
}

func TestHooks(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, _ wick.Device) {
		x := leaf(s, 1, 2)
		id := get(x.AddHook(func(s *wick.Scope, g *wick.Tensor) (*wick.Tensor, error) { return s.Neg(g), nil }))
		y := s.Square(x)
		must(t, y.RetainGrad())
		must(t, total(s, y).Backward(s))
		holds[float32](t, s.Grad(x), -2, -4)
		holds[float32](t, s.Grad(y), 1, 1)
		must(t, x.RemoveHook(id))
		must(t, total(s, x).Backward(s))
		holds[float32](t, s.Grad(x), -1, -3)
	})
}

func TestGoStateIsLetGo(t *testing.T) {
	var state weak.Pointer[[64]float32]
	must(t, newScope(t).Do(func(s *wick.Scope) error {
		data := new([64]float32)
		state = weak.Make(data)
		x, function := wick.Wrap(s, data[:]), cube
		function.Backward = func(*wick.Scope, tensors, tensors, []bool) (tensors, error) { panic(data) }
		s.Fail(x.SetRequiresGrad(true))
		get(function.Apply(s, x))
		_, err := x.AddHook(func(*wick.Scope, *wick.Tensor) (*wick.Tensor, error) { panic(data) })
		return err
	}))
	runtime.GC()
	equal(t, state.Value(), nil)
}
