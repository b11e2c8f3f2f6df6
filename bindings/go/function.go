package wick

import (
	"runtime"
	"runtime/cgo"
	"runtime/debug"
	"slices"

	"wick/raw"
)

// A Function is an op with a derivative of its own.
//
// Forward and Backward each get a scope that is closed when they return, and the tensors that Backward is given last no
// longer. An error, whether returned or kept by that scope, fails the call or the backward pass, and so does a panic, as
// a [PanicError].
type Function struct {
	// Name is for messages.
	Name string
	// Forward computes the outputs with gradients off, and names the tensors that Backward will need.
	Forward func(s *Scope, inputs []*Tensor) (outputs, saved []*Tensor, err error)
	// Backward gives a gradient for each input from those of the outputs, which it must not change. One that is not
	// needed, or is zero, may be nil. If it is written with ops, it can be differentiated in turn.
	Backward func(s *Scope, gradients, saved []*Tensor, needed []bool) ([]*Tensor, error)

	// InPlace, unless nil, tells for each output whether it is an input that Forward has changed.
	InPlace []bool
	// Constant, unless nil, tells for each output whether it has no gradient.
	Constant []bool
	Flags    FunctionFlags
}

// Apply runs Forward, and gives its outputs with the function as their history. An error also becomes that of s.
func (f Function) Apply(s *Scope, inputs ...*Tensor) (results []*Tensor, err error) {
	if f.Name == "" {
		f.Name = "function"
	}
	if f.Forward == nil || f.Backward == nil {
		s.Fail(errorf(ErrArgument, "%s: Forward or Backward is nil", f.Name))
	}
	s.Fail(s.Do(func(inner *Scope) error {
		var outputs, saved []*Tensor
		err := guard(inner, func(inner *Scope) (err error) {
			outputs, saved, err = f.Forward(inner, slices.Clone(inputs))
			return err
		})
		if err != nil {
			s.Fail(&Error{Code: ErrCallback, Message: f.Name + ": " + err.Error(), cause: err})
			return nil
		}
		results = f.record(s, inputs, outputs, saved)
		return nil
	}, WithGrad(false)))
	if err := s.Err(); err != nil {
		return nil, err
	}
	return results, nil
}

func (f *Function) record(s *Scope, inputs, outputs, saved []*Tensor) []*Tensor {
	c := s.begin(f.Name)
	name := c.text(f.Name)
	in, out, kept := handlesOf(&c, inputs), handlesOf(&c, outputs), handlesOf(&c, saved)
	c.checkLength("InPlace", len(f.InPlace), len(outputs), true)
	c.checkLength("Constant", len(f.Constant), len(outputs), true)
	results := make([]raw.Tensor, len(outputs))
	if c.err == nil {
		state := uintptr(cgo.NewHandle(f))
		c.failure = raw.FunctionRecordMarked(c.context, name, arrayOf[raw.Tensor](in), int64(len(in)),
			arrayOf[raw.Tensor](out), arrayOf[bool](f.InPlace), arrayOf[bool](f.Constant), int64(len(out)),
			arrayOf[raw.Tensor](kept), int64(len(kept)), raw.FunctionFlags(f.Flags), derivative, deleter, state,
			arrayOf[raw.Tensor](results))
		if c.failure != nil {
			dropState(state)
		}
	}
	c.end()
	runtime.KeepAlive(inputs)
	runtime.KeepAlive(outputs)
	runtime.KeepAlive(saved)
	return convertAll(results, func(result raw.Tensor) *Tensor { return adopt[Tensor](&c, result) })
}

func (f *Function) derive(s *Scope, gradients, saved []raw.Tensor, needed []bool, results []raw.Tensor) error {
	derived, err := f.Backward(s, convertAll(gradients, borrow), convertAll(saved, borrow), slices.Clone(needed))
	if err == nil && len(derived) != len(results) {
		err = errorf(ErrAutograd, "Backward gave %d gradients for %d inputs", len(derived), len(results))
	}
	for i := 0; err == nil && i < len(results); i++ {
		err = give(derived[i], &results[i])
	}
	return err
}

// A Hook sees a gradient, which it must not change. It gives a replacement of the same shape, type and device, or nil.
// Its scope, its argument, its errors and its panics are as for the Backward of a [Function].
type Hook func(s *Scope, gradient *Tensor) (*Tensor, error)

// AddHook has each backward pass call a function as soon as it has the tensor's whole gradient. It gives an id for
// [Tensor.RemoveHook]. A hook that refers to t keeps it reachable, so that only closing will release it.
func (t *Tensor) AddHook(f Hook) (id int, err error) {
	if f == nil {
		return 0, errorf(ErrArgument, "add_hook: the hook is nil")
	}
	return use(t, "add_hook", func(handle raw.Handle) (int, *raw.Error) {
		state := uintptr(cgo.NewHandle(f))
		id, failure := raw.AddHook(handle, hook, deleter, state)
		if failure != nil {
			dropState(state)
		}
		return int(id), failure
	})
}

// guard gives the scope's first error after f, or else the error or panic of f.
func guard(s *Scope, f func(*Scope) error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			s.Fail(&PanicError{Value: value, Stack: debug.Stack()})
		}
		err = s.Err()
	}()
	s.Fail(f(s))
	return nil
}

// inPass runs the Go side of a callback, under the modes of the backward pass.
func inPass(context raw.Context, f func(*Scope) error) *raw.Error {
	s := &Scope{context: &modes{object{handle: context}}}
	defer s.Close()
	if err := guard(s, f); err != nil {
		return giveError(err)
	}
	return nil
}

func borrow(handle raw.Tensor) *Tensor {
	if handle == 0 {
		return nil
	}
	return &Tensor{object{handle: handle}}
}

// give writes a handle that becomes Wick's.
func give(t *Tensor, place *raw.Tensor) (err error) {
	if t != nil {
		*place, err = use(t, "retain", raw.Retain)
	}
	return err
}
