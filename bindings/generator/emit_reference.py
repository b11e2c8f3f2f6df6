"""Writes the API reference."""

from collections.abc import Iterable, Iterator

from .model import Alias, Callback, Constant, Declaration, Export, Function, Header, Parameter, Struct

WIDTH = 110

INTRODUCTION = """\
Include `<wick/wick.h>` and link `libwick`. Parameters carry these annotations, which are empty macros:

| annotation | meaning |
| --- | --- |
| `WICK_OUT` | The callee writes through this pointer. |
| `WICK_OWNED` | The caller must release the handle written here. |
| `WICK_OPTIONAL` | May be NULL, or the handle 0. |
| `WICK_COUNT(length)` | Points to `length` elements; may be NULL when that is 0. |
"""


def _table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    cells = (
        [cell.replace("\n", " ").replace("|", r"\|") for cell in row]
        for row in (headings, ("---",) * len(headings), *rows)
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _code(text: str) -> str:
    return f"```c\n{text};\n```"


def _prose(doc: str) -> str:
    """Keeps a formula such as `a * b * c` from being read as emphasis."""
    spans = doc.split("`")
    return "`".join(span if position % 2 else span.replace("*", r"\*") for position, span in enumerate(spans))


def _parameter(parameter: Parameter) -> str:
    marks = {
        "WICK_OUT": parameter.out,
        "WICK_OWNED": parameter.owned,
        "WICK_OPTIONAL": parameter.optional,
        f"WICK_COUNT({parameter.length})": parameter.length,
    }
    return " ".join([*(mark for mark, present in marks.items() if present), parameter.type.declare(parameter.name)])


def _prototype(start: str, function: Function) -> str:
    parameters = [_parameter(parameter) for parameter in function.parameters] or ["void"]
    line = f"{start}({', '.join(parameters)})"
    return _code(line if len(line) <= WIDTH else f"{start}(\n    " + ",\n    ".join(parameters) + ")")


def _blocks(entry: Declaration) -> Iterator[str]:
    yield f"### {entry.name}"
    yield _prose(entry.doc)
    match entry:
        case Export():
            yield _prototype(entry.result.declare(entry.name), entry)
        case Callback():
            yield _prototype(f"typedef {entry.result.declare(f'(*{entry.name})')}", entry)
        case Constant():
            yield _code(f"enum {{ {entry.name} = {entry.value} }}")
        case Alias():
            yield _code(f"typedef {entry.target.declare(entry.name)}")
            if entry.constants:
                rows = ((f"`{item.name}`", str(item.value), _prose(item.doc)) for item in entry.constants)
                yield _table(("constant", "value", "meaning"), rows)
        case Struct(fields=()):
            yield _code(f"typedef struct {entry.name} {entry.name}")
        case Struct():
            fields = ((f"`{field.type.declare(field.name)}`", _prose(field.doc)) for field in entry.fields)
            yield _table(("field", "meaning"), fields)


def _text(headers: list[Header], notice: str) -> str:
    contents = ((f"[{h.name}](#{h.name.replace('.', '')})", _prose(h.doc.partition(".")[0]) + ".") for h in headers)
    blocks = [f"<!-- {notice} -->", "# The C API", INTRODUCTION.strip(), _table(("header", "topic"), contents)]
    for header in headers:
        blocks += [f"## {header.name}", _prose(header.doc)]
        blocks += (block for entry in header.declarations for block in _blocks(entry))
    return "\n\n".join(blocks) + "\n"


def files(headers: list[Header], notice: str) -> dict[str, str]:
    return {"docs/api.md": _text(headers, notice)}
