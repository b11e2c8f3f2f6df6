"""Decides what each type, constant and regular call is named in the crate `wick`, and which type owns a call."""

import re
from dataclasses import dataclass
from os.path import commonprefix
from pathlib import Path

from .calls import Call, calls
from .model import Alias, Constant, Header, Kind, Parameter, aliases
from .rust_text import PRIMITIVES, camel, identifier

SOURCES = Path(__file__).parents[1] / "rust/wick/src"

# Types that are written by hand, or that Rust has.
GIVEN_TYPES = {
    "wick_bool": "bool",
    "wick_handle": "Handle",
    "wick_number": "Number",
    "wick_operand": "Operand",
    "wick_device": "Device",
    "wick_subscript_kind": "i32",
    "wick_function_flags": "i32",
}
RENAMED_TYPES = {"wick_dtype": "DType", "wick_status": "ErrorKind", "wick_kind": "ValueKind"}
RENAMED_CONSTANTS = {"WICK_BFLOAT16": "BFloat16", "WICK_ERROR_DTYPE": "DType"}
RENAMED_CALLS = {"clone": "deep_clone", "safetensors_save": "save", "safetensors_load": "load", "get_tf32": "tf32"}
# Regular in shape, but a matter of ownership or not safe.
BY_HAND = {"rebind", "set_setting", "remove_hook"}
ITEM = re.compile(r" *(?P<public>pub\S* )?(?:const |unsafe )*(?:fn|struct|enum|trait) (?P<name>\w+)")
STANDARD_TYPES = {"Result", "Option", "String", "Vec", "Box", "Path", "Borrow", "Into", "Some", "None", "Ok", "Err"}


def is_absence(constant: Constant) -> bool:
    """Whether Rust says it with `None`."""
    return constant.name in ("WICK_OK", "WICK_DTYPE_AUTO", "WICK_DEVICE_AUTO")


def is_enum(alias: Alias) -> bool:
    """A lone constant is a limit, not a choice."""
    return alias.target.kind != Kind.HANDLE and not alias.is_flags and len(alias.constants) > 1


def members(alias: Alias) -> dict[Constant, str]:
    """The constants of an enum or of flags, less the words that all of them begin with."""
    chosen = [each for each in alias.constants if not is_absence(each)]
    prefix = commonprefix([each.name for each in chosen]).rpartition("_")[0] + "_"
    if any(each.name.removeprefix(prefix)[0].isdigit() for each in chosen):
        prefix = "WICK_"
    spell = identifier if alias.is_flags else camel
    return {each: RENAMED_CONSTANTS.get(each.name) or spell(each.name.removeprefix(prefix)) for each in chosen}


def _written_by_hand() -> set[tuple[str, str]]:
    """The owner and name of each type and function in the crate, so that a new export never collides with one."""
    found = {("", name) for name in STANDARD_TYPES}
    for path in SOURCES.glob("*.rs"):
        owner = ""
        for line in [] if "generated" in path.name else path.read_text(encoding="utf-8").splitlines():
            if block := re.match(r"impl (\w+) \{|\}", line):
                owner = block[1] or ""
            elif (item := ITEM.match(line)) and (item["public"] or owner):
                found.add((owner, item["name"]))
    return found


@dataclass(frozen=True)
class Place:
    """Where a call goes."""

    owner: str
    """A type, or "" for a free function."""
    name: str
    receiver: Parameter | None


class Names:
    def __init__(self, headers: list[Header]) -> None:
        self._taken = _written_by_hand()
        self.aliases = {each.name: each for each in aliases(headers)}
        self.types = PRIMITIVES | GIVEN_TYPES
        for name in self.aliases:
            if name not in GIVEN_TYPES:
                self.types[name] = self._claim("", RENAMED_TYPES.get(name, camel(name.removeprefix("wick_"))), "Type")
        self.places = {call: self._place(call) for call in calls(headers) if call.name not in BY_HAND}

        self._mentions = {name: f"[`{self.types[name]}`]" for name in self.aliases}
        for call, place in self.places.items():
            path = f"{place.owner}::{place.name}".removeprefix("::")
            self._mentions[call.export.name] = f"[`{path}`]" if place.owner else f"[`{path}()`]"
        for alias in self.aliases.values():
            if alias.name not in GIVEN_TYPES and (is_enum(alias) or alias.is_flags):
                self._mentions |= {c.name: f"[`{self.types[alias.name]}::{n}`]" for c, n in members(alias).items()}
            self._mentions |= {each.name: "`None`" for each in alias.constants if is_absence(each)}

    def mention(self, code: str) -> str:
        """What a comment's `code` is in Rust."""
        return self._mentions.get(code, f"`{code}`")

    def of(self, parameter: Parameter) -> str:
        """The type of a parameter, or of its elements."""
        if parameter.type.name == "wick_device" and parameter.name == "kind":
            return "DeviceKind"
        return "String" if parameter.type.name == "char" else self.types[parameter.type.name]

    def _claim(self, owner: str, name: str, suffix: str) -> str:
        while (owner, name) in self._taken:
            name += suffix
        self._taken.add((owner, name))
        return name

    def _object(self, parameter: Parameter | None) -> str:
        """The type, if the parameter's can have methods."""
        if not parameter or Kind.HANDLE not in (parameter.type.kind, parameter.type.element):
            return ""
        return {"Operand": "Tensor", "Number": "", "Handle": ""}.get(self.of(parameter), self.of(parameter))

    def _place(self, call: Call) -> Place:
        first = next(iter(call.arguments), None)
        of_dtype = call.name.startswith("dtype_")
        is_subject = first and first.type.declare() == ("wick_dtype" if of_dtype else "wick_device")
        subject = self.of(first) if first and is_subject else ""
        made = self._object(next(iter(call.results), None))
        topic, _, rest = call.name.partition("_")
        topic = self.types.get(f"wick_{topic}", "")
        parameters = call.export.parameters

        receiver: Parameter | None
        if topic == "Context" and rest and parameters and parameters[0].type.declare() == "wick_context":
            owner, name, receiver = topic, rest, parameters[0]
        elif self._object(call.receiver):
            owner, receiver = self._object(call.receiver), call.receiver
            name = rest if rest and topic == owner else call.name
        elif subject and not made:
            owner, name, receiver = subject, rest if rest and topic == subject else call.name, first
        else:
            owner, receiver = made or (topic if topic == "Device" else ""), None
            name = rest if rest and owner and topic == owner else call.name.removesuffix("_new")
        return Place(owner, self._claim(owner, identifier(RENAMED_CALLS.get(call.name, name)), "_op"), receiver)
