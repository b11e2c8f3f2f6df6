package wick

import (
	"unsafe"

	"wick/raw"
)

// A Tensor refers to an array of numbers on a device. It belongs to the [Scope] that made it.
//
// A tensor from a failed op holds the error, which is then that of whatever uses or reads it.
type Tensor struct{ object }

// Close releases the tensor before its scope does. Its memory is freed once no view, graph or running op needs it.
// Closing it again, or closing nil, does nothing.
func (t *Tensor) Close() error { return closeObject(t) }

// Err gives the error of the op that failed to make the tensor, or nil.
func (t *Tensor) Err() error {
	if t == nil {
		return nil
	}
	return t.object.Err()
}

// Info has the facts about a tensor, but for its sizes and strides.
type Info struct {
	Len           int // The number of elements.
	Dims          int
	StorageOffset int // Where the first element lies in the storage, in elements.
	DType         DType
	Device        Device
	IsContiguous  bool // Whether the elements lie in row-major order with no gaps.
	RequiresGrad  bool
	IsLeaf        bool // Whether it has no recorded history.
}

// Describe gives the facts about a tensor, or the reason why it cannot be used. The methods that give one fact each, such
// as [Tensor.Shape], give no error: for such a tensor they give nil, 0, [DTypeAuto] or [DeviceAuto].
func (t *Tensor) Describe() (Info, error) {
	info, err := use(t, "describe", raw.Describe)
	if err != nil {
		return Info{DType: DTypeAuto, Device: DeviceAuto}, err
	}
	return Info{
		Len:           int(info.Numel),
		Dims:          int(info.Ndim),
		StorageOffset: int(info.StorageOffset),
		DType:         DType(info.DType),
		Device:        Device(info.Device),
		IsContiguous:  info.IsContiguous,
		RequiresGrad:  info.RequiresGrad,
		IsLeaf:        info.IsLeaf,
	}, nil
}

func (t *Tensor) info() Info {
	info, _ := t.Describe()
	return info
}

// Len gives the number of elements.
func (t *Tensor) Len() int { return t.info().Len }

// Dims gives the number of dimensions.
func (t *Tensor) Dims() int { return t.info().Dims }

// DType gives the element type.
func (t *Tensor) DType() DType { return t.info().DType }

// Device tells where the elements are.
func (t *Tensor) Device() Device { return t.info().Device }

// RequiresGrad tells whether a backward pass computes a gradient for the tensor.
func (t *Tensor) RequiresGrad() bool { return t.info().RequiresGrad }

func (t *Tensor) perDimension(export func(raw.Tensor, *int64, int64) (int64, *raw.Error)) []int {
	values := make([]int, MaxDims)
	dims, err := use(t, "shape", func(handle raw.Handle) (int64, *raw.Error) {
		return export(handle, arrayOf[int64](values), MaxDims)
	})
	if err != nil {
		return nil
	}
	return values[:dims]
}

// Shape gives the size of each dimension.
func (t *Tensor) Shape() []int { return t.perDimension(raw.Shape) }

// Strides gives the step of each dimension, in elements.
func (t *Tensor) Strides() []int { return t.perDimension(raw.Strides) }

// Size gives the size of one dimension, counted from the end if it is negative; 0 if there is no such dimension.
func (t *Tensor) Size(dim int) int {
	shape := t.Shape()
	if dim < 0 {
		dim += len(shape)
	}
	if dim < 0 || dim >= len(shape) {
		return 0
	}
	return shape[dim]
}

// DataPointer gives the address of the first element on its device, or nil if there is none. It is valid while any view
// of the storage is open and reachable: see [runtime.KeepAlive]. Ops on that storage are no longer fused, so prefer
// [Read].
func (t *Tensor) DataPointer() (unsafe.Pointer, error) {
	return use(t, "data_pointer", raw.DataPointer)
}

// BorrowData is as [Tensor.DataPointer], but the address is valid only while t itself is open and reachable. Fusion then
// resumes.
func (t *Tensor) BorrowData() (unsafe.Pointer, error) { return use(t, "borrow_data", raw.BorrowData) }

// Backward adds the gradient of a one-element tensor to that of each leaf that it was computed from. It gives the
// scope's first error. [Scope.Backward] has more options.
func (t *Tensor) Backward(s *Scope) error { return s.Backward([]*Tensor{t}, nil, nil, 0) }
