"""Just enough of Wick through ctypes to meet PyTorch in one process. WICK_LIBRARY is the path of libwick.so."""

import ctypes
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import torch

DTYPES = [
    torch.bool,
    torch.uint8,
    torch.int8,
    torch.int16,
    torch.int32,
    torch.int64,
    torch.float16,
    torch.bfloat16,
    torch.float32,
    torch.float64,
]
T = TypeVar("T")

AUTO, CPU, CUDA, HIP = -1, 0, 256, 512

# Each device as PyTorch and as Wick name it: the GPU too, where this PyTorch has one.
DEVICES = {"cpu": CPU} | ({"cuda": HIP if torch.version.hip else CUDA} if torch.cuda.is_available() else {})

library = ctypes.CDLL(os.environ["WICK_LIBRARY"])
library.wick_error_message.restype = ctypes.c_char_p


class WickError(Exception):
    """A call failed."""


class Handle:
    """Any handle, which is released with this object."""

    def __init__(self, function: str, *arguments: object) -> None:
        self._as_parameter_ = ctypes.c_uint64()
        call(function, *arguments, ctypes.byref(self._as_parameter_))

    def __del__(self) -> None:
        call("release", self)


def _converted(argument: object) -> object:
    if isinstance(argument, int):
        return ctypes.c_int64(argument)
    if isinstance(argument, float):
        return ctypes.c_double(argument)
    return str(argument).encode() if isinstance(argument, str | Path) else argument


def call(name: str, *arguments: object) -> None:
    function = getattr(library, f"wick_{name}")
    function.restype = ctypes.c_void_p
    if error := ctypes.c_void_p(function(*map(_converted, arguments))):
        message = library.wick_error_message(error).decode()
        library.wick_error_free(error)
        raise WickError(message)


def ask(kind: "type[ctypes._SimpleCData[T]]", name: str, *arguments: object) -> T:
    """The one result of a call, of a ctypes type."""
    result = kind()
    call(name, *arguments, ctypes.byref(result))
    return result.value


def listed(items: Sequence[int] | Sequence[Handle]) -> tuple[object, int]:
    """An array and its length."""
    numbers = [item._as_parameter_.value if isinstance(item, Handle) else item for item in items]
    return (ctypes.c_int64 * len(numbers))(*numbers), len(numbers)


class _Info(ctypes.Structure):
    _fields_ = [
        ("counts", ctypes.c_int64 * 2),
        ("ndim", ctypes.c_int32),
        ("dtype", ctypes.c_int32),
        ("rest", ctypes.c_int64),
    ]


def copy_in(x: torch.Tensor, device: int = CPU) -> Handle:
    """A copy that does not depend on DLPack, so that it can judge it."""
    x = x.detach().cpu().contiguous()
    return Handle("from_data", 0, x.data_ptr(), x.nbytes, *listed(x.shape), DTYPES.index(x.dtype), device)


def copy_out(x: Handle) -> torch.Tensor:
    info, sizes = _Info(), (ctypes.c_int64 * 16)()
    call("describe", x, ctypes.byref(info))
    ndim = ask(ctypes.c_int64, "shape", x, sizes, len(sizes))
    result = torch.empty(sizes[:ndim], dtype=DTYPES[info.dtype])
    call("read", x, result.data_ptr(), result.nbytes)
    return result


def save(path: Path, tensors: Mapping[str, Handle], metadata: Mapping[str, str]) -> None:
    dictionary = Handle("dictionary_new")
    for name, x in tensors.items():
        call("dictionary_put", dictionary, name, x)
    for key, text in metadata.items():
        call("dictionary_put_text", dictionary, key, text)
    call("safetensors_save", dictionary, path)


def _text(encoded: bytes | None) -> str:
    assert encoded is not None
    return encoded.decode()


def load(path: Path, device: int = CPU) -> tuple[dict[str, Handle], dict[str, str]]:
    dictionary = Handle("safetensors_load", 0, path, device)
    count = ask(ctypes.c_int64, "dictionary_count", dictionary)
    names = [_text(ask(ctypes.c_char_p, "dictionary_name", dictionary, i)) for i in range(count)]
    metadata = {}
    for i in range(ask(ctypes.c_int64, "dictionary_text_count", dictionary)):
        key = ctypes.c_char_p()
        text = ask(ctypes.c_char_p, "dictionary_text", dictionary, i, ctypes.byref(key))
        metadata[_text(key.value)] = _text(text)
    return {name: Handle("dictionary_get", dictionary, name) for name in names}, metadata


def samples() -> dict[str, torch.Tensor]:
    """Seeded tensors of every type: a matrix, a scalar and an empty one."""
    generator = torch.Generator().manual_seed(1)
    return {
        f"{dtype} {shape}": (torch.rand(shape, generator=generator) * 100 - 20).clamp(min=0).to(dtype)
        for dtype in DTYPES
        for shape in ((3, 5), (), (2, 0))
    }


def assert_same(actual: object, expected: object) -> None:
    torch.testing.assert_close(actual, expected, rtol=0, atol=0, check_device=False)
