"""Bundles the program from the repository around this folder into the wheel or the source archive."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PROGRAM = "src/luckywin/program"


class BundleProgram(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, dict[str, str]]) -> None:
        root = Path(self.root)
        if (root / "PKG-INFO").exists():
            # A source archive holds the program already.
            build_data["force_include"][str(root / PROGRAM)] = "luckywin/program"
            return
        if not (root.parent / "scripts/bundle.mjs").exists():
            raise RuntimeError("python/ can be built only inside the luckywin repository")
        node = shutil.which("node")
        if node is None:
            raise RuntimeError("building luckywin needs Node 20.19+ or 22.12+, and npm, on the PATH")

        if version == "editable":
            folder = root / PROGRAM
            shutil.rmtree(folder, ignore_errors=True)
        else:
            self.scratch = tempfile.TemporaryDirectory()
            folder = Path(self.scratch.name)
            build_data["force_include"][str(folder)] = PROGRAM if self.target_name == "sdist" else "luckywin/program"
        subprocess.run([node, "scripts/bundle.mjs", folder], cwd=root.parent, check=True)
