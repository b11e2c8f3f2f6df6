// Bench times one workload through the Go binding on the CPU, and prints the median batch's nanoseconds per iteration.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"time"

	"wick"
	"wick/nn"
)

// A workload sets up in a scope, and gives one iteration.
var workloads = map[string]func(*wick.Scope) func() error{"add": add, "step": step}

func ramp(count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = float32(i%17) / 16
	}
	return values
}

func add(s *wick.Scope) func() error {
	a, b, values := wick.FromSlice(s, ramp(16)), wick.FromSlice(s, ramp(16)), make([]float32, 16)
	return func() error {
		sum := s.Add(a, b)
		defer sum.Close()
		return wick.Read(sum, values)
	}
}

func step(s *wick.Scope) func() error {
	const batch, inputs, hidden, classes = 64, 64, 128, 10
	s.Fail(wick.ManualSeed(1))
	digits := make([]int, batch)
	for i := range digits {
		digits[i] = i % classes
	}
	images, labels := s.Zeros([]int{batch, inputs}, wick.Float32, wick.CPU), wick.FromSlice(s, digits)
	s.NormalInplace(images, 0, 1, nil)
	model := nn.Sequential{nn.NewLinear(s, inputs, hidden), nn.Relu{}, nn.NewLinear(s, hidden, classes)}
	optimizer, err := wick.NewAdamW(nn.Parameters(model), 0.001, 0.9, 0.999, 1e-8, 0.01)
	s.Fail(err)
	return func() error {
		return s.Do(func(s *wick.Scope) error {
			loss := s.CrossEntropy(model.Forward(s, images), labels, nil, wick.ReductionMean, -100, 0)
			s.Fail(optimizer.ZeroGrad())
			loss.Backward(s)
			optimizer.Step(s)
			_, err := loss.Float()
			return err
		})
	}
}

func timeBatch(iterate func() error, count int) time.Duration {
	start := time.Now()
	for range count {
		if err := iterate(); err != nil {
			log.Fatal(err)
		}
	}
	return time.Since(start)
}

func main() {
	const usage = "usage: bench_binding_go add|step SECONDS"
	if len(os.Args) != 3 || workloads[os.Args[1]] == nil {
		log.Fatal(usage)
	}
	seconds, err := strconv.ParseFloat(os.Args[2], 64)
	if err != nil {
		log.Fatal(usage)
	}
	s := wick.NewScope()
	defer s.Close()
	iterate := workloads[os.Args[1]](s)

	// The warm-up also finds a batch that takes 2 ms, as in the C program.
	count := 1
	for start := time.Now(); time.Since(start).Seconds() < seconds/4; {
		if timeBatch(iterate, count) < 2*time.Millisecond {
			count *= 2
		}
	}
	var times []time.Duration
	for start := time.Now(); len(times) == 0 || time.Since(start).Seconds() < seconds; {
		times = append(times, timeBatch(iterate, count))
	}
	slices.Sort(times)
	fmt.Printf("%.1f\n", float64(times[len(times)/2])/float64(count))
}
