"""Writes the idiomatic Go form of each regular call, on the helpers in bindings/go/call.go.

A call that runs under modes or makes tensors is an op: it takes a scope, which keeps its error. A call that sets a
context's mode becomes a `Mode`. Any other is a method of its first argument, or else a function.
"""

import re
from dataclasses import dataclass, field, replace

from .calls import Call, Role, calls
from .emit_go_raw import PLAIN, is_returned
from .go_names import comment, exported, local, parameter_list, result_list, sentence, source
from .go_types import Types
from .model import Header, Kind, Parameter
from .wording import for_binding

BY_HAND = {"context_new", "context_copy"}
RENAMED = {
    "device_best": "BestDevice",
    "generator_default": "DefaultGenerator",
    "safetensors_load": "LoadSafetensors",
    "safetensors_save": "SaveSafetensors",
}
TENSORS = ("wick_tensor", "wick_operand")


@dataclass
class Form:
    """One Go function. A call with optional results has two: one that declines them, and one that asks."""

    call: Call
    results: list[Parameter]
    context: Parameter | None
    """The parameter that the scope supplies."""
    is_mode: bool
    is_op: bool
    receiver: Parameter | None = None
    owner: str = ""
    name: str = ""

    @property
    def arguments(self) -> list[Parameter]:
        return [each for each in self.call.arguments if each not in (self.context, self.receiver)]

    @property
    def returns_error(self) -> bool:
        """A tensor or other object from an op carries the error itself."""
        return not (self.is_op and self.results and all(each.owned for each in self.results))


def _shorten_receiver(form: Form) -> None:
    """Go names a receiver by its type's initial. One that the comment speaks of keeps its name."""
    old, initial, export = form.receiver, form.owner[0].lower(), form.call.export
    is_free = local(initial) == initial and all(each.name != initial for each in export.parameters)
    if old and is_free and f"`{old.name}`" not in export.doc:
        form.receiver = new = replace(old, name=initial)
        roles = tuple((new if each == old else each, role) for each, role in form.call.roles)
        form.call = replace(form.call, roles=roles)


def _form(call: Call, results: list[Parameter], types: Types) -> Form:
    context = next((each for each in call.export.parameters[:1] if each.type.declare() == "wick_context"), None)
    is_mode = bool(context) and call.name.startswith("context_set_") and not results
    is_op = not is_mode and (bool(context) or any(each.type.name in TENSORS for each in results))
    form, name = Form(call, results, context, is_mode, is_op), call.name
    first = next(iter(form.arguments), None)
    kind = first.type.name if first and not first.type.pointers and not first.optional else ""
    prefix = f"{kind.removeprefix('wick_')}_"
    if is_mode:
        name = name.replace("context_set_", "with_")
    elif context and name.startswith("context_"):
        form.owner, name = "Scope", f"{name.removeprefix('context_')}_mode"
    elif name.endswith("_new"):
        form.owner, name = "Scope" * is_op, f"new_{name.removesuffix('_new')}"
    elif (types.is_enum(kind) and name.startswith(prefix)) or (
        types.is_handle(kind) and types.of(kind).startswith("*") and not (is_op and kind in TENSORS)
    ):
        form.receiver, form.owner = first, types.spelled[kind]
        name = name if name in RENAMED else name.removeprefix(prefix)
        _shorten_receiver(form)
    elif is_op:
        form.owner = "Scope"
    asked = "And".join(exported(each.name) for each in results if each.optional)
    wanted = RENAMED.get(name, exported(name)) + (f"With{asked}" if asked else "")
    form.name = types.names.claim(form.owner, wanted, "Op")
    types.spelled.setdefault(call.export.name, f"{form.owner}.{form.name}".lstrip("."))
    return form


def _forms(call: Call, types: Types) -> list[Form]:
    required = [each for each in call.results if not each.optional]
    choices = [required, call.results] if required != call.results else [required]
    return [_form(call, results, types) for results in choices]


def _raw_type(name: str) -> str:
    return "*byte" if name == "char" else PLAIN.get(name, f"raw.{exported(name)}")


@dataclass
class Body:
    """The statements around the raw call. Those before it note any fault in `c`, so that it is not made."""

    form: Form
    types: Types
    before: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    assigned: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    returned: list[str] = field(default_factory=list)

    def _prepare(self, parameter: Parameter, expression: str) -> str:
        self.before.append(f"{local(parameter.name)}Raw := {expression}")
        return f"{local(parameter.name)}Raw"

    def _handle(self, parameter: Parameter, many: bool) -> str:
        name, kind = local(parameter.name), self.types.of(parameter.type.name)
        self.after.append(f"runtime.KeepAlive({name})")
        helper = "context" if kind == "*Scope" else "handle" if kind.startswith("*") else "operand"
        return self._prepare(parameter, f"{helper}{'s' * many}Of(&c, {name})")

    def _value(self, parameter: Parameter) -> str:
        name, passed = local(parameter.name), parameter.type
        if passed.kind == Kind.HANDLE:
            return self._handle(parameter, many=False)
        if passed.kind == Kind.TEXT:
            return self._prepare(parameter, f"c.{'optionalText' if parameter.optional else 'text'}({name})")
        if passed.name == "int32_t":
            return self._prepare(parameter, f"c.int32({name})")
        return name if self.types.of(passed.name) == _raw_type(passed.name) else f"{_raw_type(passed.name)}({name})"

    def _array(self, parameter: Parameter) -> str:
        elements = (
            self._handle(parameter, many=True) if parameter.type.element == Kind.HANDLE else local(parameter.name)
        )
        return f"arrayOf[{_raw_type(parameter.type.name)}]({elements})"

    def _count(self, length: str | None) -> str:
        return f"{local(length or '')}Raw"

    def _length(self, parameter: Parameter) -> None:
        first, *others = self.form.call.counted_by(parameter)
        count = self._prepare(parameter, f"len({local(first.name)})")
        for other in others:
            name = local(other.name)
            if first.optional:
                self.before += [f"if {count} == 0 {{", f"\t{count} = len({name})", "}"]
            self.before.append(f'c.checkLength("{name}", len({name}), {count}, {str(other.optional).lower()})')

    def _taken(self, kind: str, value: str) -> str:
        """A single result, as the caller gets it."""
        wanted = self.types.of_result(kind)
        if kind == "wick_number":
            return f"takeNumber({value})"
        if kind == "wick_context":
            return f"takeContext({value})"
        if self.types.is_handle(kind):
            return f"adopt[{wanted[1:]}](&c, {value})"
        if kind == "char":
            return f"goString({value})"
        return value if wanted == _raw_type(kind) else f"{wanted}({value})"

    def _result(self, parameter: Parameter) -> None:
        name, kind = f"{local(parameter.name)}Raw", parameter.type.name
        if parameter not in self.form.results:
            self.arguments.append("nil")
        elif parameter.length:
            self.before.append(f"{name} := make([]{_raw_type(kind)}, {self._count(parameter.length)})")
            self.arguments.append(f"arrayOf[{_raw_type(kind)}]({name})")
            each = f"func(r {_raw_type(kind)}) {self.types.of_result(kind)}"
            self.after += [f"{name}Each := {each} {{", f"\treturn {self._taken(kind, 'r')}", "}"]
            self.returned.append(f"convertAll({name}, {name}Each)")
        else:
            self.before.append(f"var {name} {_raw_type(kind)}")
            if is_returned(parameter):
                self.assigned.append(name)
            else:
                self.arguments.append(f"&{name}")
            self.returned.append(self._taken(kind, name))

    def lines(self) -> list[str]:
        form = self.form
        for parameter in form.call.having(Role.LENGTH):
            self._length(parameter)
        for parameter, role in form.call.roles:
            if parameter == form.context:
                self.arguments.append("c.context")
            elif role == Role.LENGTH:
                self.arguments.append(f"int64({self._count(parameter.name)})")
            elif role in (Role.VALUE, Role.ARRAY):
                self.arguments.append(self._value(parameter) if role == Role.VALUE else self._array(parameter))
            else:
                self._result(parameter)
        if any(each.type.name == "char" for each in form.results):
            # Text may belong to an argument, which must outlive the copy.
            self.after = [f"defer {line}" if "KeepAlive" in line else line for line in self.after]
        made = f"raw.{exported(form.call.name)}({', '.join(self.arguments)})"
        name = f'"{form.call.name}"'
        start = ["var c call", f"c.start(s, {name})"] if form.is_op or form.is_mode else [f"c := begin({name})"]
        returned = self.returned + ["c.err"] * form.returns_error
        return [
            *start,
            *self.before,
            "if c.err == nil {",
            f"\t{', '.join([*self.assigned, 'c.failure'])} = {made}",
            "}",
            "c.end()",
            *self.after,
            f"return {', '.join(returned)}",
        ]


def _doc(form: Form, types: Types) -> list[str]:
    export = form.call.export
    doc = types.translate(sentence(form.name, export.doc, "gives"))
    doc = re.sub(r"`([a-z][a-z0-9_]*)`", lambda match: local(match[1]), doc)
    doc = for_binding(doc, '""' if any(each.type.name == "char" for each in export.parameters) else "nil")
    notes = []
    optional = [local(each.name) for each in form.arguments if each.optional and each.type.kind != Kind.TEXT]
    if optional:
        notes.append(f"May be nil: {', '.join(optional)}.")
    if declined := [local(each.name) for each in form.call.results if each not in form.results]:
        notes.append(f"This form leaves out the {' and '.join(declined)}.")
    return comment(f"{doc}\n\n{' '.join(notes)} In C: {export.name}.")


def _function(form: Form, types: Types) -> list[str]:
    def declared(each: Parameter, is_last: bool = False) -> str:
        # An export's only array is variadic if it comes last.
        variadic = is_last and len(form.call.having(Role.ARRAY)) == 1
        marks = ("..." if variadic else "[]") if each.length else ""
        return f"{marks}{types.of(each.type.name, in_array=bool(each.length))}"

    parameters = [(local(each.name), declared(each, each == form.arguments[-1])) for each in form.arguments]
    receiver = "(s *Scope) " if form.owner else ""
    if form.receiver:
        receiver = f"({local(form.receiver.name)} {declared(form.receiver)}) "
        parameters = [("s", "*Scope")] * form.is_op + parameters
    results = [(local(each.name), "[]" * bool(each.length) + types.of_result(each.type.name)) for each in form.results]
    results += [("err", "error")] * form.returns_error
    body = Body(form, types).lines()
    if form.is_mode:
        results, body = [("", "Mode")], ["return func(s *Scope) error {", *(f"\t{line}" for line in body), "}"]
    head = f"func {receiver}{form.name}({parameter_list(parameters)}){result_list(results)} {{"
    return [*_doc(form, types), head, *(f"\t{line}" for line in body), "}"]


def files(headers: list[Header], notice: str) -> dict[str, str]:
    types = Types(headers)
    regular = [call for call in calls(headers) if call.name not in BY_HAND]
    forms = [form for call in regular for form in _forms(call, types)]
    functions = [_function(form, types) for form in forms]
    imports = ["import (", '\t"runtime"', "", '\t"wick/raw"', ")"]
    return {
        "bindings/go/calls_generated.go": source(notice, "wick", imports, functions),
        "bindings/go/types_generated.go": source(notice, "wick", ['import "strconv"'], types.declarations()),
    }
