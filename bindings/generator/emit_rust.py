"""Writes the part of the crate `wick` that mirrors the headers: handle types, enums, flags and the regular calls."""

from collections.abc import Iterator

from .model import Alias, Header, Kind
from .rust_calls import functions
from .rust_names import GIVEN_TYPES, Names, is_absence, is_enum, members
from .rust_text import PRIMITIVES, doc

# Objects that Wick guards against use by two threads at once. Any other is `Send` only, and cannot be cloned.
SHARED = {
    "wick_context",
    "wick_dictionary",
    "wick_event",
    "wick_generator",
    "wick_group",
    "wick_optimizer",
    "wick_replica",
}

PRELUDE = """
// The headers choose the names, and the number and the types of parameters.
#![allow(non_snake_case, unused_imports)]
#![allow(clippy::too_many_arguments, clippy::type_complexity, clippy::disallowed_names)]
#![allow(clippy::should_implement_trait, clippy::wrong_self_convention, clippy::new_ret_no_self)]
#![allow(clippy::len_without_is_empty, clippy::self_named_constructors)]
// Each call is given live handles, strings that end in zero, and slices with their own lengths, and keeps no pointer.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::borrow::Borrow;
use std::path::Path;

use crate::abi::{self, ToRaw};
use crate::macros::{enumeration, flags, object};
use crate::number::Lend;
use crate::{Device, DeviceKind, Handle, Number, Operand, Result, Tensor, context, sys};"""


def _choices(alias: Alias, names: Names) -> Iterator[str]:
    absent = next((each.value for each in alias.constants if is_absence(each)), 0)
    head = f"{names.types[alias.name]}: sys::{alias.name}"
    yield f"    {head} {{" if alias.is_flags else f"    {head}, absent = {absent} {{"
    for constant, name in members(alias).items():
        yield from doc(constant.doc or f"`{constant.name}` in C.", " " * 8)
        yield f"        {name} = sys::{constant.name},"
    yield "    }"


def _type(alias: Alias, names: Names) -> Iterator[str]:
    name = names.types[alias.name]
    if alias.target.kind == Kind.HANDLE:
        body = [f"    {'shared' if alias.name in SHARED else 'exclusive'} {name}"]
        yield from ("object! {", *doc(alias.doc, "    ", names.mention), *body, "}")
    elif alias.is_flags or is_enum(alias):
        yield "flags! {" if alias.is_flags else "enumeration! {"
        yield from (*doc(alias.doc, "    ", names.mention), *_choices(alias, names), "}")
    else:
        yield from doc(alias.doc, "", names.mention)
        yield f"pub type {name} = {PRIMITIVES.get(alias.target.name, f'sys::{alias.name}')};"


def _calls(header: Header, names: Names) -> Iterator[str]:
    own = [call for call in names.places if f"{call.header}.h" == header.name]
    for owner in dict.fromkeys(names.places[call].owner for call in own):
        indent = "    " if owner else ""
        blocks = ("\n".join(functions(call, names, indent)) for call in own if names.places[call].owner == owner)
        body = "\n\n".join(blocks)
        yield "\n".join([*doc(header.doc, "", names.mention), f"impl {owner} {{", body, "}"]) if owner else body


def files(headers: list[Header], notice: str) -> dict[str, str]:
    names = Names(headers)
    parts = [f"// {notice}\n{PRELUDE}"]
    # The tensor's own page needs more than its header says, so that type is declared by hand.
    declared = (alias for alias in names.aliases.values() if alias.name not in (*GIVEN_TYPES, "wick_tensor"))
    parts += ("\n".join(_type(alias, names)) for alias in declared)
    parts += (block for header in headers for block in _calls(header, names))
    return {"bindings/rust/wick/src/generated.rs": "\n\n".join(parts) + "\n"}
