"""The hall of fame: a map of the planets that winners have named, the newest nearest the sun."""

from __future__ import annotations

from game import ui
from game.solar.long_names import squeezed
from game.sprites import load_sprites
from lib.keys import ANSWERS, DOWN, RIGHT, A
from lib.note_keys import HALL_OF_FAME
from lib.texts import Texts

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow
    from lib.store import Store

_PLACES = 5
_MOST_BYTES = 189  # The store has no more. Five planets take at most 179, with any accents.
_FIRST_X, _ORBIT_GAP = 29, 21  # The middle of the first planet, and from one to the next.
_NAME_GAP = 5


def add_planet(store: Store, planet: str, winner: str) -> None:
    older = store.notes.get(HALL_OF_FAME, b"").decode().split("\n")
    hall = [planet + "\t" + winner[:12]] + [line for line in older if line]
    while len(hall) > _PLACES or len("\n".join(hall).encode()) > _MOST_BYTES:
        hall.pop()
    store.note(HALL_OF_FAME, "\n".join(hall).encode())


def show_hall(app: App, hint: str) -> Flow[None]:
    """With the rocket at the newest planet."""
    yield from ui.page(app, app.say("item_hall"), "", "")
    yield from _Map(app).draw(app.say(hint))


def browse_hall(app: App) -> Flow[None]:
    """The arrows fly from planet to planet, until A or B."""
    yield from ui.page(app, app.say("item_hall"), "", "")  # At once: the map is slow to read.
    chart = _Map(app)
    places = len(chart.planets)
    yield from chart.draw(chart.texts.get("hint_map") if places > 1 else app.say("hint_ok"))
    at = 0
    while (key := (yield from ui.key())) not in ANSWERS:
        if places > 1:
            at = (at + (1 if key in (DOWN, RIGHT) else -1)) % places
            chart.fly_to(at)
    if key == A:
        yield from ui.heard(app)


class _Map:
    """Planets lie high and low in turn, with their names above and below."""

    def __init__(self, app: App) -> None:
        self._app = app
        lines = app.store.notes.get(HALL_OF_FAME, b"").decode().split("\n")
        self.planets = [line.partition("\t") for line in lines if line][:_PLACES]
        self.texts = Texts("game/solar", app.language, stem="map_texts")
        self._sprites = load_sprites(app.screen, "game/solar", "map", "world", stem="map_sprites")

    def draw(self, hint: str) -> Flow[None]:
        app = self._app
        yield from ui.breathe(app)
        self.fly_to(0)
        if not self.planets:
            for row, line in enumerate(app.say("say_no_fame").split("\n")[:2]):
                app.screen.text(line, 0, 40 + 8 * row, 128, centred=True)
        yield from ui.breathe(app)
        app.screen.text(hint, 0, 56, 128, centred=True)
        ui.appear(app)

    def fly_to(self, chosen: int) -> None:
        screen, sprites = self._app.screen, self._sprites
        screen.fill(0, 8, 128, 40, 0)
        screen.stamp(sprites["map_sun"], 0, 16)
        for at in range(_PLACES):
            screen.stamp(sprites["map_orbit"], _FIRST_X + _ORBIT_GAP * at - 3, 16)
        # Its name picks a planet's looks, and older ones pick first, so that they keep theirs.
        worlds: list[str] = []
        for at in range(len(self.planets) - 1, -1, -1):
            worlds = worlds or sorted([title for title in sprites if title.startswith("world")])
            world = worlds.pop(sum(self.planets[at][0].encode()) % len(worlds))
            x, low = _FIRST_X + _ORBIT_GAP * at, at % 2
            screen.stamp(sprites[world], x - 9, 25 if low else 16)
            if at == chosen:
                screen.stamp(sprites["map_rocket"], x - 3, 16 if low else 31)
        if self.planets:
            self._write_names(0, 8, chosen)
            self._write_names(1, 40, chosen)
            credit = self.texts.get("say_discoverer", self.planets[chosen][2])
            screen.text(credit, 0, 48, 128, centred=True)

    def _write_names(self, first: int, y: int, chosen: int) -> None:
        """Every other name, as near its planet as there is room. The chosen one stays whole."""
        screen = self._app.screen
        places = range(first, len(self.planets), 2)
        most = 128
        while True:
            names = [
                squeezed(screen, self.planets[at][0], 128 if at == chosen else most)
                for at in places
            ]
            needed = sum([screen.width_of(name) + _NAME_GAP for name in names]) - _NAME_GAP
            if needed <= 128 or most < 20:
                break
            most = min(most - 4, 48)
        x = 0
        for at in places:
            name = names[at // 2]
            width = screen.width_of(name)
            x = max(x, min(_FIRST_X + _ORBIT_GAP * at - width // 2, 128 - needed))
            screen.text(name, x, y, 128 - x)
            x, needed = x + width + _NAME_GAP, needed - width - _NAME_GAP
