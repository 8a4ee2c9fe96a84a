"""Writes the licence notice for the Rust crates that are compiled into a wheel.

The facts come from the wheel's own list of its parts, which is an SBOM in the CycloneDX format.
That list has each crate's authors and licence, but not its copyright line.
"""

import json
import re
import sys
from importlib import metadata
from typing import Any

from installer.common import HERE

TERMS = HERE / "licences" / "terms"
"""The standard text of each licence, in a file that is named after its SPDX identifier."""

Crate = dict[str, Any]


def notice(wheel: str) -> str:
    """Return a list of the wheel's crates, followed by the text of every licence that they name."""
    crates = bundled_in(wheel)
    introduction = (
        f"{wheel} {metadata.version(wheel)} is built from the Rust crates below. The copyright in "
        "each crate belongs to its authors, and its own notices are in its source. The texts of "
        "the licences follow the list."
    )
    names = {name for crate in crates for name in re.findall(r"[\w.+-]+", _licence(crate))}
    terms = map(_terms, sorted(names - {"AND", "OR", "WITH"}))
    return "\n\n".join([introduction, *map(_entry, crates), *terms]) + "\n"


def bundled_in(wheel: str) -> list[Crate]:
    """Return the wheel's crates, except for those that its SBOM marks as only for building."""
    lists = [file for file in metadata.files(wheel) or () if file.match("sboms/*.cyclonedx.json")]
    if not lists:
        sys.exit(f"{wheel} has no SBOM, so the licences of its Rust crates are unknown.")
    parts = (part for file in lists for part in json.loads(file.read_binary())["components"])
    return [part for part in parts if part.get("scope") != "excluded"]


def _licence(crate: Crate) -> str:
    expressions = [each.get("expression") for each in crate.get("licenses", ())]
    if not expressions or not all(expressions):
        sys.exit(f"The SBOM gives no licence expression for the crate {crate['name']}.")
    return " ".join(" AND ".join(expressions).split())


def _entry(crate: Crate) -> str:
    lines = [f"{crate['name']} {crate['version']}", f"Licence: {_licence(crate)}"]
    if authors := crate.get("author"):
        lines.append(f"Authors: {authors}")
    links = crate.get("externalReferences", ())
    lines += [f"Source: {link['url']}" for link in links if link["type"] == "vcs"]
    return "\n".join(lines)


def _terms(name: str) -> str:
    path = TERMS / f"{name}.txt"
    if not path.exists():
        sys.exit(f"A Rust crate uses the licence {name}. Put its standard text in {path}.")
    return f"===== {name} =====\n\n{path.read_text('utf-8').strip()}"
