package wick_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"wick"
)

// newScope gives a scope, and checks at the test's end that it has not failed and that no handle is left over.
func newScope(t *testing.T, modes ...wick.Mode) *wick.Scope {
	t.Helper()
	before := wick.LiveHandles()
	s := wick.NewScope(modes...)
	t.Cleanup(func() {
		must(t, s.Close())
		if left := wick.LiveHandles() - before; left > 0 {
			t.Errorf("%d handles are left", left)
		}
	})
	return s
}

// onEachDevice runs a test on the CPU and, where there is one, on a real or simulated GPU.
func onEachDevice(t *testing.T, test func(t *testing.T, s *wick.Scope, device wick.Device)) {
	for _, device := range []wick.Device{wick.CPU, wick.CUDA} {
		t.Run(device.String(), func(t *testing.T) {
			requireDevice(t, device)
			test(t, newScope(t, wick.WithDevice(device)), device)
		})
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// get is for calls that no test expects to fail.
func get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func equalSlices[T comparable](t *testing.T, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func holds[T wick.Element](t *testing.T, tensor *wick.Tensor, want ...T) {
	t.Helper()
	got, err := wick.ToSlice[T](tensor)
	must(t, err)
	equalSlices(t, got, want...)
}

func failsWith(t *testing.T, err, target error, words string) {
	t.Helper()
	if !errors.Is(err, target) || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want %v with %q", err, target, words)
	}
}

func vector(s *wick.Scope, values ...float32) *wick.Tensor { return wick.FromSlice(s, values) }

func leaf(s *wick.Scope, values ...float32) *wick.Tensor {
	x := vector(s, values...)
	s.Fail(x.SetRequiresGrad(true))
	return x
}

func total(s *wick.Scope, x *wick.Tensor) *wick.Tensor { return s.Sum(x, nil, false, wick.DTypeAuto) }
