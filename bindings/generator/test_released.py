"""Checks edited copies of the real headers against the committed baseline."""

import contextlib
import io
import shutil
import tempfile
import unittest
from pathlib import Path

from .released import BASELINE, ROOT, main

RETAIN = "WICK_API wick_error *wick_retain(wick_handle handle, WICK_OUT WICK_OWNED wick_handle *result);"
ADDITION = RETAIN + "\n/** Does it. */\nWICK_API wick_error *wick_probe(int64_t n);"

BREAKS = [
    ("wick_retain", "base.h", "wick_retain(wick_handle handle,", "wick_retain(wick_handle handle, int32_t more,"),
    ("wick_retain", "base.h", "wick_retain(", "wick_keep("),
    ("wick_retain", "base.h", "WICK_OWNED wick_handle *result", "wick_handle *result"),
    ("wick_live_handles", "base.h", "int64_t wick_live_handles", "int32_t wick_live_handles"),
    ("wick_dtype", "base.h", "typedef int32_t wick_dtype", "typedef int64_t wick_dtype"),
    ("WICK_FLOAT64", "base.h", "WICK_FLOAT64 = 9", "WICK_FLOAT64 = 99"),
    ("WICK_MAX_DIMS", "base.h", "WICK_MAX_DIMS = 16", "WICK_MAX_DIMS = 8"),
    ("wick_tensor_info", "tensor.h", "} wick_tensor_info;", "int64_t more; /**< More. */\n} wick_tensor_info;"),
    ("wick_deleter", "tensor.h", "(*wick_deleter)(void *state)", "(*wick_deleter)(void *state, int64_t bytes)"),
]


class ReleasedTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "include/wick", self.root / "include/wick")
        (self.root / BASELINE).parent.mkdir(parents=True)
        shutil.copy(ROOT / BASELINE, self.root / BASELINE)

    def check(self, header: str, old: str, new: str, *arguments: str) -> tuple[int, str]:
        path = self.root / "include/wick" / header
        original = path.read_text()
        self.assertIn(old, original)
        path.write_text(original.replace(old, new))
        with contextlib.redirect_stderr(io.StringIO()) as errors, contextlib.redirect_stdout(io.StringIO()):
            status = main(list(arguments), self.root)
        path.write_text(original)
        return status, errors.getvalue()

    def test_a_change_fails_and_cannot_be_frozen(self) -> None:
        for name, *edit in BREAKS:
            with self.subTest(edit):
                status, errors = self.check(*edit, "--extend")
                self.assertEqual(status, 1)
                self.assertIn(f"{name} was released as", errors)
        self.assertEqual((self.root / BASELINE).read_text(), (ROOT / BASELINE).read_text())

    def test_a_parameter_may_be_renamed_or_become_optional(self) -> None:
        self.assertEqual(self.check("base.h", "(wick_handle handle,", "(WICK_OPTIONAL wick_handle other,"), (0, ""))

    def test_an_addition_is_free_until_it_is_frozen(self) -> None:
        changed = ADDITION.replace("int64_t n", "double n")
        self.assertEqual(self.check("base.h", RETAIN, changed), (0, ""))
        self.assertEqual(self.check("base.h", RETAIN, ADDITION, "--extend"), (0, ""))
        self.assertEqual(self.check("base.h", RETAIN, changed)[0], 1)
