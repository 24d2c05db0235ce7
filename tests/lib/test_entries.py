import pytest

from lib.entries import entries


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_line_of_any_length_keeps_its_number(tmp_path, ending, encoding):
    path = tmp_path / "texts.txt"
    for length in range(1, 600):
        path.write_text(f"a: {'x' * length}\nb: y\n", encoding, newline=ending)
        assert list(entries(str(path))) == [("a", 1, ["x" * length]), ("b", 2, ["y"])]
