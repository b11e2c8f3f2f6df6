"""What the ABI's types and calls are named in C#, and which class each call belongs to."""

import os
import re
from collections.abc import Callable
from xml.sax.saxutils import escape

from .calls import Call
from .model import Alias, Kind

FOLDER = "bindings/dotnet/Wick/Generated"

SCALARS = {
    Kind.VOID: "void",
    Kind.BOOL: "byte",
    Kind.INT32: "int",
    Kind.UINT32: "uint",
    Kind.INT64: "long",
    Kind.UINT64: "ulong",
    Kind.DOUBLE: "double",
    Kind.HANDLE: "ulong",
}

KEYWORDS = re.compile(
    "abstract|as|base|bool|byte|catch|checked|class|decimal|delegate|event|explicit|false|finally|fixed|foreach|"
    "implicit|in|interface|internal|is|lock|namespace|new|null|object|operator|out|override|params|private|protected|"
    "public|readonly|ref|sbyte|sealed|stackalloc|string|this|throw|true|try|typeof|uint|ulong|unchecked|unsafe|ushort|"
    "using|virtual"
)

# Words that C runs together, and those that .NET capitalises in its own way.
WORDS = {
    "adamw": "AdamW",
    "bfloat16": "BFloat16",
    "dlpack": "DLPack",
    "dtype": "DType",
    "inplace": "InPlace",
    "isclose": "IsClose",
    "isfinite": "IsFinite",
    "isin": "IsIn",
    "isinf": "IsInf",
    "isnan": "IsNaN",
    "keepdim": "KeepDim",
    "kthvalue": "KthValue",
    "logcumsumexp": "LogCumSumExp",
    "logsumexp": "LogSumExp",
    "matmul": "MatMul",
    "searchsorted": "SearchSorted",
    "tdot": "TensorDot",
    "topk": "TopK",
    "uint8": "UInt8",
}

TYPES = {
    "wick_dictionary": "TensorDictionary",
    "wick_event": "DeviceEvent",
    "wick_handle": "WickObject",
    "wick_status": "WickStatus",
}
# A project's implicit usings bring these in.
SYSTEM_TYPES = {"Action", "Array", "Buffer", "File", "Index", "LogLevel", "Path", "Random", "Range", "Stream", "Task"}

# Calls whose class or name the rules of `place` would get wrong.
PLACES = {
    "context_autocast": "Modes.AutocastType",
    "context_copy": "Modes.Capture",
    "context_device": "Modes.DefaultDevice",
    "context_grad": "Modes.IsGradEnabled",
    "context_inference": "Modes.IsInference",
    "context_stream": "Modes.CurrentStream",
    "copy_async": "Tensor.CopyNonBlocking",  # In .NET, "Async" promises a task.
    "device_best": "Device.Best",
    "device_count": "Device.CountOfKind",
    "device_memory": "Device.TotalMemory",
    "dictionary_name": "TensorDictionary.NameAt",
    "dictionary_text": "TensorDictionary.TextAt",
    "dtype_size": "Tensor.ElementSizeOf",
    "event_interval": "DeviceEvent.MillisecondsTo",
    "event_query": "DeviceEvent.IsDone",
    "generator_state": "Generator.GetState",
    "get_tf32": "Runtime.Tf32",
    "manual_seed": "Generator.ManualSeed",
    "optimizer_state": "Optimizer.GetState",
    "safetensors_load": "TensorDictionary.Load",
    "safetensors_save": "TensorDictionary.Save",
}

# The members that are written by hand. A call that would take one's name gets a suffix instead.
TAKEN = {
    "Tensor": re.compile(
        "AddHook|Alias|Borrow|CopyTo|DType|DataPointer|Device|ElementCount|From|Is(Contiguous|Leaf)|Item|Keep|Ones|OnesLike|"
        "OnGradient|Part|Summary|Scope|Check|Describe|"
        "Rand|Randint|Randn|Rank|RequiresGrad|Scalar|Shape|Size|StorageOffset|Strides|T|ToArray|Wrap|ZerosLike"
    ),
    "Device": re.compile("Cpu|Cuda|Hip|Id|Index|Kind|Parse"),
    "Modes": re.compile("Autocast|EnableGrad|Inference|NoGrad|OnDevice|OnStream|Use"),
    "Runtime": re.compile("AbiVersion|LiveHandles|Report|SetLogger|Version"),
    "TensorDictionary": re.compile("Add|ContainsKey|GetEnumerator|Keys|Metadata|TryGetValue|Values"),
}
INHERITED = {"Dispose", "Equals", "Finalize", "GetHashCode", "GetType", "Handle", "IsDisposed", "ToString"}


def pascal(name: str) -> str:
    return "".join(WORDS.get(word, word.capitalize()) for word in name.lower().split("_"))


def identifier(name: str) -> str:
    return f"@{name}" if KEYWORDS.fullmatch(name) else name


def camel(name: str) -> str:
    first, _, rest = name.partition("_")
    return identifier("keepDim" if name in ("keepdim", "keep") else first + pascal(rest))


def type_name(name: str) -> str:
    plain = TYPES.get(name) or pascal(name.removeprefix("wick_"))
    return f"Wick{plain}" if plain in SYSTEM_TYPES else plain


def is_enum(alias: Alias) -> bool:
    """A lone constant is a limit, not a choice; and a device is a kind plus an index."""
    return len(alias.constants) > 1 and alias.name != "wick_device"


def enum_members(alias: Alias) -> dict[str, str]:
    """Each constant's name, less the words that all share. "Auto" is left out: C# says null."""
    names = [each.name for each in alias.constants if not (each.name.endswith("_AUTO") and each.value == -1)]
    shared = os.path.commonprefix(names).rpartition("_")[0] + "_"
    members = {name: pascal(name.removeprefix(shared).removeprefix("ERROR_") or name) for name in names}
    return {name: member if member[0].isalpha() else type_name(alias.name) + member for name, member in members.items()}


def _home(call: Call) -> tuple[str, str]:
    """The class, and the word that stands for it in the call's name."""
    handles = [each.type.name for each in call.results if each.type.element == Kind.HANDLE]
    first = next((each.type.name for each in call.arguments if each.length is None), None)
    if call.receiver:
        owner = call.receiver.type.name
    elif call.name.startswith("context_") and not handles:
        return "Modes", "context"
    elif call.header == "autograd":
        return "Autograd", "autograd"
    elif handles:
        owner = handles[0]
    elif first == "wick_device" and first == call.arguments[0].type.name:
        owner = first
    else:
        return "Runtime", "runtime"
    if owner in ("wick_operand", "wick_number", "wick_handle"):
        owner = "wick_tensor"
    return type_name(owner), owner.removeprefix("wick_")


def place(call: Call) -> tuple[str, str]:
    """A call's class and name. A constructor has its class's name."""
    if call.name in PLACES:
        home, _, name = PLACES[call.name].partition(".")
        return home, name
    home, word = _home(call)
    if call.name == f"{word}_new" and not call.receiver and [r.type.name for r in call.results] == [f"wick_{word}"]:
        return home, home
    name = pascal(call.name.removeprefix(f"{word}_").removesuffix("_new"))
    is_taken = name == home or name in INHERITED or (home in TAKEN and TAKEN[home].fullmatch(name))
    return home, f"{name}Op" if is_taken else name


def xml(text: str, code: Callable[[str], str] = lambda word: f"<c>{word}</c>") -> str:
    """A comment on one line, with what it has between backticks marked up by `code`."""
    return re.sub(r"`([^`]*)`", lambda match: code(match[1]), escape(" ".join(text.split())))


def summary(text: str) -> list[str]:
    return [f"/// <summary>{xml(text)}</summary>"]


def block(head: str, body: list[str]) -> list[str]:
    return [head, "{", *(f"    {line}" if line else "" for line in body), "}"]


def spaced(members: list[list[str]]) -> list[str]:
    return [line for member in members for line in ("", *member)][1:]


def source(notice: str, preamble: list[str], members: list[list[str]]) -> str:
    return "\n".join(["// <auto-generated/>", f"// {notice}", "#nullable enable", *preamble, "", *spaced(members), ""])
