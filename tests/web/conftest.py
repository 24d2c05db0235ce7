"""The built page, in the system's Chromium, from file:// and offline."""

import functools
import shutil

import pytest
from playwright.sync_api import expect

from sim.refusal import Refusal
from web_visitor import PATIENCE_S, Visitor
from workshop.web.browser import chromium, chromium_program
from workshop.web.build import build_page

_SWITCH_OFF = """addEventListener("DOMContentLoaded", () =>
    document.querySelectorAll(".case [aria-checked=true]").forEach((power) => power.click()));"""

expect.set_options(timeout=1000 * PATIENCE_S)


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("building the web page needs Node.js, and npm is not on the PATH")
    path = tmp_path_factory.mktemp("web") / "battaglia.html"
    path.write_bytes(build_page())
    return path


@pytest.fixture(scope="module")
def browser():
    try:
        chromium_program()
    except Refusal as refusal:
        pytest.skip(str(refusal))
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, page_file):
    """Opens the page in a browser profile of its own. See Visitor for the arguments."""
    visitors = []

    def opened(kind=Visitor, switched_off=False, **how):
        how["script"] = _SWITCH_OFF * switched_off + how.get("script", "")
        visitors.append(kind(browser, how.pop("url", page_file.as_uri()), **how))
        return visitors[-1]

    yield opened
    for visitor in visitors:
        visitor.context.close()
    assert [trouble for visitor in visitors for trouble in visitor.troubles] == []


@pytest.fixture
def make(visit):
    """Like `visit`, with the handhelds switched off: they take most of the processor."""
    return functools.partial(visit, switched_off=True)
