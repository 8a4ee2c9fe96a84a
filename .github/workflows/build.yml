name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, so that the Linux build runs on systems as old as that.
          - {os: ubuntu-latest, container: "python:3.11-bookworm"}
          - {os: windows-latest}
          - {os: macos-latest}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Install micromamba, which fetches the newest Python
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - name: Check everything
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python scripts/run.py test
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the installers
        run: python scripts/run.py python installer/build.py
      - uses: actions/upload-artifact@v6
        with:
          name: pig-${{ runner.os }}
          path: dist/
          if-no-files-found: error
