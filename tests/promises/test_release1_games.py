"""A game made as release 1 taught, with a line in games.py."""

from playing import Child, edits


def test_the_die_of_release_1s_guide(release, room):
    first, second = edits(release(1) / "docs/adding-a-game.md")
    child = Child(room, files=first | second).open().until("title_home").tap("down down a")
    assert child.glance.reads("You rolled")
    assert child.tap("a b").shows("title_home")
