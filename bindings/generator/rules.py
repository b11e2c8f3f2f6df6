"""The ABI's rules, which let every FFI call every export and every emitter know who owns what."""

from collections.abc import Iterator

from .model import AbiError, Alias, Callback, Constant, Declaration, Export, Function, Header, Kind, Parameter, Struct

INFALLIBLE_RESULTS = (Kind.VOID, Kind.INT32, Kind.INT64, Kind.TEXT)


def _is_state(parameter: Parameter) -> bool:
    """Whether it is a host's own pointer, which Wick only hands back."""
    return parameter.type.declare() == "void *" and not parameter.out and parameter.length is None


def _parameter_faults(parameter: Parameter, function: Function) -> Iterator[str]:
    kind, element = parameter.type.kind, parameter.type.element
    if kind == Kind.STRUCT:
        yield "is a struct passed by value"
    if kind != Kind.POINTER and (parameter.out or parameter.length):
        yield "is WICK_OUT or WICK_COUNT, but not a pointer"
    if kind == Kind.POINTER and not (parameter.out or parameter.length or _is_state(parameter)):
        is_one_struct = element == Kind.STRUCT and parameter.type.const
        if not is_one_struct:
            yield "is a pointer without WICK_OUT or WICK_COUNT"
    if parameter.out and parameter.type.const and parameter.type.pointers == 1:
        yield "is WICK_OUT, but points to const"
    if parameter.owned != (parameter.out and element == Kind.HANDLE):
        yield "must be WICK_OWNED if, and only if, it receives handles"
    if parameter.optional and not (parameter.type.pointers or kind in (Kind.HANDLE, Kind.CALLBACK)):
        yield "is WICK_OPTIONAL, but neither a pointer nor a handle"
    lengths = [other.name for other in function.parameters if other.type.kind == Kind.INT64]
    if parameter.length and parameter.length not in lengths:
        yield f"is counted by {parameter.length}, which is not an int64_t parameter"


def _export_faults(export: Export) -> Iterator[str]:
    parameters = export.parameters
    outputs = [parameter for parameter in parameters if parameter.out]
    if export.result.kind != Kind.ERROR:
        if export.result.kind not in INFALLIBLE_RESULTS:
            yield "must return wick_error *, or else nothing, a signed integer or text"
        if outputs or any(parameter.type.kind == Kind.HANDLE for parameter in parameters):
            yield "can be given a bad handle or result pointer, so it must return wick_error *"
    if outputs:
        tail = parameters[parameters.index(outputs[0]) :]
        if not all(late.out or late.name in (output.length for output in outputs) for late in tail):
            yield "must have its results last"
    for position, parameter in enumerate(parameters):
        after = [late for late in parameters[position:] if late.type.kind != Kind.CALLBACK]
        if parameter.type.kind == Kind.CALLBACK and not any(map(_is_state, after[:1])):
            yield f"must follow its callback {parameter.name} with a void * for the host's state"


def _faults(declaration: Declaration) -> Iterator[str]:
    prefix = "WICK_" if isinstance(declaration, Constant) else "wick_"
    if not declaration.name.startswith(prefix):
        yield f"must start with {prefix}"
    if not declaration.doc:
        yield "has no doc comment"
    if isinstance(declaration, Alias):
        # A type's own comment may explain all its constants.
        yield from (f"has {c.name}, which lacks WICK_" for c in declaration.constants if not c.name.startswith("WICK_"))
    if isinstance(declaration, Struct):
        yield from (f"has no doc comment on {field.name}" for field in declaration.fields if not field.doc)
    if isinstance(declaration, Function):
        for parameter in declaration.parameters:
            yield from (f"takes {parameter.name}, which {f}" for f in _parameter_faults(parameter, declaration))
    if isinstance(declaration, Callback) and not any(map(_is_state, declaration.parameters)):
        yield "must take a void * for the host's state"
    if isinstance(declaration, Export):
        yield from _export_faults(declaration)


def check(headers: list[Header]) -> None:
    """Raises an error that lists every broken rule."""
    faults = [f"{header.where}: the header has no @file comment" for header in headers if not header.doc]
    for header in headers:
        for declaration in header.declarations:
            faults += (f"{declaration.where}: {declaration.name} {fault}" for fault in _faults(declaration))
    if faults:
        raise AbiError("\n".join(faults))
