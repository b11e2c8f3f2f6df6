package wick_test

import (
	"maps"
	"os"
	"path/filepath"
	"testing"

	"wick"
)

func TestSafetensors(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, device wick.Device) {
		path := filepath.Join(t.TempDir(), "tensors.safetensors")
		saved := get(wick.NewDictionary())
		defer saved.Close()
		must(t, saved.Put("größe", vector(s, 1, 2)))
		must(t, saved.Put("count", wick.Scalar(s, 7)))
		must(t, saved.PutText("note", `"日本"`))
		must(t, saved.SaveSafetensors(path))

		loaded := s.LoadSafetensors(path, wick.DeviceAuto)
		equalSlices(t, get(loaded.Names()), "größe", "count")
		equal(t, maps.Equal(get(loaded.Metadata()), map[string]string{"note": `"日本"`}), true)
		holds[float32](t, loaded.Get(s, "größe"), 1, 2)
		equal(t, loaded.Get(s, "count").Device(), device)

		failsWith(t, wick.NewScope().LoadSafetensors(path+"x", device).Err(), wick.ErrFile, path)
		must(t, os.Truncate(path, 20))
		_, err := wick.NewScope().LoadSafetensors(path, device).Names()
		failsWith(t, err, wick.ErrFormat, "")
	})
}

func TestDLPackSharesMemory(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, device wick.Device) {
		x := vector(s, 1, 2)
		y := get(s.ImportDLPack(get(s.ExportDLPack(x, get(s.DLPackStream(device))))))
		must(t, s.NegInplace(x))
		must(t, x.Close())
		holds[float32](t, y, -1, -2)

		wick.Collect()
		before := get(device.MemoryStats()).Allocated
		large := wick.FromSlice(s, make([]byte, 1<<20))
		managed := get(s.ExportDLPack(large, 0))
		must(t, large.Close())
		equal(t, get(device.MemoryStats()).Allocated, before+1<<20)
		wick.DeleteDLPack(managed)
		equal(t, get(device.MemoryStats()).Allocated, before)
	})
	_, err := wick.NewScope().ImportDLPack(nil)
	failsWith(t, err, wick.ErrArgument, "")
}

func TestOptimizerResumes(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, _ wick.Device) {
		x := leaf(s, 8)
		step := func(optimizer *wick.Optimizer) {
			must(t, optimizer.ZeroGrad())
			must(t, s.Square(x).Backward(s))
			must(t, optimizer.Step(s))
		}
		first, second := get(wick.NewSGD(tensors{x}, 0.25, 0.5, 0, false)), get(wick.NewSGD(tensors{x}, 9, 0.5, 0, false))
		defer first.Close()
		defer second.Close()
		step(first)
		holds[float32](t, x, 4)
		state := get(first.State())
		defer state.Close()
		must(t, second.Restore(state))
		equal(t, get(second.Rate()), 0.25)
		step(second)
		holds[float32](t, x, 0)
	})
}
