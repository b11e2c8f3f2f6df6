"""Compiles the .NET binding, and a use of it, after adding regular exports of shapes that the ABI may yet have."""

import contextlib
import io
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from .__main__ import ROOT, main

MODES = "WICK_OPTIONAL wick_context context"
NEW = "WICK_OUT WICK_OWNED"

TYPES = [
    "typedef wick_handle wick_task;",
    "typedef int32_t wick_grain;\nenum { WICK_GRAIN_8 = 0, WICK_GRAIN_FINE = 1 };",
    "typedef uint32_t wick_probe_flags;\nenum { WICK_PROBE_ONE = 1, WICK_PROBE_TWO = 2 };",
]

# Each export, with a statement that uses it.
EXPORTS = {
    f"task_new(const char *string, wick_grain fixed, {NEW} wick_task *out)": 'task = new("a", Grain.Grain8);',
    "task_dispose(wick_task task, wick_bool checked, wick_probe_flags flags)": "task.DisposeOp();",
    f"shape_like({MODES}, wick_tensor x, double epsilon, double largest)": "x.ShapeLike(0.1, 2);",
    f"rank({MODES}, wick_tensor x, {NEW} wick_tensor *result)": "x = x.RankOp();",
    f"probe_parts(wick_tensor x, WICK_COUNT(n) const int32_t *dims, int64_t n, {NEW} WICK_COUNT(n) wick_tensor *parts, "
    "WICK_OUT WICK_COUNT(n) wick_bool *rest, WICK_OUT wick_grain *grain, WICK_OUT const char **text)": (
        "(Tensor[] parts, bool[] rest, Grain grain, string text) = x.ProbeParts(1, 2);"
    ),
    "probe_arrays(WICK_COUNT(n) const wick_operand *a, WICK_OPTIONAL WICK_COUNT(n) const wick_number *b, int64_t n, "
    "WICK_OPTIONAL WICK_COUNT(m) const wick_device *c, WICK_OPTIONAL WICK_COUNT(m) const wick_bool *d, int64_t m)": (
        "Runtime.ProbeArrays([x, 1.5], [1, true], d: [false]);"
    ),
    f"probe_number(wick_number value, WICK_OPTIONAL wick_task task, {NEW} wick_number *result)": (
        "Number number = Tensor.ProbeNumber(1);"
    ),
    f"probe_any(wick_handle object, {NEW} wick_handle *result)": "WickObject any = Tensor.ProbeAny(task);",
    f"probe_static(wick_operand base, wick_number this, {NEW} wick_operand *result)": "x = x.ProbeStatic(2);",
}


class CSharpTest(unittest.TestCase):
    def test_unusual_exports_compile(self) -> None:
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("include/wick", "bindings/dotnet"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("bin", "obj", "examples"))
        declarations = [*TYPES, *(f"WICK_API wick_error *wick_{export};" for export in EXPORTS)]
        header = "".join(f"/** a < b && `c`. */\n{each}\n" for each in declarations)
        (root / "include/wick/probe.h").write_text(f'/** @file A probe. */\n#include "base.h"\n{header}')
        project = root / "bindings/dotnet/Wick"
        uses = " ".join(EXPORTS.values())
        (project / "Probe.cs").write_text(
            f"namespace Wick; static class Probe {{ static void Use(Tensor x, WickTask task) {{ {uses} }} }}"
        )
        with contextlib.redirect_stdout(io.StringIO()):
            self.assertEqual(main([], root), 0)

        options = ["--disable-build-servers", "--verbosity", "quiet", "-p:RunAnalyzers=false"]
        build = subprocess.run(["dotnet", "build", project, *options], capture_output=True, text=True)
        self.assertEqual(build.returncode, 0, build.stdout)
