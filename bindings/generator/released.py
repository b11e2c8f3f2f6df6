"""Fails if include/wick/ no longer declares something as it was released. Additions are free."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from . import reader
from .model import AbiError, Alias, Callback, Constant, Declaration, Export, Function, Header, Parameter, Struct

ROOT = Path(__file__).resolve().parents[2]
BASELINE = "packaging/install/released-abi.txt"
PREAMBLE = "# The released ABI, a declaration a line. `./dev freeze` adds to it, and nothing here may change.\n"


def _parameter(parameter: Parameter, function: Function) -> str:
    """What a compiled caller depends on. That leaves out the name, and whether it has become optional."""
    names = [other.name for other in function.parameters]
    words = ["out"] * parameter.out + ["owned"] * parameter.owned + [parameter.type.declare()]
    return " ".join(words) + (f"[#{names.index(parameter.length) + 1}]" if parameter.length else "")


def _signature(function: Function) -> str:
    parameters = ", ".join(_parameter(parameter, function) for parameter in function.parameters)
    return f"({parameters}) -> {function.result.declare()}"


def _facts(entry: Declaration) -> Iterator[tuple[str, str]]:
    match entry:
        case Export():
            yield entry.name, f"function {_signature(entry)}"
        case Callback():
            yield entry.name, f"callback {_signature(entry)}"
        case Constant():
            yield entry.name, f"constant {entry.value}"
        case Alias():
            yield entry.name, f"type {entry.target.declare()}"
            for constant in entry.constants:
                yield from _facts(constant)
        case Struct():
            yield entry.name, f"struct {{{'; '.join(field.type.declare(field.name) for field in entry.fields)}}}"
        case _:
            raise AbiError(f"{entry.where}: {entry.name} is a kind of declaration that the baseline cannot hold")


def describe(headers: list[Header]) -> dict[str, str]:
    """What each public name stands for."""
    return {name: fact for header in headers for entry in header.declarations for name, fact in _facts(entry)}


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(prog="python -m bindings.generator.released", description=__doc__)
    parser.add_argument("--extend", action="store_true", help="if nothing has changed, add what is new to the baseline")
    extend = parser.parse_args(arguments).extend
    try:
        current = describe(reader.read(root / "include/wick"))
    except AbiError as error:
        print(error, file=sys.stderr)
        return 1

    baseline = root / BASELINE
    released = [line.split(" ", 1) for line in baseline.read_text(encoding="utf-8").splitlines() if line[:1] != "#"]
    broken = [(name, fact) for name, fact in released if current.get(name) != fact]
    for name, fact in broken:
        print(f"{name} was released as\n  {fact}\nand is now\n  {current.get(name, 'gone')}", file=sys.stderr)
    if extend and not broken:
        lines = [f"{name} {fact}\n" for name, fact in sorted(current.items())]
        baseline.write_text(PREAMBLE + "".join(lines), encoding="utf-8")
        print(f"Added {len(current) - len(released)} declarations to {BASELINE}")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
