package wick_test

import (
	"errors"
	"testing"

	"wick"
)

func TestAReplayHasTheEffectsOfItsStep(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, device wick.Device) {
		sum, term, one := vector(s, 0), vector(s, 0), vector(s, 1)
		replay := get(wick.NewReplay(device, 1, func(s *wick.Scope) ([]*wick.Tensor, error) {
			return []*wick.Tensor{sum}, s.AddInplace(sum, term)
		}))
		defer replay.Close()
		var sums []*wick.Tensor
		for range 5 {
			must(t, s.AddInplace(term, one))
			sums = append(sums, get(replay.Run(s))...)
		}
		for i, want := range []float32{1, 3, 6, 10, 15} {
			holds(t, sums[i], want)
		}
		equal(t, get(replay.Launches()), map[wick.Device]int{wick.CUDA: 3}[device])
	})
}

func TestAStepsErrorFailsItsRun(t *testing.T) {
	mine := errors.New("mine")
	replay := get(wick.NewReplay(wick.CPU, 0, func(*wick.Scope) ([]*wick.Tensor, error) { return nil, mine }))
	defer replay.Close()
	failsWith(t, newScope(t).Do(func(s *wick.Scope) error {
		_, err := replay.Run(s)
		return err
	}), mine, "mine")
}
