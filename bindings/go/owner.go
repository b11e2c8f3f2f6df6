package wick

import (
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"
	"weak"

	"wick/raw"
)

// An object is one handle. It never changes, so that using it needs no lock: once the handle is released, C refuses it.
// Whoever passes the handle to C keeps the object alive until the call returns.
type object struct {
	handle raw.Handle
	owner  *owner // nil if the handle is borrowed
}

// A wrapper is a Tensor, a Generator or the like.
type wrapper interface{ ~struct{ object } }

func objectOf[T wrapper](w *T) *object { return (*object)(unsafe.Pointer(w)) }

// Err gives the error of the op that failed to make the object, or nil.
func (o *object) Err() error {
	if o.handle != 0 || o.owner == nil {
		return nil
	}
	return o.owner.failure
}

func closeObject[T wrapper](w *T) error {
	if o := objectOf(w); o != nil && o.owner != nil && o.owner.forget(o) {
		return takeError(raw.Release(o.handle))
	}
	return nil
}

// An owner lists the handles that a scope has yet to release. Whoever takes one off the list releases it.
//
// A cleanup costs more than a small op, and most tensors are closed soon. So an object starts young: the owner points
// to it, and it has no cleanup. If it outlasts a garbage collection or maxYoung others it becomes old: the owner's
// pointer turns weak, and a cleanup releases the handle if the program forgets the object.
type owner struct {
	// The youngest come and go with one atomic step, where the lock takes two. Only its holder moves them to young.
	youngest [8]atomic.Pointer[object]

	mutex  sync.Mutex
	young  []*object
	old    map[raw.Handle]weak.Pointer[object]
	listed atomic.Bool // in owners

	// An object that an op failed to make has an owner of its own to say why, which halves the size of all others.
	failure error
}

const maxYoung = 128

var (
	// unscoped owns what no scope does.
	unscoped owner

	// owners has each owner that may have handles. Its lock is taken after an owner's.
	owners struct {
		sync.Mutex
		set map[*owner]struct{}
	}

	// reclaiming is held while forgotten handles are released, so that Collect can wait for the cleanups.
	reclaiming sync.Mutex
)

func init() {
	owners.set = map[*owner]struct{}{}
	ageAfterNextCollection()
}

func (w *owner) add(o *object) {
	placed := w.replaceYoungest(nil, o)
	if placed && w.listed.Load() {
		return
	}
	w.mutex.Lock()
	if !placed {
		if len(w.young) >= maxYoung {
			w.age()
		}
		w.gather()
		w.young = append(w.young, o)
	}
	if !w.listed.Load() {
		w.list(true)
	}
	w.mutex.Unlock()
}

func (w *owner) replaceYoungest(from, to *object) bool {
	for i := range w.youngest {
		if place := &w.youngest[i]; place.Load() == from && place.CompareAndSwap(from, to) {
			return true
		}
	}
	return false
}

// forget takes an object off the list, and tells whether it was there.
func (w *owner) forget(o *object) bool {
	if w.replaceYoungest(o, nil) {
		return true
	}
	w.mutex.Lock()
	last := len(w.young) - 1
	for i := last; i >= 0; i-- {
		if w.young[i] == o {
			w.young[i], w.young[last] = w.young[last], nil
			w.young = w.young[:last]
			w.mutex.Unlock()
			return true
		}
	}
	w.mutex.Unlock()
	return w.forgetOld(o.handle)
}

func (w *owner) forgetOld(handle raw.Handle) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, found := w.old[handle]
	delete(w.old, handle)
	return found
}

// gather, list and age need the owner's lock.
func (w *owner) gather() {
	for i := range w.youngest {
		if o := w.youngest[i].Load(); o != nil && w.youngest[i].CompareAndSwap(o, nil) {
			w.young = append(w.young, o)
		}
	}
}

// An add that has yet to see list(false) leaves its object among the youngest, so gather afterwards.
func (w *owner) list(listed bool) {
	w.listed.Store(listed)
	owners.Lock()
	defer owners.Unlock()
	if listed {
		owners.set[w] = struct{}{}
	} else {
		delete(owners.set, w)
	}
}

func (w *owner) age() {
	if w.old == nil {
		w.old = map[raw.Handle]weak.Pointer[object]{}
	}
	for _, o := range w.young {
		w.old[o.handle] = weak.Make(o)
		runtime.AddCleanup(o, w.cleanUp, o.handle)
	}
	clear(w.young)
	w.young = w.young[:0]
}

func (w *owner) cleanUp(handle raw.Handle) {
	reclaiming.Lock()
	defer reclaiming.Unlock()
	if w.forgetOld(handle) {
		release(handle)
	}
}

// Handles are released outside the lock, since a release may run a deleter.
func (w *owner) releaseAll() {
	w.mutex.Lock()
	if w.listed.Load() {
		w.list(false)
	}
	w.gather()
	young, old := w.young, w.old
	w.young, w.old = nil, nil
	w.mutex.Unlock()
	for _, o := range slices.Backward(young) {
		release(o.handle)
	}
	for handle := range old {
		release(handle)
	}
}

func (w *owner) releaseUnreachable() {
	var forgotten []raw.Handle
	w.mutex.Lock()
	for handle, pointer := range w.old {
		if pointer.Value() == nil {
			forgotten = append(forgotten, handle)
			delete(w.old, handle)
		}
	}
	w.mutex.Unlock()
	for _, handle := range forgotten {
		release(handle)
	}
}

// release is for a handle that is known to be live, which cannot fail.
func release(handle raw.Handle) {
	if failure := raw.Release(handle); failure != nil {
		raw.ErrorFree(failure)
	}
}

func allOwners() []*owner {
	owners.Lock()
	defer owners.Unlock()
	return slices.Collect(maps.Keys(owners.set))
}

func ageAll() {
	for _, w := range allOwners() {
		w.mutex.Lock()
		if len(w.young) == 0 && len(w.old) == 0 {
			w.list(false)
		}
		if w.gather(); len(w.young) > 0 {
			w.age()
			w.list(true)
		}
		w.mutex.Unlock()
	}
}

func ageAfterNextCollection() {
	runtime.AddCleanup(new(object), func(struct{}) {
		ageAll()
		ageAfterNextCollection()
	}, struct{}{})
}

// Collect runs the garbage collector, and returns once every object that the program can no longer reach is released.
// Go's collector does not see tensors' memory, so Wick calls this when that has doubled or is about to run out.
func Collect() {
	reclaiming.Lock()
	defer reclaiming.Unlock()
	ageAll()
	runtime.GC()
	for _, w := range allOwners() {
		w.releaseUnreachable()
	}
}
