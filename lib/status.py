"""How the link is doing. Each but UP has a text that says so: "say_" and its name."""

from __future__ import annotations

if False:  # Only for annotations.
    from typing import Final, Literal

    LinkStatus = Literal[
        "up",
        "calling",
        "silence",
        "noise",
        "one_way",
        "echo",
        "other_version",
        "other_rules",
        "other_match",
        "finished",
        "away",
        "gave_up",
        "too_long",
    ]


class Status:
    UP: Final = "up"
    CALLING: Final = "calling"
    SILENCE: Final = "silence"
    NOISE: Final = "noise"
    ONE_WAY: Final = "one_way"
    ECHO: Final = "echo"
    OTHER_VERSION: Final = "other_version"
    OTHER_RULES: Final = "other_rules"
    OTHER_MATCH: Final = "other_match"
    FINISHED: Final = "finished"  # The other handheld is at the result of another match.
    AWAY: Final = "away"
    GAVE_UP: Final = "gave_up"
    TOO_LONG: Final = "too_long"  # A log has outgrown what the link carries.
