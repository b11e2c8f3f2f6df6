package wick

import "wick/raw"

// An Operand is a [*Tensor] or a [Number].
type Operand interface{ operand() Operand }

// A Number is a [Float], an [Int], [True] or [False]. Like a Python number in PyTorch, it has no device and promotes
// weakly: a float32 tensor times a Float is float32.
type Number interface {
	Operand
	number()
}

// Float is a floating-point [Number].
type Float float64

// Int is an integer [Number]. As a [Subscript] it picks one position and drops the dimension.
type Int int64

// Truth is a boolean [Number].
type Truth bool

// The values of [Truth].
const (
	False Truth = false
	True  Truth = true
)

func (t *Tensor) operand() Operand { return t }
func (n Float) operand() Operand   { return n }
func (n Int) operand() Operand     { return n }
func (n Truth) operand() Operand   { return n }

func (Float) number() {}
func (Int) number()   {}
func (Truth) number() {}

func itemOf(handle raw.Operand) (Number, *raw.Error) {
	dtype, real, integer, failure := raw.Item(handle)
	switch {
	case failure != nil:
		return nil, failure
	case dtype == raw.FLOAT64:
		return Float(real), nil
	case dtype == raw.BOOL:
		return Truth(integer != 0), nil
	}
	return Int(integer), nil
}

// Item reads a tensor of one element, on any device.
func (t *Tensor) Item() (Number, error) { return use(t, "item", itemOf) }

// Float reads a tensor of one element, of any type.
func (t *Tensor) Float() (float64, error) {
	return use(t, "item", func(handle raw.Handle) (float64, *raw.Error) {
		_, real, _, failure := raw.Item(handle)
		return real, failure
	})
}

// Int reads a tensor of one element, of any type. A fraction is truncated; a NaN, or a value that no int holds, is an
// error.
func (t *Tensor) Int() (int, error) {
	var real float64
	whole, err := use(t, "item", func(handle raw.Handle) (int, *raw.Error) {
		dtype, value, integer, failure := raw.Item(handle)
		if dtype == raw.FLOAT64 {
			real = value
		}
		return int(integer), failure
	})
	if !(real >= -1<<63 && real < 1<<63) {
		return 0, errorf(ErrArgument, "item: %g does not fit an int", real)
	}
	return whole, err
}
