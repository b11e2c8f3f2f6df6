"""Writes the table that `wick_invoke` calls through."""

from .model import Export, Header, Kind, Parameter, exports


def _parameter(parameter: Parameter, export: Export) -> str:
    passed = parameter.type
    size = "0"
    if passed.kind == Kind.POINTER:
        size = "1" if passed.element == Kind.VOID else f"sizeof({passed.name}{' *' * (passed.pointers - 1)})"
    names = [other.name for other in export.parameters]
    length = names.index(parameter.length) if parameter.length else -1
    marks = {"OUT": parameter.out, "OWNED": parameter.owned, "OPTIONAL": parameter.optional}
    flags = " | ".join(f"WICK_PARAMETER_{mark}" for mark, present in marks.items() if present) or "0"
    kinds = f"WICK_KIND_{passed.kind.name}, WICK_KIND_{passed.element.name}"
    return f'{{"{parameter.name}", "{passed.name}", {kinds}, {size}, {length}, {flags}}}'


def _text(headers: list[Header], notice: str) -> str:
    lines = [f"/* {notice} */", "/* clang-format off */", '#include "abi/signatures.h"', "", "#include <stddef.h>", ""]
    table = sorted(exports(headers), key=lambda export: export.name)
    # Exports with the same parameters share one array.
    arrays: dict[tuple[Parameter, ...], str] = {(): "NULL"}
    for export in table:
        if export.parameters not in arrays:
            arrays[export.parameters] = f"as_{export.name}"
            lines.append(f"static const wick_parameter as_{export.name}[] = {{")
            lines += (f"    {_parameter(parameter, export)}," for parameter in export.parameters)
            lines.append("};")
    lines += ["", "const abi_export abi_exports[] = {"]
    for export in table:
        parameters = f"{arrays[export.parameters]}, {len(export.parameters)}"
        signature = f'{{"{export.name}", {parameters}, WICK_KIND_{export.result.kind.name}}}'
        lines.append(f"    {{{signature}, (void (*)(void)){export.name}}},")
    longest = max(len(export.parameters) for export in table)
    lines += [
        "};",
        f"const int64_t abi_export_count = {len(table)};",
        f'_Static_assert({longest} <= ABI_MAX_PARAMETERS, "an export has too many parameters for wick_invoke");',
    ]
    return "\n".join(lines) + "\n"


def files(headers: list[Header], notice: str) -> dict[str, str]:
    return {"native/abi/signatures.c": _text(headers, notice)}
