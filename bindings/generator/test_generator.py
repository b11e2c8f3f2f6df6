"""Runs the generator on a copy of the real headers with one more header added."""

import contextlib
import io
import shutil
import tempfile
import unittest
from pathlib import Path

from . import calls, csharp_defaults, csharp_names, reader
from .__main__ import ROOT, main

DOCUMENTED = "/** Does it. */\n"
EXPORT = DOCUMENTED + "WICK_API wick_error *wick_probe"

REFUSED = {
    "WICK_API wick_error *wick_probe(void);": "probe.h:3: wick_probe has no doc comment",
    EXPORT + "(void);\nWICK_API wick_error *wick_second(void);": "wick_second has no doc comment",
    DOCUMENTED + "wick_error *wick_probe(void);": "lacks WICK_API",
    DOCUMENTED + "WICK_API wick_error *probe(void);": "must start with wick_",
    DOCUMENTED + "WICK_API double wick_probe(void);": "must return wick_error *",
    DOCUMENTED + "WICK_API int64_t wick_probe(wick_tensor x);": "so it must return wick_error *",
    DOCUMENTED + "WICK_API extern int64_t wick_probe;": "only exported functions",
    DOCUMENTED + "typedef void (*wick_probe)(int64_t n);": "must take a void *",
    DOCUMENTED + "typedef struct wick_probe {\n int64_t n;\n} wick_probe;": "no doc comment on n",
    "enum { WICK_PROBE };": "explicit integer literal",
    EXPORT + "();": "write (void)",
    EXPORT + "(int64_t);": "a type and a name",
    EXPORT + "(const char *format, ...);": "varargs",
    EXPORT + "(long n);": "long is not one of the ABI's fixed-width types",
    EXPORT + "(int64_t sizes[2]);": "not an array",
    EXPORT + "(wick_tensor_info info);": "struct passed by value",
    EXPORT + "(const int64_t *sizes);": "pointer without WICK_OUT or WICK_COUNT",
    EXPORT + "(WICK_COUNT(n) const int64_t *sizes, int32_t n);": "not an int64_t parameter",
    EXPORT + "(WICK_OUT wick_tensor *result);": "must be WICK_OWNED",
    EXPORT + "(WICK_OUT int64_t n);": "not a pointer",
    EXPORT + "(WICK_OUT const int64_t *n);": "points to const",
    EXPORT + "(WICK_OPTIONAL int64_t n);": "neither a pointer nor a handle",
    EXPORT + "(WICK_OUT int64_t *n, wick_tensor x);": "results last",
    EXPORT + "(wick_deleter deleter);": "for the host's state",
    EXPORT + "(wick_tensor x;": "probe.h",
}


class GeneratorTest(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.headers = Path(shutil.copytree(ROOT / "include/wick", self.root / "include/wick"))

    def generate(self, source: str, *arguments: str) -> tuple[int, str]:
        (self.headers / "probe.h").write_text(f'/** @file A probe. */\n#include "tensor.h"\n{source}\n')
        with contextlib.redirect_stderr(io.StringIO()) as errors, contextlib.redirect_stdout(io.StringIO()):
            return main(list(arguments), self.root), errors.getvalue()

    def test_a_broken_rule_is_named_and_nothing_is_written(self) -> None:
        for source, message in REFUSED.items():
            with self.subTest(source):
                status, errors = self.generate(source)
                self.assertEqual(status, 1)
                self.assertIn(message, errors)
                self.assertFalse((self.root / "docs").exists())

    def test_the_tables_name_only_what_the_headers_have(self) -> None:
        known: set[str] = set()
        for call in calls.calls(reader.read(self.headers)):
            name = call.name.removesuffix("_inplace")
            known.update([name], *((each.name, f"{name}.{each.name}") for each in call.export.parameters))
        listed = {*calls.ABSENT, *csharp_names.PLACES, *csharp_defaults.DEFAULTS, *csharp_defaults.PROPERTIES}
        self.assertEqual(listed - known, set())

    def test_the_umbrella_includes_a_new_header(self) -> None:
        self.assertEqual(self.generate(EXPORT + "(void);"), (0, ""))
        self.assertIn('#include "probe.h"\n', (self.headers / "wick.h").read_text())

    def test_annotations_and_comments_reach_the_outputs(self) -> None:
        source = "/** a * b, or `c * d`. */\nWICK_API wick_error *\nwick_probe(int64_t n, "
        self.assertEqual(self.generate(source + "WICK_OUT WICK_OWNED WICK_COUNT(n) wick_tensor *parts);"), (0, ""))
        self.assertIn(
            '{"parts", "wick_tensor", WICK_KIND_POINTER, WICK_KIND_HANDLE, sizeof(wick_tensor), 0, '
            "WICK_PARAMETER_OUT | WICK_PARAMETER_OWNED}",
            (self.root / "native/abi/signatures.c").read_text(),
        )
        self.assertIn("### wick_probe\n\na \\* b, or `c * d`.\n", (self.root / "docs/api.md").read_text())

    def test_check_fails_only_once_a_header_has_changed(self) -> None:
        self.generate(EXPORT + "(void);")
        self.assertEqual(self.generate(EXPORT + "(void);", "--check"), (0, ""))
        status, errors = self.generate(EXPORT + "(int64_t n);", "--check")
        self.assertEqual(status, 1)
        self.assertIn("native/abi/signatures.c is stale", errors)
        self.assertEqual(self.generate(EXPORT + "(void);", "--check"), (0, ""))
