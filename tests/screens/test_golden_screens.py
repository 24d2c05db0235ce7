"""The comparison with a sheet can fail, and then says where."""

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import golden_screens
from golden_screens import check_sheet
from playing import Child
from screen_sheets import read_sheet, write_sheet


def start(room, language):
    yield "title", Child(room, language).until("hint_start")


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(golden_screens, "GOLDEN", tmp_path)
    monkeypatch.setattr(golden_screens, "CHANGES", tmp_path / "changes")
    monkeypatch.setenv("UPDATE_GOLDEN", "1")
    check_sheet("sample", start)
    monkeypatch.delenv("UPDATE_GOLDEN")
    return tmp_path / "sample.png"


def test_the_same_pixels_in_other_bytes_pass(sheet):
    notes = PngInfo()
    notes.add_text("Screens", "start: title")
    before = sheet.read_bytes()
    with Image.open(sheet) as image:
        image.convert("RGB").save(sheet, pnginfo=notes)
    assert sheet.read_bytes() != before
    check_sheet("sample", start)


def test_one_pixel_and_a_lost_screen_are_named_and_shown(sheet):
    italian, english = read_sheet(sheet)["start: title"]
    spoilt = [*english[:-1], english[-1][:-1] + "#"]
    write_sheet(sheet, {"start: title": [italian, spoilt], "start: lost": [italian, english]})
    with pytest.raises(pytest.fail.Exception, match=r"differ:\nstart: title \(en\)\nstart: lost"):
        check_sheet("sample", start)
    shown = read_sheet(sheet.parent / "changes" / sheet.name)
    assert shown["start: title (en)"] == [spoilt, english]
    assert shown["start: lost (it)"] == [italian, golden_screens.BLANK]
