"""Writes .NET's enums, its classes for handles, and the operators of a tensor."""

from .csharp_names import FOLDER, SCALARS, block, enum_members, is_enum, source, spaced, summary, type_name, xml
from .model import Alias, Header, Kind, aliases

BY_HAND = {"wick_handle", "wick_tensor", "wick_number", "wick_operand"}
RAW_ONLY = {"wick_kind", "wick_parameter_flags", "wick_subscript_kind", "wick_report_flags", "wick_function_flags"}

OPERATORS = {
    "+": "Add",
    "-": "Sub",
    "*": "Mul",
    "/": "Div",
    "%": "Remainder",
    "<": "Lt",
    "<=": "Le",
    ">": "Gt",
    ">=": "Ge",
    "&": "BitwiseAnd",
    "|": "BitwiseOr",
    "^": "BitwiseXor",
}


def _enum(alias: Alias) -> list[str]:
    names = enum_members(alias)
    members = [
        [*summary(each.doc or f"`{each.name}`."), f"{names[each.name]} = {each.value},"]
        for each in alias.constants
        if each.name in names
    ]
    if alias.is_flags and all(each.value for each in alias.constants):
        members.insert(0, [*summary("None of them."), "None = 0,"])
    head = f"public enum {type_name(alias.name)} : {SCALARS[alias.target.kind]}"
    return [*summary(alias.doc), *(["[Flags]"] if alias.is_flags else []), *block(head, spaced(members))]


def _class(alias: Alias) -> list[str]:
    name = type_name(alias.name)
    constructor = f"internal {name}(Owned handle) => Adopt(handle);"
    return [*summary(alias.doc), *block(f"public sealed partial class {name} : WickObject", [constructor])]


def _operators() -> list[str]:
    """Each takes numbers as they are, so that C# converts none to a tensor, and F# needs no conversion."""
    members = []
    for sign, method in OPERATORS.items():
        numbers = ["int", "long", *([] if method.startswith("Bitwise") else ["float", "double"])]
        for a, b in [("Tensor", "Tensor"), *(pair for n in numbers for pair in (("Tensor", n), (n, "Tensor")))]:
            about = f'/// <summary>{xml(f"`a {sign} b`")} for each element: <see cref="{method}(Operand)"/>.</summary>'
            members.append([about, f"public static Tensor operator {sign}({a} a, {b} b) => {method}(a, b);"])
    return block("public sealed partial class Tensor", spaced(members))


def files(headers: list[Header], notice: str) -> dict[str, str]:
    named = [alias for alias in aliases(headers) if alias.name not in BY_HAND | RAW_ONLY]
    enums = [_enum(alias) for alias in named if is_enum(alias)]
    classes = [_class(alias) for alias in named if alias.target.kind == Kind.HANDLE]
    return {f"{FOLDER}/Types.g.cs": source(notice, ["namespace Wick;"], [*enums, *classes, _operators()])}
