"""Crash dumps, as lldb reads them."""

import os
import re
import unittest
from pathlib import Path
from signal import SIGABRT, SIGSEGV

from scratch import BUILD, DIAGNOSED, LISTENER, Result, ScratchTest


class DumpTest(ScratchTest):
    def dumps(self) -> list[Path]:
        return list(self.here.rglob("*.dmp"))

    def only_dump(self, result: Result | None = None) -> Path:
        (dump,) = self.dumps()
        self.assertEqual(dump.stat().st_mode & 0o777, 0o600)
        if result:
            self.assertIn(f"minidump written to {dump}\n", result.stderr)
        return dump

    def ask_lldb(self, dump: Path, command: str) -> str:
        return self.execute(os.environ["LLDB"], "--batch", "--no-lldbinit", DIAGNOSED, "-c", dump, "-o", command).stdout

    def test_lldb_finds_the_faulting_function(self) -> None:
        result = self.take("bystander", "crash", status=-SIGSEGV, WICK_MINIDUMP_DIR="made/on demand")
        dump = self.only_dump(result)
        self.assertIn("fatal signal 11 in exp;", result.stderr)
        self.assertIn(b"Wick op: exp, running exp, on thread", dump.read_bytes())
        self.assertNotIn(b"WICK_MINIDUMP_DIR=", dump.read_bytes())
        crashed, other = self.ask_lldb(dump, "bt all").split("(lldb) bt all")[1].split("thread #")[1:]
        self.assertIn("SIGSEGV", crashed)
        self.assertRegex(
            crashed, r"(?s)frame #0: \S+ libwick_cpu.so`own_exp .*libwick.so.1`wick_exp.*diagnosed`crash.*`main"
        )
        self.assertIn("diagnosed`wait_forever", other)

    def test_workers_are_inside_wick(self) -> None:
        # The caller takes over the share of a worker that is slow to start.
        for _ in range(50):
            result = self.take("dumps=.", "crash_worker", status=-SIGSEGV)
            dump = self.only_dump(result)
            if "in a worker thread" in result.stderr:
                break
            dump.unlink()
        self.assertIn("in a worker thread", result.stderr)
        self.assertIn(b"Wick op: exp", dump.read_bytes())
        self.assertIn("libwick_cpu.so`serve", self.ask_lldb(dump, "bt"))

    def test_a_library_that_wick_called_is_inside_wick(self) -> None:
        result = self.take(
            "dumps=.", "compute", status=-SIGABRT, NVTX_INJECTION64_PATH=LISTENER, ABORT_AT="wick routine: matmul"
        )
        self.assertRegex(
            self.ask_lldb(self.only_dump(result), "bt"), r"(?s)SIGABRT.*libnvtx_listener.so`push.*`wick_matmul"
        )

    def test_a_stack_overflow_is_dumped(self) -> None:
        dump = self.only_dump(self.take("dumps=.", "overflow", status=-SIGSEGV))
        self.assertIn("libwick.so.1`wick_exp", self.ask_lldb(dump, "bt 30"))

    def test_the_hosts_handler_comes_next_and_its_abort_is_no_second_crash(self) -> None:
        result = self.take("handler", "dumps=.", "dumps=.", "crash", status=-SIGABRT)
        self.only_dump(result)
        self.assertEqual(result.stdout, "handled\n")

    def test_nothing_else_writes_a_dump(self) -> None:
        for steps in ["crash", "dumps=. dumps crash", "dumps=. compute crash_host", "dumps=. crash_callback"]:
            self.assertEqual(self.take(*steps.split(), status=-SIGSEGV).stderr, "")
        self.assertEqual(self.take("dumps=.", "refuse=nonsense").stderr, "")
        self.assertEqual(self.dumps(), [])

    def test_a_dump_on_request_replaces_the_file_and_has_every_thread(self) -> None:
        (self.here / "asked.dmp").touch(0o644)
        result = self.take("bystander", "bystander=deaf", "request=asked.dmp", "compute")
        self.assertEqual((result.stdout, result.stderr), ("went on\n", ""))
        stacks = self.ask_lldb(self.only_dump(), "bt all").split("(lldb) bt all")[1]
        self.assertRegex(stacks, r"(?s)libwick.so.1`wick_write_minidump.*diagnosed`request")
        self.assertEqual(len(re.findall("thread #", stacks)), 3)
        # Not every kernel tells where a thread that blocks signals is waiting.
        self.assertEqual(stacks.count("`wait_forever"), 1 + Path("/proc/self/syscall").exists())

    def test_failures_to_write_are_reported(self) -> None:
        (self.here / "file").touch()
        self.assertIn("Not a directory", self.take("dumps=file", status=1).stdout)
        self.assertIn("No such file", self.take("request=absent/x", status=1).stdout)
        self.assertIn("File too large", self.take("limit_files=999", "request=x", status=1).stdout)
        self.assertIn("could not write", self.take("limit_files=999", "dumps=.", "crash", status=-SIGSEGV).stderr)

    def test_go_keeps_its_panics_whichever_handler_came_first(self) -> None:
        host = self.here / "go_host"
        built = self.execute(
            *(os.environ["GO"], "build", "-C", Path(__file__).parent / "go_host", "-buildvcs=false", "-o", host),
            CC=f"'{os.environ['CC']}'",  # Go splits it into words.
            CGO_ENABLED="1",
            GOCACHE=str(BUILD / "go"),
            GOTOOLCHAIN="local",
            LIBRARY_PATH=str(BUILD / "lib"),
        )
        self.assertEqual(built.returncode, 0, built.stderr)
        for variable in ["WICK_MINIDUMP_DIR", "DIRECTORY"]:
            result = self.execute(host, **{variable: "."})
            self.assertEqual((result.returncode, result.stderr, self.dumps()), (0, "recovered: true\n", []))
            result = self.execute(host, CRASH="1", **{variable: "."})
            self.assertNotEqual(result.returncode, 0)
            self.assertIn("in from_data;", result.stderr)
            self.only_dump(result).unlink()


if __name__ == "__main__":
    unittest.main()
