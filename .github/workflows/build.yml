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
        # The oldest Ubuntu that Qt runs on, so that the Linux build runs on it too.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The last is the one that `python` runs. .ci/run tests on both.
          python-version: |
            3.15
            3.11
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
      - uses: actions/upload-artifact@v4
        with:
          name: pig-${{ runner.os }}
          path: dist/
          if-no-files-found: error
