"""What goes into the app. For macOS, set PIG_MACOS_WHEEL to the folder of that PySide6 wheel."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from installer import crates, licences, macos, windows
from installer.common import PUBLISHER, UNUSED_MODULES
from tests.support.desktop import ROOT


@pytest.fixture
def wheel():
    if "PIG_MACOS_WHEEL" not in os.environ:
        pytest.skip("needs the macOS wheel of PySide6")
    return Path(os.environ["PIG_MACOS_WHEEL"])


def test_no_module_needs_what_is_left_out():
    paths = (
        path.relative_to(ROOT).with_suffix("") for path in (ROOT / "pig_qt").rglob("[a-z]*.py")
    )
    code = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))\n"
    code += "\n".join(f"import {'.'.join(path.parts)}" for path in paths)
    done = subprocess.run(
        [sys.executable, "-"], input=code, cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_each_framework_keeps_the_links_that_signing_needs(wheel, monkeypatch):
    from PyInstaller.utils.osx import collect_files_from_framework_bundles

    from installer import contents

    files = [*wheel.glob("PySide6/Qt/lib/*.framework/Versions/A/Qt*"), *wheel.rglob("*.dylib")]
    found = collect_files_from_framework_bundles(
        [(str(path.relative_to(wheel)), str(path), "BINARY") for path in files]
    )
    found.append(("libqico.dylib", "PySide6/Qt/plugins/imageformats/libqico.dylib", "SYMLINK"))
    monkeypatch.setattr(sys, "platform", "darwin")
    binaries, datas = contents.wanted(
        [item for item in found if item[2] == "BINARY"],
        [item for item in found if item[2] != "BINARY"],
    )
    kept = {place for place, _, _ in (*binaries, *datas)}
    frameworks = list(wheel.glob("PySide6/Qt/lib/*.framework"))
    assert len(frameworks) > 10
    for framework in frameworks:
        for part in (
            framework.stem,
            "Resources",
            "Versions/Current",
            "Versions/A/Resources/Info.plist",
        ):
            assert str(framework.relative_to(wheel) / part) in kept
    assert not [place for place in kept if "libqico" in place]


def test_the_oldest_macos_is_the_one_that_qt_is_built_for(wheel):
    core = (wheel / "PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore").read_bytes()
    # The load command LC_BUILD_VERSION, for the platform macOS.
    _, minor, major = re.search(rb"\x32\0\0\0.\0\0\0\x01\0\0\0(...)", core, re.DOTALL)[1]
    assert macos.BUNDLE_DATA["LSMinimumSystemVersion"] == f"{major}.{minor}"


def test_a_bad_signature_fails_the_build(wheel, monkeypatch):
    from PyInstaller.building import osx

    from installer import build

    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(build, "run", lambda *command: None)
    build.freeze()
    switches = re.findall(
        r"PYINSTALLER_\w*(?:CODESIGN|SIGNATURE)\w*", Path(osx.__file__).read_text()
    )
    assert [os.environ.get(name) for name in switches] == ["1", "1"]


def test_the_docs_name_the_oldest_macos():
    assert f"macOS {macos.OLDEST}" in (ROOT / "README.md").read_text("utf-8")


def test_the_notice_points_to_the_source_of_the_qt_that_is_bundled():
    version = re.search(r"pyside6-essentials==(.*)", (ROOT / "requirements.lock").read_text())[1]
    notice = (ROOT / "resources/licences/Qt, PySide6.txt").read_text("utf-8")
    assert set(re.findall(r"\b6\.\d+\.\d+", notice)) == {version}
    assert all(
        part in notice for part in ("PCRE2", "HarfBuzz", "FreeType", "md4c", "libjpeg-turbo")
    )


def test_the_licences_include_the_rust_crates_that_read_spreadsheets(tmp_path, monkeypatch):
    # PyInstaller is not among the test tools, so the wheels' own licences are left out.
    monkeypatch.setattr(licences, "_wheel", lambda name: name)
    licences.gather(tmp_path, [])
    notice = (tmp_path / "Rust crates in python-calamine.txt").read_text("utf-8")
    for crate in ("calamine", "quick-xml", "zip", "encoding_rs", "pyo3"):
        assert re.search(rf"(?m)^{crate} [\d.]+\nLicence: .*MIT", notice), crate
    assert "autocfg" not in notice
    for words in ("Permission is hereby granted", "Apache License", "Redistributions in binary"):
        assert words in notice


def test_the_licences_include_the_libraries_that_come_with_python(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "_wheel", lambda name: name)
    licences.gather(tmp_path, [])
    assert "Expat maintainers" in (tmp_path / "Expat.txt").read_text("utf-8")
    assert "Anthony Green" in (tmp_path / "libffi.txt").read_text("utf-8")


def test_a_crate_under_a_licence_whose_text_is_missing_fails_the_build(monkeypatch):
    crate = {"name": "new", "version": "1", "licenses": [{"expression": "MIT AND MPL-2.0"}]}
    monkeypatch.setattr(crates, "bundled_in", lambda wheel: [crate])
    with pytest.raises(SystemExit, match=r"MPL-2\.0"):
        crates.notice("python-calamine")


def test_the_windows_installer_names_the_copyright_holder_as_its_publisher(monkeypatch, tmp_path):
    command = []
    monkeypatch.setattr(windows, "run", lambda *words: command.extend(words))
    windows.pack(tmp_path)
    assert f"-DPUBLISHER={PUBLISHER}" in command
    assert '"${ENTRY}" Publisher "${PUBLISHER}"' in command[-1].read_text("utf-8")
    assert PUBLISHER in (ROOT / "LICENSE").read_text("utf-8")
