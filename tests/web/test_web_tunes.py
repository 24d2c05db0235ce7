"""Composing on the web page: what it writes, the game reads back and plays."""

import random

import pytest
from playwright.sync_api import expect

from lib.entries import entries
from lib.lines import entries_in
from lib.tunes.file import beats_of
from sim.payload import game_files
from web_visitor import TABLET, Visitor
from workshop.web.studio import tunes

PATH = "game/tunes.txt"
STOCK = game_files()[PATH].read_text("utf-8")
MISS = "A5 F5 D5 A4 . D6"
# Notes each pitch that the page schedules, with its time.
EAR = """;window.heard = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 1) heard.push([value, time]);
    return set.call(this, value, time);
}"""


def with_miss(words):
    return {PATH: STOCK.replace(MISS, words)}


def random_rows(chance):
    notes = [name + str(octave) for name in ("C", "F#", "Bb", "B", "E") for octave in (2, 4, 7)]
    pool = chance.sample(notes, 2) + [".", "-", chance.choice(notes) + ":3"]
    return [" ".join(["slow"] * chance.randrange(2) + chance.choices(pool, k=chance.randrange(70)))]


@pytest.mark.parametrize("language", ["it", "en"])
def test_the_game_reads_a_written_tune_as_the_same_beats(language, tmp_path):
    chance = random.Random(1)
    every_pitch = [{"at": at, "length": 1, "pitch": 24 + at} for at in range(72)]
    scale = tunes.written({"beatMs": 60, "beats": 72, "notes": every_pitch}, language)
    assert list(beats_of(PATH, 1, scale)[2:-1]) == list(range(24, 96))
    stock = [rows for _, _, rows in entries(str(game_files()[PATH]))]
    file = tmp_path / "tunes.txt"
    for rows in [*stock, ["C4:2000"], *(random_rows(chance) for _ in range(300))]:
        tune = tunes.read(rows)["tune"]
        assert tunes.plain(tune) == tune
        file.write_text("\n  ".join(["mine:", *tunes.written(tune, language)]))
        [(_, line, written)] = entries(str(file))
        assert beats_of(PATH, line, written) == beats_of(PATH, 1, rows), rows


@pytest.mark.parametrize(
    ("ringtone", "nearest"),
    [
        ("a:d=8,o=5,b=125:c,4e", "slow C5 E5 -"),
        ("a:d=8,o=5,b=240:c,4e", "C5 - E5 - - -"),
        ("a:d=32,o=8,b=180:c,p", "C7 ."),
    ],
)
def test_a_ringtone_becomes_the_nearest_plain_tune(ringtone, nearest):
    assert tunes.written(tunes.plain(tunes.read([ringtone])["tune"]), "en") == [nearest]


def test_the_tones_have_the_games_breath_before_a_repeated_note():
    assert tunes.tones(["slow la la . la5"])[:7] == [
        *[(0, 0), (0, 440), (216, 0), (240, 440)],
        *[(480, 0), (720, 880), (960, 0)],
    ]


class Composer(Visitor):
    def point(self, beat, pitch):
        bar = self.page.locator(f'[data-pitch="{pitch}"]')
        bar.scroll_into_view_if_needed()
        row, grid = bar.bounding_box(), self.page.locator(".tunes-grid").bounding_box()
        width = self.page.locator(".tunes-frame").evaluate(
            "(it) => parseInt(getComputedStyle(it).getPropertyValue('--beat'))"
        )
        return grid["x"] + (beat + 0.5) * width, row["y"] + row["height"] / 2

    def drag(self, pitch, *beats):
        self.page.mouse.move(*self.point(beats[0], pitch))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(beats[-1], pitch))
        self.page.mouse.up()
        return self

    def heard(self):
        return self.page.evaluate("heard.splice(0)")


def test_notes_are_put_held_and_heard_with_the_mouse(make):
    composer = make(Composer, script=EAR).open("tunes")
    assert composer.drag("E5", 4).work() == with_miss("A5 F5 D5 A4 E5 D6")
    assert composer.drag("E5", 4).work() == {}
    composer.heard()
    assert composer.drag("C5", 1, 3).work() == with_miss("A5 C5 - - . D6")
    assert [hertz for hertz, _ in composer.heard()] == [523]
    assert composer.drag("G5", 2).work() == with_miss("A5 C5 G5 C5 . D6")
    assert composer.drag("C5", 3, 4).work() == with_miss("A5 C5 G5 C5 - D6")
    assert composer.press("# Sharps").drag("F#5", 7).work() == with_miss("A5 C5 G5 C5 - D6 . F#5")
    composer.press("Shorter", "Shorter", "Shorter", "Longer", "Slow")
    assert composer.work() == with_miss("slow A5 C5 G5 C5 - .")
    expect(composer.page.locator("[data-name]:has(.entry-changed)")).to_have_text("Miss!")

    composer.heard()
    composer.page.evaluate(
        """new MutationObserver(() => (window.beats ??= new Set()).add(
            document.querySelector(".tunes-playhead")?.style.getPropertyValue("--at")
        )).observe(document.querySelector(".tunes-grid"), {subtree: true, childList: true})"""
    )
    heard = composer.press("Listen").heard()
    assert [hertz for hertz, _ in heard] == [880, 523, 784, 523]
    composer.page.wait_for_function("() => beats.has('0') && beats.has(undefined)")
    assert composer.press("Clear").agree().work() == with_miss("slow . . . . . .")
    assert composer.back_to_the_original().work() == {}


def test_the_keyboard_alone_composes_a_new_tune_in_italian(make):
    composer = make(Composer, language="it").open("tunes")
    page, keyboard = composer.page, composer.page.keyboard
    page.locator('[data-name="home"]').focus()
    composer.keys("ArrowDown Enter")
    expect(page.get_by_label("Come si chiama?")).to_be_focused()
    keyboard.type("Win\n")
    expect(page.locator("form .notice")).to_contain_text("Il nome win c'è già")
    keyboard.type(" mio\n")
    expect(page.locator(".entry-code")).to_have_text('app.tunes.play("win_mio")')
    composer.tab_to(".tunes-grid").keys("Space ArrowRight Space ArrowRight ArrowUp Space")
    composer.keys("Shift+ArrowRight Shift+ArrowRight Shift+ArrowLeft")
    assert composer.work() == {PATH: STOCK + "win_mio: lento sol4 sol4 la4 - . . . .\n"}
    composer.keys("Control+z")
    assert composer.work() == {PATH: STOCK + "win_mio: lento sol4 sol4 la4 - - . . .\n"}


def test_typed_words_and_a_ringtone_reach_the_grid_and_slips_do_not_reach_the_file(make):
    composer = make(Composer, language="it", size=TABLET, has_touch=True).open("tunes")
    page = composer.page
    field, notice = page.get_by_label("Oppure scrivila"), page.locator(".editor .notice")
    field.fill("lento do re mi do")
    expect(page.locator(".tunes-note")).to_have_text(["do", "re", "mi", "do"])
    field.fill("lento do ree")
    expect(notice).to_contain_text("ree non è una nota")
    field.fill("do\n; re")
    expect(notice).to_contain_text("solo le note")
    assert composer.work() == with_miss("lento do re mi do")

    ringtone = "Onda:d=8,o=5,b=150:c,e,4g"
    field.fill(ringtone)
    expect(notice).to_contain_text("ora dura 0,8 secondi, dopo ne durerà 0,72")
    page.touchscreen.tap(*composer.point(0, "re5"))
    assert composer.work() == with_miss(ringtone)
    composer.press("Va bene, riscrivila")
    page.touchscreen.tap(*composer.point(0, "re5"))
    rewritten = with_miss("re5 do5 - mi5 - - sol5 - - - - -")
    composer.until(lambda: composer.work() == rewritten)

    field.press_sequentially(" x")
    expect(notice).to_contain_text("x non è una nota")
    assert composer.press("↶ Annulla").work() == rewritten
    expect(field).to_have_value("re5 do5 - mi5 - - sol5 - - - - -")
    expect(notice).to_have_count(0)

    composer.swipe(*[composer.point(beat, "re5") for beat in (0, 1, 2)], hold_ms=600)
    held = with_miss("re5 - - mi5 - - sol5 - - - - -")
    composer.until(lambda: composer.work() == held)
    composer.swipe(*[composer.point(beat, "sol5") for beat in (7, 6, 4, 2)])
    page.wait_for_function("() => document.querySelector('.tunes-frame').scrollLeft > 40")
    assert composer.work() == held


def test_other_tools_tunes_are_pasted_as_they_are(make):
    composer = make(Composer).open("tunes")
    page = composer.page
    page.locator(".tunes-grid").focus()
    for pasted, notes, total_ms in [
        ('["c5:2", "a", "g", "e:4"]', "C5:2 A5:2 G5:2 E5:4", 600),
        ('["g4", "f", "e", "d:2", "c:8"]', "G4:4 F4:4 E4:4 D4:2 C4:8", 1320),
        ('["r4:2", "e", "e", "g", "c:8"]', "R:2 E4:2 E4:2 G4:2 C4:8", 960),
        ('song = ["G4:2", "E", "C:4"]', "G4:2 E4:2 C4:4", 480),
        ('song = [\r\n  "G4:2", "E",\r\n  "C:4",\r\n]\r\n', "G4:2 E4:2 C4:4", 480),
        ('"C5 G C5 F - D C - "', "C5 G4 C5 F4 R D4 C4 R", 480),
        ("Il faro::d=4,o=5,b=120:c,e,2g", "C5 E5 G5:2", 2000),
        ("Remi:d=8,o=5,b=120,l=2,s=N:d,f,4a", "D5 F5 A5:2", 1000),
        ("Remi:d=8,o=5,b=120bpm:d,f,4a", "D5 F5 A5:2", 1000),
        ("Gabbiano:d=32,o=5,b=225:c,e,g,e,c,e,g,c6", "C5 E5 G5 E5 C5 E5 G5 C6", 267),
    ]:
        lines = composer.paste(pasted).work()[PATH].split("\n")
        (rows,) = [rows for name, _, rows in entries_in(PATH, lines) if name == "miss"]
        assert rows == [row.strip() for row in pasted.strip().split("\n")]
        tune, right = tunes.read(rows)["tune"], tunes.read([notes])["tune"]
        assert tune["beats"] * tune["beatMs"] == pytest.approx(total_ms, abs=4)
        assert shape_of(tune) == shape_of(right)
        expect(page.locator(".tunes-note")).to_have_count(len(right["notes"]))


def shape_of(tune):
    beats = tune["beats"]
    return [(note["pitch"], note["at"] / beats, note["length"] / beats) for note in tune["notes"]]


def test_comments_stay_and_a_broken_tune_can_be_mended(make):
    text = STOCK.replace(MISS, "\n  A5 F5\n; mine\n  D5").replace("pick: C6", "pick: H6")
    composer = make(Composer, files={PATH: text}).open("tunes")
    changed = composer.drag("C5", 3).work()[PATH]
    assert changed == STOCK.replace(" " + MISS, "\n  A5 F5 D5 C5\n; mine").replace(
        ": C6\n", ": H6\n"
    )
    composer.page.locator('[data-name="pick"]').click()
    expect(composer.page.locator(".editor .notice")).to_contain_text("H6 is not a note")
    assert composer.back_to_the_original().work()[PATH] == changed.replace("H6", "C6")
