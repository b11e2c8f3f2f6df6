"""Writes the header that includes all others."""

from .model import Header


def files(headers: list[Header], notice: str) -> dict[str, str]:
    includes = "".join(sorted(f'#include "{header.name}"\n' for header in headers))
    text = f"/** @file\n * All of Wick's ABI.\n * {notice}\n */\n#ifndef WICK_H\n#define WICK_H\n\n{includes}\n#endif\n"
    return {"include/wick/wick.h": text}
