package wick_test

import (
	"errors"
	"runtime"
	"sync"
	"testing"

	"wick"
)

func TestTheFirstErrorTravels(t *testing.T) {
	s, other := wick.NewScope(), wick.NewScope()
	x := vector(s, 1, 2)
	bad := s.Reshape(x, 5)
	first := s.Err()
	failsWith(t, first, wick.ErrShape, "reshape")
	equal(t, s.NegInplace(x), first)
	holds[float32](t, x, 1, 2)
	_, err := s.Exp(s.Add(bad, x)).Float()
	equal(t, err, first)
	equal(t, s.Child().Err(), first)
	// A failed tensor is not taken for an absent one.
	equal(t, other.Linear(x, x, bad).Err(), first)
	equal(t, s.Close(), first)
}

func TestDoKeepsFailuresAndTensorsApart(t *testing.T) {
	outer := newScope(t)
	var kept, dropped *wick.Tensor
	failsWith(t, outer.Do(func(s *wick.Scope) error {
		dropped = vector(s, 1, 2)
		kept = outer.Keep(dropped)
		s.Reshape(dropped, 5)
		return errors.New("later")
	}), wick.ErrShape, "reshape")
	holds[float32](t, kept, 1, 2)
	_, err := dropped.Describe()
	failsWith(t, err, wick.ErrHandle, "")
	equal(t, outer.Do(func(*wick.Scope) error { return errors.ErrUnsupported }), errors.ErrUnsupported)
}

func TestClosing(t *testing.T) {
	wick.Collect()
	before := wick.LiveHandles()
	var s wick.Scope
	// So many that some have cleanups and some do not.
	tensors := make([]*wick.Tensor, 300)
	for i := range tensors {
		tensors[i] = vector(&s, 1)
	}
	for _, x := range []*wick.Tensor{tensors[0], tensors[299], tensors[280], tensors[0], tensors[299], nil} {
		must(t, x.Close())
	}
	equal(t, wick.LiveHandles(), before+297)
	must(t, s.Close())
	must(t, s.Close())
	must(t, tensors[1].Close())
	equal(t, wick.LiveHandles(), before)
	failsWith(t, vector(&s, 1).Err(), wick.ErrHandle, "closed")
}

func TestEachHandleIsReleasedOnceWhoeverComesFirst(t *testing.T) {
	wick.Collect()
	before := wick.LiveHandles()
	for round := range 20 {
		var s wick.Scope
		tensors := make([]*wick.Tensor, round+1)
		for i := range tensors {
			tensors[i] = vector(&s, 1)
		}
		closeEach := func() {
			for _, x := range tensors {
				equal(t, x.Close(), nil)
				vector(&s, 1)
			}
		}
		var group sync.WaitGroup
		for _, work := range []func(){closeEach, wick.Collect, closeEach, func() { s.Close() }} {
			group.Add(1)
			go func() {
				defer group.Done()
				work()
			}()
		}
		group.Wait()
	}
	wick.Collect()
	equal(t, wick.LiveHandles(), before)
}

func TestModesAreInherited(t *testing.T) {
	s := newScope(t, wick.WithGrad(false), wick.WithAutocast(wick.CPU, wick.BFloat16))
	x := s.Reshape(s.Neg(leaf(s, 2)), 1, 1)
	equal(t, x.RequiresGrad(), false)
	must(t, s.Do(func(s *wick.Scope) error {
		equal(t, get(s.GradMode()), true)
		equal(t, s.Matmul(x, x).DType(), wick.BFloat16)
		return nil
	}, wick.WithGrad(true)))
	equal(t, get(s.GradMode()), false)
	failsWith(t, wick.NewScope(wick.WithAutocast(wick.CPU, wick.Int8)).Close(), wick.ErrDType, "")
}

func TestModesIgnoreThreads(t *testing.T) {
	recording, plain := newScope(t), wick.NewScope(wick.WithGrad(false))
	defer plain.Close()
	x := leaf(recording, 1)
	var group sync.WaitGroup
	for i := range 8 {
		group.Add(1)
		go func() {
			defer group.Done()
			if i%2 == 0 {
				runtime.LockOSThread()
			}
			for range 200 {
				y, z := recording.Exp(x), plain.Exp(x)
				runtime.Gosched()
				equalSlices(t, []bool{y.RequiresGrad(), z.RequiresGrad()}, true, false)
				equal(t, y.Close(), nil)
			}
		}()
	}
	group.Wait()
}

func TestCleanupsReleaseWhatIsForgotten(t *testing.T) {
	wick.Collect()
	before := wick.LiveHandles()
	open := newScope(t)
	kept := vector(open, 1)
	vector(open, 2)
	vector(wick.NewScope(wick.WithGrad(false)), 3)
	get(wick.NewGenerator(1))
	for round := 0; round < 10000 && wick.LiveHandles() > before+1; round++ {
		runtime.GC()
	}
	equal(t, wick.LiveHandles(), before+1)
	holds[float32](t, kept, 1)
}

// A hook runs in the midst of a call whose caller has no further use for the arguments.
func TestArgumentsOutliveTheirCall(t *testing.T) {
	s := newScope(t)
	x := leaf(s, 1)
	wick.Collect()
	before := wick.LiveHandles()
	get(x.AddHook(func(*wick.Scope, *wick.Tensor) (*wick.Tensor, error) {
		wick.Collect()
		// The output, the scope's context, and the two handles lent to this hook.
		equal(t, wick.LiveHandles(), before+4)
		return nil, nil
	}))
	must(t, s.Exp(x).Backward(wick.NewScope(wick.WithGrad(true))))
	holds[float32](t, s.Sign(s.Grad(x)), 1)
	runtime.KeepAlive(x)
	wick.Collect()
}

func TestForgottenTensorsDoNotExhaustMemory(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, device wick.Device) {
		must(t, device.EmptyCache())
		must(t, device.SetMemoryLimit(get(device.MemoryStats()).Reserved+32<<20))
		defer device.SetMemoryLimit(0)
		data := make([]byte, 4<<20)
		for range 30 {
			must(t, wick.FromSlice(s, data).Err())
		}

		err := s.Do(func(s *wick.Scope) error {
			held := make([]*wick.Tensor, 30)
			for i := range held {
				held[i] = wick.FromSlice(s, data)
			}
			runtime.KeepAlive(held)
			return nil
		})
		failsWith(t, err, wick.ErrMemory, "limit")
	})
}

func TestAnOpAllocatesOnlyItsTensor(t *testing.T) {
	s := newScope(t)
	x, values := vector(s, 1, 2), make([]float32, 2)
	equal(t, testing.AllocsPerRun(1000, func() {
		sum := s.Add(x, x)
		must(t, wick.Read(sum, values))
		must(t, sum.Close())
	}), 1)
}
