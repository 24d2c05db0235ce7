"""What the planner does by hand, because MicroPython lacks the library; and its words."""

import ast
import difflib
import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from sim.payload import game_files
from workshop.installer import planner, words
from workshop.installer.planner.comparing import differences, shared_runs
from workshop.installer.planner.work import names_in
from workshop.web.studio import drive_words

SOURCES = [path.read_text("utf-8") for path in Path(planner.__file__).parent.glob("*.py")]
LINES = st.lists(st.sampled_from("abcd"), max_size=12)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(LINES, LINES)
def test_lines_are_compared_as_difflib_does(old, new):
    matcher = difflib.SequenceMatcher(a=old, b=new, autojunk=False)
    assert shared_runs(old, new) == matcher.get_matching_blocks()[:-1]
    changed = [code[1:] for code in matcher.get_opcodes() if code[0] != "equal"]
    assert differences(old, new) == changed


def test_a_modules_names_are_those_that_python_finds():
    texts = [path.read_text("utf-8") for path in game_files().values() if path.suffix == ".py"]
    for text in [*texts, "a = b = 1; c=2  # d = 3\ne == 4\nclass  F :\n    g = 5\n"]:
        body = ast.parse(text).body
        names = {node.name for node in body if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        targets = [each for node in body if isinstance(node, ast.Assign) for each in node.targets]
        names |= {target.id for target in targets if isinstance(target, ast.Name)}
        assert names_in(text) == {name for name in names if not name.startswith("_")}


def test_it_opens_no_file_and_imports_only_what_the_page_has():
    allowed = (
        r"__future__|collections|hashlib|io|json|re|(game|hw|lib)\..*|sim\.(drive_names|refusal)"
    )
    for source in SOURCES:
        assert not re.search(r"\bopen\(", source)
        for module in re.findall(r"(?m)^(?:from|import) (\S+)(?:$| import)", source):
            assert re.fullmatch(allowed + r"|workshop\.installer\.planner\.\w+", module)


def test_the_command_and_the_page_have_words_for_all_that_it_says():
    said = {name for source in SOURCES for name in re.findall(r'say\(\s*"(\w+)"', source)}
    assert said <= words.WORDS.keys() <= drive_words.WORDS.keys() and len(said) > 20
    for name, (italian, english) in drive_words.WORDS.items():
        places = set(re.findall(r"{(\d)}", english))
        assert places == set(re.findall(r"{(\d)}", italian))
        if name in words.WORDS:
            assert all(int(place) < words.WORDS[name].count("{") for place in places), name
