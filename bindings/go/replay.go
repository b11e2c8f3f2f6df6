package wick

import (
	"runtime"
	"runtime/cgo"

	"wick/raw"
)

// A Step is one step of training or inference. It gets a scope with the modes of its run, which is closed when it
// returns, and keeps none of the tensors that it makes. Its errors and its panics fail the run.
type Step func(s *Scope) ([]*Tensor, error)

// NewReplay gives a step that works on a device, and that a GPU repeats as a graph. The first two runs call it, and
// later ones do not, so its own numbers and decisions are frozen. On the CPU, every run calls it.
//
// In C: wick_replay_new.
func NewReplay(device Device, resultCount int, step Step) (*Replay, error) {
	if step == nil {
		return nil, errorf(ErrArgument, "replay_new: the step is nil")
	}
	c := begin("replay_new")
	state := uintptr(cgo.NewHandle(step))
	var handle raw.Replay
	if handle, c.failure = raw.ReplayNew(raw.Device(device), int64(resultCount), stepper, deleter, state); c.failure != nil {
		dropState(state)
	}
	c.end()
	return adopt[Replay](&c, handle), c.err
}

// Run has the effects of one call of the step, and gives its results as new tensors of s, with no history. If the last
// run did what a graph cannot repeat, this one does nothing, and fails with [ErrCapture]. An error also becomes that
// of s.
//
// In C: wick_replay_run.
func (replay *Replay) Run(s *Scope) ([]*Tensor, error) {
	count, err := replay.ResultCount()
	s.Fail(err)
	c := s.begin("replay_run")
	handle := handleOf(&c, replay)
	results := make([]raw.Tensor, count)
	if c.err == nil {
		c.failure = raw.ReplayRun(c.context, handle, arrayOf[raw.Tensor](results), int64(count))
	}
	c.end()
	runtime.KeepAlive(replay)
	if c.err != nil {
		return nil, c.err
	}
	return convertAll(results, func(result raw.Tensor) *Tensor { return adopt[Tensor](&c, result) }), nil
}

func (step Step) call(s *Scope, results []raw.Tensor) error {
	given, err := step(s)
	if err == nil && len(given) != len(results) {
		err = errorf(ErrArgument, "the step gave %d results, not %d", len(given), len(results))
	}
	for i := 0; err == nil && i < len(results); i++ {
		err = give(given[i], &results[i])
	}
	return err
}
