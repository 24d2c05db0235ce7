"""The gallery's screens."""

from extra_files import edited
from gallery_items import choose, save
from golden_screens import check_sheet
from playing import Child
from sim.autoplay.glance import texts as texts_of

SPRITES = "game/naval/sprites.txt"


def gallery(room, language):
    child = Child(room, language).until("hint_start").tap("a").until("title_home")
    yield "in the games menu", child.tap("left left")
    yield "kinds", child.tap("a").until("item_pictures")
    yield "files", child.tap("a").until("title_file")
    yield "pictures", child.tap("a").wait(200)
    yield "a small one", choose(child, "cell_hit")
    yield "a larger one", child.tap("right right")
    yield "a frame", choose(child.tap("b"), "shot_hit1")
    yield "a slip", save(child, edited(SPRITES, "cell_water_5x5:\n.", "cell_water_5x5:\n"))
    yield "renamed", save(child, edited(SPRITES, "cell_water_5x5:", "cell_wader_5x5:"))
    yield "emptied", save(child, {SPRITES: ""})
    yield "too large", save(child, {SPRITES: ";\n" * 30_000})
    yield "a wide one", choose(choose(child.tap("b"), "sprites.txt"), "title_ship")
    yield "tunes", child.tap("b b b").pick("tunes")
    yield "a tune", choose(child, "sunk").wait(300)
    yield "one note", choose(child.tap("b"), "pick")
    yield "files of texts", child.tap("b b").pick("texts").until("title_file")
    yield "texts", child.tap("a").wait(200)
    yield "an item", child.tap("a")
    yield "a page", choose(child.tap("b"), "say_limits")
    yield "large", choose(child.tap("b"), "big_miss")
    texts = f"game/naval/texts_{language}.txt"
    line = "\nbig_miss: " + texts_of(language)["big_miss"]
    yield "too long", save(child, edited(texts, line, "\nbig_miss: SPLAAAAASH!"))
    yield "too many lines", save(child, edited(texts, line, "\nbig_miss:\n  PLUF\n  PLOF"))
    yield "two lines", choose(child.tap("b"), "side_ship_3")
    yield "help", choose(child.tap("b"), "help_goal")


def test_screens():
    check_sheet("gallery", gallery)
