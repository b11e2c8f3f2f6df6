package wick

import (
	"reflect"
	"runtime"
	"runtime/cgo"
	"unsafe"

	"wick/raw"
)

// An Element is a Go type that is the same as a [DType]; int is [Int64]. For the 16-bit floating-point types, convert
// with [Scope.To], or use [FromBytes] and [Tensor.Bytes].
type Element interface {
	~bool | ~uint8 | ~int8 | ~int16 | ~int32 | ~int64 | ~int | ~float32 | ~float64
}

var dtypeOfKind = [...]DType{
	reflect.Bool: Bool, reflect.Uint8: Uint8, reflect.Int8: Int8, reflect.Int16: Int16, reflect.Int32: Int32,
	reflect.Int64: Int64, reflect.Int: Int64, reflect.Float32: Float32, reflect.Float64: Float64,
}

// DTypeOf gives the element type that matches T.
func DTypeOf[T Element]() DType { return dtypeOfKind[reflect.TypeFor[T]().Kind()] }

func bytesOf[T Element](data []T) (unsafe.Pointer, int64) {
	return unsafe.Pointer(arrayOf[T](data)), int64(len(data)) * int64(unsafe.Sizeof(data[0]))
}

func shapeOrVector(shape []int, length int) []int {
	if shape == nil {
		return []int{length}
	}
	return shape
}

// FromSlice makes a tensor on the scope's device from a copy of row-major data. With no shape it is a vector.
func FromSlice[T Element](s *Scope, data []T, shape ...int) *Tensor {
	return fromData(s, data, DTypeOf[T](), shapeOrVector(shape, len(data)))
}

// Scalar makes a tensor with no dimensions on the scope's device.
func Scalar[T Element](s *Scope, value T) *Tensor { return fromData(s, []T{value}, DTypeOf[T](), nil) }

// FromBytes makes a tensor on the scope's device from a copy of row-major data in the machine's byte order.
func FromBytes(s *Scope, data []byte, dtype DType, shape ...int) *Tensor {
	return fromData(s, data, dtype, shape)
}

func fromData[T Element](s *Scope, data []T, dtype DType, shape []int) *Tensor {
	c := s.begin("from_data")
	var result raw.Tensor
	if c.err == nil {
		address, bytes := bytesOf(data)
		result, c.failure = raw.FromData(c.context, address, bytes, arrayOf[int64](shape), int64(len(shape)),
			raw.DType(dtype), raw.DEVICE_AUTO)
	}
	c.end()
	return adopt[Tensor](&c, result)
}

// Wrap makes a CPU tensor over a slice without a copy, so that each sees the other's writes. With no shape it is a
// vector. The slice stays pinned while Wick uses it, and ops on it are not fused.
func Wrap[T Element](s *Scope, data []T, shape ...int) *Tensor {
	c := s.begin("wrap")
	var result raw.Tensor
	if c.err == nil {
		shape = shapeOrVector(shape, len(data))
		address, bytes := bytesOf(data)
		pinner := new(runtime.Pinner)
		pinner.Pin(address)
		state := uintptr(cgo.NewHandle(pinner))
		result, c.failure = raw.Wrap(address, bytes, arrayOf[int64](shape), int64(len(shape)),
			raw.DType(DTypeOf[T]()), true, deleter, state)
		if c.failure != nil {
			dropState(state)
		}
	}
	c.end()
	return adopt[Tensor](&c, result)
}

// Read copies the elements of a tensor on any device into a slice, in row-major order. The slice must have the tensor's
// element type, and as many elements.
func Read[T Element](t *Tensor, into []T) error {
	c := begin("read")
	if handle := handleOf(&c, t); c.err == nil {
		address, bytes := bytesOf(into)
		c.failure = raw.ReadTyped(handle, raw.DType(DTypeOf[T]()), address, bytes)
	}
	c.end()
	runtime.KeepAlive(t)
	return c.err
}

// ToSlice is as [Read], into a new slice.
func ToSlice[T Element](t *Tensor) ([]T, error) {
	var values []T
	if t.DType() == DTypeOf[T]() {
		if err := checkFits(t); err != nil {
			return nil, err
		}
		values = make([]T, t.Len())
	}
	if err := Read(t, values); err != nil {
		return nil, err
	}
	return values, nil
}

// Bytes gives a copy of the elements in row-major order, and in the machine's byte order.
func (t *Tensor) Bytes() ([]byte, error) {
	if err := checkFits(t); err != nil {
		return nil, err
	}
	size, _ := t.DType().Size()
	data := make([]byte, t.Len()*size)
	return use(t, "read", func(handle raw.Handle) ([]byte, *raw.Error) {
		address, bytes := bytesOf(data)
		if failure := raw.Read(handle, address, bytes); failure != nil {
			return nil, failure
		}
		return data, nil
	})
}

// checkFits refuses a tensor that no slice could hold, as an expanded one may be: Go ends a program that asks for one.
func checkFits(t *Tensor) error {
	info, err := t.Describe()
	if err != nil {
		return err
	}
	size, _ := info.DType.Size()
	memory, err := CPU.Memory()
	if err == nil && info.Len > memory/size {
		return errorf(ErrMemory, "read: %d elements of %v exceed the machine's memory", info.Len, info.DType)
	}
	return err
}
