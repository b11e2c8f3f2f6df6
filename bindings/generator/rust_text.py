"""Spells the headers' names and comments as Rust and rustdoc want them."""

import re
import textwrap
from collections.abc import Callable

KEYWORDS = re.compile(
    "abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|false|final|fn|for|gen|if|"
    "impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|self|Self|static|struct|super|trait|true|"
    "try|type|typeof|unsafe|unsized|use|virtual|where|while|yield"
)
PRIMITIVES = {
    "void": "c_void",
    "char": "c_char",
    "double": "f64",
    **{f"{sign}int{bits}_t": f"{sign or 'i'}{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)},
}


def identifier(name: str) -> str:
    return f"{name}_" if KEYWORDS.fullmatch(name) else f"_{name}" if name[0].isdigit() else name


def camel(name: str) -> str:
    return identifier("".join(word.capitalize() for word in name.split("_")))


def _prose(text: str) -> str:
    """Escapes what Markdown would take for a link, a tag or emphasis."""
    escaped = re.sub(r"[][<`\\~]|(?<! )\*|\*(?! )|(?<!\w)_", r"\\\g<0>", text)
    return re.sub(r"https?://[^\s)]*[^\s).,;]", r"<\g<0>>", escaped)


def doc(text: str, indent: str = "", code: Callable[[str], str] = "`{}`".format) -> list[str]:
    """Comment lines that render as `text` reads. `code` rewrites what stands between backticks."""
    lines: list[str] = []
    for paragraph in filter(str.strip, text.split("\n\n")):
        pieces = re.split(r"`([^`]+)`", re.sub("`{2,}", "`", " ".join(paragraph.split())))
        # A code span is never broken, since no escape would work inside it.
        marked = "".join(code(each).replace(" ", "\0") if i % 2 else _prose(each) for i, each in enumerate(pieces))
        wrapped = textwrap.wrap(marked, 116 - len(indent), break_long_words=False, break_on_hyphens=False)
        # At the start of a line, these would begin a list, a heading or a quotation.
        lines += ["", *(re.sub(r"^(?=[-+*>#=|])|(?<=^\d)(?=[.)] )|(?<=^\d\d)(?=[.)] )", r"\\", x) for x in wrapped)]
    return [f"{indent}/// {line}".replace("\0", " ").rstrip() for line in lines[1:]]
