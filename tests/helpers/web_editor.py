"""What a visitor does and sees in the code editor."""

from sim.payload import game_files

_NOTES = "notes => notes.map((note) => [Number(note.dataset.line), note.firstChild.data])"


def changed(path, old, new):
    text = game_files()[path].read_text("utf-8")
    assert old in text
    return {path: text.replace(old, new, 1)}


def opened(visit, files=None, **how):
    return checked(visit(files=files, **how).open("code"))


def checked(visitor):
    visitor.page.locator('.code-verdict[aria-busy="false"]').wait_for(state="attached")
    return visitor


def choose_file(visitor, path):
    visitor.page.locator(".code-files select").select_option(path)
    visitor.page.get_by_role("textbox", name=path).wait_for()


def marks(visitor):
    """The line and the words of each slip that is drawn."""
    notes = visitor.page.locator(".code-note").evaluate_all(_NOTES)
    return sorted(map(tuple, notes))


def marks_in(visitor, path):
    """Goes to the first one too: only the lines near the window are drawn."""
    choose_file(visitor, path)
    if (links := visitor.page.locator(".code-verdict button")).count():
        links.first.dispatch_event("click")
        visitor.page.locator(".code-visited").wait_for()
    return marks(visitor)


def type_over(visitor, text):
    visitor.page.locator(".cm-content").press("Control+a")
    visitor.page.keyboard.insert_text(text)
