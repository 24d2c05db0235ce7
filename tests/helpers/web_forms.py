"""What the tests of texts, fleets and missions do alike."""

from playwright.sync_api import expect

from lib.store_reader import open_store
from sim.autoplay.glance import Glance
from sim.payload import game_files
from workshop.checker import slips_in

_STORE = """([key, text]) => {
    localStorage[key] = text;
    dispatchEvent(new StorageEvent("storage", { key }));
}"""


def stock(path):
    return game_files()[path].read_text("utf-8")


def preview(visitor, number=0):
    return Glance(visitor.pages_of(f".form-screen:nth-child({number + 1}) canvas"))


def click(visitor, *names, role="button"):
    for name in names:
        visitor.page.locator(".bench").get_by_role(role, name=name, exact=True).first.click()


def choose(visitor, *names):
    click(visitor, *names, role="radio")


def retype(field, text):
    field.click()
    field.press("Control+a")
    field.press_sequentially(text)


def break_file(visitor, path, text):
    """As another tab would. Returns what the open editor says, having left the file alone."""
    visitor.page.evaluate(_STORE, ["battaglia/file/" + path, "\n" + text])
    alert = visitor.page.locator(".bench").get_by_role("alert")
    expect(alert).to_contain_text("Fix it first")
    expect(visitor.page.locator(".editor")).to_have_count(0)
    assert visitor.work()[path] == text
    return alert


def slips_of(visitor):
    return slips_in({path: text.encode() for path, text in visitor.work().items()})


def save_of(visitor):
    """The store of the first handheld."""
    return open_store(bytearray.fromhex(visitor.stored("save/")["1"]), True)


def script_that_saves(key, note):
    """Gives the first handheld a save with that note, on the first visit."""
    flash = bytearray(b"\xff" * 4096)
    store = open_store(flash, True)
    store.note(key, note)
    store.checkpoint()
    return f';localStorage["battaglia/save/1"] ??= "{flash.hex()}";'


def walk_to(visitor, *names):
    """Through the handheld's picture menus, from its title."""
    visitor.page.reload()  # Or the restart that follows a change might come half way.
    visitor.until("hint_start").tap("a")
    for name in names:
        visitor.until(lambda: visitor.glance().in_picture_menu()).wait(300)
        for _ in range(12):
            if visitor.glance().shows(name, row=5):
                break
            visitor.tap("right").wait(200)
        assert visitor.glance().shows(name, row=5)
        visitor.tap("a").wait(500)
    return visitor
