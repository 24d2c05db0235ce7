"""Today's web page opens what release 2's stored in the browser, and the file that it saved."""

import tarfile

from playwright.sync_api import expect
from web.conftest import browser, make, page_file, visit  # noqa: F401

from releases import RELEASE2
from web_lockstep import Stepped
from web_saving import opens, saved, unzipped, zipped

SAVED = RELEASE2 / "battaglia-mia.zip"
STORAGE = (RELEASE2 / "local-storage.json").read_text(encoding="utf-8")


def work_in(saved_zip):
    return {path: content for path, content in unzipped(saved_zip).items() if "/" in path}


def test_a_saved_zip_opens_whole(make, tmp_path):  # noqa: F811
    visitor = make().open("home")
    opens(visitor, SAVED.read_bytes(), "battaglia-anna-maria (2).zip")
    again = saved(visitor.page, tmp_path)
    assert again.name == "battaglia-anna-maria.zip"
    assert work_in(SAVED).items() <= work_in(again).items()


def test_a_line_in_games_py_becomes_a_game_txt(make, tmp_path):  # noqa: F811
    with tarfile.open(RELEASE2 / "collected.tar.xz") as archive:
        old = {each.name: archive.extractfile(each).read() for each in archive if each.isfile()}
    visitor = make().open("home")
    opens(visitor, zipped(old))
    work = work_in(saved(visitor.page, tmp_path))
    assert work["game/dado/game.txt"] == b"number: 6\nname_it: Dado\nname_en: The die\n"
    assert "game/games.py" not in work


def test_the_stored_work_choices_and_match_are_all_there(visit, tmp_path):  # noqa: F811
    """The child chose English and no sound, and left a tris by cable one move from its end."""
    visitor = visit(Stepped, language="it", script=f"Object.assign(localStorage, {STORAGE})")
    expect(visitor.page.get_by_title("The handhelds' sound")).to_have_attribute(
        "aria-checked", "false"
    )
    expect(visitor.page.get_by_role("alert")).to_contain_text("This is Orca's work. Is that you?")
    for seat in (0, 1):
        visitor.until("say_continue", seat).wait(200).tap("a", seat)
    visitor.until("side_your_turn", 0).wait(300).tap("up right a", 0)
    visitor.until("big_win", 0).until("big_loss", 1)
    assert work_in(SAVED).items() <= work_in(saved(visitor.open("home").page, tmp_path)).items()
