package wick_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unsafe"

	"wick"
)

func Example() {
	s := wick.NewScope()
	defer s.Close()
	x := wick.FromSlice(s, []float32{1, 2, 3, 4}, 2, 2)
	s.Fail(x.SetRequiresGrad(true))
	y := s.Relu(s.Sub(s.Matmul(x, x), wick.Float(10)))
	if err := s.Sum(y, nil, false, wick.DTypeAuto).Backward(s); err != nil {
		fmt.Println(err)
	}
	fmt.Println(s.Grad(x))
	// Output:
	// tensor([[ 3,  3],
	//         [ 7, 11]], shape=[2 2], dtype=float32, device=cpu)
}

func roundTrip[T wick.Element](t *testing.T, s *wick.Scope, dtype wick.DType, values ...T) {
	t.Helper()
	x := wick.FromSlice(s, values)
	equal(t, x.DType(), dtype)
	holds(t, x, values...)
}

func TestSlicesOfEachType(t *testing.T) {
	type celsius float32
	onEachDevice(t, func(t *testing.T, s *wick.Scope, device wick.Device) {
		roundTrip(t, s, wick.Bool, true, false)
		roundTrip[uint8](t, s, wick.Uint8, 0, 255)
		roundTrip[int8](t, s, wick.Int8, -128, 127)
		roundTrip[int16](t, s, wick.Int16, -300, 300)
		roundTrip[int32](t, s, wick.Int32, -1<<31, 7)
		roundTrip[int64](t, s, wick.Int64, -1<<63, 7)
		roundTrip(t, s, wick.Int64, 1<<40, -1)
		roundTrip[celsius](t, s, wick.Float32, 0.5)
		roundTrip(t, s, wick.Float64, 0.1)
		roundTrip[float32](t, s, wick.Float32)

		half := wick.FromBytes(s, []byte{0x00, 0x3c, 0x00, 0xc0}, wick.Float16, 2)
		equal(t, half.Device(), device)
		holds[float32](t, s.To(half, wick.Float32, wick.CPU, false), 1, -2)
		equalSlices(t, get(half.Bytes()), 0x00, 0x3c, 0x00, 0xc0)
	})
}

func TestReadChecksTheSlice(t *testing.T) {
	s := newScope(t)
	x := vector(s, 1, 2)
	failsWith(t, wick.Read(x, make([]int32, 2)), wick.ErrDType, "float32")
	failsWith(t, wick.Read(x, make([]float32, 3)), wick.ErrShape, "12")
	failsWith(t, wick.Read(nil, make([]float32, 2)), wick.ErrHandle, "")
	_, err := wick.ToSlice[int](x)
	failsWith(t, err, wick.ErrDType, "")
	_, err = wick.ToSlice[float32](s.Expand(x, 1<<50, 2))
	failsWith(t, err, wick.ErrMemory, "exceed")
}

func TestFactsAndItems(t *testing.T) {
	s := newScope(t)
	x := s.Transpose(s.Zeros([]int{2, 3}, wick.Int16, wick.DeviceAuto), 0, 1)
	equalSlices(t, x.Shape(), 3, 2)
	equalSlices(t, x.Strides(), 1, 3)
	equalSlices(t, []int{x.Len(), x.Dims(), x.Size(-1), x.Size(2)}, 6, 2, 2, 0)
	equal(t, get(x.Describe()), wick.Info{Len: 6, Dims: 2, DType: wick.Int16, Device: wick.CPU, IsLeaf: true})

	equal(t, wick.Scalar(s, 2.5).Dims(), 0)
	equal[wick.Number](t, get(wick.Scalar(s, 2.5).Item()), wick.Float(2.5))
	equal[wick.Number](t, get(wick.Scalar(s, 1<<60+1).Item()), wick.Int(1<<60+1))
	equal[wick.Number](t, get(wick.Scalar(s, true).Item()), wick.True)
	equal(t, get(wick.Scalar(s, 3).Float()), 3)
	equal(t, get(wick.Scalar(s, 3.9).Int()), 3)
	equal(t, get(wick.Scalar(s, 1<<63-1).Int()), 1<<63-1)
	for _, unfit := range []*wick.Tensor{wick.Scalar(s, 1e19), s.Sqrt(wick.Scalar(s, -1.0))} {
		_, err := unfit.Int()
		failsWith(t, err, wick.ErrArgument, "does not fit")
	}
}

func TestEachShapeOfCall(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, _ wick.Device) {
		x := vector(s, 3, 1, 2)
		holds[float32](t, s.Sub(wick.Int(10), x), 7, 9, 8)
		holds[float32](t, s.Clamp(x, nil, wick.Float(1.1)), 1.1, 1, 1.1)
		holds(t, s.Full([]int{1}, wick.True, wick.DTypeAuto, wick.DeviceAuto), true)
		holds[float32](t, s.Cat([]*wick.Tensor{x, x}, 0), 3, 1, 2, 3, 1, 2)
		holds[float32](t, s.Einsum("i,i", x, x), 14)

		greatest, position := s.Max(x, 0, false)
		holds[float32](t, greatest, 3)
		holds(t, position, 0)

		row, two, one, none := s.Reshape(x, 1, 1, 3), []int{2}, []int{1}, []int{0}
		holds[float32](t, s.MaxPool(row, two, one, none, one, false), 3, 2)
		_, places := s.MaxPoolWithIndices(row, two, one, none, one, false)
		holds(t, places, 0, 2)

		must(t, s.MulInplace(x, wick.Int(2)))
		holds[float32](t, x, 6, 2, 4)

		used, unused := leaf(s, 3), leaf(s, 4)
		gradients := s.Gradients([]*wick.Tensor{s.Square(used)}, nil, []*wick.Tensor{used, unused}, 0)
		holds[float32](t, gradients[0], 6)
		equal(t, gradients[1], nil)
	})
}

func TestBadArguments(t *testing.T) {
	x := vector(newScope(t), 1, 2)
	s := wick.NewScope()
	defer s.Close()
	failsWith(t, s.Child().AsStrided(x, []int{1, 2}, []int{1}, 0).Err(), wick.ErrArgument, "strides has 1 elements")
	failsWith(t, s.Child().Einsum("i\x00", x).Err(), wick.ErrArgument, "zero byte")
	failsWith(t, s.Child().Index(x, nil).Err(), wick.ErrArgument, "nil")
	failsWith(t, s.Child().Add(x, nil).Err(), wick.ErrHandle, "add")
	failsWith(t, wick.FromSlice(s.Child(), []int{1, 2, 3}, 2, 2).Err(), wick.ErrShape, "from_data")
	failsWith(t, wick.SetThreadCount(1<<32+1), wick.ErrArgument, "32 bits")

	var failure *wick.Error
	if err := s.Matmul(x, s.Eye(3, 3, wick.Float32, wick.CPU)).Err(); !errors.As(err, &failure) {
		t.Fatalf("%v is not an Error", err)
	}
	equal(t, failure.Code, wick.ErrShape)
	equal(t, errors.Is(failure, wick.ErrDType), false)
}

func TestIndexing(t *testing.T) {
	onEachDevice(t, func(t *testing.T, s *wick.Scope, _ wick.Device) {
		x := wick.FromSlice(s, []int{0, 1, 2, 3, 4, 5}, 2, 3)
		holds(t, s.Index(x, wick.Int(-1), wick.From(1)), 4, 5)
		holds(t, s.Index(x, wick.Ellipsis, wick.All().Step(2)), 0, 2, 3, 5)
		equalSlices(t, s.Index(x, wick.Span(0, -1), wick.NewAxis).Shape(), 1, 1, 3)
		holds(t, s.Index(x, s.Gt(x, wick.Int(3))), 4, 5)
		must(t, s.SetIndex(x, wick.Int(9), wick.All(), wick.Int(0)))
		must(t, s.AddAtIndex(x, wick.Int(1), wick.FromSlice(s, []int{1, 1})))
		holds(t, x, 9, 1, 2, 11, 6, 7)
	})
}

func TestSharedMemory(t *testing.T) {
	s := newScope(t)
	data := []float32{1, 2}
	x := wick.Wrap(s, data)
	data[0] = 5
	must(t, s.AddInplace(x, wick.Int(1)))
	equalSlices(t, data, 6, 3)
	equal(t, get(x.DataPointer()), unsafe.Pointer(&data[0]))
	equal(t, *(*float32)(get(s.Neg(x).BorrowData())), -6)
	equal(t, wick.Wrap[float32](s, nil).Len(), 0)
	failsWith(t, wick.Wrap(s.Child(), data, 3).Err(), wick.ErrShape, "wrap")
}

func TestString(t *testing.T) {
	s := newScope(t)
	long := s.Arange(wick.Int(0), wick.Int(2000), wick.Int(1), wick.DTypeAuto, wick.CPU)
	closed := vector(s, 1)
	must(t, closed.Close())
	for tensor, want := range map[*wick.Tensor]string{
		nil:                  "<nil>",
		closed:               "tensor(wick: ",
		wick.Scalar(s, true): "tensor(true, shape=[], dtype=bool, device=cpu)",
		vector(s):            "tensor([], shape=[0],",
		leaf(s, 0.1, -2):     "tensor([0.1,  -2], shape=[2], dtype=float32, device=cpu, requires_grad)",
		long:                 "tensor([   0,    1,    2, ..., 1997, 1998, 1999], shape=[2000], dtype=int64",
		s.Expand(s.Reshape(long, 2, 1, 1000), 2, 1<<40, 1000): "tensor([[[   0,    1,    2, ...,  997,  998,  999],\n         [",
		s.Expand(vector(s, 1), 9, 9, 9, 9, 9, 9, 9, 9, 9, 9):  "tensor([...],",
	} {
		if got := tensor.String(); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
