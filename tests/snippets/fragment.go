// Package fragment has what a Go fragment in the docs takes for granted.
package fragment

import (
	"wick"
	"wick/nn"
)

var (
	s         *wick.Scope
	device    wick.Device
	model     nn.Sequential
	optimizer *wick.Optimizer
	x, labels *wick.Tensor
)

func _() error {
	if s != nil {
		// SNIPPET
	}
	return nil
}
