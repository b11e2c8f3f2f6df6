"""The exports whose shape is so regular that each binding's idiomatic form of them is generated too."""

from dataclasses import dataclass
from enum import Enum, auto

from .model import Export, Header, Kind, Parameter

SCALARS = (Kind.BOOL, Kind.INT32, Kind.UINT32, Kind.INT64, Kind.UINT64, Kind.DOUBLE)

# Regular in shape, but about the handles and errors themselves, which each binding looks after by hand.
BY_HAND = {"error_new", "item", "number_bool", "number_integer", "number_real", "release", "retain"}

# The results that a call which succeeds may give as 0, NULL or "auto".
ABSENT = {"context_autocast.dtype", "get_setting.value", "grad.result", "gradients.results", "recurrent.last_cell"}


class Role(Enum):
    """What a binding does with a parameter."""

    MODES = auto()
    """The optional context that an op runs under: the binding supplies it."""
    VALUE = auto()
    """A scalar, a constant, text or a handle: the caller gives it."""
    ARRAY = auto()
    """Scalars or handles: the caller gives a slice. Slices that share a length must agree, but for absent ones."""
    LENGTH = auto()
    """Counts arrays, so the binding works it out."""
    RESULT = auto()
    """One scalar, text or handle that the call gives. An optional one may always be asked for."""
    RESULTS = auto()
    """As many results as one of the caller's arrays has elements."""


@dataclass(frozen=True)
class Call:
    export: Export
    header: str
    """The topic, as in "reduction"."""
    roles: tuple[tuple[Parameter, Role], ...]
    """The export's parameters, in order."""

    @property
    def name(self) -> str:
        return self.export.name.removeprefix("wick_")

    def having(self, *roles: Role) -> list[Parameter]:
        return [parameter for parameter, role in self.roles if role in roles]

    @property
    def arguments(self) -> list[Parameter]:
        return self.having(Role.VALUE, Role.ARRAY)

    @property
    def results(self) -> list[Parameter]:
        return self.having(Role.RESULT, Role.RESULTS)

    @property
    def receiver(self) -> Parameter | None:
        """The first argument, if it is an object that the call can be a method of."""
        first = next(iter(self.arguments), None)
        return first if first and first.type.kind == Kind.HANDLE and not first.optional else None

    def may_omit(self, result: Parameter) -> bool:
        return f"{self.name}.{result.name}" in ABSENT

    def counted_by(self, length: Parameter) -> list[Parameter]:
        """The caller's arrays of this length, the required ones first."""
        return sorted(
            (each for each in self.having(Role.ARRAY) if each.length == length.name), key=lambda p: p.optional
        )


def _role(parameter: Parameter, export: Export) -> Role | None:
    kind, element = parameter.type.kind, parameter.type.element
    given = {each.length for each in export.parameters if not each.out}
    if parameter.type.name == "wick_context" and parameter.optional and parameter == export.parameters[0]:
        return Role.MODES
    if parameter.name in given:
        return Role.LENGTH
    if kind in (*SCALARS, Kind.HANDLE, Kind.TEXT):
        return Role.VALUE
    if kind != Kind.POINTER or element not in (*SCALARS, Kind.HANDLE, Kind.TEXT):
        return None
    if not parameter.out:
        return None if element == Kind.TEXT else Role.ARRAY
    if parameter.length is None:
        return Role.RESULT
    return Role.RESULTS if parameter.length in given else None


def calls(headers: list[Header]) -> list[Call]:
    """Leaves out what cannot fail or takes callbacks, structs, raw memory or a capacity: bindings wrap that by hand."""
    found = []
    for header in headers:
        for export in header.declarations:
            if isinstance(export, Export) and export.result.kind == Kind.ERROR:
                roles = tuple((each, role) for each in export.parameters if (role := _role(each, export)))
                if len(roles) == len(export.parameters) and export.name.removeprefix("wick_") not in BY_HAND:
                    found.append(Call(export, header.name.removesuffix(".h"), roles))
    return found
