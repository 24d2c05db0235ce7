"""Somebody who paints on the web page."""

from sim.autoplay.glance import Glance
from web_forms import stock
from web_visitor import Visitor

SPRITES = "game/naval/sprites.txt"
DOT = "cell_water_5x5:\n.....\n.....\n..#..\n.....\n.....\n"


def with_water(rows):
    return stock(SPRITES).replace(DOT, "\n".join(["cell_water_5x5:", *rows.split(), ""]))


def rows_of(text, title):
    return text.partition(title + ":\n")[2].split()[: int(title.rpartition("x")[2])]


class Painter(Visitor):
    def album(self, label):
        self.page.locator(".draw-album", has_text=label).click()
        return self

    def choose(self, title):
        self.page.locator(f'[data-name="{title}"]').click()
        return self

    def point(self, x, y):
        grid = self.page.locator(".draw-grid")
        box = grid.bounding_box()
        size = box["width"] / int(grid.evaluate("(it) => it.style.getPropertyValue('--columns')"))
        return box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size

    def drag(self, *cells):
        self.page.mouse.move(*self.point(*cells[0]))
        self.page.mouse.down()
        for cell in cells[1:]:
            self.page.mouse.move(*self.point(*cell))
        self.page.mouse.up()
        return self

    def cartoon(self):
        self.page.wait_for_selector(".draw-previews canvas")
        return Glance(self.pages_of(".draw-previews canvas"))
