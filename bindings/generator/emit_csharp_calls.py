"""Writes the idiomatic .NET form of each regular call: a method, a constructor or a property, with its XML docs."""

from . import csharp_defaults as defaults
from .calls import Call, calls
from .csharp_method import OPERANDS, Method
from .csharp_names import FOLDER, block, camel, enum_members, is_enum, place, source, spaced, type_name, xml
from .model import Header, Parameter, aliases
from .wording import for_binding, mentions_bare

BY_HAND = {"set_requires_grad", "remove_hook"}
HEADS = {
    "Autograd": "static unsafe partial class",
    "Device": "readonly unsafe partial record struct",
    "Modes": "static unsafe partial class",
    "Runtime": "static unsafe partial class",
}


class _Writer:
    def __init__(self, headers: list[Header]) -> None:
        enums = [alias for alias in aliases(headers) if is_enum(alias)]
        self.calls = {call.name: call for call in calls(headers) if call.name not in BY_HAND}
        self._enums = {alias.name for alias in enums}
        self._names = {call.export.name: place(call)[1] for call in self.calls.values()}
        self._names |= {"WICK_DTYPE_AUTO": "null", "WICK_DEVICE_AUTO": "null"}
        for alias in enums:
            self._names |= {c: f"{type_name(alias.name)}.{name}" for c, name in enum_members(alias).items()}

    def _docs(self, call: Call, given: list[Parameter]) -> list[str]:
        names = {each.name: camel(each.name).lstrip("@") for each in given}
        own = call.receiver.name if call.receiver and call.receiver not in given else ""
        text = for_binding(call.export.doc, "`null`")
        if mentions_bare(text, own):
            text += f" Here {own} is `this`."

        def code(word: str) -> str:
            word = "this" if word == own else word
            return f'<paramref name="{names[word]}"/>' if word in names else f"<c>{self._names.get(word, word)}</c>"

        lines = [f"/// <summary>{xml(text, code)}</summary>"]
        for each in given:
            if each.name == "dims" and defaults.default(call, each):
                lines.append('/// <param name="dims">The dimensions to reduce; all if there are none.</param>')
            elif each.name in defaults.NOTES and defaults.default(call, each):
                lines.append(f'/// <param name="{names[each.name]}">{defaults.NOTES[each.name]}</param>')
        return lines

    def _method(self, call: Call) -> Method:
        home, first = place(call)[0], next(iter(call.arguments), None)
        is_own = first and not first.optional and not first.length and type_name(first.type.name) == home
        return Method(call, self._enums, first if is_own else None)

    def _forward(self, method: Method, name: str, static: str, single: Parameter | None, first: list[str]) -> list[str]:
        """An overload that passes its arguments on, after `first`."""
        passed = [*first, *("[dim]" if each == single else camel(each.name) for each in method.given)]
        head = f"public {static}{method.result_type} {name}({method.parameters(single)})"
        docs = self._docs(method.call, [each for each in method.given if each != single])
        return [*docs, f"{head} => {name}({', '.join(passed)});"]

    def _with_array(self, method: Method, name: str, static: str) -> list[str]:
        """The overload for languages that know `params` only of arrays, as C# 12 and F# do."""
        *first, last = (camel(each.name) for each in method.given)
        before, _, span = method.parameters().rpartition("params ")
        element = span.partition("<")[2].rpartition(">")[0]
        head = f"public {static}{method.result_type} {name}({before}params {element}[] {last})"
        passed = ", ".join([*first, f"new ReadOnlySpan<{element}>({last})"])
        return [*self._docs(method.call, method.given), f"{head} => {name}({passed});"]

    def _property(self, method: Method, name: str, static: str) -> list[str]:
        accessors = block("get", method.body())
        if setter := defaults.PROPERTIES[method.call.name]:
            setting = self._method(self.calls[setter])
            own = camel(setting.given[0].name)
            accessors += block("set", [*([] if own == "value" else [f"var {own} = value;"]), *setting.body()])
        return [*self._docs(method.call, []), *block(f"public {static}{method.result_type} {name}", accessors)]

    def members(self, call: Call) -> list[list[str]]:
        (home, name), method = place(call), self._method(call)
        static = "" if method.receiver else "static "
        docs = self._docs(call, method.given)
        if call.name in defaults.PROPERTIES.values():
            return []
        if call.name in defaults.PROPERTIES:
            return [self._property(method, name, static)]
        if name == home:
            return [[*docs, *block(f"public {home}({method.parameters()})", method.body(constructs=True))]]
        found = [[*docs, *block(f"public {static}{method.result_type} {name}({method.parameters()})", method.body())]]
        if call.receiver and call.receiver.type.name == OPERANDS[0]:
            found.append(self._forward(Method(call, self._enums, call.receiver), name, "", None, ["this"]))
        if method.rest:
            found.append(self._with_array(method, name, static))
        dims = next((each for each in method.given[:-1] if each.name == "dims" and each.length), None)
        if dims and all(each.name != "dim" for each in method.given):
            found.append(self._forward(method, name, static, dims, []))
        return found


def files(headers: list[Header], notice: str) -> dict[str, str]:
    writer = _Writer(headers)
    homes: dict[str, list[list[str]]] = {}
    for call in writer.calls.values():
        homes.setdefault(place(call)[0], []).extend(writer.members(call))
    classes = [
        block(f"public {HEADS.get(home, 'sealed unsafe partial class')} {home}", spaced(members))
        for home, members in sorted(homes.items())
    ]
    preamble = ["#pragma warning disable CS1573 // Only some parameters need a note.", "using Wick.Interop;", ""]
    return {f"{FOLDER}/Calls.g.cs": source(notice, [*preamble, "namespace Wick;"], classes)}
