"""Collect the app's text into each resources/translations/pig_*.ts, and compile them.

To start a language, name it: `python scripts/translations.py de`.
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement

import PySide6

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
NOTICE = "<!-- Model-made, and not checked by native speakers. See docs/translating.md. -->"
"""Qt's tools remove this comment, so it is added again."""

WITHOUT_QT = {"game": "Variants", "storage": "Storage"}
"""The translation context for each package that only marks its texts with `QT_TR_NOOP`."""


class Text(NamedTuple):
    context: str
    source: str
    comment: str
    plural: bool


def texts_in(path: Path) -> Iterator[Text]:
    """Yield a module's texts. Qt's lupdate would miss the context that the module gives them."""
    tree = ast.parse(path.read_bytes())
    context = WITHOUT_QT.get(path.relative_to(ROOT / "pig_qt").parts[0], "")
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name("tr")], ast.Call(args=[ast.Constant(str(name))])):
                context = name
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("tr" | "QT_TR_NOOP"), arguments, keywords):
                source, *rest = arguments
                comment = ast.literal_eval(rest[0]) if rest else ""
                plural = len(rest) > 1 or bool(keywords)
                yield Text(context, ast.literal_eval(source), comment, plural)


def all_texts() -> list[Text]:
    sources = sorted((ROOT / "pig_qt").rglob("*.py"))
    return list(dict.fromkeys(text for path in sources for text in texts_in(path)))


def qt_tool(name: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).parent / name
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def collect(catalogue: Path, *options: str) -> None:
    """Create the catalogue, or update it and keep its translations."""
    root, contexts = Element("TS", version="2.1"), {}
    for text in all_texts():
        if text.context not in contexts:
            contexts[text.context] = SubElement(root, "context")
            SubElement(contexts[text.context], "name").text = text.context
        message = SubElement(contexts[text.context], "message")
        message.set("numerus", "yes" if text.plural else "no")
        SubElement(message, "source").text = text.source
        SubElement(message, "comment").text = text.comment
    with tempfile.TemporaryDirectory() as folder:
        ElementTree(root).write(found := Path(folder, "found.ts"), encoding="utf-8")
        qt_tool("lupdate", found, "-locations", "none", "-no-obsolete", *options, "-ts", catalogue)


def main(new_languages: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for catalogue in {*FOLDER.glob("*.ts"), *(FOLDER / f"pig_{code}.ts" for code in new_languages)}:
        collect(catalogue)
        text = catalogue.read_text("utf-8")
        catalogue.write_text(text.replace("<TS ", f"{NOTICE}\n<TS ", 1), "utf-8", newline="\n")
        qt_tool("lrelease", catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
