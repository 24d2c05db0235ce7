"""The gallery: finding an item, and seeing it change when its file is saved."""

import re

import pytest

from extra_files import edited, tris
from gallery_items import choose, save, visit
from game.gallery.files import PICTURES, TEXTS, TUNES, OpenFile, find
from playing import Child, in_solo_battle
from sim.parts.oled import Oled
from sim.payload import game_files
from sim.views.desk import Desk, Options

SPRITES, TUNES_FILE, WORDS = "game/naval/sprites.txt", "game/tunes.txt", "game/naval/texts_en.txt"


def stock(path):
    return game_files()[path].read_text(encoding="utf-8")


def line_of(path, start):
    return stock(path).partition("\n" + start)[0].count("\n") + 2


def stage(child):
    """The rows between the labels."""
    return child.handheld.oled.rows()[8:56]


def has_picture(child, rows):
    screen = child.handheld.oled.rows()
    return any(
        all(screen[y + down][x:].startswith(row) for down, row in enumerate(rows))
        for y in range(65 - len(rows))
        for x in range(129 - len(rows[0]))
    )


def tones(child, duration_ms):
    heard = [0]
    for _ in range(duration_ms // 10):
        if child.wait(10).handheld.tone_hertz != heard[-1]:
            heard.append(child.handheld.tone_hertz)
    return [hertz for hertz in heard if hertz]


@pytest.fixture
def hit(room):
    return visit(room, "pictures", "naval/sprites.txt", "cell_hit")


def test_every_file_is_found_and_opens_whole(monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: 0)  # Here it would sweep all of pytest's heap.
    monkeypatch.chdir(game_files()["code.py"].parent)
    paths = [path for path in game_files() if re.fullmatch(r"game/.*\.txt", path)]
    drawn = {path: len(re.findall(r"(?m)^\w+_\d+x\d+:\n[#.]", stock(path))) for path in paths}
    opened = {path: OpenFile(path, PICTURES) for path in find(PICTURES, "it")}
    assert {path: len(file) for path, file in opened.items()} == {
        path: count for path, count in drawn.items() if count
    }
    for path, file in opened.items():
        assert all("\n".join([":", *file.rows(at)]) in stock(path) for at in range(len(file)))
    assert sorted(find(TEXTS, "it")) == sorted(path for path in paths if "texts_" in path)
    for kind in (PICTURES, TUNES, TEXTS):
        for path in find(kind, "it"):
            file = OpenFile(path, kind)
            assert len(file) and not file.slip, path
    firsts = [find(kind, "en")[0] for kind in (PICTURES, TUNES, TEXTS)]
    assert firsts == [SPRITES, TUNES_FILE, WORDS]


@pytest.mark.parametrize(
    ("kind", "labels"),
    [
        ("pictures", ["title.txt", "waves"]),
        ("pictures", ["trophies.txt", "party_cup"]),
        ("pictures", ["naval/puzzle/sprites.txt", "puzzle_blank"]),
        ("pictures", ["solar/hand_sprites.txt", "badge_1"]),
        ("tunes", ["title"]),
        ("texts", ["naval/puzzle/texts_en.txt", "title_puzzles"]),
    ],
)
def test_the_arrows_go_round_every_item_of_a_file(room, kind, labels):
    child = visit(room, kind, *labels)
    seen = []
    while (heading := child.glance.row(0)) not in seen:
        seen.append(heading)
        child.tap("a right", then_ms=60)
    assert len(seen) > 5 and heading == seen[0]
    assert child.tap("left").glance.row(0) == seen[-1]


def test_a_picture_has_its_name_file_and_line_and_its_true_size(hit):
    assert hit.glance.words(0, 0, 64) == "cell_hit"
    assert hit.glance.words(0, 64) == f"line {line_of(SPRITES, 'cell_hit') + 1}"
    assert hit.glance.words(7) == SPRITES
    assert has_picture(hit, ["#...#", "##.##", ".###.", "##.##", "#...#"])


def test_after_a_save_the_same_item_is_back_by_its_name_and_nothing_is_written(hit):
    flash = bytes(hit.handheld.flash[:])
    redrawn = stock(SPRITES).replace("cell_hit_5x5:\n#...#", "cell_hit_5x5:\n#.#.#")
    hit.wait(200_000)  # The screen has gone dark while the child was drawing.
    save(hit, {SPRITES: "my_dot_1x1:\n#\n" + redrawn})
    assert hit.glance.words(0, 0, 64) == "cell_hit"
    assert hit.glance.words(0, 64) == f"line {line_of(SPRITES, 'cell_hit') + 3}"
    assert has_picture(hit, ["#.#.#", "##.##", ".###.", "##.##", "#...#"])
    assert bytes(hit.handheld.flash[:]) == flash


@pytest.mark.parametrize(
    "how",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode(),
    ],
)
def test_a_file_saved_by_another_editor_looks_the_same(hit, how):
    before = hit.handheld.pages()
    assert save(hit, {SPRITES: how(stock(SPRITES))}).handheld.pages() == before


def test_a_file_is_not_read_while_it_is_being_written(hit):
    before = hit.handheld.pages()
    for size in range(100, 3000, 300):
        hit.handheld.drive.extra[SPRITES] = stock(SPRITES)[:size]
        assert hit.wait(200).handheld.pages() == before


@pytest.mark.parametrize(
    ("kind", "labels", "path", "old", "new"),
    [
        (
            "pictures",
            ["naval/sprites.txt", "shot_hit1"],
            SPRITES,
            "#...#\n##.##\n.#",
            "#..#\n##.##\n.#",
        ),
        ("pictures", ["naval/sprites.txt", "cell_hit"], SPRITES, "cell_hit_5x5", "cell_hut_5x5"),
        ("tunes", ["miss"], TUNES_FILE, "place: E5", "place: X5"),
        ("texts", ["naval/texts_en.txt", "big_miss"], WORDS, "big_hit:", "big_hit"),
    ],
)
def test_a_slip_is_told_and_the_item_is_back_once_it_is_mended(room, kind, labels, path, old, new):
    child = visit(room, kind, *labels).wait(1000)
    before = child.handheld.pages()
    save(child, edited(path, "\n" + old, "\n" + new))
    assert child.glance.words(0) == f"Oops! Line {line_of(path, old)}"
    assert child.glance.words(1) == path
    assert save(child, {path: stock(path)}).wait(1000).handheld.pages() == before


def test_a_renamed_picture_can_still_be_looked_at(hit):
    save(hit, edited(SPRITES, "cell_hit_5x5", "cell_hut_5x5")).until("hint_anyway")
    assert hit.tap("a").glance.words(0, 0, 64) == "cell_hut"


@pytest.mark.parametrize(
    ("content", "words"), [("", "say_empty"), (";\n" * 30_000, "say_too_large")], ids=str.__len__
)
def test_an_empty_or_huge_file_is_said_to_be_so(hit, content, words):
    before = hit.handheld.pages()
    assert save(hit, {SPRITES: content}).tap("a").shows(words)
    assert save(hit, {SPRITES: stock(SPRITES)}).handheld.pages() == before


def test_numbered_frames_move_with_a_and_go_on_moving_after_a_save(room):
    child = visit(room, "pictures", "naval/sprites.txt", "shot_hit1")
    stills = {
        tuple(stage(child)),
        tuple(stage(child.tap("right"))),
        tuple(stage(child.tap("right"))),
    }

    def frames():
        return {tuple(stage(child.wait(50))) for _ in range(30)}

    assert len(stills) == 3 and len(frames()) == 1
    child.tap("a")
    assert frames() == stills
    save(child, {SPRITES: ";\n" + stock(SPRITES)})
    assert frames() == stills


def test_a_tune_plays_with_the_sound_off_and_again_after_a_save(room):
    child = visit(room, "tunes", "place", settings='BATTAGLIA_SOUND = "off"').wait(500)
    assert child.app.tunes.muted
    child.handheld.drive.extra |= edited(TUNES_FILE, "place: E5", "place: A4 A4 A5 . A3 - - - - -")
    assert tones(child, 2000) == [440, 440, 880, 220]
    end = stage(child)
    child.tap("a", then_ms=100)
    assert child.handheld.tone_hertz and stage(child) != end
    assert not child.tap("b").handheld.tone_hertz


@pytest.mark.parametrize("notes", ["", ". . .", "C2 B7 " * 300, "C5" + " -" * 300], ids=str.__len__)
def test_a_silent_or_endless_tune_does_no_harm(room, notes):
    child = visit(room, "tunes", "place", files=edited(TUNES_FILE, "place: E5", "place: " + notes))
    assert bool(tones(child.wait(16_000), 300)) == ("C" in notes)
    assert child.glance.words(0, 0, 64) == "place"


@pytest.mark.parametrize(
    ("words", "verdict"),
    [("PLOP", "say_fits"), ("SPLAAAAAAAAAAAAAAAAAAAASH", "say_wide"), ("\n A\n B", "say_lines")],
)
def test_a_text_is_measured_against_its_space(room, words, verdict):
    child = visit(room, "texts", "naval/texts_en.txt", "big_miss")
    save(child, {WORDS: re.sub("\nbig_miss:.*", "\nbig_miss: " + words, stock(WORDS))})
    assert child.shows(verdict) and child.glance.reads(words.strip()[:4].split()[0], large=True)


def test_a_childs_own_files_come_next_and_a_tall_picture_gets_the_whole_screen(room):
    sky = ["#." * 64, ".#" * 64] * 32
    files = tris() | {
        "game/tris/Cielo.TXT": "; Mio.\nsky_128x64:\n" + "\n".join(sky),
        "game/tris/._Cielo.TXT": b"\0\5\26\7",
        "game/tris/texts_it.txt": "hello:\n" + "".join(f"  row {n}\n" for n in range(8)),
    }
    child = visit(room, "pictures", files=files).until("title_file")
    assert [child.glance.words(row, 6)[:9] for row in (2, 3)] == ["tris/Ciel", "naval/bat"]
    assert stage(choose(choose(child, "tris/Cielo.TXT"), "sky")) == sky[:48]
    assert child.tap("a").handheld.oled.rows() == sky
    choose(choose(child.tap("b b b").pick("texts"), "tris/texts_it.txt"), "hello")
    assert not child.glance.reads("row 7") and child.tap("a").glance.reads("row 7")


@pytest.mark.parametrize("spi", [False, True], ids=["I2C", "SPI without CS, which shows a restart"])
def test_leaving_brings_every_saved_file_into_play(room, spi):
    settings = 'BATTAGLIA_SCREEN = "SSD1306-SPI"\nBATTAGLIA_PIN_CS = "none"' * spi
    child = Child(room, settings=settings, oled=Oled(spi=spi))
    child.handheld.wiring.pop("CS", None)
    child.open("gallery", "pictures")
    save(child, edited("game/texts_en.txt", "item_naval: Battaglia Navale", "item_naval: Boats"))
    child.until("title_file").tap("b b").until("title_home")
    assert child.glance.reads("Boats") and child.handheld.autoreload


def test_a_power_on_starts_as_usual(hit):
    assert hit.restart().until("hint_start").handheld.autoreload


def test_a_saved_match_outlives_a_visit(room):
    child = in_solo_battle(room).hold_b().pick("save", "yes").until("item_continue")
    match = child.app.store.match
    child.pick("gallery", "tunes").tap("a b b b").pick("continue").until("side_your_turn")
    assert child.app.store.match == match


def test_the_simulator_says_that_the_gallery_has_the_saved_file(tmp_path):
    for name, source in game_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(source.read_bytes())
    with Desk(Options(drive=tmp_path, language="en")) as desk:
        child = Child(desk.room)
        child.handheld = desk.room.handhelds[0]
        choose(child.open("gallery", "tunes"), "place")
        (tmp_path / TUNES_FILE).write_text("place: do re mi")
        for _ in range(100):
            desk.advance(20)
        assert desk.notice == "File saved: watch the gallery"
        assert child.glance.words(6) == "do re mi"
