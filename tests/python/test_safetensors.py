"""Files between Wick and the safetensors package, both ways."""

import os
import tempfile
import unittest
from pathlib import Path

import safetensors
import safetensors.torch
import torch
from wick import DEVICES, Handle, WickError, assert_same, copy_in, copy_out, load, samples, save

METADATA = {"format": "pt", 'clé "x"': "line\nbreak \\ 🕯", "": ""}


def named_samples() -> dict[str, torch.Tensor]:
    special = torch.tensor([float("inf"), -0.0, 1e-45])
    return samples() | {name: special.clone() for name in ("größe/重み/🕯", 'a "quoted"\\\n\x7f name', "")}


class SafetensorsTest(unittest.TestCase):
    def setUp(self) -> None:
        self.path = Path(self.enterContext(tempfile.TemporaryDirectory()), "modèle.safetensors")

    def test_their_files_load(self) -> None:
        safetensors.torch.save_file(named_samples(), self.path, METADATA)
        for device in DEVICES.values():
            tensors, metadata = load(self.path, device)
            assert_same({name: copy_out(x) for name, x in tensors.items()}, named_samples())
            self.assertEqual(metadata, METADATA)

    def test_they_load_ours(self) -> None:
        matrix = torch.arange(6.0).reshape(2, 3)
        for device in DEVICES.values():
            tensors = {name: copy_in(x, device) for name, x in named_samples().items()}
            save(self.path, tensors | {"turned": Handle("transpose", 0, copy_in(matrix, device), 0, 1)}, METADATA)
            assert_same(safetensors.torch.load_file(self.path), named_samples() | {"turned": matrix.T})
            with safetensors.safe_open(self.path, "pt") as file:
                self.assertEqual(file.metadata(), METADATA)

    def test_files_with_nothing_in_them_cross(self) -> None:
        safetensors.torch.save_file({}, self.path)
        self.assertEqual(load(self.path), ({}, {}))
        save(self.path, {}, {})
        self.assertEqual(safetensors.torch.load_file(self.path), {})

    def test_what_wick_cannot_load_is_named(self) -> None:
        for is_zip, cause in ((True, "zip archive"), (False, "pickle")):
            torch.save({"x": torch.ones(3)}, self.path, _use_new_zipfile_serialization=is_zip)
            self.assertRaisesRegex(WickError, cause, load, self.path)
        safetensors.torch.save_file({"x": torch.ones(3, dtype=torch.float8_e4m3fn)}, self.path)
        self.assertRaisesRegex(WickError, 'tensor "x".*F8_E4M3', load, self.path)

    @unittest.skipUnless(os.environ.get("WICK_TEST_FULL") == "1", "it takes 5 GB of memory and 9 GB of disk")
    def test_files_over_4_gb_cross(self) -> None:
        count, last = (1 << 29) + 1001, torch.tensor([1, 2, 3], dtype=torch.uint8)
        safetensors.torch.save_file({"large": torch.arange(count), "last": last}, self.path)
        save(self.path, load(self.path)[0], {})
        back = safetensors.torch.load_file(self.path)
        assert_same(back["last"], last)
        self.assertEqual(back["large"].shape, (count,))
        for start in range(0, count, 1 << 24):
            part = back["large"][start : start + (1 << 24)]
            self.assertTrue(torch.equal(part, torch.arange(start, start + len(part))))
