"""Decides which edits stay in play on a board: all that the checker lets through."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from sim.refusal import Refusal
from workshop.checker import Slip, slips_in
from workshop.installer.planner.edits import Edit, merged
from workshop.installer.planner.work import Work, about
from workshop.installer.settings import SETTINGS

_NEAREST = 4  # How many edits are tried one by one for a slip that shows on a stock line.
_MOST_ROUNDS = 20  # A reader may stop at its first slip, and a check is slow.


@dataclass
class Kept:
    files: dict[str, bytes] = field(default_factory=dict)  # In the order to write them.
    to_copy: list[str] = field(default_factory=list)  # Of those, what the backup needs first.
    to_move: list[str] = field(default_factory=list)  # For the backup.
    stayed: list[str] = field(default_factory=list)  # The rest is for telling.
    brought: list[str] = field(default_factory=list)
    put_back: list[str] = field(default_factory=list)
    lost: list[Slip] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)  # In files that the game can start with.

    def bases_in(self, stock: Mapping[str, bytes]) -> dict[str, bytes]:
        """The stock files that the manifest must list, even beside their precompiled twins."""
        return {path: stock[path] for path in self.files if path in stock}


@functools.lru_cache(maxsize=64)
def _checked(
    files: frozenset[tuple[str, bytes]], language: str, try_code: bool = False
) -> tuple[Slip, ...]:
    """The boards of a class mostly hold the same."""
    return tuple(slips_in(dict(sorted(files)), language, try_players=try_code))


def refuse_broken(stock: Mapping[str, bytes], source: Work | None, language: str) -> list[Slip]:
    """Neither this project's slips nor those of `install --from` may spread to a board.

    Their edited code is tried too. Returns the remarks on any that could not be.
    """
    found = list(_checked(frozenset(stock.items()), language, try_code=True))
    _refuse(found, "this project's own files have")
    if source:
        found = _Sifter(stock, source.own, language, try_code=True).slips_as_typed(source.edits)
        _refuse(found, "the work given with --from has")
    return found


def _refuse(found: list[Slip], where: str) -> None:
    if slips := [slip for slip in found if not slip.untried]:
        count = (
            "a mistake"
            if len(slips) == 1
            else f"{len(slips)} mistakes (see battaglia check), such as"
        )
        raise Refusal(f"nothing was installed, because {where} {count}: {slips[0]}")


def kept_of(
    board: Work,
    stock: Mapping[str, bytes],
    source: Work | None = None,
    *,
    restore: bool = False,
    settings: bytes = b"",
    language: str = "en",
) -> Kept:
    """Where `source` and the board differ, the source wins. With `restore`, it alone counts."""
    source = source or Work()
    kept = Kept(lost=list(board.lost), put_back=[] if restore else board.returning)
    kept.to_move += sorted(board.edited.keys() - stock.keys())
    own = _own_files(kept, board, source, stock, restore)
    taken = {(edit.path, edit.key) for edit in source.edits}
    given = set(source.edits)
    different = [edit for edit in board.edits if edit not in given]
    beaten = [edit for edit in different if restore or (edit.path, edit.key) in taken]
    others = [edit for edit in different if not (restore or (edit.path, edit.key) in taken)]
    kept.lost += [about(edit, "--from brings another") for edit in beaten]

    # The board's own code is not tried: it goes nowhere new, and twenty boards are waiting.
    sifter = _Sifter(stock, own | ({SETTINGS: settings} if settings else {}), language)
    sifter.given = source.edits
    sifter.board = Work() if restore else board
    live = sifter.sift(others)
    kept.lost += sifter.lost
    for slip in sifter.slips:
        # The first menu reads this file. Any other of a child's game stops only that game.
        if slip.stops and slip.path in board.own and slip.path.endswith("/menu_pictures.txt"):
            kept.to_move += {slip.path} - set(kept.to_move)
            kept.lost.append(slip)
        else:
            kept.slips.append(slip)

    files = sifter.files_with(live)[0]
    spoilt = {slip.path for slip in kept.lost}
    in_use = [*live, *(edit for edit in board.edits if edit in given)]
    givers = {edit.typed_in for edit in in_use if edit.typed_in != edit.path}
    for path in sorted(board.edited.keys() & stock.keys() - files.keys()):
        if path in givers or path not in spoilt:  # Any other is simply moved to the backup.
            files[path] = stock[path]
    # An entry must be in its new file before it leaves its old one.
    kept.files |= {path: files[path] for path in sorted(files, key=lambda path: path in givers)}
    kept.to_copy = sorted(spoilt & files.keys())
    kept.stayed[:0] = _summary(live)
    kept.brought[:0] = _summary(source.edits)
    if restore:
        kept.lost = []  # It was asked for, so the names of the files are enough.
    return kept


def _own_files(
    kept: Kept, board: Work, source: Work, stock: Mapping[str, bytes], restore: bool
) -> dict[str, bytes]:
    """Those that the board will have. Two games in folders of one name are never mixed."""
    kept.files |= source.own
    kept.brought = list(source.own_parts(stock))
    arriving = {path.lower(): content for path, content in source.own.items()}
    own = dict(source.own)
    for part, paths in board.own_parts(stock).items():
        others = [path for path in paths if arriving.get(path.lower()) != board.own[path]]
        if part.lower() in map(str.lower, kept.brought) or (restore and part.endswith("/")):
            kept.to_move += others
            kept.lost += [Slip(path, 1, "--from brings another") for path in others]
        else:
            kept.stayed.append(part)
            own |= {path: board.own[path] for path in paths}
            kept.files |= {path: board.own[path] for path in paths if path in board.converted}
    return own


def _summary(edits: list[Edit]) -> list[str]:
    names: dict[str, list[str]] = {}
    for edit in edits:
        names.setdefault(edit.path, []).extend(filter(None, [edit.name]))
    return [path + (f" ({', '.join(each)})" if each else "") for path, each in names.items()]


class _Sifter:
    """Takes edits out until the checker finds no slip that one of them causes."""

    def __init__(
        self,
        stock: Mapping[str, bytes],
        own: Mapping[str, bytes],
        language: str,
        try_code: bool = False,
    ) -> None:
        self._stock = stock
        self._own = own
        self._language = language
        self._try_code = try_code
        self._rewritten: set[str] = set()
        self.given: list[Edit] = []  # Known to be sound, and never taken out.
        self.board = Work()  # Its files stay byte for byte, where they can.
        self.lost: list[Slip] = []
        self.slips: list[Slip] = []  # Those that are left.

    def files_with(
        self, edits: list[Edit]
    ) -> tuple[dict[str, bytes], dict[tuple[str, int], tuple[Edit, int]]]:
        """The edited files, and for each typed line of them its edit and its number as typed."""
        edits = edits + self.given
        files, typed = {}, {}
        for path in sorted({edit.path for edit in edits}):
            wanted = [edit for edit in edits if edit.path == path]
            if self._stays(path, wanted):
                files[path] = self.board.edited[path]
                continue
            lines = merged(path, self._stock[path], wanted)
            files[path] = "".join(text + "\n" for text, _, _ in lines).encode()
            for number, (_, edit, as_typed) in enumerate(lines, 1):
                if edit:
                    typed[path, number] = edit, as_typed
        return files, typed

    def _stays(self, path: str, wanted: list[Edit]) -> bool:
        there = {edit for edit in self.board.edits if edit.typed_in == path}
        return path in self.board.up_to_date - self._rewritten and there == set(wanted)

    def _slips_with(self, edits: list[Edit]) -> tuple[Slip, ...]:
        files = {**self._stock, **self._own, **self.files_with(edits)[0]}
        try:
            return _checked(frozenset(files.items()), self._language, self._try_code)
        except Refusal as error:  # Some edit stops the checker itself, and trial will find which.
            return (Slip("code.py", 1, str(error)),)

    def slips_as_typed(self, edits: list[Edit]) -> list[Slip]:
        typed = self.files_with(edits)[1]
        places = [(slip, typed.get((slip.path, slip.line))) for slip in self._slips_with(edits)]
        return [
            about(at[0], slip.words, at[1]) if at and not slip.untried else slip
            for slip, at in places
        ]

    def sift(self, edits: list[Edit]) -> list[Edit]:
        rounds = 0
        while True:
            rounds += 1
            found = self._slips_with(edits)
            slips = [slip for slip in found if slip.stops and slip.path in self._stock]
            # Writing a file anew mends the way that it was saved, and tells whose each line is.
            if as_saved := {slip.path for slip in slips} & self.board.up_to_date - self._rewritten:
                self._rewritten |= as_saved
                continue
            blamed = self._on_their_lines(slips, edits) or self._by_trial(slips, edits)
            if rounds > _MOST_ROUNDS:
                hopeless = {edit.path for edit, _ in blamed}
                words = "its file has too many mistakes"
                blamed = [(edit, about(edit, words)) for edit in edits if edit.path in hopeless]
            if not blamed:
                self.slips = list(found)
                return edits
            for edit in edits:
                why = [slip for culprit, slip in blamed if edit.goes_with(culprit)]
                own_why = [slip for culprit, slip in blamed if culprit is edit]
                if why:
                    self.lost += own_why or [about(edit, f"it goes with line {why[0].line}")]
            edits = [edit for edit in edits if not any(edit.goes_with(each) for each, _ in blamed)]

    def _on_their_lines(self, slips: list[Slip], edits: list[Edit]) -> list[tuple[Edit, Slip]]:
        typed = self.files_with(edits)[1]
        hits = [(slip, *typed[at]) for slip in slips if (at := (slip.path, slip.line)) in typed]
        return [
            (edit, about(edit, slip.words, line))
            for slip, edit, line in hits
            if edit in edits and not edit.is_remark
        ]

    def _by_trial(self, slips: list[Slip], edits: list[Edit]) -> list[tuple[Edit, Slip]]:
        """For a slip that shows on a stock line: the fewest edits that it goes away without."""
        for slip in slips:
            for suspects in self._suspects(slip, edits):
                rest = [edit for edit in edits if not any(map(edit.goes_with, suspects))]
                if all(
                    (each.path, each.words) != (slip.path, slip.words)
                    for each in self._slips_with(rest)
                ):
                    elsewhere = f"{slip.path}: {slip.words}"
                    return [
                        (edit, about(edit, slip.words if edit.path == slip.path else elsewhere))
                        for edit in suspects
                    ]
        return []

    def _suspects(self, slip: Slip, edits: list[Edit]) -> Iterator[list[Edit]]:
        lines = self.files_with(edits)[1]
        near = sorted(
            (at for at in lines if at[0] == slip.path), key=lambda at: abs(at[1] - slip.line)
        )
        here = [lines[at][0] for at in near] + [edit for edit in edits if edit.path == slip.path]
        real = [edit for edit in dict.fromkeys(here) if edit in edits and not edit.is_remark]
        yield from ([edit] for edit in real[:_NEAREST])
        for path in sorted(
            {edit.path for edit in edits}, key=lambda path: (path != slip.path, path)
        ):
            in_file = [edit for edit in edits if edit.path == path]
            if path != slip.path:
                yield from ([edit] for edit in in_file[:_NEAREST])
            yield in_file
        if edits:
            yield edits
