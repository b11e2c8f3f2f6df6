"""Rewords a header's comment for a binding that has its own word for nothing, and copies the text that it is given."""

import re


def for_binding(doc: str, nothing: str) -> str:
    doc = re.sub(r"\s+(The texts?|It) lives?\s+as\s+long\s+as\s+the\s+\w+\.", "", doc)
    return re.sub(r"NULL|\b0(?=\s+if\s+there\s+is\s+none)", nothing, doc)


def mentions_bare(doc: str, name: str) -> bool:
    """Whether a one-letter parameter stands in a formula, outside backticks."""
    return len(name) == 1 and bool(re.search(rf"(?<![\w`]){name}\b(?!`| [a-z]{{2}})", doc))
