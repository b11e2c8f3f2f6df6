package wick

import (
	"runtime"
	"unsafe"

	"wick/raw"
)

// ExportDLPack lends a tensor's elements to another library, as a DLManagedTensorVersioned in C's memory. On a GPU, the
// later work of consumerStream waits for the work that makes them; 0 is the default stream. The memory lives until the
// consumer calls the deleter; if none takes it, call [DeleteDLPack].
func (s *Scope) ExportDLPack(t *Tensor, consumerStream int) (managed unsafe.Pointer, err error) {
	c := s.begin("dlpack_export")
	if handle := handleOf(&c, t); c.err == nil {
		managed, c.failure = raw.DLPackExport(c.context, handle, int64(consumerStream))
	}
	c.end()
	runtime.KeepAlive(t)
	return managed, c.err
}

// ImportDLPack makes a tensor over the memory of a DLManagedTensorVersioned, which must not lie in Go's memory. Wick
// then calls its deleter; after an error the caller still owns it. On a GPU, the producer must have been given
// [Scope.DLPackStream].
func (s *Scope) ImportDLPack(managed unsafe.Pointer) (*Tensor, error) {
	c := s.begin("dlpack_import")
	var result raw.Tensor
	if c.err == nil {
		result, c.failure = raw.DLPackImport(c.context, managed)
	}
	c.end()
	return adopt[Tensor](&c, result), c.err
}

// DeleteDLPack calls the deleter of a DLManagedTensorVersioned that no consumer has taken.
func DeleteDLPack(managed unsafe.Pointer) { raw.DLPackDelete(managed) }
