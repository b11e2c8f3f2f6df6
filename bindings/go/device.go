package wick

import (
	"strconv"
	"strings"
)

var deviceKinds = map[Device]string{CPU: "cpu", CUDA: "cuda", HIP: "hip"}

// Kind gives [CPU], [CUDA] or [HIP].
func (d Device) Kind() Device { return d - d%DevicesPerKind }

// Index tells which device of its kind this is.
func (d Device) Index() int { return int(d % DevicesPerKind) }

// String gives "cpu", or a GPU as in "cuda:0".
func (d Device) String() string {
	kind, known := deviceKinds[d.Kind()]
	switch {
	case d == DeviceAuto:
		return "auto"
	case d == CPU:
		return kind
	case d < 0 || !known:
		return "Device(" + strconv.Itoa(int(d)) + ")"
	}
	return kind + ":" + strconv.Itoa(d.Index())
}

// ParseDevice reads a name such as "cpu", "cuda" or "hip:1". [Device.Require] tells whether the device can be used.
func ParseDevice(name string) (Device, error) {
	prefix, digits, numbered := strings.Cut(name, ":")
	index, err := strconv.ParseUint(digits, 10, 16)
	for kind, known := range deviceKinds {
		if prefix == known && (!numbered || err == nil && index < uint64(DevicesPerKind)) {
			return kind + Device(index), nil
		}
	}
	return DeviceAuto, errorf(ErrDevice, "%q is not a device such as cpu, cuda or hip:1", name)
}

// MemoryStats has a device's main counters, in bytes. [Device.Statistic] reads any.
type MemoryStats struct {
	Allocated, PeakAllocated int // What tensors use.
	Reserved, PeakReserved   int // That, and the allocator's cache.
}

// MemoryStats reads the main counters of the device's allocator.
func (d Device) MemoryStats() (stats MemoryStats, err error) {
	read := func(name string) (value int) {
		if err == nil {
			value, err = d.Statistic(name)
		}
		return value
	}
	stats.Allocated, stats.PeakAllocated = read("allocated_bytes.all.current"), read("allocated_bytes.all.peak")
	stats.Reserved, stats.PeakReserved = read("reserved_bytes.all.current"), read("reserved_bytes.all.peak")
	return stats, err
}
