// Digits trains a classifier of handwritten digits, on the GPU if there is one, and saves it.
package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"

	"wick"
	"wick/nn"
)

const pixels, classes, heldOut, batchSize, epochs = 64, 10, 360, 64, 30

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: digits DIGITS.csv MODEL.safetensors")
	}
	numbers := readNumbers(os.Args[1])
	device := must(wick.BestDevice())
	s := wick.NewScope(wick.WithDevice(device))
	defer s.Close()
	s.Fail(wick.ManualSeed(1))

	rows := s.Reshape(wick.FromSlice(s, numbers), -1, pixels+1)
	rows = s.Index(rows, s.Randperm(rows.Size(0), wick.Int64, device, nil))
	images, labels := s.Div(s.Narrow(rows, 1, 0, pixels), wick.Int(16)), s.Select(rows, 1, pixels)
	model := nn.Sequential{nn.NewLinear(s, pixels, 128), nn.Relu{}, nn.NewLinear(s, 128, classes)}
	optimizer := must(wick.NewAdamW(nn.Parameters(model), 0.01, 0.9, 0.999, 1e-8, 0.01))
	defer optimizer.Close()

	for range epochs {
		for start := heldOut; start < rows.Size(0); start += batchSize {
			// Do releases the step's tensors, and gives the step's first error.
			s.Fail(s.Do(func(s *wick.Scope) error {
				batch := wick.Span(start, start+batchSize)
				logits := model.Forward(s, s.Index(images, batch))
				s.CrossEntropy(logits, s.Index(labels, batch), nil, wick.ReductionMean, -100, 0).Backward(s)
				optimizer.Step(s)
				return optimizer.ZeroGrad()
			}))
		}
	}

	guesses := s.Argmax(model.Forward(s, s.Narrow(images, 0, 0, heldOut)), []int{1}, false)
	accuracy := must(s.Mean(s.Eq(guesses, s.Narrow(labels, 0, 0, heldOut)), nil, false, wick.Float32).Float())
	fmt.Printf("Device: %v\nTest accuracy: %.1f%%\n", device, 100*accuracy)
	if err := nn.Save(os.Args[2], model); err != nil {
		log.Fatal(err)
	}
}

// readNumbers reads lines of 64 pixels from 0 to 16, and then the digit.
func readNumbers(path string) (numbers []int) {
	reader := csv.NewReader(bytes.NewReader(must(os.ReadFile(path))))
	reader.FieldsPerRecord = pixels + 1
	for i, field := range slices.Concat(must(reader.ReadAll())...) {
		number, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil {
			log.Fatalf("%s, row %d: %q is not a whole number", path, i/(pixels+1)+1, field)
		}
		numbers = append(numbers, number)
	}
	if len(numbers) <= heldOut*(pixels+1) {
		log.Fatalf("%s must have more than %d rows", path, heldOut)
	}
	return numbers
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
