"""The manual's example of driving the emulators runs on both, as it is printed."""

import re
from pathlib import Path

import pytest

from sim.nrf import emulator as nrf
from sim.pico import emulator as pico
from workshop.bench.drives import make_drive
from workshop.installer.compiler import own_compiler
from workshop.installer.options import Options

DOCS = Path(__file__).parents[2] / "docs"
IMPORT = r"from sim\.[\w.]+ import Session"


def example():
    pages = (page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    boxes = (box for page in pages for box in re.findall(r"(?s)```python\n(.*?)```", page))
    (found,) = (box for box in boxes if re.search(IMPORT, box))
    return found


@pytest.mark.parametrize(
    ("module", "missing"),
    [("sim.pico.session", pico.missing), ("sim.nrf.emulator", nrf.missing)],
    ids=["pico", "nrf"],
)
def test_the_example_runs(tmp_path, capsys, module, missing):
    program = example()
    assert module in program
    if missing():
        pytest.skip(missing())
    drive = make_drive(tmp_path / "CIRCUITPY", Options(language="en", compiler=own_compiler()))
    names = {"drive": drive}
    exec(re.sub(IMPORT, f"from {module} import Session", program), names)
    assert names["session"].now_ms > 0 and capsys.readouterr().out
