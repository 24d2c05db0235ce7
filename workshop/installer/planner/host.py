"""What the planner is handed by the program that runs it: `battaglia install`, or the web page."""

from __future__ import annotations

if False:  # Only for annotations.
    from collections.abc import Callable, Mapping

    from workshop.installer.planner.releases import Releases
    from workshop.installer.planner.work import Problem, Work

    Say = Callable[..., str]  # From the name of some words, and the values that fill them.


class Host:
    work: Work | None = None  # From elsewhere, to be put on this drive.
    stock = False  # Whether the board's own edits and games go to the backup.
    source = False  # Whether even a board that is short of room is to get the game as source.
    names: tuple[str, ...] = ()  # Those of a new class list, if one is given.

    def say(self, name: str, *values: object) -> str:
        raise NotImplementedError

    def sources(self) -> dict[str, bytes]:
        """Today's game and its libraries, by their path on the drive."""
        raise NotImplementedError

    def releases(self) -> Releases:
        raise NotImplementedError

    def earlier(self) -> Mapping[str, str]:
        """The marks of the same child's work, as it was last put on this board."""
        return {}

    def parses(self, code: str) -> bool:
        raise NotImplementedError

    def problems_in(self, files: Mapping[str, bytes], try_code: bool = False) -> list[Problem]:
        """The checker. It may raise Refusal, if the files stop it."""
        raise NotImplementedError

    def precompiles(self) -> bool:
        raise NotImplementedError

    def can_compile(self, edits: Mapping[str, bytes]) -> bool:
        """Whether it could precompile the game, with these in place of some modules."""
        raise NotImplementedError

    def precompiling(self, small_drive: bool) -> Host:
        """One like this that precompiles, to spare the drive or else the heap."""
        raise NotImplementedError

    def compiled(self, edits: Mapping[str, bytes]) -> dict[str, bytes]:
        """The compiler: all that takes the place of the sources."""
        raise NotImplementedError

    def notice(self, board_id: str, settings: dict[str, str]) -> bytes:
        raise NotImplementedError

    def new_settings(self, old: bytes) -> bytes:
        raise NotImplementedError

    def new_class_list(self, old: bytes | None) -> bytes | None:
        """None erases it."""
        return old
