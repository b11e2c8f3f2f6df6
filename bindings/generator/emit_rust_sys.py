"""Writes the crate `wick-sys`: every declaration of the headers, under its C name."""

from collections.abc import Iterator

from .model import Alias, Callback, Constant, Declaration, Export, Function, Header, Kind, Struct, Type
from .rust_text import PRIMITIVES, doc, identifier


def _type(c_type: Type) -> str:
    name = PRIMITIVES.get(c_type.name, c_type.name)
    if not c_type.pointers:
        return name
    return f"{'*mut ' * (c_type.pointers - 1)}*{'const' if c_type.const else 'mut'} {name}"


def _signature(function: Function) -> str:
    parameters = ", ".join(f"{identifier(each.name)}: {_type(each.type)}" for each in function.parameters)
    return f"({parameters})" + ("" if function.result.kind == Kind.VOID else f" -> {_type(function.result)}")


def _struct(struct: Struct) -> Iterator[str]:
    yield "#[repr(C)]"
    if not struct.fields:
        yield f"pub struct {struct.name}([u8; 0], PhantomData<(*mut u8, PhantomPinned)>);"
        return
    yield from ("#[derive(Clone, Copy, Debug)]", f"pub struct {struct.name} {{")
    for field in struct.fields:
        yield from (*doc(field.doc, "    "), f"    pub {identifier(field.name)}: {_type(field.type)},")
    yield "}"


def _item(declaration: Declaration) -> Iterator[str]:
    yield from doc(declaration.doc)
    if isinstance(declaration, Constant):
        yield f"pub const {declaration.name}: i32 = {declaration.value};"
    elif isinstance(declaration, Alias):
        yield f"pub type {declaration.name} = {_type(declaration.target)};"
        for constant in declaration.constants:
            yield from (*doc(constant.doc), f"pub const {constant.name}: {declaration.name} = {constant.value};")
    elif isinstance(declaration, Callback):
        yield f'pub type {declaration.name} = Option<unsafe extern "C" fn{_signature(declaration)}>;'
    elif isinstance(declaration, Struct):
        yield from _struct(declaration)


def files(headers: list[Header], notice: str) -> dict[str, str]:
    lines = [f"// {notice}", "", "use core::ffi::{c_char, c_void};", "use core::marker::{PhantomData, PhantomPinned};"]
    for header in headers:
        lines += ["", f"// {header.name}", ""]
        exports = [each for each in header.declarations if isinstance(each, Export)]
        lines += (line for each in header.declarations if not isinstance(each, Export) for line in _item(each))
        lines.append('unsafe extern "C" {')
        for export in exports:
            lines += [*doc(export.doc, "    "), f"    pub fn {export.name}{_signature(export)};"]
        lines.append("}")
    return {"bindings/rust/wick-sys/src/generated.rs": "\n".join(lines) + "\n"}
