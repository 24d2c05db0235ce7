"""Class lists as teachers save them, and their short forms on the handheld."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workshop.classlist import LIMIT_BYTES, read_names
from workshop.refusal import Refusal
from workshop.shortnames import for_handheld

PAIRS = [
    tuple(child.split("/"))
    for child in """Giulia/Rossi, Niccolò/D'Angelo, Maria Chiara/De Luca, Luca/Bianchi, Sofia/Festa,
    Marco/Ferrari, Anna/Esposito, Noè/Romano, Elena/Colombo, Omar/El Amrani, Sara/Ricci,
    Pietro/Marino, Irene/Greco, Tom/Child, Alice/Page, Davide/Conti, Emma/Mancini, Andrea/Lista,
    Viola/Giordano, Zoe/Cantù, José/Muñoz""".replace("\n   ", "").split(", ")
]
NAMES = [f"{first} {last}" for first, last in PAIRS]
DRAWN = {chr(code) for code in range(32, 127)} | set("àèéìòùÀÈÉÌÒÙáíóúäëöüñç")


def lines(pattern):
    return "".join(
        pattern.format(n=n, first=first, last=last, name=f"{first} {last}") + "\n"
        for n, (first, last) in enumerate(PAIRS, 1)
    )


PLAIN = lines("{name}")


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "class.csv"
        path.write_bytes(text.encode(encoding))
        return read_names(path)

    return read


LAYOUTS = {
    "plain": PLAIN,
    "blank rows and padding": lines("  {first}   {last} \t\n"),
    "title": "Classe 3B\n" + PLAIN,
    "title block": "I Delfini\nScuola Dante Alighieri\n\n" + PLAIN,
    "year for a title": "3B 2025/26\n" + PLAIN,
    "title and header": "I Delfini\nNome\n" + PLAIN,
    "two classes": "Classe 3A\n" + PLAIN.replace("Sara", "\nClasse 3B\nSara"),
    "total and date": PLAIN + "\nTotale: 21\n12 settembre 2025\n",
    "numbered under any title": "I Delfini\n" + lines("{n}. {name}"),
    "numbered with brackets": lines("{n}){name}"),
    "numbered with tabs": lines("{n}\t{name}"),
    "bullets": lines("• {name}"),
    "direction marks": lines("\u200e{name}"),
    "italian export": "Registro;;;\n;;;\nN.;COGNOME;NOME;Nato il\n"
    + lines("{n};{last};{first};01/02/2015")
    + ";;;\n;Totale;21;\n",
    "english export": "ID,First Name,last_name,Parent name\n"
    + lines("S{n},{first},{last},Ann Lee"),
    "name and surname": "Surname\tName\n" + lines("{last}\t{first}"),
    "one header for both": "Nome e cognome;Nome del genitore\n" + lines("{name};Ada {last}"),
    "possessive header": "Age,Pupil's name\n" + lines("9,{name}"),
    "excel's separator line": "sep=;\nAlunno/a;Voto\n" + lines("{name};7,5"),
    "header on every page": "Name,Age\n" + lines("{name},9").replace("Sara", "Name,Age\nSara"),
    "surname, comma, name": "Student,Age\n" + lines('"{last}, {first}",9'),
    "stray quote": "Name,Notes\n" + lines("{name},").replace("Rossi,", 'Rossi,"tall'),
    "notes over two lines": "Name,Notes\n" + lines('{name},"no nuts,\nno milk"'),
    "markdown": "| Nome | Cognome |\n|---|---|\n" + lines("| {first} | {last} |"),
    "two bare columns": lines("{first},{last}"),
    "bare extra columns": lines("{n};{name};F;student;{n}@example.org;3B"),
    "one line": ", ".join(NAMES),
    "one line under a title": "Festa di Giulia\n" + "; ".join(NAMES) + "\n",
    "a sentence": f"Invitati: {', '.join(NAMES[:-1])} e {NAMES[-1]}.",
    "a few lines": ",\n".join(", ".join(NAMES[at : at + 7]) for at in (0, 7, 14)),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_class(read, layout):
    assert read(LAYOUTS[layout]) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_usual_encodings(read, encoding):
    assert read(LAYOUTS["italian export"].replace("\n", "\r\n"), encoding) == NAMES


@pytest.mark.parametrize("name", ["Marco 2", "Ugo Neri 3B", "Ugo (classe 3A)", "李明", "Ann Guest"])
def test_an_unusual_name_at_either_end_is_not_taken_for_a_title(read, name):
    assert read(f"{name}\n{PLAIN}") == [name, *NAMES]
    assert read(f"{PLAIN}{name}\n") == [*NAMES, name]


def test_children_with_the_same_name_are_told_apart(read):
    names = read(PLAIN + "Ugo\nUGO\nUgo 1\n")
    assert names == [*NAMES, "Ugo 2", "UGO 3", "Ugo 1"]


@pytest.mark.parametrize("count", [20, 64])
def test_the_smallest_and_largest_class(read, count):
    names = [f"Bambino {number}" for number in range(count)]
    assert read("\n".join(names)) == names


REFUSED = {
    "too few names: 0": "",
    "too few names: 19": "\n".join(NAMES[:19]),
    "too few names: 10": "\n".join(f"{first},{last}" for first, last in PAIRS[:10]),
    "too many names: 65": "Ugo\n" * 65,
    "column 1 or 2; add a header": lines("{name};Ada {last}"),
    "column 'Nome' or 'Name'": "Nome;Name\n" + lines("{first};{last}"),
    "line 1: is 'I Delfini' a title": "I Delfini\n\n" + PLAIN,
    "line 1: is 'Delfini' a title": "Delfini\n" + lines("{first},{last}"),
    "line 22: 'Ada, Ugo' is not just one name": PLAIN + "Ada, Ugo\n",
    "line 11: is 'Sara Ricci: no nuts' a note": PLAIN.replace("Ricci", "Ricci: no nuts"),
    "line 22 is too long": PLAIN + "bla " * 30,
    "line 22: .* damaged letter": PLAIN + "Nicol\ufffd\n",
    "larger than the limit": "x" * (LIMIT_BYTES + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(read, cause):
    with pytest.raises(Refusal, match=f"class.csv.*{cause}"):
        read(REFUSED[cause])


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.sampled_from([*',;\t\n\n"1.-: ', "Nome", "Ada", " e ", PLAIN]), max_size=20))
def test_any_text_is_read_or_refused(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text("".join(pieces), encoding="utf-8")
    try:
        names = read_names(path)
    except Refusal as refusal:
        assert "\n" not in str(refusal)
    else:
        assert 20 <= len(set(names)) == len(names) <= 64


@pytest.mark.parametrize(
    "forms",
    [
        {"Giulia Rossi": "Giulia Rossi", "Niccolo\u0300 D’Angelo": "Niccolò D."},
        {"Giulia Romanelli": "Giulia Ro.", "Giulia Rinaldi": "Giulia Ri."},
        {"Giulia Rossi": "Giulia Rossi", "Giulia Romanelli": "Giulia Rom."},
        {"Alessandro Rossi": "A. Rossi", "Alessandro Bianchi": "A. Bianchi"},
        {"De Luca Francesca": "De Luca F.", "Maria Chiara De Luca": "Maria D."},
        {"Marco Ferrari 1": "Marco F. 1", "Marco Ferrari 2": "Marco F. 2"},
        {"Łukasz": "Lukasz", "Ștefan Țiu": "Stefan Tiu", "Çağrı": "Cagri", "Zoë 🚀": "Zoë"},
        {"Michał": "Michal 1", "Michal": "Michal 2"},
        {"Анна": "Анна 1", "Иван": "Иван 2", "Αλέξανδρος": "Αλέξανδρ"},
    ],
)
def test_short_forms(forms):
    assert for_handheld(list(forms)) == list(forms.values())


words = st.sampled_from(["Anna", "Annamaria", "De", "Ж", "Жанна", "李", "1", "2", "R.", "Łè"])


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(words, max_size=4).map(" ".join) | st.text(max_size=30), max_size=64))
def test_short_forms_fit_and_look_different(names):
    short = for_handheld(names)
    assert len({"".join(c if c in DRAWN else "□" for c in form) for form in short}) == len(names)
    for form in short:
        assert 1 <= len(form) <= 12
        assert len(form.encode()) <= 16
        assert unicodedata.is_normalized("NFC", form)
        assert not any("LATIN" in unicodedata.name(c, "") for c in set(form) - DRAWN)
