"""How the ABI's types appear in Go's package wick, and the names that are taken there."""

import re
from collections.abc import Iterator
from pathlib import Path

from .emit_go_raw import PLAIN
from .go_names import comment, exported, sentence
from .model import Alias, Constant, Header, Kind

MODULE = Path(__file__).resolve().parents[1] / "go"
HANDLES_BY_HAND = {
    "wick_tensor": "*Tensor",
    "wick_operand": "Operand",
    "wick_number": "Number",
    "wick_context": "*Scope",
}
RAW_ONLY = frozenset({"wick_bool", "wick_kind", "wick_parameter_flags", "wick_subscript_kind", "WICK_ABI_VERSION"})


class Names:
    """Hands out the names of the package and of each type's methods, around those that are written by hand."""

    def __init__(self) -> None:
        self._taken: set[tuple[str, str]] = set()
        for path in MODULE.glob("*.go"):
            if not path.stem.endswith(("_generated", "_test")):
                text = path.read_text(encoding="utf-8")
                self._taken.update(re.findall(r"^(?:func|type|const|var) (?:\(\w* ?\*?(\w+)\) )?(\w+)", text, re.M))
                self._taken.update(("", name) for name in re.findall(r"^\t([A-Z]\w*) [\w ]*= ", text, re.M))

    def is_free(self, owner: str, name: str) -> bool:
        return (owner, name) not in self._taken

    def claim(self, owner: str, name: str, suffix: str) -> str:
        """`owner` is a type, or empty for the package. A name that is taken gets the suffix."""
        while not self.is_free(owner, name):
            name += suffix
        self._taken.add((owner, name))
        return name


class Types:
    def __init__(self, headers: list[Header]) -> None:
        self.names = Names()
        self._entries = [entry for header in headers for entry in header.declarations if entry.name not in RAW_ONLY]
        self._aliases = {entry.name: entry for entry in self._entries if isinstance(entry, Alias)}
        self._used_handles: set[str] = set()
        self.spelled: dict[str, str] = {name: each.lstrip("*") for name, each in HANDLES_BY_HAND.items()}
        """What each C name has become, for comments."""
        for name in self._aliases:
            if name not in self.spelled:
                self.spelled[name] = self.names.claim("", exported(name), "Type")
                for method in ("Close", "Err") * self.is_handle(name):
                    self.names.claim(self.spelled[name], method, "")
        for entry in self._entries:
            for each in entry.constants if isinstance(entry, Alias) else [entry] * isinstance(entry, Constant):
                name = exported(each.name.replace("WICK_ERROR_", "WICK_ERR_"))
                self.spelled[each.name] = self.names.claim("", name, exported(entry.name))

    def is_enum(self, name: str) -> bool:
        return name in self._aliases and not self.is_handle(name)

    def is_handle(self, name: str) -> bool:
        return name == "wick_handle" or (name in self._aliases and self._aliases[name].target.kind == Kind.HANDLE)

    def of(self, name: str, in_array: bool = False) -> str:
        """The Go type of one value. Sizes and positions are ints, but for those that a C array holds in 32 bits."""
        if name in HANDLES_BY_HAND:
            return HANDLES_BY_HAND[name]
        if self.is_handle(name):
            self._used_handles.add(name)
            return f"*{self.spelled[name]}"
        if name == "int64_t" or (name == "int32_t" and not in_array):
            return "int"
        if name == "char":
            return "string"
        return self.spelled.get(name) or PLAIN.get(name) or f"raw.{exported(name)}"

    def of_result(self, name: str) -> str:
        return self.of("wick_tensor" if name == "wick_operand" else name)

    def translate(self, doc: str) -> str:
        def link(match: re.Match[str]) -> str:
            return f"[{self.spelled[match[1]]}]" if match[1] in self.spelled else match[1]

        return re.sub(r"`((?:wick|WICK)_\w+)`", link, doc)

    def _constant(self, constant: Constant, typed: str, fallback: str) -> list[str]:
        name = self.spelled[constant.name]
        doc = f"{name}: {self.translate(constant.doc)}" if constant.doc else f"{name} is {fallback}"
        return [*comment(doc), f"const {name}{typed} = {constant.value}"]

    def _string_method(self, alias: Alias) -> list[str]:
        name = self.spelled[alias.name]
        lines = ["// String gives the constant's name in lower case.", f"func (v {name}) String() string {{"]
        lines.append("\tswitch v {")
        for each in {each.value: each for each in alias.constants}.values():
            text = each.name.lower().removeprefix(f"{alias.name}_").removeprefix("wick_")
            lines += [f"\tcase {self.spelled[each.name]}:", f'\t\treturn "{text}"']
        return [*lines, "\t}", f'\treturn "{name}(" + strconv.Itoa(int(v)) + ")"', "}"]

    def _enum(self, alias: Alias, doc: list[str]) -> Iterator[list[str]]:
        name = self.spelled[alias.name]
        yield [*doc, f"type {name} {PLAIN.get(alias.target.name) or self.of(alias.target.name)}"]
        yield from (self._constant(each, f" {name}", f"a value of [{name}].") for each in alias.constants)
        if alias.target.kind == Kind.INT32 and len(alias.constants) > 1 and self.names.is_free(name, "String"):
            yield self._string_method(alias)

    def declarations(self) -> Iterator[list[str]]:
        """Comes after the calls, which tell what handles are used."""
        for entry in self._entries:
            if isinstance(entry, Constant):
                yield self._constant(entry, "", entry.name)
            elif isinstance(entry, Alias) and entry.name not in HANDLES_BY_HAND:
                name = self.spelled[entry.name]
                doc = comment(self.translate(sentence(name, entry.doc, "is")))
                if self.is_enum(entry.name):
                    yield from self._enum(entry, doc)
                elif entry.name in self._used_handles:
                    yield [*doc, f"type {name} struct{{ object }}"]
                    closing = f"func (o *{name}) Close() error {{ return closeObject(o) }}"
                    yield ["// Close releases the object. Closing it again, or closing nil, does nothing.", closing]
