package wick

/*
#include <stdint.h>

extern void wickGoCollect(uintptr_t);
extern void wickGoDelete(uintptr_t);
extern void wickGoLog(uintptr_t, int32_t, void *);
extern void wickGoReport(uintptr_t, void *);
extern void *wickGoDerive(uintptr_t, uint64_t, void *, int64_t, void *, int64_t, void *, void *, int64_t);
extern void *wickGoHook(uintptr_t, uint64_t, uint64_t, void *);
extern void *wickGoStep(uintptr_t, uint64_t, void *, int64_t);
*/
import "C"

import (
	"runtime"
	"runtime/cgo"
	"unsafe"

	"wick/raw"
)

// The Go functions that C calls. The state of each is a cgo.Handle, and none lets a panic unwind through C.
var (
	deleter      raw.Deleter      = C.wickGoDelete
	derivative   raw.Derivative   = C.wickGoDerive
	hook         raw.Hook         = C.wickGoHook
	logger       raw.Logger       = C.wickGoLog
	reportReader raw.ReportReader = C.wickGoReport
	stepper      raw.Step         = C.wickGoStep
)

func init() {
	// It fails for no argument.
	raw.ErrorFree(raw.SetCollector(C.wickGoCollect, 0))
}

func dropState(state uintptr) {
	if pinner, pinned := cgo.Handle(state).Value().(*runtime.Pinner); pinned {
		pinner.Unpin()
	}
	cgo.Handle(state).Delete()
}

//export wickGoCollect
func wickGoCollect(C.uintptr_t) { Collect() }

//export wickGoDelete
func wickGoDelete(state C.uintptr_t) { dropState(uintptr(state)) }

//export wickGoLog
func wickGoLog(_ C.uintptr_t, level C.int32_t, line unsafe.Pointer) {
	// No call could report a logger's panic, and Wick holds the log's lock.
	defer func() { _ = recover() }()
	if log := currentLogger.Load(); log != nil {
		(*log)(LogLevel(level), goString((*byte)(line)))
	}
}

//export wickGoReport
func wickGoReport(state C.uintptr_t, text unsafe.Pointer) {
	*cgo.Handle(state).Value().(*string) = goString((*byte)(text))
}

//export wickGoDerive
func wickGoDerive(state C.uintptr_t, context C.uint64_t, gradients unsafe.Pointer, outputCount C.int64_t,
	saved unsafe.Pointer, savedCount C.int64_t, needed, results unsafe.Pointer, inputCount C.int64_t) unsafe.Pointer {
	function := cgo.Handle(state).Value().(*Function)
	return unsafe.Pointer(inPass(raw.Context(context), func(s *Scope) error {
		return function.derive(s, unsafe.Slice((*raw.Tensor)(gradients), outputCount),
			unsafe.Slice((*raw.Tensor)(saved), savedCount), unsafe.Slice((*bool)(needed), inputCount),
			unsafe.Slice((*raw.Tensor)(results), inputCount))
	}))
}

//export wickGoHook
func wickGoHook(state C.uintptr_t, context, gradient C.uint64_t, replacement unsafe.Pointer) unsafe.Pointer {
	hook := cgo.Handle(state).Value().(Hook)
	return unsafe.Pointer(inPass(raw.Context(context), func(s *Scope) error {
		result, err := hook(s, borrow(raw.Tensor(gradient)))
		if err != nil {
			return err
		}
		return give(result, (*raw.Tensor)(replacement))
	}))
}

//export wickGoStep
func wickGoStep(state C.uintptr_t, context C.uint64_t, results unsafe.Pointer, count C.int64_t) unsafe.Pointer {
	step := cgo.Handle(state).Value().(Step)
	return unsafe.Pointer(inPass(raw.Context(context), func(s *Scope) error {
		return step.call(s, unsafe.Slice((*raw.Tensor)(results), count))
	}))
}
