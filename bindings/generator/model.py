"""The public ABI as data: what the reader makes and every emitter consumes."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto


class AbiError(Exception):
    """A header says something that the ABI's rules or this model do not allow."""


class Kind(Enum):
    """How a value is passed. The names are those of `wick_kind`."""

    VOID = auto()
    BOOL = auto()
    INT32 = auto()
    UINT32 = auto()
    INT64 = auto()
    UINT64 = auto()
    DOUBLE = auto()
    HANDLE = auto()
    TEXT = auto()
    POINTER = auto()
    CALLBACK = auto()
    ERROR = auto()
    STRUCT = auto()


@dataclass(frozen=True)
class Type:
    """A named type behind zero or more pointers."""

    name: str
    const: bool
    pointers: int
    kind: Kind
    element: Kind
    """What a `Kind.POINTER` points to; otherwise `Kind.VOID`."""

    def declare(self, variable: str = "") -> str:
        return f"{'const ' if self.const else ''}{self.name} {'*' * self.pointers}{variable}".rstrip()


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    out: bool
    owned: bool
    optional: bool
    length: str | None
    """The name of the parameter that counts this array."""


@dataclass(frozen=True)
class Declaration:
    name: str
    doc: str
    where: str


@dataclass(frozen=True)
class Function(Declaration):
    result: Type
    parameters: tuple[Parameter, ...]


@dataclass(frozen=True)
class Export(Function):
    pass


@dataclass(frozen=True)
class Callback(Function):
    pass


@dataclass(frozen=True)
class Constant(Declaration):
    value: int


@dataclass(frozen=True)
class Alias(Declaration):
    """A typedef of a scalar, with the constants of the enum that follows it."""

    target: Type
    constants: tuple[Constant, ...] = ()

    @property
    def is_flags(self) -> bool:
        """Whether its constants are bits to combine."""
        return bool(self.constants) and (self.target.kind == Kind.UINT32 or self.name.endswith("_flags"))


@dataclass(frozen=True)
class Field(Declaration):
    type: Type


@dataclass(frozen=True)
class Struct(Declaration):
    """Opaque if it has no fields."""

    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Header(Declaration):
    declarations: tuple[Declaration, ...]


def exports(headers: list[Header]) -> Iterator[Export]:
    return (entry for header in headers for entry in header.declarations if isinstance(entry, Export))


def aliases(headers: list[Header]) -> Iterator[Alias]:
    return (entry for header in headers for entry in header.declarations if isinstance(entry, Alias))
