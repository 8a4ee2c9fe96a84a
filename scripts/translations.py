"""Collect the app's text into each resources/translations/pig_*.ts, and compile them.

To start a language, name it: `python scripts/translations.py de`.
"""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"


def qt_tool(name: str, *arguments: object) -> None:
    program = Path(PySide6.__file__).parent / name
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def collect(catalogue: Path, *options: str) -> None:
    sources = sorted((ROOT / "pig_qt").rglob("*.py"))
    qt_tool("lupdate", *sources, "-locations", "none", "-no-obsolete", *options, "-ts", catalogue)


def write_english(catalogue: Path) -> None:
    """English needs only plurals, and they follow from the source: "point(s)"."""
    catalogue.unlink(missing_ok=True)
    collect(catalogue, "-pluralonly", "-target-language", "en")
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        for form, ending in zip(message.iter("numerusform"), ("", r"\1"), strict=True):
            form.text = re.sub(r"\((e?s)\)", ending, source)
        for translation in message.iter("translation"):
            translation.attrib.clear()
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)


def main(new_languages: list[str]) -> None:
    english = FOLDER / "pig_en.ts"
    write_english(english)
    others = {*FOLDER.glob("*.ts"), *(FOLDER / f"pig_{code}.ts" for code in new_languages)}
    for catalogue in others - {english}:
        collect(catalogue)
    qt_tool("lrelease", *FOLDER.glob("*.ts"))


if __name__ == "__main__":
    main(sys.argv[1:])
