package wick_test

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"wick"
	"wick/nn"
)

// A network has buffers, a function of its own and a hook.
type network struct {
	Conv           *nn.Conv2d
	Mean, Variance *wick.Tensor
	Head           *nn.Linear
	optimizer      *wick.Optimizer
}

func newNetwork(t *testing.T, s *wick.Scope, seed int) *network {
	must(t, wick.ManualSeed(uint64(seed)))
	n := &network{
		Conv: nn.NewConv2d(s, 1, 2, [2]int{3, 3}, nn.Conv2dOptions{}),
		Mean: vector(s, 0, float32(seed)), Variance: vector(s, 1, 1),
		Head: nn.NewLinear(s, 8, 3),
	}
	get(n.Head.Weight.AddHook(func(s *wick.Scope, gradient *wick.Tensor) (*wick.Tensor, error) {
		return s.Clamp(gradient, wick.Float(-0.1), wick.Float(0.1)), nil
	}))
	n.optimizer = get(wick.NewAdamW(nn.Parameters(n), 0.02, 0.9, 0.999, 1e-8, 0.01))
	t.Cleanup(func() { n.optimizer.Close() })
	return n
}

// train gives the last loss. Each step runs on a thread that then ends.
func (n *network) train(t *testing.T, s *wick.Scope, steps, batch int) (loss float64) {
	step := func(s *wick.Scope) error {
		pixels := s.Arange(wick.Int(0), wick.Int(3*36), wick.Int(1), wick.Float32, wick.DeviceAuto)
		x := s.Reshape(s.Sin(s.Mul(s.Square(pixels), wick.Int(batch+1))), 3, 1, 6, 6)
		x = s.BatchNorm(n.Conv.Forward(s, x), n.Mean, n.Variance, nil, nil, true, 0.1, 1e-5)
		cubed, err := cube.Apply(s, s.Tanh(x))
		if err != nil {
			return err
		}
		x = s.Flatten(s.MaxPool(cubed[0], []int{2, 2}, []int{2, 2}, []int{0, 0}, []int{1, 1}, false), 1, -1)
		x = s.CrossEntropy(n.Head.Forward(s, x), wick.FromSlice(s, []int{0, 1, 2}), nil, wick.ReductionMean, -100, 0)
		s.Fail(n.optimizer.ZeroGrad())
		x.Backward(s)
		n.optimizer.Step(s)
		loss, err = x.Float()
		return err
	}
	for range steps {
		done := make(chan error)
		go func() {
			runtime.LockOSThread()
			done <- s.Do(step)
		}()
		must(t, <-done)
	}
	return loss
}

func TestAResumedRunEqualsAnUnbrokenOne(t *testing.T) {
	s, weights, state := newScope(t), filepath.Join(t.TempDir(), "weights"), filepath.Join(t.TempDir(), "state")
	unbroken, resumed := newNetwork(t, s, 1), newNetwork(t, s, 2)
	before := unbroken.train(t, s, 3, 0)
	must(t, nn.Save(weights, unbroken))
	saved := get(unbroken.optimizer.State())
	defer saved.Close()
	must(t, saved.SaveSafetensors(state))

	must(t, nn.Load(weights, resumed))
	must(t, resumed.optimizer.Restore(s.LoadSafetensors(state, wick.CPU)))
	after := resumed.train(t, s, 10, 0)
	equal(t, after, unbroken.train(t, s, 10, 0))
	equal(t, after < before, true)
	holds(t, resumed.Mean, get(wick.ToSlice[float32](unbroken.Mean))...)
}

func TestTwoRanksStayAlike(t *testing.T) {
	t.Setenv("UCX_NET_DEVICES", "lo")
	if !inFreshProcess(t, cmp.Or(os.Getenv("WICK_MPICH_PATH"), "/usr")+"/bin/mpiexec", "-hosts", "127.0.0.1", "-n", "2") {
		return
	}
	group := get(wick.GroupJoin(60))
	defer group.Leave()
	s, rank := newScope(t), get(group.Rank())
	holds(t, group.AllGather(s, wick.Scalar(s, rank)), 0, 1)

	n := newNetwork(t, s, rank+1)
	group.Replicate(s, nn.Tensors(n), 0)
	holds[float32](t, n.Mean, 0, 1)
	n.train(t, s, 3, rank)
	for _, parameter := range nn.Parameters(n) {
		holds(t, s.Select(group.AllGather(s, parameter), 0, 1-rank), get(wick.ToSlice[float32](parameter))...)
	}
	failsWith(t, s.Do(func(s *wick.Scope) error {
		return group.AllReduce(s, wick.FromSlice(s, make([]float32, rank+1)), wick.CombineSum)
	}), wick.ErrGroup, "rank")
	failsWith(t, s.Do(func(s *wick.Scope) error {
		moved := s.To(s.Detach(n.Head.Weight), wick.Float64, wick.CPU, false)
		s.Fail(moved.SetRequiresGrad(true))
		return total(s, moved).Backward(s)
	}), wick.ErrGroup, "replicate the model again")

	// Go must still get its own faults.
	defer func() { equal(t, recover() != nil, true) }()
	t.Log((*network)(nil).Head)
}

func TestLbfgsStepsToAMinimum(t *testing.T) {
	s := newScope(t)
	x := leaf(s, 1)
	lbfgs := get(wick.NewLbfgs([]*wick.Tensor{x}, 1, 20, 25, 1e-7, 1e-9, 100))
	defer lbfgs.Close()
	equal(t, 4, get(lbfgs.Step(s, func(s *wick.Scope) *wick.Tensor {
		loss := s.Square(s.Sub(x, wick.Int(3)))
		s.Fail(x.SetGrad(nil))
		loss.Backward(s)
		return loss
	})))
	equal(t, math.Abs(get(x.Float())-3) < 1e-4, true)
}
