"""Who this handheld belongs to."""

from __future__ import annotations

if False:  # Only for annotations.
    from lib.store import Store

CAPTAIN = 6  # A note in the store: the face, then the nickname.


def nickname(store: Store) -> str:
    """Empty until one is chosen."""
    return store.notes.get(CAPTAIN, b"")[1:].decode()
