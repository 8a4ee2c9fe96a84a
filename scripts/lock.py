"""Pin the newest versions that pyproject.toml allows, for every platform. Needs uv.

The pins go into requirements.lock, for pip, and into pyproject.toml, where uv reads them.
uv's own lock file is not kept, because it ties a checkout to one package index.
"""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADING = "# Written by scripts/lock.py.\n"


def main() -> None:
    project = ROOT / "pyproject.toml"
    settings = project.read_text(encoding="utf-8").partition(HEADING)[0].rstrip() + "\n\n"
    project.write_text(settings, encoding="utf-8")
    export = "uv export -q --upgrade --all-groups --no-emit-project --no-hashes --no-annotate"
    listing = subprocess.check_output(export.split(), cwd=ROOT, text=True)
    pins = [line for line in listing.splitlines() if "==" in line]
    (ROOT / "requirements.lock").write_text(HEADING + "\n".join(pins) + "\n", encoding="utf-8")
    table = f"[tool.uv]\nconstraint-dependencies = {json.dumps(pins, indent=4)}\n"
    project.write_text(settings + HEADING + table, encoding="utf-8")


if __name__ == "__main__":
    main()
