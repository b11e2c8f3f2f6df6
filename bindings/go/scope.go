package wick

import (
	"sync/atomic"

	"wick/raw"
)

// A Scope runs ops. It has three jobs:
//
//   - It carries the modes: whether gradients are recorded, the device for new tensors, autocast and streams.
//   - It owns what its ops make, and [Scope.Close] releases all of that. An object may be closed earlier, and one that
//     the program can no longer reach is released by the garbage collector.
//   - It keeps the first error, as a [bufio.Writer] does. From then on its ops do nothing, and what they give carries
//     that error to whatever uses or reads it. To go on after a failure, run the risky part in [Scope.Do].
//
// Ops take tensors of any scope. The zero value is a scope with the default modes. A Scope must not be copied.
type Scope struct {
	context *modes // nil for the defaults
	err     atomic.Pointer[error]
	closed  atomic.Bool
	owner   owner
}

type modes struct{ object }

// A Mode is an option of a new scope, such as [WithGrad] or [WithDevice].
type Mode func(*Scope) error

// NewScope makes a scope. But for the modes given, it records gradients and makes tensors on the CPU. If a mode cannot
// be set, that is the scope's error.
func NewScope(modes ...Mode) *Scope {
	s := new(Scope)
	if len(modes) > 0 {
		s.setModes(nil, modes)
	}
	return s
}

// Child makes a scope with the modes of s, changed by those given, and with the error of s if it has one. From then on
// the two are independent.
func (s *Scope) Child(modes ...Mode) *Scope {
	child := new(Scope)
	if c := s.begin("child"); c.err != nil {
		child.Fail(c.err)
	} else if s.context != nil || len(modes) > 0 {
		child.setModes(s.context, modes)
	}
	return child
}

func (s *Scope) setModes(inherited *modes, changes []Mode) {
	context, err := use(inherited, "context_copy", raw.ContextCopy)
	if err != nil {
		s.Fail(err)
		return
	}
	s.context = own[modes](&unscoped, context)
	for _, change := range changes {
		s.Fail(change(s))
	}
}

// Do calls f with a [Scope.Child], which it then closes. It gives the child's first error, or else that of f; s itself
// does not fail. To take a tensor out, pass it to the [Scope.Keep] of s.
func (s *Scope) Do(f func(s *Scope) error, modes ...Mode) error {
	child := s.Child(modes...)
	defer child.Close()
	if child.Err() == nil {
		child.Fail(f(child))
	}
	return child.Err()
}

// Keep gives a reference to the same tensor that belongs to s, and so outlives the scope that made t.
func (s *Scope) Keep(t *Tensor) *Tensor {
	if t == nil {
		return nil
	}
	c := s.begin("retain")
	var handle raw.Handle
	if c.err == nil {
		handle, c.err = use(t, c.op, raw.Retain)
	}
	c.end()
	return adopt[Tensor](&c, handle)
}

// Err gives the scope's first error.
func (s *Scope) Err() error {
	if err := s.err.Load(); err != nil {
		return *err
	}
	return nil
}

// Fail makes err the scope's error, unless it has one or err is nil. It is for code that builds ops from others.
func (s *Scope) Fail(err error) {
	if err != nil {
		first := err
		s.err.CompareAndSwap(nil, &first)
	}
}

// Close releases all that the scope owns, and gives its first error. Using the scope or its objects afterwards fails
// with [ErrHandle].
func (s *Scope) Close() error {
	s.closed.Store(true)
	s.owner.releaseAll()
	s.Fail(closeObject(s.context))
	return s.Err()
}
