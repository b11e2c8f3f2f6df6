package wick_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"wick"
	"wick/raw"
)

// requireDevice skips a test without its device, unless WICK_TEST_GPU says that there must be one.
func requireDevice(t *testing.T, device wick.Device) {
	t.Helper()
	err := device.Require()
	if err != nil && os.Getenv("WICK_TEST_GPU") == "" {
		t.Skip(err)
	}
	must(t, err)
}

// inFreshProcess tells whether this is a process that runs only this test. If not, it has run the test in one.
// A launcher, with its arguments, may start that process.
func inFreshProcess(t *testing.T, launcher ...string) bool {
	if os.Getenv("WICK_TEST_FRESH") != "" {
		return true
	}
	words := append(launcher, os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	command := exec.Command(words[0], words[1:]...)
	command.Env = append(os.Environ(), "WICK_TEST_FRESH=1", "GORACE=atexit_sleep_ms=0")
	if output, err := command.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS") {
		t.Fatalf("%v\n%s", err, output)
	}
	return false
}

func TestBackwardAndThenCUDA(t *testing.T) {
	if os.Getenv("WICK_TEST_FRESH") == "" {
		requireDevice(t, wick.CUDA)
	}
	if !inFreshProcess(t) {
		return
	}
	for _, device := range []wick.Device{wick.CPU, wick.CUDA} {
		s := newScope(t, wick.WithDevice(device))
		x := leaf(s, 3)
		must(t, s.Square(x).Backward(s))
		holds[float32](t, s.Grad(x), 6)
		equal(t, s.Grad(x).Device(), device)
	}
}

func TestDevices(t *testing.T) {
	for name, device := range map[string]wick.Device{"cpu": wick.CPU, "cuda:0": wick.CUDA, "hip:255": wick.HIP + 255} {
		equal(t, device.String(), name)
		equal(t, get(wick.ParseDevice(name)), device)
	}
	equal(t, get(wick.ParseDevice("cuda")), wick.CUDA)
	for _, name := range []string{"", "gpu", "cuda:", "cuda:-1", "cuda:256"} {
		_, err := wick.ParseDevice(name)
		failsWith(t, err, wick.ErrDevice, name)
	}
	onEachDevice(t, func(t *testing.T, s *wick.Scope, device wick.Device) {
		equal(t, get(device.Count()) > 0 && get(device.Name()) != "", true)
		wick.Collect()
		before := get(device.MemoryStats())
		x := wick.FromSlice(s, make([]byte, 1<<20))
		equal(t, get(device.MemoryStats()).Allocated, before.Allocated+1<<20)
		must(t, x.Close())
		after := get(device.MemoryStats())
		equal(t, after.Allocated, before.Allocated)
		equal(t, after.PeakAllocated >= 1<<20 && after.PeakReserved >= after.Reserved, true)
	})
}

func TestStreamsAndEvents(t *testing.T) {
	requireDevice(t, wick.CUDA)
	s := newScope(t, wick.WithDevice(wick.CUDA), wick.WithStream(wick.CUDA, 3))
	equal(t, get(s.StreamMode(wick.CUDA)), 3)
	holds[float32](t, s.Neg(vector(s, 1)), -1)
	event := get(wick.EventRecord(wick.CUDA, 3))
	defer event.Close()
	must(t, event.Synchronize())
	equal(t, get(event.Query()), true)
}

func TestSettingsLogAndReport(t *testing.T) {
	if !inFreshProcess(t) {
		return
	}
	must(t, wick.SetSetting("WICK_ALLOC_CONF", "max_split_size_mb:64"))
	equal(t, get(wick.GetSetting("WICK_ALLOC_CONF")), "max_split_size_mb:64")
	must(t, wick.SetSetting("WICK_ALLOC_CONF", ""))
	equal(t, get(wick.GetSetting("WICK_ALLOC_CONF")), "")
	failsWith(t, wick.SetSetting("NO_SUCH", "1"), wick.ErrArgument, "NO_SUCH")

	var lines []string
	must(t, wick.SetLogger(func(_ wick.LogLevel, line string) {
		lines = append(lines, line)
		panic("a logger's fault")
	}, wick.LogDebug))
	must(t, wick.SetLogger(nil, wick.LogError))
	equal(t, strings.Contains(strings.Join(lines, "\n"), "cpu"), true)

	text, findings, err := wick.Report(wick.ReportOptions{Flags: wick.ReportJSON})
	must(t, err)
	equal(t, text[0] == '{' && strings.Contains(text, wick.Version()), true)
	equal(t, findings&wick.FoundNoCPU, 0)
	equal(t, wick.ABIVersion(), raw.ABI_VERSION)
}

func TestEveryExportIsReached(t *testing.T) {
	rawOnly := []string{
		// Calls by name are for hosts that have no stubs.
		"wick_invoke", "wick_invoke_batch", "wick_signature_at", "wick_signature_count", "wick_signature_find",
		// Each is a special case of one that is reached.
		"wick_context_new", "wick_function_record",
	}
	stubs := map[string]string{}
	generated := string(get(os.ReadFile("raw/raw_generated.go")))
	for _, match := range regexp.MustCompile(`func (\w+)\(.*\n.*C\.go_(\w+)\(`).FindAllStringSubmatch(generated, -1) {
		stubs[match[2]] = match[1]
	}
	used := map[string]bool{}
	for _, path := range get(filepath.Glob("*.go")) {
		if !strings.HasSuffix(path, "_test.go") {
			for _, after := range strings.Split(string(get(os.ReadFile(path))), "raw.")[1:] {
				used[after[:max(0, strings.IndexAny(after, "(),\n"))]] = true
			}
		}
	}
	for i := range raw.SignatureCount() {
		signature, failure := raw.SignatureAt(i)
		equal(t, failure, nil)
		name := ""
		for at := unsafe.Pointer(signature.Name); *(*byte)(at) != 0; at = unsafe.Add(at, 1) {
			name += string(*(*byte)(at))
		}
		if stub, found := stubs[name]; !found {
			t.Errorf("package raw lacks %s", name)
		} else if !used[stub] && !slices.Contains(rawOnly, name) {
			t.Errorf("package wick does not wrap %s", name)
		}
	}
}
