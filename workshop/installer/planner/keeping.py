"""Decides which edits and games a board is left with, when others arrive."""

from __future__ import annotations

from collections import OrderedDict

from workshop.installer.planner.paths import SETTINGS
from workshop.installer.planner.sifting import Sifter
from workshop.installer.planner.work import Problem, Work, about

if False:  # Only for annotations.
    from collections.abc import Mapping

    from workshop.installer.planner.edits import Edit
    from workshop.installer.planner.host import Host


class Kept:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = OrderedDict()  # In the order to write them.
        self.to_copy: list[str] = []  # Of those, what the backup needs first.
        self.to_move: list[str] = []  # For the backup.
        self.stayed: list[str] = []  # The rest is for telling.
        self.brought: list[str] = []
        self.put_back: list[str] = []
        self.lost: list[Problem] = []
        self.slips: list[Problem] = []  # In files that the game can start with.

    def bases_in(self, stock: Mapping[str, bytes]) -> dict[str, bytes]:
        """The stock files that the manifest must list, even beside their precompiled twins."""
        return {path: stock[path] for path in self.files if path in stock}


def kept_of(board: Work, host: Host, settings: bytes = b"") -> Kept:
    """Where the host's work and the board's differ, the host's wins."""
    stock, source, restore = host.sources(), host.work or Work(), host.stock
    kept = Kept()
    kept.lost += board.lost
    kept.put_back += [] if restore else board.returning
    kept.to_move += sorted(set(board.edited) - set(stock))
    own = _own_files(kept, board, source, stock, host)
    taken = {edit.place for edit in source.edits}
    given = set(source.edits)
    earlier = host.earlier()
    # The child has since changed or undone what they put here before.
    different = [
        edit for edit in board.edits if edit not in given and earlier.get(edit.place) != edit.digest
    ]
    beaten = [edit for edit in different if restore or edit.place in taken]
    others = [edit for edit in different if not (restore or edit.place in taken)]
    kept.lost += [about(edit, host.say("beaten")) for edit in beaten]

    # The board's own code is not tried: it goes nowhere new, and twenty boards are waiting.
    sifter = Sifter(host, stock, own | ({SETTINGS: settings} if settings else {}))
    sifter.given = source.edits
    sifter.board = Work() if restore else board
    live = sifter.sift(others)
    kept.lost += sifter.lost
    for slip in sifter.slips:
        # The first menu reads this file. Any other of a child's game stops only that game.
        if slip.stops and slip.path in board.own and slip.path.endswith("/menu_pictures.txt"):
            kept.to_move += [] if slip.path in kept.to_move else [slip.path]
            kept.lost.append(slip)
        else:
            kept.slips.append(slip)

    files = sifter.files_with(live)[0]
    spoilt = {slip.path for slip in kept.lost}
    in_use = live + [edit for edit in board.edits if edit in given]
    givers = {edit.typed_in for edit in in_use if edit.typed_in != edit.path}
    for path in (set(board.edited) & set(stock)) - set(files):
        if path in givers or path not in spoilt:  # Any other is simply moved to the backup.
            files[path] = stock[path]
    # An entry must be in its new file before it leaves its old one.
    for path in sorted(files, key=lambda path: (path in givers, path)):
        kept.files[path] = files[path]
    kept.to_copy = sorted(spoilt & set(files))
    kept.stayed = _summary(live) + kept.stayed
    kept.brought = _summary(source.edits) + kept.brought
    if restore:
        kept.lost = []  # It was asked for, so the names of the files are enough.
    return kept


def _own_files(
    kept: Kept, board: Work, source: Work, stock: Mapping[str, bytes], host: Host
) -> dict[str, bytes]:
    """Those that the board will have. Two games in folders of one name are never mixed."""
    kept.files.update(sorted(source.own.items()))
    kept.brought = list(source.own_parts(stock))
    arriving = {path.lower(): content for path, content in source.own.items()}
    own = dict(source.own)
    for part, paths in board.own_parts(stock).items():
        others = [path for path in paths if arriving.get(path.lower()) != board.own[path]]
        if part.lower() in map(str.lower, kept.brought) or (host.stock and part.endswith("/")):
            kept.to_move += others
            kept.lost += [Problem(path, 1, host.say("beaten")) for path in others]
        else:
            kept.stayed.append(part)
            own.update((path, board.own[path]) for path in paths)
            kept.files.update((path, board.own[path]) for path in paths if path in board.converted)
    return own


def _summary(edits: list[Edit]) -> list[str]:
    names: dict[str, list[str]] = OrderedDict()
    for edit in edits:
        names.setdefault(edit.path, []).extend(filter(None, [edit.name]))
    return [path + (f" ({', '.join(each)})" if each else "") for path, each in names.items()]
