"""Fitting a long name into a small space."""

from __future__ import annotations

if False:  # Only for annotations.
    from lib.hardware import Screen


def squeezed(screen: Screen, name: str, width: int) -> str:
    """A name that is too wide loses its middle, since children's names often differ at the end."""
    excess = screen.width_of(name) - width
    if excess <= 0:
        return name
    kept = len(name) - 2
    excess += screen.width_of("…") + 1
    while excess > 0 and kept > 0:
        kept -= 1
        excess -= screen.width_of(name[kept]) + 1
    return name[:kept] + "…" + name[-2:]
