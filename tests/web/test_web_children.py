"""Several children at one computer, and one child in several tabs."""

import json

import pytest
from playwright.sync_api import expect

from extra_files import tris
from pretend_boards import files_in
from releases import RELEASE2
from web_editor import choose_file, type_over
from web_saving import TUNES, downloaded, opens, press, saved, tune, unzipped, zipped
from web_visitor import PHONE, TABLET
from workshop.cli import main
from workshop.installer.planner.unpacking import CHILD_FILE

PLAYER = "game/naval/computer.py"
SAVE = json.loads((RELEASE2 / "local-storage.json").read_text("utf-8"))["battaglia/save/1"]
SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari"
AN_HOUR_PASSES = "() => { const then = Date.now() + 3600_000; Date.now = () => then }"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22; size; size >>= 1)
        try { localStorage["other" + size] = "x".repeat(size) } catch {}
}"""


def writes(visitor, text):
    type_over(visitor.open("code"), text)
    return {PLAYER: text}


def nickname(visitor):
    return visitor.page.get_by_title("Who is playing?")


def taps(visitor, label):
    """One tap, which opens a child's work."""
    with visitor.reloading():
        press(visitor.page, label)
    return visitor


def test_the_next_child_is_asked_and_each_finds_their_own_work_again(make):
    mia = make()
    question = mia.page.locator("#page > [role=alert]")
    mias = writes(mia, "# Mia\n")
    nickname(mia).click()
    mia.page.get_by_label("The work that is open").fill(" <b>Mia ")
    mia.keys("Enter")
    expect(nickname(mia)).to_have_text("<b>Mia")
    assert not question.count()

    mia.page.evaluate(AN_HOUR_PASSES)
    expect(question).to_contain_text("This is <b>Mia's work. Is that you?")
    ugo = taps(mia, "Start my own work")
    expect(question).to_contain_text("I will call you Koala")
    assert ugo.work() == {}
    ugos = writes(ugo, "# Ugo\n")

    later = ugo.another_tab("about:blank")
    url = ugo.page.url
    ugo.page.close()
    later.page.goto(url)
    expect(later.page.get_by_role("alert")).to_contain_text("This is Koala's work")
    assert later.work() == ugos
    expect(taps(later, "<b>Mia").open("code").page.locator(".cm-content")).to_have_text("# Mia")
    assert later.work() == mias and not later.page.locator("#page > [role=alert]").count()

    nickname(later).click()
    later.press("Erase Koala's work").agree()
    expect(later.page.get_by_role("dialog", name="Who is playing?")).not_to_contain_text("Koala")
    assert "# Ugo" not in later.page.evaluate("JSON.stringify(localStorage)")
    assert later.work() == mias


@pytest.mark.parametrize("locks", [True, False], ids=["file", "plain http"])
def test_one_tab_at_a_time_holds_the_work(make, locks):
    """Plain http differs in having no locks."""
    first = make(script="" if locks else "delete Navigator.prototype.locks")
    held = "Orca's work is open in another tab"
    older = writes(first, "# First\n")
    second = first.another_tab()
    expect(second.page.get_by_role("dialog")).to_contain_text(held)
    assert not first.page.get_by_role("dialog").count()

    first.page.locator(".case-1 [aria-checked=false]").click()
    taps(second, "Go on here")
    expect(first.page.get_by_role("dialog")).to_contain_text(held)
    expect(first.page.locator(".case [aria-checked=true]")).to_have_count(0)
    expect(second.open("code").page.locator(".cm-content")).to_have_text(older[PLAYER])
    newer = writes(second, "# Second\n")
    if locks:
        # Two children have a tab each, and neither can erase the other's work from there.
        nickname(taps(first, "Start my own work")).click()
        first.press("Erase Orca's work").agree()
        expect(first.page.get_by_role("dialog")).to_contain_text("Close that one first")
        assert not second.page.get_by_role("dialog").count()
        # An older page knows no locks. What it saves is not overwritten either.
        first.page.evaluate(f"localStorage['battaglia/save/1'] = '{SAVE}'")
    else:
        # A tab that has slept through another's taking over writes nothing on waking.
        second.page.evaluate("localStorage['battaglia/about/tab'] = 'another'")
        second.page.keyboard.insert_text("late")
    expect(second.page.get_by_role("dialog")).to_contain_text(held)
    assert second.page.evaluate(f"localStorage['battaglia/file/{PLAYER}']").endswith(newer[PLAYER])


def test_the_file_has_all_that_starting_afresh_erases_and_replaces_nobodys_work(make, tmp_path):
    work, records = tune("C4") | tris(), {"save/1": SAVE, "stars": "draw tunes"}
    theirs = records | {"about/nickname": "Zoë B."}
    stored = json.dumps({"battaglia/" + key: value for key, value in theirs.items()})
    # A tab that has crashed leaves its mark, but holds nothing.
    crashed = "localStorage['battaglia/about/tab'] = 'gone'"
    once = f"if (!localStorage.length) Object.assign(localStorage, {stored}), {crashed}"
    visitor = make(files=work, script=once).open("code")
    page = visitor.page
    choose_file(visitor, "game/tris/main.py")
    visitor.press("Back to the original").keys("Enter")
    assert visitor.press("Never mind").work() == work

    visitor.open("home").press("Start afresh")
    file = downloaded(page, "Save my work first", tmp_path)
    assert file.name == "battaglia-zoë-b.zip"
    assert json.loads(unzipped(file)[CHILD_FILE]) == {"nickname": "Zoë B.", "stored": records}
    taps(visitor, "Yes, erase it all")
    assert visitor.stored().keys() == {"last", "about/tab"}

    assert main(["collect", str(tmp_path / "class"), str(file)]) == 0
    [folder] = (tmp_path / "class").iterdir()
    again = zipped({f"{folder.name}/{path}": text for path, text in files_in(folder).items()})
    writes(visitor, "# Another child's\n")
    before = visitor.stored("file/")
    assert opens(visitor.open("home"), again) == work
    assert theirs.items() <= visitor.stored().items()
    assert page.evaluate(f"localStorage['battaglia/file/{PLAYER}']") == before[PLAYER]


def test_full_storage_says_so_and_loses_nothing(make, tmp_path):
    visitor = make(files=tune("C4"))
    page = visitor.page
    page.evaluate(FILL_STORAGE)
    typed = writes(visitor, "# No room for this\n" * 9)
    notice = page.locator("#page > [role=alert]", has_text="cannot store your work")
    expect(notice).to_be_visible()
    assert visitor.work() == tune("C4")

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    assert asked == ["beforeunload"]
    file = unzipped(saved(visitor.open("home").page, tmp_path))
    assert file[PLAYER].decode() == typed[PLAYER] and TUNES in file

    page.evaluate("delete localStorage[`other${2 ** 22}`]")
    page.get_by_title("The handhelds' sound").click()
    expect(notice).to_have_count(0)
    assert visitor.work() == tune("C4") | typed


def test_safari_leads_to_a_saved_file_and_the_header_fits_small_screens(make, tmp_path):
    visitor = make(user_agent=SAFARI, size=TABLET)
    page = visitor.page
    reminder = page.locator("#page > [role=alert]")
    expect(nickname(visitor)).to_have_text("Orca")
    assert not reminder.count()
    writes(visitor, "# Mine\n")
    expect(reminder).to_contain_text("away for a week")
    visitor.press("Save to a file").page.get_by_label("What is your name?").fill("W" * 20)
    assert PLAYER in unzipped(downloaded(page, "Save", tmp_path))
    expect(reminder).to_have_count(0)
    writes(visitor.press("Close"), "# Mine, and more\n")
    expect(reminder).to_contain_text("away for a week")

    for width, height in (TABLET, TABLET[::-1], PHONE, PHONE[::-1], (320, 600)):
        page.set_viewport_size({"width": width, "height": height})
        boxes = [each.bounding_box() for each in page.locator("header button").all()]
        assert all(0 <= box["x"] <= width - box["width"] for box in boxes), width
        assert all(min(box["width"], box["height"]) >= 40 for box in boxes), width
        assert boxes[-5]["x"] < boxes[-4]["x"] - 40 or boxes[-5]["y"] > boxes[-4]["y"] + 40, width
        sound, language = boxes[-4], boxes[-1]
        assert language["x"] - sound["x"] > 130


_NOTES_IF_ASKED_TOO_SOON = """
let known = false;
const real = localStorage;
Object.defineProperty(document, "cookie", { get: () => ((known = true), "") });
Object.defineProperty(window, "localStorage", { get: () => ((window.tooSoon ||= !known), real) });
"""


def test_storage_is_not_asked_for_before_the_browser_knows_the_page(make):
    assert make(script=_NOTES_IF_ASKED_TOO_SOON).page.evaluate("window.tooSoon") is False
