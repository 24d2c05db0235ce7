"""Finding an item in the gallery, by the pixels, on a simulated or an emulated handheld."""

from playing import Child


def choose(child, label):
    """The row of a list that begins with `label`, which may lie on a later page."""
    child.until(lambda: child.glance.pointer_row())
    for _ in range(40):
        rows = [row for row in range(1, 7) if _is_label(child.glance.words(row, 6, 122), label)]
        if rows:
            return child.tap(
                "down " * (rows[0] - child.glance.pointer_row())
                + "up " * (child.glance.pointer_row() - rows[0])
            ).tap("a", then_ms=300)
        child.tap("right", then_ms=200)
    raise AssertionError(f"no {label} in the list")


def _is_label(words, label):
    return words.partition(":")[0] == label


def visit(room, kind, *labels, **parts):
    child = Child(room, **parts).open("gallery", kind)
    for label in labels:
        choose(child, label)
    return child


def save(child, files):
    """As an editor does, and long enough ago for the gallery to have noticed."""
    child.handheld.drive.extra |= files
    child.handheld.file_saved()
    return child.wait(1200)
