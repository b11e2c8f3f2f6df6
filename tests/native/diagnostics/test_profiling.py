"""The trace, as a JSON parser reads it, and NVTX ranges, as an injected tool sees them."""

import fcntl
import json
import os
import unittest
from collections import Counter
from itertools import accumulate
from signal import SIGKILL
from typing import Any

from scratch import DIAGNOSED, LISTENER, ScratchTest

ODD = b'"\\\n\x01%s \xc3\xa9\xf0\x9f\x94\xa5 \xff\xc0\x80\xed\xa0\x80\xe2'
Event = dict[str, Any]


class ProfilingTest(ScratchTest):
    def events(self, category: str | None, file: str = "trace") -> list[Event]:
        return [each for each in json.loads((self.here / file).read_bytes()) if each.get("cat") == category]

    def names(self, category: str, file: str = "trace") -> list[str]:
        return [each["name"] for each in self.events(category, file)]

    def assert_within(self, inner: Event, category: str) -> None:
        end = inner["ts"] + inner["dur"]
        self.assertTrue(any(e["ts"] <= inner["ts"] and end <= e["ts"] + e["dur"] for e in self.events(category)))

    def test_ops_kernels_routines_and_memory(self) -> None:
        self.take("compute", WICK_TRACE="trace", WICK_FUSION="always")
        self.assertEqual(self.names("op")[:6], ["from_data", "exp", "tanh", "read", "matmul", "softmax"])
        fused = self.events("kernel")[0]
        self.assertEqual(
            fused["args"], {"device": "cpu", "elements": 128**2, "inputs": 1, "outputs": 1, "steps": "EXP TANH"}
        )
        self.assert_within(fused, "op")
        self.assertLessEqual({"matmul", "rows"}, set(self.names("routine")))
        self.assertEqual(set(self.names("memory")), {"cpu memory"})
        allocated = [each["args"]["allocated"] for each in self.events("memory")]
        self.assertEqual((max(allocated), allocated[-1]), (4 * 128 * 128 * 4, 0))

    def test_compiles_on_the_simulated_gpu(self) -> None:
        self.take("compute=gpu", WICK_TRACE="trace", WICK_CACHE_PATH=str(self.here / "cache"))
        (compiled,) = self.events("compile")
        self.assert_within(compiled, "kernel")
        self.assertIn("cuda:0 memory", self.names("memory"))

    def test_odd_names_and_texts(self) -> None:
        odd = os.fsdecode(ODD)
        program = self.here / (odd + "\x02" * 220)
        program.symlink_to(DIAGNOSED)
        self.assertEqual(self.execute(program, f"trace={odd}", f"refuse={odd}").returncode, 0)
        legible = '"\\\n\x01%s \xe9\U0001f525 ' + "\ufffd" * 4
        self.assertIn(legible + "\x02", self.events(None, odd)[0]["args"]["name"])
        self.assertIn(legible, self.events("op", odd)[0]["args"]["error"])

    def test_nothing_is_lost_or_doubled_by_threads_a_fork_or_a_kill(self) -> None:
        self.take("trace=trace", "fork_and_call", "race=500", "die", status=-SIGKILL)
        self.assertEqual(list(Counter(each["tid"] for each in self.events("op")).values()), [500] * 4)

    def test_memory_does_not_grow(self) -> None:
        # A newer ASan gives each thread megabytes of extra stack, which it touches bit by bit.
        options = os.environ.get("ASAN_OPTIONS", "") + ":detect_stack_use_after_return=0"
        peaks = self.take("trace=trace", "race=9", "peak", "race=15000", "peak", ASAN_OPTIONS=options)
        before, after = map(int, peaks.stdout.split())
        self.assertLess((after - before) * 1024, (self.here / "trace").stat().st_size / 2)

    def test_a_full_disk_leaves_a_valid_trace(self) -> None:
        self.assertIn(
            "trace ends here", self.take("limit_files=5000", "trace=trace", "race=99", WICK_LOG="warning").stderr
        )
        self.assertGreater(len(self.events("op")), 20)

    def test_traces_start_and_stop(self) -> None:
        self.take("race=1", "trace=first", "race=2", "trace=second", "race=3", "trace", "race=4")
        self.assertEqual([self.names("op", file).count("release") for file in ["first", "second"]], [8, 12])

    def test_a_file_that_is_missing_or_in_use_is_refused(self) -> None:
        self.assertIn("No such file", self.take("trace=absent/trace", status=1).stdout)
        (self.here / "trace").write_text("kept")
        with (self.here / "trace").open() as taken:
            fcntl.flock(taken, fcntl.LOCK_EX)
            self.assertIn("another process", self.take("trace=trace", status=1).stdout)
            self.assertEqual(taken.read(), "kept")

    def test_nvtx_has_a_range_for_each_op(self) -> None:
        lines = self.take(
            "compute", "refuse=x", NVTX_INJECTION64_PATH=LISTENER, WICK_FUSION="always"
        ).stdout.splitlines()
        ops = [line.removeprefix("wick op: ") for line in lines if line.startswith("wick op: ")]
        self.assertEqual(
            ops, ["from_data", "exp", "tanh", "read", "matmul", "softmax", *["release"] * 5, "get_setting"]
        )
        self.assertEqual(lines[lines.index("wick op: read") + 1], "wick kernel: tanh")
        depths = list(accumulate(-1 if line == "end" else 1 for line in lines))
        self.assertEqual((min(depths), depths[-1]), (0, 0))

    def test_off_is_silent(self) -> None:
        result = self.take("compute", NVTX_INJECTION64_PATH=LISTENER, WICK_NVTX="0")
        self.assertEqual((result.stdout, result.stderr, list(self.here.iterdir())), ("", "", []))


if __name__ == "__main__":
    unittest.main()
