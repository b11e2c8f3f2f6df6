package wick

import (
	"math"
	"runtime"
	"strings"
	"unsafe"

	"wick/raw"
)

// Slices of int go to C as they are, as arrays of int64_t.
var _ [8]byte = [unsafe.Sizeof(0)]byte{}

// A call converts the arguments of one export, and then its results. It lives on the stack. The export is called only
// if err is still nil after the arguments.
type call struct {
	op      string
	scope   *Scope
	context raw.Context
	err     error
	failure *raw.Error
	numbers []raw.Number // made for this call
}

func begin(op string) call { return call{op: op} }

func (s *Scope) begin(op string) (c call) {
	c.start(s, op)
	return c
}

// The generated ops call this themselves, since copying a call that has just been written stalls the processor.
func (c *call) start(s *Scope, op string) {
	if s.closed.Load() {
		s.Fail(errorf(ErrHandle, "%s: the scope is closed", op))
	}
	c.op, c.scope, c.err = op, s, s.Err()
	if s.context != nil {
		c.context = s.context.handle
	}
}

// end also keeps the scope, and so its context, alive until the export has returned.
func (c *call) end() {
	for _, number := range c.numbers {
		release(number)
	}
	if c.failure != nil {
		c.err = takeError(c.failure)
	}
	if c.err != nil && c.scope != nil {
		c.scope.Fail(c.err)
	}
	runtime.KeepAlive(c.scope)
}

func (c *call) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// use calls an export that takes nothing but one object.
func use[T wrapper, R any](w *T, op string, export func(raw.Handle) (R, *raw.Error)) (result R, err error) {
	c := begin(op)
	if handle := handleOf(&c, w); c.err == nil {
		result, c.failure = export(handle)
	}
	c.end()
	runtime.KeepAlive(w)
	return result, c.err
}

func handleOf[T wrapper](c *call, w *T) raw.Handle {
	o := objectOf(w)
	if o == nil {
		return 0
	}
	if o.handle == 0 {
		c.fail(o.Err())
	}
	return o.handle
}

func handlesOf[T wrapper](c *call, all []*T) []raw.Handle {
	return convertAll(all, func(w *T) raw.Handle { return handleOf(c, w) })
}

func contextOf(c *call, s *Scope) raw.Context {
	if s == nil {
		return 0
	}
	return handleOf(c, s.context)
}

func operandOf(c *call, operand Operand) raw.Operand {
	var number raw.Number
	var failure *raw.Error
	switch value := operand.(type) {
	case *Tensor:
		return handleOf(c, value)
	case nil:
		return 0
	case Float:
		number, failure = raw.NumberReal(float64(value))
	case Int:
		number, failure = raw.NumberInteger(int64(value))
	case Truth:
		number, failure = raw.NumberBool(bool(value))
	default:
		// A type that embeds one of those above.
		return operandOf(c, operand.operand())
	}
	c.fail(takeError(failure))
	c.numbers = append(c.numbers, number)
	return number
}

func operandsOf[T Operand](c *call, all []T) []raw.Operand {
	return convertAll(all, func(operand T) raw.Operand { return operandOf(c, operand) })
}

func (c *call) text(text string) *byte {
	if strings.IndexByte(text, 0) >= 0 {
		c.fail(errorf(ErrArgument, "%s: the text %q has a zero byte", c.op, text))
	}
	terminated := make([]byte, len(text)+1)
	copy(terminated, text)
	return &terminated[0]
}

func (c *call) optionalText(text string) *byte {
	if text == "" {
		return nil
	}
	return c.text(text)
}

func (c *call) int32(value int) int32 {
	if value < math.MinInt32 || value > math.MaxInt32 {
		c.fail(errorf(ErrArgument, "%s: %d does not fit 32 bits", c.op, value))
	}
	return int32(value)
}

// checkLength is for slices that C counts with one number.
func (c *call) checkLength(name string, length, wanted int, optional bool) {
	if length != wanted && !(optional && length == 0) {
		c.fail(errorf(ErrArgument, "%s: %s has %d elements, but must have %d", c.op, name, length, wanted))
	}
}

// arrayOf gives a slice as a C array of a type with the same layout; nil if it is empty.
func arrayOf[T, E any](elements []E) *T {
	if len(elements) == 0 {
		return nil
	}
	return (*T)(unsafe.Pointer(&elements[0]))
}

func convertAll[From, To any](all []From, convert func(From) To) []To {
	converted := make([]To, len(all))
	for i, each := range all {
		converted[i] = convert(each)
	}
	return converted
}

func goString(text *byte) string {
	if text == nil {
		return ""
	}
	length := 0
	for *(*byte)(unsafe.Add(unsafe.Pointer(text), length)) != 0 {
		length++
	}
	return string(unsafe.Slice(text, length))
}

func own[T wrapper](w *owner, handle raw.Handle) *T {
	made := &T{object{handle: handle, owner: w}}
	w.add(objectOf(made))
	return made
}

// adopt wraps a result, after the call's end. That of a failed op carries the error.
func adopt[T wrapper](c *call, handle raw.Handle) *T {
	switch {
	case c.err != nil && c.scope != nil:
		return &T{object{owner: &owner{failure: c.err}}}
	case handle == 0:
		return nil
	case c.scope != nil:
		return own[T](&c.scope.owner, handle)
	}
	return own[T](&unscoped, handle)
}

func takeContext(context raw.Context) *Scope {
	if context == 0 {
		return nil
	}
	return &Scope{context: own[modes](&unscoped, context)}
}

func takeNumber(handle raw.Number) Number {
	if handle == 0 {
		return nil
	}
	defer release(handle)
	number, failure := itemOf(handle)
	raw.ErrorFree(failure)
	return number
}
