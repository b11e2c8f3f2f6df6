// Package wick provides tensors and automatic differentiation on CPUs and GPUs, with PyTorch's semantics.
//
// Ops are methods of a [Scope], which carries the modes that they run under, owns what they make and keeps their first
// error. So a formula needs no check and no Close of its own:
//
//	s := wick.NewScope()
//	defer s.Close()
//	x := wick.FromSlice(s, []float32{1, 2, 3, 4}, 2, 2)
//	y := s.Relu(s.Sub(s.Matmul(x, x), wick.Float(10)))
//	values, err := wick.ToSlice[float32](y)
//
// Where a comment speaks of an absent tensor, or of the handle 0, that is nil in Go, and a context is a scope.
//
// Nothing depends on which thread a goroutine is on. Scopes and objects may be used by several goroutines at once; as
// with a slice, a write to a tensor's elements must not overlap another use of them.
//
// The package links an installed Wick, which pkg-config must be able to find. Package wick/nn has layers, and package
// wick/raw the C interface as it is.
package wick
