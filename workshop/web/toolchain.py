"""Installs the pinned npm packages once, in the user's cache, and bundles the page's scripts."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from sim.refusal import Refusal

HERE = Path(__file__).parent
_PINS = ("package.json", "package-lock.json")


@dataclass(frozen=True)
class Bundle:
    script: str
    styles: str
    packages: frozenset[str]  # Those that it has code from.


def npm_packages() -> Path:
    """The folder node_modules. Only its first making needs Node.js and the internet."""
    pins = hashlib.sha256((HERE / _PINS[1]).read_bytes()).hexdigest()[:16]
    folder = user_cache_path("battaglia-navale", appauthor=False) / f"web-{pins}"
    if not folder.is_dir():
        _install(folder)
    return folder / "node_modules"


def _install(folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise Refusal(
            "the web page is built from npm packages, and npm was not found; "
            "install Node.js 20 or later from nodejs.org, and run this again"
        )
    print("Installing the page's packages; this needs the internet, once.", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        fresh = Path(scratch, "packages")
        fresh.mkdir()
        for name in _PINS:
            shutil.copy(HERE / name, fresh)
        done = _run([npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit"], fresh)
        if done.returncode:
            why = " ".join(done.stderr.strip().splitlines()[:2])
            raise Refusal(f"npm could not install the page's packages: {why}")
        try:
            fresh.rename(folder)  # Whole or not at all.
        except OSError:
            if not folder.is_dir():  # Otherwise another build was quicker.
                raise


def bundle(entry: str, packages: Path) -> Bundle:
    """One classic script: on file://, a Worker can be no module."""
    (esbuild,) = (path for path in packages.glob("@esbuild/*/**/esbuild*") if path.is_file())
    with tempfile.TemporaryDirectory() as scratch:
        script, styles, record = (Path(scratch, "out." + kind) for kind in ("js", "css", "json"))
        command = [
            *(str(esbuild), entry, "--bundle", "--minify", "--target=es2022", "--log-level=error"),
            *(f"--outfile={script}", f"--metafile={record}", "--legal-comments=none"),
            # MicroPython's module has an `await` at its top, which only Node.js reaches.
            *("--format=esm", '--banner:js=(async()=>{"use strict";', "--footer:js=})()"),
            '--define:import.meta.url="about:blank"',
            *(f"--external:{name}" for name in ("module", "path", "url", "fs")),
        ]
        done = _run(command, HERE, NODE_PATH=str(packages))
        if done.returncode:
            raise Refusal(f"the page's scripts do not build: {' '.join(done.stderr.split())}")
        inputs = json.loads(record.read_text("utf-8"))["inputs"]
        return Bundle(
            script.read_text("utf-8"),
            styles.read_text("utf-8") if styles.exists() else "",
            frozenset(_package_of(path) for path in inputs if "node_modules/" in path),
        )


def _package_of(path: str) -> str:
    parts = path.rpartition("node_modules/")[2].split("/")
    return "/".join(parts[: 2 if parts[0].startswith("@") else 1])


def _run(command: list[str], folder: Path, **more: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        cwd=folder,
        env=os.environ | more,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
