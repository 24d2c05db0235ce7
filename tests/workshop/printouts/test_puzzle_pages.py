"""Prints puzzles through the command line, and reads the PDF back."""

import re

import pytest
from pypdf import PdfReader

from workshop.cli import main
from workshop.puzzles import numbered


def pages_of(folder, words):
    path = folder / "out.pdf"
    assert main(["print", "puzzles", *words.split(), "-o", str(path)]) == 0
    return PdfReader(path).pages


def titles(page):
    return re.findall(r"(?:Easy|Medium|Hard|Facile|Medio|Difficile) \d+", page.extract_text())


def test_a_page_has_two_of_each_level_and_the_solutions_stand_apart(tmp_path):
    puzzles, answers = pages_of(tmp_path, "")
    names = [f"{level} {n}" for level in ("Facile", "Medio", "Difficile") for n in (1, 2)]
    assert titles(puzzles) == titles(answers) == names
    assert "Soluzioni" in answers.extract_text() and "Soluzioni" not in puzzles.extract_text()


def test_the_counts_and_the_given_pieces_are_the_handhelds(tmp_path):
    pages = pages_of(tmp_path, "--level hard --first 42 --pages 4 --language en --paper letter")
    assert [len(titles(page)) for page in pages] == [6, 6, 6, 6, 20, 4]
    made = [numbered(2, number) for number in range(42, 48)]
    printed = re.split(r"Hard \d+", pages[0].extract_text())[1:]
    for puzzle, text in zip(made, printed, strict=True):
        counts = [int(digit) for digit in re.findall(r"\d", text)]
        assert (counts[::2], counts[1::2]) == (puzzle.rows, puzzle.columns)
    squares = re.findall(rb" re B", pages[0].get_contents().get_data())
    assert len(squares) == sum("".join(puzzle.given).count("#") for puzzle in made)


def test_numbers_that_do_not_exist_are_refused(tmp_path, capsys):
    words = ["print", "puzzles", "-o", str(tmp_path / "out.pdf"), "--first"]
    assert main([*words, "999"]) == 1
    assert "past the last, number 999" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main([*words, "0"])
    assert "from 1 to 999" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
