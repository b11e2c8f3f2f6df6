package raw_test

import (
	"runtime"
	"testing"
	"unsafe"

	"wick/raw"
)

func ones(t testing.TB) raw.Tensor {
	size := int64(16)
	x, failure := raw.Linspace(0, 1, 1, size, raw.FLOAT32, raw.CPU)
	if failure != nil {
		t.Fatal("linspace failed")
	}
	t.Cleanup(func() { raw.Release(x) })
	return x
}

// batch gives a function that adds x to itself, reads the sum and releases it, so many times in one crossing.
func batch(t testing.TB, x raw.Tensor, values *[16]float32, times int) func() {
	sum, pinner := new(raw.Tensor), new(runtime.Pinner)
	pinner.Pin(sum)
	pinner.Pin(values)
	t.Cleanup(pinner.Unpin)
	operand := raw.Value{Kind: raw.KIND_HANDLE, Handle: x}
	result := raw.Value{Kind: raw.KIND_INDIRECT, Pointer: unsafe.Pointer(sum)}
	var names []byte
	var arguments []raw.Value
	for range times {
		names = append(names, "wick_add wick_read wick_release "...)
		arguments = append(arguments,
			raw.Value{Kind: raw.KIND_HANDLE}, operand, operand, raw.Value{Kind: raw.KIND_POINTER, Pointer: result.Pointer},
			result, raw.Value{Kind: raw.KIND_POINTER, Pointer: unsafe.Pointer(values)},
			raw.Value{Kind: raw.KIND_INT64, Integer: 64},
			result)
	}
	names = append(names, 0)
	return func() {
		if raw.InvokeBatch(&names[0], &arguments[0], int64(len(arguments)), nil) != nil {
			t.Fatal("the batch failed")
		}
	}
}

func TestBatch(t *testing.T) {
	x, values := ones(t), new([16]float32)
	before := raw.LiveHandles()
	batch(t, x, values, 2)()
	if values[15] != 2 || raw.LiveHandles() != before {
		t.Errorf("got %v, and %d more handles", values, raw.LiveHandles()-before)
	}
}

func BenchmarkPlainCalls(b *testing.B) {
	x, values := ones(b), new([16]float32)
	for b.Loop() {
		sum, failure := raw.Add(0, x, x)
		if failure != nil || raw.Read(sum, unsafe.Pointer(values), 64) != nil || raw.Release(sum) != nil {
			b.Fatal("a call failed")
		}
	}
}

func BenchmarkBatchOf3(b *testing.B) {
	run := batch(b, ones(b), new([16]float32), 1)
	for b.Loop() {
		run()
	}
}

func BenchmarkBatchOf300(b *testing.B) {
	run := batch(b, ones(b), new([16]float32), 100)
	for b.Loop() {
		run()
	}
}
