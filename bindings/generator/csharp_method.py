"""Turns one regular call into a C# method's signature and body."""

from . import csharp_defaults as defaults
from .calls import Call, Role
from .csharp_names import SCALARS, block, camel, pascal, type_name
from .model import Kind, Parameter

OPERANDS = ("wick_operand", "wick_number")


class Method:
    """The names that it gives its own variables end in an underscore, which no parameter's does."""

    def __init__(self, call: Call, enums: set[str], receiver: Parameter | None) -> None:
        self.call, self.receiver, self._enums = call, receiver, enums
        self.given = [each for each in call.arguments if each != receiver]
        self._before: list[str] = []
        self._pins: list[str] = []
        self._after: list[str] = []
        self._passed = [self._pass(parameter, role) for parameter, role in call.roles]

    def _element(self, parameter: Parameter) -> str:
        """The C# type of a value, or of each of an array's elements."""
        name, kind = parameter.type.name, _kind(parameter)
        if name == "wick_operand" and parameter.out:
            return "Tensor"
        if kind == Kind.HANDLE or name == "wick_device" or name in self._enums:
            return type_name(name)
        return {Kind.BOOL: "bool", Kind.TEXT: "string"}.get(kind) or SCALARS[kind]

    def _type(self, parameter: Parameter) -> str:
        element = self._element(parameter)
        if parameter.out:
            return element + "?" * self.call.may_omit(parameter) + "[]" * bool(parameter.length)
        is_nullable = parameter.optional and _kind(parameter) in (Kind.HANDLE, Kind.TEXT)
        if (is_nullable and parameter.type.name not in OPERANDS) or defaults.may_be_auto(self.call, parameter):
            element += "?"
        return f"ReadOnlySpan<{element}>" if parameter.length else element

    def _name(self, parameter: Parameter) -> str:
        return "this" if parameter == self.receiver else camel(parameter.name)

    def _pass_value(self, parameter: Parameter) -> str:
        name, own, kind = self._name(parameter), _own(parameter), parameter.type.kind
        if parameter.type.name in OPERANDS:
            # Checks come first, so that nothing throws while a number's handle is open.
            self._before[:0] = [] if parameter.optional else [f"{name}.ThrowIfAbsent(nameof({name}));"]
            self._before.append(f"OpenOperand {own} = {name}.Open();")
            self._after.append(f"{own}.Close();")
            return f"{own}.Handle"
        if kind == Kind.HANDLE:
            self._after.append(f"GC.KeepAlive({name});")
            if parameter.optional:
                return f"{name}?.Handle ?? 0"
            self._before[:0] = [] if name == "this" else [f"ArgumentNullException.ThrowIfNull({name});"]
            return f"{name}.Handle"
        if kind == Kind.TEXT:
            encode = "EncodeOrNull" if parameter.optional else "Encode"
            self._before.insert(0, f"byte[]? {own}text = Utf8.{encode}({name});")
            self._pins.append(f"fixed (byte* {own} = {own}text)")
            return own
        is_auto = defaults.may_be_auto(self.call, parameter)
        if parameter.type.name == "wick_device":
            return f"{name}?.Id ?? Native.WICK_DEVICE_AUTO" if is_auto else f"{name}.Id"
        if parameter.type.name in self._enums:
            return f"(int?){name} ?? Native.WICK_DTYPE_AUTO" if is_auto else f"({SCALARS[kind]}){name}"
        return f"{name} ? (byte)1 : (byte)0" if kind == Kind.BOOL else name

    def _pass_array(self, parameter: Parameter) -> str:
        name, own, raw = camel(parameter.name), _own(parameter), SCALARS[_kind(parameter)]
        if _kind(parameter) == Kind.HANDLE:
            room = "stackalloc ulong[Handles.OnStack]"
            self._before.append(f"Span<ulong> {own}handles = Handles.Open({name}, {room});")
            self._after.append(f"Handles.Close({name}, {own}handles);")
            name = f"{own}handles"
        element = raw if _kind(parameter) == Kind.HANDLE else self._element(parameter)
        self._pins.append(f"fixed ({element}* {own} = {name})")
        return own if element == raw else f"({raw}*){own}"

    def _count(self, length: str) -> str:
        arrays = self.call.counted_by(next(each for each in self.call.export.parameters if each.name == length))
        lengths = [f"{camel(each.name)}.Length" for each in arrays]
        return lengths[0] if len(arrays) == 1 or not arrays[0].optional else f"Handles.Longest([{', '.join(lengths)}])"

    def _pass(self, parameter: Parameter, role: Role) -> str:
        own = _own(parameter)
        if role == Role.MODES:
            return "Modes.Handle"
        if role == Role.VALUE:
            return self._pass_value(parameter)
        if role == Role.ARRAY:
            return self._pass_array(parameter)
        if role == Role.LENGTH:
            count = self._count(parameter.name)
            for each in self.call.counted_by(parameter):
                name = camel(each.name)
                if f"{name}.Length" != count:
                    check = (
                        f"Errors.RequireLength({name}.Length, {count}, nameof({name}), {str(each.optional).lower()});"
                    )
                    self._before.insert(0, check)
            return count
        raw = "byte*" if _kind(parameter) == Kind.TEXT else SCALARS[_kind(parameter)]
        if parameter.length:
            self._before.append(f"var {own}all = new {raw}[{self._count(parameter.length)}];")
            self._pins.append(f"fixed ({raw}* {own} = {own}all)")
            return own
        self._before.append(f"{raw} {own};")
        return f"&{own}"

    def _take(self, result: Parameter, raw: str) -> str:
        element, kind, is_absent = self._element(result), _kind(result), self.call.may_omit(result)
        if element == "Number":
            return f"Number.Take({raw})"
        if kind == Kind.HANDLE:
            return f"{raw} == 0 ? null{'' if is_absent else '!'} : new {element}(new Owned({raw}))"
        if kind == Kind.TEXT:
            return f"Utf8.Decode({raw}){'' if is_absent else '!'}"
        if element == "Device":
            return f"new Device({raw})"
        if result.type.name in self._enums:
            return f"{raw} < 0 ? null : ({element}){raw}" if is_absent else f"({element}){raw}"
        return f"{raw} != 0" if kind == Kind.BOOL else raw

    def _give(self) -> list[str]:
        lines, values = [], []
        for result in self.call.results:
            own = _own(result)
            values.append(f"{own}taken" if result.length else self._take(result, own))
            if result.length:
                lines.append(f"var {own}taken = new {self._type(result)[:-2]}[{own}all.Length];")
                step = f"{own}taken[i_] = {self._take(result, f'{own}all[i_]')};"
                lines += block(f"for (int i_ = 0; i_ < {own}all.Length; i_++)", [step])
        if values:
            lines.append(f"return {values[0]};" if len(values) == 1 else f"return ({', '.join(values)});")
        return lines

    @property
    def result_type(self) -> str:
        results = self.call.results
        if len(results) < 2:
            return self._type(results[0]) if results else "void"
        return f"({', '.join(f'{self._type(each)} {_tuple_name(each)}' for each in results)})"

    @property
    def rest(self) -> Parameter | None:
        """The array that can be `params`: the only one, if it comes last and cannot be left out."""
        last = self.given[-1] if self.given else None
        return (
            last if last and self.call.having(Role.ARRAY) == [last] and not defaults.default(self.call, last) else None
        )

    def parameters(self, single: Parameter | None = None) -> str:
        """The parameter list; `single` is an array to take one element of, in an overload."""
        declared: list[str] = []
        is_optional = True
        for each in reversed(self.given):
            value = defaults.default(self.call, each) if is_optional and each != single else None
            is_optional = value is not None
            text = f"{self._element(each)} dim" if each == single else f"{self._type(each)} {camel(each.name)}"
            declared.insert(0, f"{text} = {value}" if value else f"params {text}" if each == self.rest else text)
        return ", ".join(declared)

    def body(self, constructs: bool = False) -> list[str]:
        crossing = f"error_ = Native.{self.call.export.name}({', '.join(self._passed)});"
        if self._pins:
            call = ["wick_error* error_;", *self._pins[:-1], *block(self._pins[-1], [crossing])]
        else:
            call = [f"wick_error* {crossing}"]
        end = [f"Adopt(new Owned({_own(self.call.results[0])}));"] if constructs else self._give()
        return [*self._before, *call, *self._after, "Errors.Check(error_);", *end]


def _kind(parameter: Parameter) -> Kind:
    return parameter.type.element if parameter.type.kind == Kind.POINTER else parameter.type.kind


def _own(parameter: Parameter) -> str:
    return camel(parameter.name).lstrip("@") + "_"


def _tuple_name(result: Parameter) -> str:
    name = pascal(result.name)
    return f"{name}Part" if name in ("Rest", "Equals", "CompareTo") else name
