"""Parses the public headers into the model."""

import os
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from pycparser import c_ast, c_parser

from .comments import Comments
from .model import (
    AbiError,
    Alias,
    Callback,
    Constant,
    Declaration,
    Export,
    Field,
    Header,
    Kind,
    Parameter,
    Struct,
    Type,
)

FIXED_WIDTH = {"int32_t": Kind.INT32, "uint32_t": Kind.UINT32, "int64_t": Kind.INT64, "uint64_t": Kind.UINT64}
ROOT_KINDS = {"wick_bool": Kind.BOOL, "wick_handle": Kind.HANDLE}
POINTER_KINDS = {"char": Kind.TEXT, "wick_error": Kind.ERROR}

# _Alignas is the one specifier that carries an expression, so the annotations reach the syntax tree through it.
MACROS = [
    "WICK_API=_Alignas(api)",
    "WICK_OUT=_Alignas(out)",
    "WICK_OWNED=_Alignas(owned)",
    "WICK_OPTIONAL=_Alignas(optional)",
    "WICK_COUNT(length)=_Alignas(count(length))",
]


def _parse(paths: list[Path]) -> c_ast.FileAST:
    with tempfile.TemporaryDirectory() as system:
        # The system's own header is full of compiler extensions. The parser only needs to know that these are types.
        names = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)]
        Path(system, "stdint.h").write_text(f"typedef int {', '.join(names)};\n", encoding="utf-8")
        options = ["-E", "-x", "c", "-nostdinc", f"-I{system}", *(f"-D{macro}" for macro in MACROS)]
        source = "".join(f'#include "{path}"\n' for path in paths)
        done = subprocess.run([os.environ.get("CC", "cc"), *options, "-"], input=source, capture_output=True, text=True)
    if done.returncode:
        raise AbiError(done.stderr.strip())
    try:
        return c_parser.CParser().parse(done.stdout)
    except c_parser.ParseError as error:
        raise AbiError(str(error)) from error


def _line(node: c_ast.Node) -> int:
    return int(node.coord.line) if node.coord else 0


def _where(node: c_ast.Node) -> str:
    return f"{Path(node.coord.file).name}:{_line(node)}" if node.coord else "a declaration"


def _annotations(declaration: c_ast.Decl) -> dict[str, str]:
    """Maps each annotation's name to its argument, or to "" if it takes none."""
    found = {}
    for specifier in declaration.align:
        mark = specifier.alignment
        if isinstance(mark, c_ast.FuncCall):
            found[mark.name.name] = getattr(mark.args.exprs[0], "name", "an expression")
        else:
            found[mark.name] = ""
    return found


def _integer(node: c_ast.Node | None, where: str) -> int:
    if isinstance(node, c_ast.UnaryOp) and node.op == "-":
        return -_integer(node.expr, where)
    if isinstance(node, c_ast.Constant) and node.type == "int":
        return int(node.value, 0)
    raise AbiError(f"{where}: a constant needs an explicit integer literal, so that its value never moves")


class _Reader:
    """Turns top-level nodes into declarations, remembering the kind of each typedef for those that follow."""

    def __init__(self) -> None:
        self._kinds = {"void": Kind.VOID, "double": Kind.DOUBLE, **FIXED_WIDTH}

    def add(self, node: c_ast.Node, comments: Comments, declarations: list[Declaration]) -> None:
        if isinstance(node, c_ast.Typedef):
            declarations.append(self._typedef(node, comments))
        elif isinstance(node, c_ast.Decl) and isinstance(node.type, c_ast.Enum):
            constants = tuple(
                Constant(item.name, comments.beside(_line(item)), _where(item), _integer(item.value, _where(item)))
                for item in node.type.values.enumerators
            )
            last = declarations[-1] if declarations else None
            if isinstance(last, Alias) and not last.constants:
                declarations[-1] = replace(last, constants=constants)
            else:
                declarations.extend(constants)
        elif isinstance(node, c_ast.Decl) and isinstance(node.type, c_ast.FuncDecl):
            if "api" not in _annotations(node):
                raise AbiError(f"{_where(node)}: {node.name} lacks WICK_API")
            doc = comments.before(_line(node))
            declarations.append(Export(node.name, doc, _where(node), *self._signature(node.type)))
        else:
            raise AbiError(f"{_where(node)}: a header holds only exported functions, typedefs and constants")

    def _typedef(self, node: c_ast.Typedef, comments: Comments) -> Declaration:
        inner = node.type.type
        # A struct's name comes after its fields, and its comment before them.
        line = _line(inner if isinstance(inner, c_ast.Struct) else node)
        common = (node.name, comments.before(line), _where(node))
        if isinstance(inner, c_ast.FuncDecl):
            self._kinds[node.name] = Kind.CALLBACK
            return Callback(*common, *self._signature(inner))
        if isinstance(inner, c_ast.Struct):
            self._kinds[node.name] = Kind.STRUCT
            return Struct(*common, tuple(self._field(field, comments) for field in inner.decls or ()))
        if node.name in ROOT_KINDS:
            target = Type(inner.names[0], False, 0, ROOT_KINDS[node.name], Kind.VOID)
        else:
            target = self._type(node.type)
        self._kinds[node.name] = target.kind
        return Alias(*common, target)

    def _field(self, node: c_ast.Decl, comments: Comments) -> Field:
        if node.bitsize:
            raise AbiError(f"{_where(node)}: a bit field has no portable layout")
        return Field(node.name, comments.beside(_line(node)), _where(node), self._type(node.type))

    def _signature(self, function: c_ast.FuncDecl) -> tuple[Type, tuple[Parameter, ...]]:
        if function.args is None:
            raise AbiError(f"{_where(function)}: write (void) for no parameters")
        parameters = []
        for node in function.args.params:
            if isinstance(node, c_ast.EllipsisParam):
                raise AbiError(f"{_where(function)}: not every FFI can pass varargs")
            if isinstance(node, c_ast.Decl):
                marks = _annotations(node)
                flags = ("out" in marks, "owned" in marks, "optional" in marks)
                parameters.append(Parameter(node.name, self._type(node.type), *flags, marks.get("count")))
            elif not isinstance(node, c_ast.Typename) or self._type(node.type).kind != Kind.VOID:
                raise AbiError(f"{_where(function)}: every parameter needs a type and a name")
        return self._type(function.type), tuple(parameters)

    def _type(self, node: c_ast.Node) -> Type:
        where, pointers = _where(node), 0
        while isinstance(node, c_ast.PtrDecl):
            node, pointers = node.type, pointers + 1
        if not isinstance(node, c_ast.TypeDecl) or not isinstance(node.type, c_ast.IdentifierType):
            raise AbiError(f"{where}: use a named type or a pointer to one, not an array, an enum or a union")
        name = " ".join(node.type.names)
        kind = self._kind(name, pointers, where)
        element = self._kind(name, pointers - 1, where) if kind == Kind.POINTER else Kind.VOID
        return Type(name, "const" in node.quals, pointers, kind, element)

    def _kind(self, name: str, pointers: int, where: str) -> Kind:
        if pointers == 1 and name in POINTER_KINDS:
            return POINTER_KINDS[name]
        if pointers:
            return Kind.POINTER
        if name not in self._kinds:
            raise AbiError(f"{where}: {name} is not one of the ABI's fixed-width types")
        return self._kinds[name]


def read(folder: Path) -> list[Header]:
    """Reads the headers in `folder`, each after those that it needs."""
    reader, found = _Reader(), dict[Path, list[Declaration]]()
    comments = {path: Comments(path) for path in sorted(folder.glob("*.h")) if path.name != "wick.h"}
    for node in _parse(list(comments)).ext:
        path = Path(node.coord.file)
        if path in comments:
            reader.add(node, comments[path], found.setdefault(path, []))
    if empty := [path.name for path in comments if path not in found]:
        raise AbiError(f"nothing is declared in {', '.join(empty)}")
    return [Header(path.name, comments[path].of_file(), f"{path.name}:1", tuple(found[path])) for path in found]
