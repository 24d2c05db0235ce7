"""Takes edits out until the checker finds no slip that one of them causes."""

from __future__ import annotations

from sim.refusal import Refusal
from workshop.installer.planner.edits import merged
from workshop.installer.planner.work import Problem, Work, about

if False:  # Only for annotations.
    from collections.abc import Iterator, Mapping

    from workshop.installer.planner.edits import Edit
    from workshop.installer.planner.host import Host

    Blamed = list[tuple[Edit, Problem]]

_NEAREST = 4  # How many edits are tried one by one for a slip that shows on a stock line.
_MOST_ROUNDS = 20  # A reader may stop at its first slip, and a check is slow.


class Sifter:
    def __init__(self, host: Host, stock: Mapping[str, bytes], own: Mapping[str, bytes]) -> None:
        self._host = host
        self._stock = stock
        self._own = own
        self._rewritten: set[str] = set()
        self.given: list[Edit] = []  # Known to be sound, and never taken out.
        self.board = Work()  # Its files stay byte for byte, where they can.
        self.lost: list[Problem] = []
        self.slips: list[Problem] = []  # Those that are left.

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

    def _slips_with(self, edits: list[Edit], try_code: bool = False) -> list[Problem]:
        files = dict(self._stock) | dict(self._own) | self.files_with(edits)[0]
        try:
            return self._host.problems_in(files, try_code)
        except Refusal as error:  # Some edit stops the checker itself, and trial will find which.
            return [Problem("code.py", 1, str(error))]

    def slips_as_typed(self, edits: list[Edit]) -> list[Problem]:
        """Their code is tried too."""
        typed = self.files_with(edits)[1]
        slips = self._slips_with(edits, try_code=True)
        places = [(slip, typed.get((slip.path, slip.line))) for slip in slips]
        return [
            about(at[0], slip.words, at[1]) if at and not slip.untried else slip
            for slip, at in places
        ]

    def sift(self, edits: list[Edit]) -> list[Edit]:
        say = self._host.say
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
                words = say("hopeless")
                blamed = [(edit, about(edit, words)) for edit in edits if edit.path in hopeless]
            if not blamed:
                self.slips = list(found)
                return edits
            for edit in edits:
                why = [slip for culprit, slip in blamed if edit.goes_with(culprit)]
                own_why = [slip for culprit, slip in blamed if culprit is edit]
                if why:
                    self.lost += own_why or [about(edit, say("goes_with", why[0].line))]
            edits = [edit for edit in edits if not any(edit.goes_with(each) for each, _ in blamed)]

    def _on_their_lines(self, slips: list[Problem], edits: list[Edit]) -> Blamed:
        typed = self.files_with(edits)[1]
        blamed = []
        for slip in slips:
            edit, line = typed.get((slip.path, slip.line), (None, 0))
            if edit and edit in edits and not edit.is_remark:
                blamed.append((edit, about(edit, slip.words, line)))
        return blamed

    def _by_trial(self, slips: list[Problem], edits: list[Edit]) -> Blamed:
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

    def _suspects(self, slip: Problem, edits: list[Edit]) -> Iterator[list[Edit]]:
        lines = self.files_with(edits)[1]
        near = sorted((abs(at[1] - slip.line), at) for at in lines if at[0] == slip.path)
        here = [lines[at][0] for _, at in near] + [edit for edit in edits if edit.path == slip.path]
        nearest: list[Edit] = []
        for edit in here:
            if len(nearest) < _NEAREST and edit not in nearest and edit in edits:
                nearest += [] if edit.is_remark else [edit]
        yield from ([edit] for edit in nearest)
        for path in sorted(
            {edit.path for edit in edits}, key=lambda path: (path != slip.path, path)
        ):
            in_file = [edit for edit in edits if edit.path == path]
            if path != slip.path:
                yield from ([edit] for edit in in_file[:_NEAREST])
            yield in_file
        if edits:
            yield edits
