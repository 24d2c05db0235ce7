"""The gallery on real CircuitPython, in an emulated Pico. With -s, it prints its figures."""

import pytest

from emulated_child import EmulatedChild
from gallery_items import choose
from sim.pico.emulator import missing
from sim.pico.session import Session, add_probe
from workshop.bench.drives import PICO_HEAP_KB, make_drive
from workshop.installer.compiler import own_compiler
from workshop.installer.options import Options

pytestmark = pytest.mark.skipif(bool(missing()), reason=missing())


class ReadingChild(EmulatedChild):
    def shows(self, words):
        """As they stand on the screen, and not by a text's name."""
        return self.glance.reads(words)


@pytest.mark.parametrize("precompiled", [False, True], ids=["source", "precompiled"])
def test_an_edit_is_seen_within_five_seconds(tmp_path, precompiled):
    options = Options(language="en", compiler=own_compiler() if precompiled else None)
    drive = make_drive(tmp_path / "CIRCUITPY", options)
    with Session(add_probe(drive, PICO_HEAP_KB * 1024)) as session:
        child = (
            ReadingChild(session, session.picos[0]).until("Press").tap("a").until("Games").wait(300)
        )
        pico = child.handheld
        erases = pico.counters()["sector_erases"]

        def edit(path, old, new, words):
            """From the write to the last pixel, by the emulated chip's clock."""
            content, saved_ms = (drive / path).read_bytes(), session.now_ms
            assert content.count(old) == 1 and not child.glance.reads(words)
            pico.save_file(path, content.replace(old, new))
            child.until(words)
            took_ms = round(pico.pixel_changes()[-1] - saved_ms)
            print(f"{words}: {took_ms} ms, {session.ask(pico, 'h')} bytes live", flush=True)
            assert took_ms < 5000

        child.tap("left left a", then_ms=300).until("Pictures").tap("a")
        choose(child.until("naval/sprites.txt").tap("a").until("cell_hit"), "shot_miss1")
        sprites, row = "game/naval/sprites.txt", b"cell_hit_5x5:\n"
        edit(sprites, row + b"#", row + b"x", "Oops!")
        edit(sprites, row + b"#", row + b".", "shot_miss1")
        still = pico.pages()
        child.tap("a").until(lambda: pico.pages() != still)
        child.tap("b").until("cell_hit").tap("b").until("Which file?")
        child.tap("b").until("Pictures").tap("right a")
        choose(child.until("start"), "place")
        edit("game/tunes.txt", b"place: E5", b"place: do re mi", "do re mi")
        child.tap("b").until("start").tap("b").until("Tunes").tap("right a")
        child.until("naval/texts_en.txt").tap("a")
        child.until("item_pass").tap("a")
        edit("game/naval/texts_en.txt", b"Against the computer", b"Robot!", "Robot!")
        for words in ("item_pass", "Which file?", "Texts", "Games"):
            child.tap("b").until(words)
        assert pico.counters()["sector_erases"] == erases
