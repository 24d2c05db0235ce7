"""Pictures from other tools, as files and as text."""

import base64
import io
import math
import random
import struct
import zlib

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import expect

from web_painter import SPRITES, Painter, rows_of, with_water

TREE = ["..#..", ".###.", "#####", "..#..", ".#.#."]
_DROP = """([bytes, name]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt())], "it"));
    const how = { dataTransfer, clipboardData: dataTransfer, bubbles: true, cancelable: true };
    const Kind = name == "drop" ? DragEvent : ClipboardEvent;
    return document.querySelector(".draw-grid").dispatchEvent(new Kind(name, how));
}"""


def spaced(lit, dark="."):
    return "\n".join("    " + " ".join(row).replace("#", lit).replace(".", dark) for row in TREE)


def saved(image, kind="PNG", **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


def drawn(rows, ink, background, side=1, mode="RGB"):
    image = Image.new(mode, (len(rows[0]), len(rows)))
    image.putdata([ink if sign == "#" else background for sign in "".join(rows)])
    size = round(image.width * side), round(image.height * side)
    return image.resize(size, Image.Resampling.NEAREST)


class Importer(Painter):
    def give(self, given, event="drop"):
        self.page.wait_for_selector(".draw-grid")
        if isinstance(given, str):
            self.paste(given)
        else:
            assert not self.page.evaluate(_DROP, [base64.b64encode(given).decode(), event])
        return self

    def previewed(self):
        picture = self.page.locator(".draw-compared svg, dialog [role=alert]")
        assert picture.text_content() == ""
        width, height = map(int, picture.get_attribute("viewBox").split()[2:])
        lit = picture.locator("path").get_attribute("d")
        return ["".join(".#"[f"M{x} {y}h" in lit] for x in range(width)) for y in range(height)]

    def made_of(self, given):
        rows = self.give(given).previewed()
        self.keys("Escape")
        return rows


def test_every_form_of_the_tree_is_the_tree_and_what_is_no_picture_is_refused(make):
    importer = make(Importer).open("draw")
    page = importer.page
    on_paper = drawn(TREE, (0, 0, 0), (255, 255, 255), 37.4)
    turned = Image.Exif()
    turned[0x112] = 6  # A phone that was held upright.
    for name, given in {
        "micro:bit": "00900:09990:99999:00900:09090",
        "its call": 'tree = Image(“00100:"  # Top\r\n\t"09990:"\n"99999:" "009:" "09090:")',
        "its repr": "Image(\n    '00900\\n'\n    '09990\\n99999\\n00900\\n09090\\n'\n)",
        "Arcade": f"let tree = sprites.create(img`\n{spaced('1')}\n    `, SpriteKind.Player)",
        "its Python": f'tree = sprites.create(img("""\n{spaced("8")}\n"""))',
        "its rows, in black": spaced("f").replace(" ", "\xa0"),
        "LEDs": f"basic.showLeds(`\n{spaced('#')}\n`)",
        "Thumby": "# BITMAP: width: 5, height: 5\nbitmap0 = bytearray([4, 22, 15, 22, 4])",
        "its size beside": "a = bytearray([4,22,\n0x0f,22,4,]) # BITMAP: width: 5, height: 5",
        "ours": "\n".join(["tree_5x5:", *TREE]),
        "one bit": saved(drawn(TREE, 1, 0, mode="1")),
        "enlarged JPEG": saved(on_paper, "JPEG", quality=60),
        "turned": saved(on_paper.rotate(90), "JPEG", exif=turned),
        "screenshot": saved(ImageOps.expand(on_paper, (300, 41, 555, 90), "white")),
        "yellow": saved(drawn(TREE, (255, 240, 0), (255, 255, 255), 8), "GIF"),
        "black on nothing": saved(drawn(TREE, (0, 0, 0, 255), (0, 0, 0, 0), 3, "RGBA")),
        "white on nothing": saved(drawn(TREE, (255,) * 4, (255, 255, 255, 0), 3, "RGBA")),
    }.items():
        assert importer.made_of(given) == TREE, name
    assert importer.work() == {}

    # A header that claims 400 million pixels.
    tiny = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + tiny[24:29]
    vast = tiny[:12] + header + struct.pack(">I", zlib.crc32(header)) + tiny[33:]
    noise = saved(Image.frombytes("L", (99, 99), random.Random(1).randbytes(99 * 99)))
    for given, why in [
        (vast, "limit is 65 million pixels"),
        (noise[:5000], "may be damaged"),
        (b"", "may be damaged"),
        ("display.show(Image.HEART)", "no picture in this text"),
        ("img`\n. z .\n`", "“z”"),
        ("bytearray([4, 22])", "size is missing"),
        ("# BITMAP: width: 5, height: 9\nbytearray([4, 22])", "needs 10 numbers, but I find 2"),
        ("." * 200_001, "200 thousand"),
    ]:
        importer.give(given)
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(why)
    page.evaluate("""() => {
        const [chooser, chosen] = [document.querySelector("dialog input"), new DataTransfer()];
        chosen.items.add(new File([new Uint8Array(20_000_001)], "huge.png"));
        chooser.files = chosen.files;
        chooser.dispatchEvent(new Event("change"));
    }""")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("limit is 20 MB")

    with page.expect_file_chooser() as chooser:
        importer.press("Choose a file")
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": saved(on_paper)})
    assert importer.press("Use it").work() == {SPRITES: with_water(" ".join(TREE))}
    importer.give(saved(on_paper), "paste").page.get_by_label("Swap lit and dark").check()
    assert importer.press("Use it").work() == {SPRITES: with_water("##.## #...# ..... ##.## #.#.#")}
    assert importer.press("↶ Undo", "↶ Undo").work() == {}


def pencil_ring():
    """A thin grey circle on a sheet, in a shadow, on a dark table, with a speck."""
    photo = Image.linear_gradient("L").resize((1200, 900)).point(lambda light: 225 - light // 3)
    pen = ImageDraw.Draw(photo)
    pen.ellipse((400, 200, 900, 700), outline=95, width=4)
    pen.ellipse((200, 100, 203, 103), fill=60)
    pen.polygon([(0, 0), (150, 0), (60, 900), (0, 900)], fill=45)
    return saved(photo, "JPEG")


def test_drawings_photos_and_animations_keep_their_shape(make):
    importer = make(Importer).open("draw").choose("shot_hit1_32x24")
    page = importer.page
    ring = importer.made_of(pencil_ring())
    lit = [(x - 15.5, y - 11.5) for y in range(24) for x in range(32) if ring[y][x] == "#"]
    assert all(10.5 < math.hypot(*place) < 13 for place in lit), ring
    assert len({round(math.atan2(*place) * 12 / math.pi) % 24 for place in lit}) == 24, ring

    sky = Image.linear_gradient("L").resize((800, 600))
    photo = ImageOps.colorize(sky, (10, 10, 90), (30, 70, 120))
    ImageDraw.Draw(photo).ellipse((250, 150, 550, 450), fill=(250, 230, 120))
    moon = importer.give(saved(photo, "JPEG")).previewed()
    assert (moon[0], moon[12]) == ("." * 32, "." * 10 + "#" * 12 + "." * 10)
    page.get_by_label("Fewer or more lit pixels").fill("254")
    assert importer.previewed() == ["#" * 32] * 24
    importer.keys("Escape")

    # Thumby's second row of bytes; and small pixel art grows by a whole number.
    tall = importer.made_of("# BITMAP: width: 2, height: 12\nbytearray([1, 128, 8, 0])")
    assert [row[14:18] for row in tall[::2]] == [
        "##..",
        *["...."] * 6,
        "..##",
        *["...."] * 3,
        "##..",
    ]

    steps = [["#...", "....", "...."], ["....", ".#..", "...."], ["....", "....", "...#"]]
    first, *others = [drawn(rows, (255, 0, 0), (255, 255, 255), 10) for rows in steps]
    large = [
        [row.translate({35: "#" * 8, 46: "." * 8}) for row in rows for _ in range(8)]
        for rows in steps
    ]
    importer.give(saved(first, "GIF", save_all=True, append_images=others))
    page.get_by_label("Frame 1 of 3").fill("1")
    assert importer.previewed() == large[1]
    (text,) = importer.press("Use it for the whole animation").work().values()
    assert [rows_of(text, f"shot_hit{number}_32x24") for number in (1, 2, 3)] == large
