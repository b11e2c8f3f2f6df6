"""Writes the files that mirror include/wick/, after checking the headers against the ABI's rules."""

import argparse
import importlib
import sys
from pathlib import Path

from . import reader, rules
from .model import AbiError, Header

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Generated from include/wick/ by `./dev generate`. Do not edit."


def outputs(headers: list[Header]) -> dict[str, str]:
    """Each file's text, by its path. A new language is one more module `emit_NAME` with a function `files`."""
    found: dict[str, str] = {}
    for path in sorted(Path(__file__).parent.glob("emit_*.py")):
        found |= importlib.import_module(f".{path.stem}", __package__).files(headers, NOTICE)
    return found


def main(arguments: list[str], root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(prog="python -m bindings.generator", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    check = parser.parse_args(arguments).check
    try:
        headers = reader.read(root / "include/wick")
        rules.check(headers)
    except AbiError as error:
        print(error, file=sys.stderr)
        return 1

    status = 0
    for name, text in outputs(headers).items():
        path = root / name
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if check:
            print(f"{name} is stale: run ./dev generate", file=sys.stderr)
            status = 1
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
            print(f"Wrote {name}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
