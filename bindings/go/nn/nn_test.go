package nn_test

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wick"
	"wick/nn"
)

// newScope is on the GPU if there is one, real or simulated.
func newScope(t *testing.T) *wick.Scope {
	device, err := wick.BestDevice()
	must(t, err)
	s := wick.NewScope(wick.WithDevice(device))
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func values(t *testing.T, x *wick.Tensor) []float32 {
	t.Helper()
	found, err := wick.ToSlice[float32](x)
	must(t, err)
	return found
}

func near(t *testing.T, x *wick.Tensor, want ...float32) {
	t.Helper()
	isNear := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }
	if got := values(t, x); !slices.EqualFunc(got, want, isNear) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLayers(t *testing.T) {
	s := newScope(t)
	set := func(parameter *wick.Tensor, data ...float32) {
		must(t, s.Do(func(s *wick.Scope) error {
			return s.CopyInplace(parameter, wick.FromSlice(s, data, parameter.Shape()...))
		}, wick.WithGrad(false)))
	}
	linear := nn.NewLinear(s, 2, 1)
	set(linear.Weight, 1, -2)
	set(linear.Bias, 10)
	near(t, nn.Sequential{nn.Func((*wick.Scope).Neg), linear}.Forward(s, wick.FromSlice(s, []float32{3, 4})), 15)

	conv := nn.NewConv2d(s, 2, 2, [2]int{1, 2}, nn.Conv2dOptions{Stride: [2]int{0, 2}, Padding: [2]int{0, 1}, Groups: 2})
	set(conv.Weight, 1, 10, 100, 1000)
	conv.Bias = nil
	near(t, conv.Forward(s, wick.FromSlice(s, []float32{1, 2, 3, 4}, 1, 2, 1, 2)), 10, 2, 3000, 400)

	table := nn.NewEmbedding(s, 2, 2)
	set(table.Weight, 1, 2, 3, 4)
	near(t, table.Forward(s, wick.FromSlice(s, []int{1, 0})), 3, 4, 1, 2)

	near(t, nn.NewLayerNorm(s, 2).Forward(s, wick.FromSlice(s, []float32{1, 5})), -1, 1)

	failing := wick.NewScope()
	nn.NewConv2d(failing, 3, 2, [2]int{1, 1}, nn.Conv2dOptions{Groups: 2})
	if err := failing.Close(); !errors.Is(err, wick.ErrShape) {
		t.Errorf("got %v for uneven groups", err)
	}
}

type base struct{ RunningMean *wick.Tensor }

type model struct {
	base
	Blocks  nn.Sequential
	QKVProj *nn.Linear
	Heads   map[string]*nn.Embedding
	Tied    *wick.Tensor `wick:"out"`
	Skipped *wick.Tensor `wick:"-"`
	hidden  *wick.Tensor
	Self    *model
}

func newModel(s *wick.Scope) *model {
	x := s.Zeros([]int{1}, wick.Float32, wick.DeviceAuto)
	m := &model{base: base{x}, Skipped: x, hidden: x, QKVProj: nn.NewLinear(s, 2, 2)}
	m.Blocks = nn.Sequential{nn.Relu{}, nn.NewLayerNorm(s, 2)}
	m.Heads = map[string]*nn.Embedding{"b": nn.NewEmbedding(s, 1, 1), "a": nn.NewEmbedding(s, 1, 1)}
	m.Tied, m.Self = m.QKVProj.Weight, m
	return m
}

func TestNames(t *testing.T) {
	m := newModel(newScope(t))
	var names []string
	for name := range nn.NamedParameters(m) {
		names = append(names, name)
	}
	want := []string{"running_mean", "blocks.1.weight", "blocks.1.bias", "qkv_proj.weight", "qkv_proj.bias",
		"heads.a.weight", "heads.b.weight", "out"}
	if !slices.Equal(names, want) {
		t.Errorf("got %v", names)
	}
	if count := len(nn.Parameters(m)); count != 6 {
		t.Errorf("got %d parameters to train", count)
	}
}

func TestAnUnexportedParameterIsNotLeftOutSilently(t *testing.T) {
	type partly struct {
		Head    *nn.Linear
		body    nn.Sequential
		tied    *nn.Linear
		loss    *wick.Tensor
		teacher *nn.Linear `wick:"-"`
		self    *partly
	}
	s, path := newScope(t), filepath.Join(t.TempDir(), "model.safetensors")
	m := &partly{Head: nn.NewLinear(s, 1, 1), teacher: nn.NewLinear(s, 1, 1)}
	m.tied, m.loss, m.self = m.Head, s.Square(m.Head.Bias), m
	must(t, nn.Save(path, m))

	m.body = nn.Sequential{nn.NewLinear(s, 1, 1)}
	_, untrained := wick.NewSGD(nn.Parameters(m), 1, 0, 0, false)
	for _, err := range []error{untrained, nn.Save(path, m), nn.Load(path, m)} {
		if !errors.Is(err, wick.ErrArgument) || !strings.Contains(err.Error(), `"body.0.weight" is in an unexported field`) {
			t.Errorf("got %v", err)
		}
	}
}

func TestSaveAndLoad(t *testing.T) {
	s, path := newScope(t), filepath.Join(t.TempDir(), "model.safetensors")
	saved, loaded := newModel(s), newModel(s)
	must(t, nn.Save(path, saved))
	must(t, nn.Load(path, loaded))
	if got, want := values(t, loaded.Tied), values(t, saved.Tied); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}

	x := saved.Tied
	for what, err := range map[string]error{
		"another model": nn.Load(path, nn.NewLinear(s, 2, 2)),
		"no file":       nn.Load(path+"x", loaded),
		"no tensors":    nn.Save(path, struct{ hidden *wick.Tensor }{x}),
		"a name twice":  nn.Save(path, map[string]any{"a.0": x, "a": []any{x}}),
	} {
		if !errors.As(err, new(*wick.Error)) {
			t.Errorf("got %v for %s", err, what)
		}
	}
	must(t, nn.Load(path, loaded))
}
