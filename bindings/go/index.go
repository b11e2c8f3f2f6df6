package wick

import (
	"math"
	"runtime"

	"wick/raw"
)

// A Subscript is one of a, b and c in Python's x[a, b, c]: an [Int], a [Range], [Ellipsis], [NewAxis], or a [*Tensor] of
// positions or of bools.
type Subscript interface {
	subscript() (raw.Subscript, *Tensor)
}

// A Range is the subscript start:end:step. Negative positions count from the end, and all are clamped.
type Range struct{ start, end, step int64 }

// Span is the range start:end.
func Span(start, end int) Range { return Range{int64(start), int64(end), 1} }

// From is the range start:.
func From(start int) Range { return Span(start, math.MaxInt) }

// All is the range of a whole dimension.
func All() Range { return From(0) }

// Step gives the range with only every step-th position.
func (r Range) Step(step int) Range { return Range{r.start, r.end, int64(step)} }

type marker raw.SubscriptKind

// Ellipsis stands for all dimensions that no other subscript names.
const Ellipsis = marker(raw.SUBSCRIPT_ELLIPSIS)

// NewAxis inserts a dimension of size 1.
const NewAxis = marker(raw.SUBSCRIPT_NEW_AXIS)

func (n Int) subscript() (raw.Subscript, *Tensor) {
	return raw.Subscript{Kind: raw.SUBSCRIPT_INTEGER, Start: int64(n)}, nil
}

func (r Range) subscript() (raw.Subscript, *Tensor) {
	return raw.Subscript{Kind: raw.SUBSCRIPT_SLICE, Start: r.start, End: r.end, Step: r.step}, nil
}

func (m marker) subscript() (raw.Subscript, *Tensor) {
	return raw.Subscript{Kind: raw.SubscriptKind(m)}, nil
}

func (t *Tensor) subscript() (raw.Subscript, *Tensor) {
	return raw.Subscript{Kind: raw.SUBSCRIPT_TENSOR}, t
}

func subscriptsOf(c *call, all []Subscript) []raw.Subscript {
	return convertAll(all, func(each Subscript) raw.Subscript {
		if each == nil {
			c.fail(errorf(ErrArgument, "%s: a subscript is nil", c.op))
			return raw.Subscript{}
		}
		converted, tensor := each.subscript()
		converted.Tensor = handleOf(c, tensor)
		return converted
	})
}

// Index gives x[subscripts]: a view, or a copy if any subscript is a tensor.
func (s *Scope) Index(x *Tensor, subscripts ...Subscript) *Tensor {
	c := s.begin("index")
	handle, converted := handleOf(&c, x), subscriptsOf(&c, subscripts)
	var result raw.Tensor
	if c.err == nil {
		result, c.failure = raw.Index(c.context, handle, arrayOf[raw.Subscript](converted), int64(len(converted)))
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(subscripts)
	return adopt[Tensor](&c, result)
}

// SetIndex does x[subscripts] = value.
func (s *Scope) SetIndex(x *Tensor, value Operand, subscripts ...Subscript) error {
	return s.putAt(x, value, subscripts, false)
}

// AddAtIndex does x[subscripts] += value, with repeated positions adding up.
func (s *Scope) AddAtIndex(x *Tensor, value Operand, subscripts ...Subscript) error {
	return s.putAt(x, value, subscripts, true)
}

func (s *Scope) putAt(x *Tensor, value Operand, subscripts []Subscript, accumulate bool) error {
	c := s.begin("index_put_inplace")
	handle, operand, converted := handleOf(&c, x), operandOf(&c, value), subscriptsOf(&c, subscripts)
	if c.err == nil {
		c.failure = raw.IndexPutInplace(c.context, handle, arrayOf[raw.Subscript](converted), int64(len(converted)),
			operand, accumulate)
	}
	c.end()
	runtime.KeepAlive(x)
	runtime.KeepAlive(value)
	runtime.KeepAlive(subscripts)
	return c.err
}
