"""The program as somebody installs it: outside the checkout, with all of its assets."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [pytest.mark.rig, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[3]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def tracked(folder):
    return set(run("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD", folder).split())


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_runs_with_all_its_assets(venv, source, tmp_path, monkeypatch):
    pip = venv / "bin/python", "-m", "pip", "--quiet"
    target = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        target = next(tmp_path.glob("gringo_kiosk-*.whl"))
    run(*pip, "uninstall", "--yes", "gringo-kiosk")
    run(*pip, "install", target)

    [packages] = venv.glob("lib/python*/site-packages")
    assert [name for name in tracked("kiosk") if not (packages / name).exists()] == []
    monkeypatch.setenv("DISPLAY", "")
    monkeypatch.setenv("LANGUAGE", "pt")
    options = "--deals", "1", "--seats", "2", "--speed", "200", "--size", "480x320"
    run(
        venv / "bin/gringo",
        "demo",
        *options,
        "--shots",
        "shots",
        "--record",
        "r.jsonl",
        cwd=tmp_path,
    )
    assert len(list(tmp_path.glob("shots/*.png"))) > 2
    assert "tirou do monte" in run(venv / "bin/gringo", "replay", "r.jsonl", cwd=tmp_path)
