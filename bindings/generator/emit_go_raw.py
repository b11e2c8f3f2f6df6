"""Writes Go's package raw: every type, constant and export.

A Go variable whose address goes to C is moved to the heap. So each export is called through a small C function that
keeps the single results on C's stack and returns them in a struct.
"""

from collections.abc import Iterator

from .go_names import comment, exported, local, parameter_list, result_list, sentence, source
from .model import Alias, Callback, Constant, Declaration, Export, Header, Kind, Parameter, Struct, Type, exports

PLAIN = {
    "char": "byte",
    "double": "float64",
    "float": "float32",
    "wick_bool": "bool",
    **{f"{sign}int{bits}_t": f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)},
}


def go_type(passed: Type) -> str:
    if passed.name == "void":
        return "*" * (passed.pointers - 1) + "unsafe.Pointer"
    return "*" * passed.pointers + PLAIN.get(passed.name, exported(passed.name))


def is_returned(parameter: Parameter) -> bool:
    """An optional result stays a pointer, so that the caller can decline it."""
    return parameter.out and parameter.length is None and not parameter.optional


def _pointee(pointer: Type) -> Type:
    return Type(pointer.name, pointer.const, pointer.pointers - 1, pointer.element, Kind.VOID)


def _is_state(parameter: Parameter, export: Export) -> bool:
    position = export.parameters.index(parameter)
    follows_callback = position > 0 and export.parameters[position - 1].type.kind == Kind.CALLBACK
    return follows_callback and parameter.type.name == "void"


def _crossing(parameter: Parameter, export: Export) -> tuple[str, str, str]:
    """The parameter's type in Go and in the C function, and the expression that takes it from one to the other."""
    passed, name = parameter.type, local(parameter.name)
    if _is_state(parameter, export):
        return "uintptr", "uintptr_t", f"C.uintptr_t({name})"
    if passed.name == "void" and passed.pointers == 1:
        # Counted bytes hold no pointers, and cgo would look for some at each call.
        if parameter.length:
            return "unsafe.Pointer", "char *", f"(*C.char)({name})"
        return "unsafe.Pointer", passed.declare(), name
    if passed.pointers:
        element = "*" * (passed.pointers - 1) + "unsafe.Pointer"
        target = element if passed.name == "void" else f"{'*' * passed.pointers}C.{passed.name}"
        return go_type(passed), passed.declare(), f"({target})(unsafe.Pointer({name}))"
    if passed.kind == Kind.BOOL:
        return "bool", "_Bool", f"C._Bool({name})"
    return go_type(passed), passed.name, f"C.{passed.name}({name})"


def _from_c(value: Type, expression: str) -> str:
    if value.pointers:
        return expression if value.name == "void" else f"({go_type(value)})(unsafe.Pointer({expression}))"
    if value.kind == Kind.STRUCT:
        return f"*(*{go_type(value)})(unsafe.Pointer(&{expression}))"
    return f"{expression} != 0" if value.kind == Kind.BOOL else f"{go_type(value)}({expression})"


def _returned(export: Export) -> list[Type]:
    return [_pointee(each.type) for each in export.parameters if is_returned(each)]


def _struct_name(results: list[Type]) -> str:
    words = (f"{'const_' * each.const}{each.name.removeprefix('wick_')}{'_p' * each.pointers}" for each in results)
    return f"gives_{'_'.join(words)}"


def _struct(results: list[Type]) -> str:
    fields = "".join(f" {each.declare(f'v{i}')};" for i, each in enumerate(results))
    return f"typedef struct {{ wick_error *error;{fields} }} {_struct_name(results)};"


def _shim(export: Export) -> str:
    parameters: list[str] = []
    arguments: list[str] = []
    for each in export.parameters:
        if is_returned(each):
            arguments.append(f"&r.v{len(arguments) - len(parameters)}")
        else:
            arguments.append(f"{'(void *)' * _is_state(each, export)}a{len(parameters)}")
            parameters.append(f"{_crossing(each, export)[1]} a{len(parameters)}".replace("* ", "*"))
    head, call = f"go_{export.name}({', '.join(parameters) or 'void'})", f"{export.name}({', '.join(arguments)})"
    if results := _returned(export):
        gives = _struct_name(results)
        return f"static {gives} {head} {{ {gives} r = {{0}}; r.error = {call}; return r; }}"
    return f"static {export.result.declare(head)} {{ {'return ' * (export.result.kind != Kind.VOID)}{call}; }}"


def _function(export: Export) -> list[str]:
    given = [(local(each.name), _crossing(each, export)) for each in export.parameters if not is_returned(each)]
    results = [(local(each.name), go_type(_pointee(each.type))) for each in export.parameters if is_returned(each)]
    call = f"C.go_{export.name}({', '.join(crossing[2] for _, crossing in given)})"
    if results:
        values = [_from_c(each, f"r.v{i}") for i, each in enumerate(_returned(export))]
        body = [f"r := {call}", f"return {', '.join(values)}, {_from_c(export.result, 'r.error')}"]
    else:
        body = [call if export.result.kind == Kind.VOID else f"return {_from_c(export.result, call)}"]
    if export.result.kind != Kind.VOID:
        results.append(("err", go_type(export.result)))
    name, parameters = exported(export.name), parameter_list([(name, crossing[0]) for name, crossing in given])
    head = f"func {name}({parameters}){result_list(results)} {{"
    return [f"// {name} calls {export.name}.", head, *(f"\t{line}" for line in body), "}"]


def _constant(constant: Constant, taken: set[str], typed: str = "") -> list[str]:
    name = constant.name.removeprefix("WICK_")
    if name in taken or not name[0].isalpha():
        name = constant.name
    return [*comment(f"{name} is {constant.name}. {constant.doc}"), f"const {name}{typed} = {constant.value}"]


def _fields(struct: Struct) -> list[str]:
    fields = [("_", "structs.HostLayout")] + [(exported(each.name), go_type(each.type)) for each in struct.fields]
    width = max(len(name) for name, _ in fields)
    return [f"\t{name:{width}} {kind}" for name, kind in fields]


def _declarations(entry: Declaration, taken: set[str]) -> Iterator[list[str]]:
    name = exported(entry.name)
    doc = comment(sentence(name, entry.doc, "is"))
    if isinstance(entry, Export):
        yield _function(entry)
    elif isinstance(entry, Constant):
        yield _constant(entry, taken)
    elif isinstance(entry, Callback):
        yield [f"// {name} is the address of a C function of the type {entry.name}.", f"type {name} = unsafe.Pointer"]
    elif isinstance(entry, Struct):
        yield [*doc, f"type {name} struct {{", *_fields(entry), "}"]
        if entry.fields:
            yield [f"var _ [C.sizeof_{entry.name}]byte = [unsafe.Sizeof({name}{{}})]byte{{}}"]
    elif isinstance(entry, Alias) and entry.name not in PLAIN:
        # C lets one kind of handle stand for another, and Wick checks it.
        yield [
            *doc,
            f"type {name} {'= ' * (entry.target.kind == Kind.HANDLE and name != 'Handle')}{go_type(entry.target)}",
        ]
        yield from (_constant(each, taken, f" {name}") for each in entry.constants)


def files(headers: list[Header], notice: str) -> dict[str, str]:
    structs = sorted({_struct(results) for export in exports(headers) if (results := _returned(export))})
    shims = [_shim(export) for export in exports(headers)]
    head = ["/*", "#cgo pkg-config: wick", "#include <wick/wick.h>", "", *structs, "", *shims, "*/", 'import "C"']
    head += ["", "import (", '\t"structs"', '\t"unsafe"', ")"]
    entries = [entry for header in headers for entry in header.declarations]
    taken = {"C"} | {exported(entry.name) for entry in entries if not isinstance(entry, Constant)}
    declarations = (lines for entry in entries for lines in _declarations(entry, taken))
    return {"bindings/go/raw/raw_generated.go": source(notice, "raw", head, declarations)}
