"""The hall of fame: the planets that winners have named."""

from __future__ import annotations

from game import ui
from game.solar.setup import HALL_OF_FAME

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow
    from lib.store import Store

_PLACES = 5
_MOST_BYTES = 200


def add_planet(store: Store, planet: str, winner: str) -> None:
    older = store.notes.get(HALL_OF_FAME, b"").decode().split("\n")
    hall = [planet + "\t" + winner[:12]] + [line for line in older if line]
    while len(hall) > _PLACES or len("\n".join(hall).encode()) > _MOST_BYTES:
        hall.pop()
    store.note(HALL_OF_FAME, "\n".join(hall).encode())


def show_hall(app: App, hint: str) -> Flow[None]:
    hall = app.store.notes.get(HALL_OF_FAME, b"").decode().replace("\t", ": ")
    return ui.page(app, app.say("item_hall"), hall or app.say("say_no_fame"), app.say(hint))
