"""DLPack between Wick and PyTorch, both ways, by Python's protocol."""

import ctypes
import gc
import unittest
import weakref

import numpy
import torch
from wick import AUTO, CPU, DEVICES, Handle, WickError, ask, assert_same, call, copy_in, copy_out, samples

FRESH, USED = b"dltensor_versioned", b"used_dltensor_versioned"
python = ctypes.pythonapi
python.PyCapsule_GetPointer.restype = ctypes.c_int64
python.PyCapsule_New.restype = ctypes.py_object


def taken(producer: torch.Tensor, device: int = CPU, context: Handle | int = 0) -> Handle:
    stream = ask(ctypes.c_int64, "dlpack_stream", context, device) if device != CPU else None
    capsule = ctypes.py_object(producer.__dlpack__(stream=stream, max_version=(1, 0)))
    result = Handle("dlpack_import", context, python.PyCapsule_GetPointer(capsule, FRESH))
    python.PyCapsule_SetName(capsule, USED)
    return result


class Offer:
    """A Wick tensor as a producer."""

    def __init__(self, x: Handle, place: str, context: Handle | int = 0) -> None:
        self.x, self.place, self.context = x, place, context

    def __dlpack_device__(self) -> object:
        return torch.empty(0, device=self.place).__dlpack_device__()

    def __dlpack__(self, *, stream: int | None = None, **_: object) -> object:
        managed = ask(ctypes.c_void_p, "dlpack_export", self.context, self.x, stream or 0)
        return python.PyCapsule_New(ctypes.c_void_p(managed), FRESH, None)


def address_of(x: Handle) -> int:
    return ask(ctypes.c_int64, "data_pointer", x)


class DLPackTest(unittest.TestCase):
    def test_every_type_crosses_both_ways(self) -> None:
        for place, device in DEVICES.items():
            for name, x in samples().items():
                with self.subTest(name, place=place):
                    assert_same(copy_out(taken(x.to(place), device)), x)
                    assert_same(torch.from_dlpack(Offer(copy_in(x, device), place)), x)

    def test_views_cross_without_a_copy(self) -> None:
        for place, device in DEVICES.items():
            base = torch.arange(120.0, device=place).reshape(2, 3, 4, 5)
            channels_last = base.contiguous(memory_format=torch.channels_last)
            for x in (base[1, :, 1::2, 3:], base.permute(3, 0, 2, 1), base[1, 2, 3].expand(4, 5), channels_last):
                with self.subTest(strides=x.stride(), place=place):
                    ours = taken(x, device)
                    back = torch.from_dlpack(Offer(ours, place))
                    self.assertEqual((address_of(ours), back.data_ptr()), (x.data_ptr(), x.data_ptr()))
                    self.assertEqual(back.stride(), x.stride())
                    assert_same(copy_out(Handle("mul", 0, ours, ours)), x * x)

    def test_each_sees_the_others_writes(self) -> None:
        for place, device in DEVICES.items():
            ours = copy_in(torch.ones(5000), device)
            theirs = torch.ones(5000, device=place)
            for a, b in ((ours, torch.from_dlpack(Offer(ours, place))), (taken(theirs, device), theirs)):
                before = Handle("neg", 0, a)
                b.add_(2)
                call("mul_inplace", 0, a, a)
                assert_same(b, torch.full((5000,), 9.0))
                assert_same(copy_out(before), -torch.ones(5000))

    def test_an_import_keeps_its_producer_alive(self) -> None:
        array = numpy.arange(4.0)
        alive = weakref.ref(array)
        view = Handle("select", 0, taken(torch.from_numpy(array)), 0, 3)
        del array
        gc.collect()
        self.assertIsNotNone(alive())
        self.assertEqual(copy_out(view).item(), 3)
        del view
        self.assertIsNone(alive())

    def test_an_export_lives_as_long_as_its_consumer(self) -> None:
        def allocated() -> int:
            return ask(ctypes.c_int64, "device_statistic", CPU, "allocated_bytes.all.current")

        before = allocated()
        theirs = torch.from_dlpack(Offer(copy_in(torch.ones(1 << 16)), "cpu"))
        self.assertGreater(allocated(), before)
        self.assertEqual(theirs.sum().item(), 1 << 16)
        del theirs
        self.assertEqual(allocated(), before)

    def test_a_refused_tensor_stays_with_its_capsule(self) -> None:
        array = numpy.zeros(4, numpy.complex64)
        alive = weakref.ref(array)
        with self.assertRaisesRegex(WickError, "no type"):
            taken(torch.from_numpy(array))
        del array
        gc.collect()
        self.assertIsNone(alive())

    def test_an_unaligned_read_only_array_is_not_written(self) -> None:
        frozen = b"\0" + numpy.arange(300.0).tobytes()
        array = numpy.frombuffer(frozen, offset=1)
        ours = taken(array)
        call("add_inplace", 0, ours, ours)
        self.assertEqual((copy_out(ours)[299].item(), array[299]), (598, 299))

    @unittest.skipUnless("cuda" in DEVICES, "this PyTorch has no GPU")
    def test_streams_wait_for_each_other(self) -> None:
        """Each producer is kept busy, so that a consumer that did not wait would read too early."""
        device, context, size = DEVICES["cuda"], Handle("context_new"), 4096
        call("context_set_stream", context, device, 1)
        identity = torch.eye(size, device="cuda")
        # A first use compiles kernels, which gives the other side time to finish.
        for _ in range(3):
            with torch.cuda.stream(torch.cuda.Stream()):
                torch.cuda.synchronize()
                theirs = torch.rand(size, size, device="cuda").round()
                expected = theirs.cpu()
                for _ in range(20):
                    theirs = (2 * theirs) @ identity
                ours = Handle("to", context, taken(theirs, device, context), AUTO, AUTO, True)
                twice = taken(2 * identity, device, context)
                for _ in range(20):
                    ours = Handle("matmul", context, ours, twice)
                assert_same(torch.from_dlpack(Offer(ours, "cuda", context)).cpu(), expected * 2.0**40)
