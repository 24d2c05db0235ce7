"""Who this handheld belongs to, and who is at the other end of the link.

A captain travels as a card: a badge that outlasts any change of name, a face, and a nickname.
"""

from __future__ import annotations

from lib.log import Reader

if False:  # Only for annotations.
    from lib.link import Link
    from lib.store import Store

CAPTAIN = 6  # A note in the store: the face, then the nickname.
BADGE = 7  # Another, made at the first linked match.
FACES = 12  # In faces.txt, from face1 on.
ALL_FACES = 17  # The rest are in more_faces.txt, and are won on the voyage.
FACES_WON = 24  # The voyage's note. Its first byte has a bit for each of those.
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "
FACE_AT, NAME_AT, CARD_BYTES = 3, 4, 12
HELLO = 5  # The message with a card in it. Release 1 skips it.


def nickname(store: Store) -> str:
    """Empty until one is chosen."""
    return store.notes.get(CAPTAIN, b"")[1:].decode()


def own_card(store: Store) -> bytes:
    card = store.notes.get(BADGE, bytes(FACE_AT)) + store.notes.get(CAPTAIN, b"")
    return (card + bytes(CARD_BYTES))[:CARD_BYTES]


def introduction(store: Store, identity: bytes) -> bytes:
    """What to say in a match's log, where it is saved with the moves."""
    if BADGE not in store.notes:
        store.shared_note(BADGE, identity[:FACE_AT])
    return bytes((HELLO,)) + own_card(store)


def partners_card(link: Link) -> bytes:
    """Empty if the partner is of release 1. Read it only through face_of() and name_of()."""
    card = Reader(link.logs[1]).find(HELLO) or b""
    return card[:CARD_BYTES] if len(card) >= CARD_BYTES else b""


def face_of(card: bytes, otherwise: str) -> str:
    """The name of a picture, for versus.load_faces()."""
    return "face" + str(card[FACE_AT]) if card and 1 <= card[FACE_AT] <= ALL_FACES else otherwise


def name_of(card: bytes) -> str:
    """Only what could have been typed here: a partner may have sent any bytes at all."""
    return "".join([chr(byte) for byte in card[NAME_AT:CARD_BYTES] if chr(byte) in LETTERS]).strip()
