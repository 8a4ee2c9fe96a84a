"""What is written in two places agrees, and the docs' examples work."""

import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from pig_qt.storage import read_game, read_league
from scripts import system_packages

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def example(page, language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", read(page), re.DOTALL)[number]


def test_pip_and_uv_get_the_same_pins():
    pins = tomllib.loads(read("pyproject.toml"))["tool"]["uv"]["constraint-dependencies"]
    assert pins == read("requirements.lock").splitlines()[1:]


def test_all_name_the_same_pythons_and_the_newest_is_pysides():
    limit = re.search(r"<3\.(\d+)", metadata.metadata("PySide6-Essentials")["Requires-Python"])
    newest = f"3.{int(limit[1]) - 1}"
    assert f'requires-python = ">=3.11,{limit[0]}"' in read("pyproject.toml")
    assert f"Python 3.11 to {newest}" in read("README.md")
    assert f"oldest=3.11 newest={newest}" in read(".ci/run")
    assert f"sys.version_info >= (3, {limit[1]})" in read("scripts/run.py")


@pytest.mark.parametrize(("minor", "words"), [(10, "3.11 or newer"), (16, "3.15 or older")])
def test_on_another_python_the_script_says_so_in_a_sentence(minor, words):
    code = f"import runpy, sys; sys.version_info = (3, {minor}); runpy.run_path('scripts/run.py')"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert words in done.stderr


def test_about_shows_the_projects_licence():
    assert read("resources/licences/Pig.txt") == read("LICENSE")


def test_the_docs_examples_work(tmp_path):
    (tmp_path / "a.pig").write_text(example("docs/files.md", "json"))
    assert read_game(tmp_path / "a.pig").state.scores == (14, 0)
    (tmp_path / "b.pig").write_text(example("docs/files.md", "json", 1))
    assert read_game(tmp_path / "b.pig").scores == (13, 8, 6)
    (tmp_path / "a.csv").write_text(example("docs/lists.md", "csv"))
    assert read_league(tmp_path / "a.csv")[2] == ("Chaser", 21, None, 8, 71)
    for page in ("docs/api.md", "docs/classroom.md"):
        exec(example(page, "python"), {})


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\(([^)#]+)", read(page)):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize(
    ("manager", "ending"),
    [
        ("apt-get", "--no-install-recommends libx0"),
        ("dnf", "'libX.so.0()(64bit)'"),
        ("pacman", "x-libs"),
    ],
)
def test_a_missing_library_gets_the_exact_line_to_run(monkeypatch, manager, ending):
    monkeypatch.setattr("shutil.which", lambda name: name == manager)
    need = system_packages.Need("libX.so.0", "libx0", "x-libs")
    assert not need.present()
    line = system_packages.advice([need]).splitlines()[-1]
    assert line.startswith(f"  sudo {manager}")
    assert line.endswith(ending)
