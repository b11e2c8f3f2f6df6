package wick

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	maxInFull = 1000 // A larger tensor shows only the edges of each dimension,
	edge      = 3
	maxShown  = 10000 // and none of its elements if those are still more than this.
)

// String shows the elements, or the edges of a large tensor, and then the shape, the type and the device.
func (t *Tensor) String() string {
	if t == nil {
		return "<nil>"
	}
	info, err := t.Describe()
	var elements string
	if err == nil {
		elements, err = formatElements(t, info)
	}
	if err != nil {
		return fmt.Sprintf("tensor(%v)", err)
	}
	facts := fmt.Sprintf("shape=%v, dtype=%v, device=%v", t.Shape(), info.DType, info.Device)
	if info.RequiresGrad {
		facts += ", requires_grad"
	}
	return "tensor(" + elements + ", " + facts + ")"
}

func formatElements(t *Tensor, info Info) (string, error) {
	if info.Len == 0 {
		return "[]", nil
	}
	s := NewScope(WithGrad(false), WithDevice(info.Device))
	defer s.Close()
	shape, shown := t.Shape(), 1
	isCut := func(size int) bool { return info.Len > maxInFull && size > 2*edge }
	for _, size := range shape {
		if isCut(size) {
			size = 2 * edge
		}
		shown *= size
	}
	if shown > maxShown {
		return "[...]", nil
	}
	if shown < info.Len {
		t = s.Index(t, edges(s, shape)...)
	}
	cells, err := formatCells(s, t, info.DType)
	if err != nil {
		return "", err
	}
	width := 0
	for _, cell := range cells {
		width = max(width, len(cell))
	}

	var nest func(dim int) string
	nest = func(dim int) string {
		if dim == len(shape) {
			cell := cells[0]
			cells = cells[1:]
			return fmt.Sprintf("%*s", width, cell)
		}
		var parts []string
		for i := 0; i < shape[dim]; i++ {
			if i == edge && isCut(shape[dim]) {
				parts, i = append(parts, "..."), shape[dim]-edge
			}
			parts = append(parts, nest(dim+1))
		}
		separator := ", "
		if inner := len(shape) - dim - 1; inner > 0 {
			separator = "," + strings.Repeat("\n", inner) + strings.Repeat(" ", len("tensor([")+dim)
		}
		return "[" + strings.Join(parts, separator) + "]"
	}
	return nest(0), nil
}

// edges gives subscripts that broadcast to the edges of each dimension, so that no other element is touched.
func edges(s *Scope, shape []int) []Subscript {
	subscripts := make([]Subscript, len(shape))
	for dim, size := range shape {
		var positions []int
		for i := 0; i < size; i++ {
			if i == edge {
				i = max(edge, size-edge)
			}
			positions = append(positions, i)
		}
		along := slices.Repeat([]int{1}, len(shape))
		along[dim] = len(positions)
		subscripts[dim] = FromSlice(s, positions, along...)
	}
	return subscripts
}

func formatCells(s *Scope, t *Tensor, dtype DType) ([]string, error) {
	switch dtype {
	case Bool:
		return formatAs(s, t, strconv.FormatBool)
	case Uint8, Int8, Int16, Int32, Int64:
		return formatAs(s, t, strconv.Itoa)
	}
	return formatAs(s, t, func(value float64) string { return strconv.FormatFloat(value, 'g', 6, 64) })
}

func formatAs[T Element](s *Scope, t *Tensor, format func(T) string) ([]string, error) {
	values, err := ToSlice[T](s.To(t, DTypeOf[T](), CPU, false))
	return convertAll(values, format), err
}
