"""What both layers of the Go module share: names, comments and the head of a file, all as gofmt would leave them."""

import re
import textwrap
from collections.abc import Iterable
from itertools import groupby

KEYWORDS = """break case chan const continue default defer else fallthrough for func go goto if import interface map
    package range return select struct switch type var"""
# What generated bodies mention, which a parameter must not hide.
IN_USE = """C c s r err raw runtime unsafe adopt begin nil true false len make bool byte error string int int32 int64
    uint32 uint64 uintptr float64"""
RESERVED = frozenset(f"{KEYWORDS} {IN_USE}".split())
SPELLINGS = """ABI AdamW BFloat16 CPU CUDA DLPack DType GPU GRU HIP ID IsClose IsFinite IsInf IsNaN JSON LSTM MSE
    NaN NLL OK RMS SGD TF32 TopK"""
WORDS = {word.lower(): word for word in SPELLINGS.split()}
NOT_VERBS = frozenset({"As", "Its", "Minus", "Options", "Plus", "This"})


def exported(name: str) -> str:
    words = name.lower().removeprefix("wick_").split("_")
    spelled = "".join(WORDS.get(word, word.capitalize()) for word in words)
    return spelled if spelled[0].isalpha() else f"X{spelled}"


def local(name: str) -> str:
    first, *rest = name.split("_")
    spelled = first + "".join(exported(word) for word in rest if word)
    return f"{spelled}_" if spelled in RESERVED else spelled


def comment(text: str, indent: str = "") -> list[str]:
    """Plain paragraphs, in which gofmt finds no heading, list or quotation to rewrite."""
    lines: list[str] = []
    for paragraph in filter(str.strip, text.replace("`", "").replace("''", "' '").split("\n\n")):
        words = " ".join(paragraph.split())
        wrapped = textwrap.wrap(words if words[-1] in ".:?" else f"{words}.", 112, break_on_hyphens=False)
        lines += [f"{indent}//"] * bool(lines) + [f"{indent}// {line}" for line in wrapped]
    return lines


def sentence(name: str, doc: str, verb: str) -> str:
    """A header's comment, made to start with the name as Go's do. `verb` serves where it starts with none."""
    first = re.split(r"[\s,]", doc, maxsplit=1)[0]
    if re.fullmatch("[A-Z][a-z]*", first):
        doc = doc[0].lower() + doc[1:]
    if re.fullmatch("[A-Z][a-z]+s", first) and first not in NOT_VERBS:
        return f"{name} {doc}"
    return f"{name} {'is' if first == 'As' or first.startswith('`wick_') else verb} {doc}"


def source(notice: str, package: str, head: list[str], declarations: Iterable[list[str]]) -> str:
    origin = notice.removeprefix("Generated ").removesuffix(" Do not edit.")
    parts = [[f"// Code generated {origin} DO NOT EDIT."], [f"package {package}"], head, *declarations]
    return "\n\n".join("\n".join(part) for part in parts if part) + "\n"


def parameter_list(parameters: list[tuple[str, str]]) -> str:
    """Neighbours of one type share it, as in `a, b int`."""
    groups = groupby(parameters, key=lambda parameter: parameter[1])
    return ", ".join(f"{', '.join(name for name, _ in group)} {kind}" for kind, group in groups)


def result_list(results: list[tuple[str, str]]) -> str:
    """What follows a function's parameters. Several results are named, to tell them apart."""
    if len(results) == 1:
        return f" {results[0][1]}"
    return f" ({parameter_list(results)})" if results else ""
