"""Optimizers, and the first values of parameters, against PyTorch's."""

import ctypes
import itertools
import unittest

import torch
from wick import AUTO, CPU, DEVICES, Handle, ask, call, copy_in, copy_out, listed

SHAPES = [(40, 70), (5,), ()]

# PyTorch's class and its options, and the same as Wick takes them after the rate.
METHODS: list[tuple[type, dict[str, object], str, tuple[float, ...]]] = [
    (torch.optim.SGD, {}, "sgd_new", (0.0, 0.0, False)),
    (torch.optim.SGD, {"momentum": 0.9}, "sgd_new", (0.9, 0.0, False)),
    (torch.optim.SGD, {"momentum": 0.8, "weight_decay": 0.1, "nesterov": True}, "sgd_new", (0.8, 0.1, True)),
    (torch.optim.AdamW, {}, "adamw_new", (0.9, 0.999, 1e-8, 0.01)),
    (torch.optim.AdamW, {"betas": (0.3, 0.5), "eps": 0.1, "weight_decay": 0}, "adamw_new", (0.3, 0.5, 0.1, 0.0)),
    (torch.optim.AdamW, {"betas": (0.0, 0.0)}, "adamw_new", (0.0, 0.0, 1e-8, 0.01)),
]


class OptimizerTest(unittest.TestCase):
    def compare(self, method: int, dtype: torch.dtype, device: int) -> None:
        """A 16-bit parameter is compared with a float32 one that is rounded after each step."""
        kind, options, constructor, settings = METHODS[method]
        working = torch.promote_types(dtype, torch.float32)
        theirs = [torch.randn(shape).to(dtype).to(working) for shape in SHAPES]
        ours = [copy_in(x.to(dtype), device) for x in theirs]
        reference = kind(theirs, lr=0.1, **options)
        optimizer = Handle(constructor, *listed(ours), 0.1, *settings)
        for step in range(12):
            if step == 7:
                reference.param_groups[0]["lr"] = 0.02
                call("optimizer_set_rate", optimizer, 0.02)
            reference.zero_grad()
            call("optimizer_zero_grad", optimizer)
            for position, (a, b) in enumerate(zip(ours, theirs, strict=True)):
                if step % (position + 1) == position:
                    b.grad = torch.randn(b.shape).to(dtype).to(working)
                    call("set_grad", a, copy_in(b.grad.to(dtype), device))
            reference.step()
            call("optimizer_step", 0, optimizer)
            # PyTorch fuses some multiplications with additions, so the last bit may differ.
            tolerance = 4 * torch.finfo(working).eps
            for a, b in zip(ours, theirs, strict=True):
                torch.testing.assert_close(copy_out(a), b.to(dtype), rtol=torch.finfo(dtype).eps, atol=tolerance)
                b.copy_(copy_out(a))

        self.assertEqual(ask(ctypes.c_double, "optimizer_rate", optimizer), 0.02)
        state = Handle("optimizer_state", optimizer)
        self.assertEqual(copy_out(Handle("dictionary_get", state, "steps")).tolist(), [12, 6, 4])
        for position, entries in reference.state_dict()["state"].items():
            for name in entries.keys() - {"step"}:
                moment = copy_out(Handle("dictionary_get", state, f"{position}.{name}"))
                torch.testing.assert_close(moment, entries[name], rtol=tolerance, atol=4 * tolerance)

    def test_steps_and_state_are_pytorchs(self) -> None:
        torch.manual_seed(1)
        dtypes = (torch.float32, torch.float64, torch.float16, torch.bfloat16)
        for case in itertools.product(range(len(METHODS)), dtypes, DEVICES.values()):
            with self.subTest(case):
                self.compare(*case)

    def test_a_seed_gives_pytorchs_layers(self) -> None:
        torch.manual_seed(5)
        call("manual_seed", 5)
        convolution, table = torch.nn.Conv2d(3, 8, 5), torch.nn.Embedding(10, 16)
        for x in convolution.parameters():
            torch.testing.assert_close(copy_out(Handle("parameter_uniform", 0, *listed(x.shape), 75, AUTO, CPU, 0)), x)
        ours = Handle("parameter_normal", 0, *listed((10, 16)), 1.0, AUTO, CPU, 0)
        torch.testing.assert_close(copy_out(ours), table.weight)
