"""Writes the safe Rust function for one regular call."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .calls import Call, Role
from .model import Kind, Parameter
from .rust_names import Names, is_absence, is_enum
from .rust_text import doc, identifier
from .wording import for_binding, mentions_bare

PATH = re.compile(r"(\w+_)?(path|file|directory|folder)")


@dataclass(frozen=True)
class Form:
    """How an argument is taken and passed. In the two expressions, `$` is its name."""

    type: str
    passed: str = "$.raw()"
    prepared: str = ""
    """What shadows it first, and lives until the call ends."""


def _is_plain(parameter: Parameter, names: Names) -> bool:
    """Whether Rust and C have it alike."""
    alias = names.aliases.get(parameter.type.name)
    if not alias:
        return parameter.type.name != "char"
    return alias.target.kind not in (Kind.BOOL, Kind.HANDLE) and not is_enum(alias) and not alias.is_flags


def _value(parameter: Parameter, names: Names) -> Form:
    name, optional, alias = names.of(parameter), parameter.optional, names.aliases.get(parameter.type.name)
    if parameter.type.kind == Kind.TEXT:
        is_path = PATH.fullmatch(parameter.name)
        if optional:
            return Form(f"Option<&{'Path' if is_path else 'str'}>", prepared="$.map(abi::text).transpose()?")
        if is_path:
            return Form("impl AsRef<Path>", prepared="abi::text($.as_ref())?")
        return Form("&str", prepared="abi::text($)?")
    if name == "Operand":
        if optional:
            return Form("Option<&dyn Operand>", prepared="$.map(Lend::lend).transpose()?")
        return Form("impl Operand", prepared="$.lend()?")
    if name == "Number":
        if optional:
            return Form("Option<Number>", prepared="$.as_ref().map(Lend::lend).transpose()?")
        return Form("impl Into<Number>", prepared="Lend::lend(&$.into())?")
    if parameter.type.kind == Kind.HANDLE:
        return Form(f"Option<&{name}>" if optional else f"&{name}")
    if alias and name in ("DType", "Device") and any(map(is_absence, alias.constants)):
        return Form(f"impl Into<Option<{name}>>", prepared="$.into()")
    return Form(name, "$" if _is_plain(parameter, names) else "$.raw()")


def _array(parameter: Parameter, names: Names) -> Form:
    name, optional = names.of(parameter), parameter.optional
    element, convert = name, "abi::raws"
    if name in ("Operand", "Number"):
        element, convert = "&dyn Operand" if name == "Operand" else name, "abi::lend_all"
    elif parameter.type.element == Kind.HANDLE:
        element = f"Option<&{name}>" if optional else f"impl Borrow<{name}>"
        convert = "abi::raws" if optional else f"abi::handles::<{name}>"
    fallible = convert == "abi::lend_all"
    plain = _is_plain(parameter, names)
    if optional:
        prepared = "" if plain else f"$.map({convert}){'.transpose()?' if fallible else ''}"
        return Form(f"Option<&[{element}]>", f"abi::pointer(${'' if plain else '.as_deref()'})", prepared)
    return Form(f"&[{element}]", "$.as_ptr()", "" if plain else f"{convert}($){'?' if fallible else ''}")


def _result_type(call: Call, parameter: Parameter, names: Names) -> str:
    name = names.of(parameter).replace("Operand", "Handle")
    name = f"Option<{name}>" if call.may_omit(parameter) else name
    return f"Vec<{name}>" if parameter.length else name


def _length(call: Call, length: Parameter) -> str:
    arrays = [(each, identifier(each.name)) for each in call.counted_by(length)]
    if len(arrays) == 1 and not arrays[0][0].optional:
        return f"{arrays[0][1]}.len()"
    given = (
        f'("{a.name}", {f"{name}.map(<[_]>::len)" if a.optional else f"Some({name}.len())"})' for a, name in arrays
    )
    return f'abi::common_length("{call.name}", &[{", ".join(given)}])?'


def _tuple(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"({', '.join(items)})"


def _function(call: Call, names: Names, name: str, results: list[Parameter]) -> Iterator[str]:
    place = names.places[call]
    taken, passed = [], []
    steps = [f"let {identifier(each.name)} = {_length(call, each)};" for each in call.having(Role.LENGTH)]
    for parameter, role in call.roles:
        own = identifier(parameter.name)
        if parameter == place.receiver:
            taken.append("&self" if parameter.type.kind == Kind.HANDLE else "self")
            passed.append("self.raw()")
        elif role == Role.MODES:
            passed.append("context::modes()")
        elif role == Role.LENGTH:
            passed.append(f"{own} as i64")
        elif role in (Role.VALUE, Role.ARRAY):
            form = (_value if role == Role.VALUE else _array)(parameter, names)
            taken.append(f"{own}: {form.type}")
            steps += [f"let {own} = {form.prepared.replace('$', own)};"] if form.prepared else []
            passed.append(form.passed.replace("$", own))
        elif parameter not in results:
            passed.append("std::ptr::null_mut()")
        else:
            zero = "std::ptr::null()" if parameter.type.element == Kind.TEXT else "Default::default()"
            count = identifier(parameter.length) if parameter.length else ""
            steps.append(f"let mut {own} = {f'vec![{zero}; {count}]' if count else zero};")
            passed.append(f"{own}.as_mut_ptr()" if count else f"&mut {own}")

    checked = f"abi::check(sys::{call.export.name}({', '.join(passed)}))"
    adopted = [f"abi::{'adopt_all' if r.length else 'adopt'}({identifier(r.name)})" for r in results]
    if len(results) > 1:
        # All are adopted before any can fail, so that none leaks.
        parts = _tuple([f"given.{index}?" for index in range(len(results))])
        steps += [f"let given = unsafe {{ {checked}?; {_tuple(adopted)} }};", f"Ok({parts})"]
    else:
        steps.append(f"unsafe {{ {'?; '.join([checked, *adopted])} }}")
    returned = _tuple([_result_type(call, each, names) for each in results])
    yield from (f'#[doc(alias = "{call.export.name}")]', "#[inline]")
    yield f"pub fn {name}({', '.join(taken)}) -> Result<{returned}> {{"
    yield from (f"    {step}" for step in steps)
    yield "}"


def _doc(call: Call, names: Names, results: list[Parameter], indent: str) -> list[str]:
    receiver = names.places[call].receiver
    own = receiver.name if receiver else ""
    text = for_binding(call.export.doc, "`None`")
    notes = []
    if mentions_bare(text, own):
        notes.append(f"Here {own} is `self`.")
    if len(results) > 1:
        notes.append(f"Returns `{_tuple([each.name for each in results])}`.")
    if any(map(call.may_omit, results)):
        notes.append("What is absent is `None`.")
    return doc(f"{text}\n\n{' '.join(notes)}", indent, lambda code: "`self`" if code == own else names.mention(code))


def functions(call: Call, names: Names, indent: str) -> Iterator[str]:
    """Optional results may cost something, so a second function gives them."""
    name = names.places[call].name
    required = [each for each in call.results if not each.optional] or call.results
    extra = [each.name for each in call.results if each not in required]
    longer = f"{name.rstrip('_')}_with_{'_and_'.join(extra)}"
    for own, results in [(name, required), *([(longer, call.results)] if extra else [])]:
        yield from _doc(call, names, results, indent)
        if len(results) < len(call.results):
            yield from (f"{indent}///", *doc(f"Only `{longer}` gives `{'`, `'.join(extra)}`.", indent))
        yield from (indent + line for line in _function(call, names, own, results))
