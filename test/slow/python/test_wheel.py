"""The wheel, built as for a release and run where there is no node_modules."""

import filecmp
import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from helpers import LUCKY


@pytest.fixture(scope="module")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Installed from a wheel that was built from a source archive, away from the repository."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([os.environ["UV"], "build", "--quiet", "python", "--out-dir", folder], check=True)
    [wheel] = folder.glob("luckywin-*-py3-none-any.whl")
    shutil.unpack_archive(wheel, folder / "site", "zip")
    return folder / "site"


def run(site: Path, *arguments: str | Path) -> str:
    """With no other Python package in sight."""
    environment = {"PATH": os.environ["PATH"], "PYTHONPATH": str(site)}
    done = subprocess.run([sys.executable, "-S", *arguments], cwd=site, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_needs_nothing_but_node(site: Path) -> None:
    script = (
        f"import luckywin, luckywin.trl, luckywin.verl, luckywin.openrlhf; print(luckywin.check({LUCKY})['outcome'])"
    )
    assert run(site, "-c", script) == "lucky-win\n"
    assert not metadata.requires("luckywin")
    assert run(site, "-m", "luckywin", "--version").strip() == metadata.version("luckywin")
    assert (site / "luckywin/py.typed").exists()


def test_it_reads_and_prints_as_the_npm_package_does(site: Path, tmp_path: Path) -> None:
    wide = tmp_path / "wide.jsonl"
    wide.write_text(json.dumps({**LUCKY, "text": "于是 23 + 19 = 52", "answer": 42}))
    arguments: list[str | Path] = ["check", wide, Path("test/fixtures/logs").absolute(), "--show", "fail"]
    assert run(site, "-m", "luckywin", *arguments) == subprocess.check_output(
        ["node", "dist/cli.js", *arguments], text=True
    )
    assert "Flags" in run(site, "-m", "luckywin", "explain", "wrong-arithmetic")


def test_it_carries_the_licences_of_what_it_inlines(site: Path) -> None:
    licensed = {file.name.rsplit("@", 1)[0] for file in (site / "luckywin/program/dist/licenses").iterdir()}
    assert licensed >= {"commander", "fraction.js", "hono", "@hono+node-server", "piscina", "hyparquet"}


def test_it_writes_a_report(site: Path, tmp_path: Path) -> None:
    report: list[str | Path] = ["report", Path("examples/classroom.json").absolute(), "--out"]
    run(site, "-m", "luckywin", *report, tmp_path / "wheel.html")
    subprocess.run(["node", "dist/cli.js", *report, tmp_path / "npm.html"], check=True)
    assert filecmp.cmp(tmp_path / "wheel.html", tmp_path / "npm.html", shallow=False)


def test_the_first_example_of_the_docs_runs(site: Path) -> None:
    run(site, "-c", Path("docs/python.md").read_text().split("```python\n")[1].split("```")[0])
