"""Writes .NET's raw layer: every declaration of the headers, under its C name."""

from .csharp_names import FOLDER, SCALARS, block, identifier, source, spaced, summary
from .model import Alias, Callback, Constant, Export, Header, Struct, Type, aliases, exports

C_TYPES = {"void": "void", "char": "byte", "double": "double", "int8_t": "sbyte", "uint8_t": "byte"}
for _bits, _name in ((16, "short"), (32, "int"), (64, "long")):
    C_TYPES |= {f"int{_bits}_t": _name, f"uint{_bits}_t": f"u{_name}"}


class _Types:
    def __init__(self, headers: list[Header]) -> None:
        self._names = C_TYPES | {alias.name: SCALARS[alias.target.kind] for alias in aliases(headers)}
        for each in (each for header in headers for each in header.declarations if isinstance(each, Callback)):
            parts = [*(parameter.type for parameter in each.parameters), each.result]
            self._names[each.name] = f"delegate* unmanaged<{', '.join(map(self.of, parts))}>"

    def of(self, passed: Type) -> str:
        return self._names.get(passed.name, passed.name) + "*" * passed.pointers


def _constant(constant: Constant, kind: str, fallback: str) -> list[str]:
    return [*summary(constant.doc or fallback), f"public const {kind} {constant.name} = {constant.value};"]


def _export(export: Export, types: _Types) -> list[str]:
    parameters = ", ".join(f"{types.of(each.type)} {identifier(each.name)}" for each in export.parameters)
    declaration = f"public static partial {types.of(export.result)} {export.name}({parameters});"
    return [*summary(export.doc), "[LibraryImport(Library)]", declaration]


def _struct(struct: Struct, types: _Types) -> list[str]:
    fields = [[*summary(each.doc), f"public {types.of(each.type)} {identifier(each.name)};"] for each in struct.fields]
    return [*summary(struct.doc), *block(f"public unsafe struct {struct.name}", spaced(fields))]


def files(headers: list[Header], notice: str) -> dict[str, str]:
    types = _Types(headers)
    structs, members = [], [['private const string Library = "wick";']]
    for each in (each for header in headers for each in header.declarations):
        if isinstance(each, Struct):
            structs.append(_struct(each, types))
        elif isinstance(each, Constant):
            members.append(_constant(each, "int", each.name))
        elif isinstance(each, Alias):
            members += (
                _constant(constant, SCALARS[each.target.kind], f"A `{each.name}`.") for constant in each.constants
            )
    members += (_export(export, types) for export in exports(headers))
    about = "Wick's C ABI, as its headers declare it. The caller frees errors and releases handles."
    native = [*summary(about), *block("public static unsafe partial class Native", spaced(members))]
    preamble = ["using System.Runtime.InteropServices;", "", "namespace Wick.Interop;"]
    return {f"{FOLDER}/Native.g.cs": source(notice, preamble, [*structs, native])}
