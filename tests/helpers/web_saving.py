"""An afternoon's work, and the ways in which it leaves the page."""

import io
import zipfile

from extra_files import edited, tris

SPRITES, TUNES, FLEETS = "game/naval/sprites.txt", "game/tunes.txt", "game/naval/fleets.py"
MISSIONS, COMPUTER = "game/naval/voyage/missions.txt", "game/naval/computer.py"
MANIFEST = "battaglia-files.txt"
DOT, WAVE = ".....\n.....\n..#..\n.....\n.....", ".....\n.#...\n#.#.#\n...#.\n....."
PIRATES = '    ("Pirati", "ABCDEFGH", (6, 2, 2, 1, 1), False),\n'


def tune(notes, name="miss", was="A5 F5 D5 A4 . D6"):
    return edited(TUNES, f"\n{name}: {was}\n", f"\n{name}: {notes}\n")


def afternoon():
    last = "level hard, moves 30\n"
    return (
        edited(SPRITES, "cell_water_5x5:\n" + DOT, "cell_water_5x5:\n" + WAVE)
        | tune("C4 D4 E4")
        | edited(FLEETS, "False),\n)", f"False),\n{PIRATES})")
        | edited(MISSIONS, last, last + "13: sea 7, ships 4 2 2\n  Tortuga\n  Arrr!\n  Così!\n")
        | edited(COMPUTER, "unknown[dice.below(ties)]", "unknown[0]")
        | tris()
    )


def encoded(files):
    return {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return packed.getvalue()


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def press(page, label):
    page.get_by_role("button", name=label).click()


def downloaded(page, label, folder):
    with page.expect_download() as waiting:
        page.get_by_role("dialog").get_by_role("button", name=label, exact=True).click()
    waiting.value.save_as(path := folder / waiting.value.suggested_filename)
    return path


def saved(page, folder):
    page.locator(".home-save").click()
    path = downloaded(page, "Save", folder)
    press(page, "Close")
    return path


def offer(page, content, name="a.zip"):
    """Chooses this file to open."""
    with page.expect_file_chooser() as waiting:
        page.locator(".home-open").click()
    waiting.value.set_files({"name": name, "mimeType": "application/zip", "buffer": content})


def opens(visitor, content, name="a.zip"):
    """Returns the changed files of the child whose work it has become."""
    with visitor.reloading():
        offer(visitor.page, content, name)
    visitor.page.get_by_text(f"I opened {name}").wait_for()
    return visitor.work()
