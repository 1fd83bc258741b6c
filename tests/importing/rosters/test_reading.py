from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from importing.rosters.matching import plan_import
from importing.rosters.reading import read_table
from importing.rosters.school import Choices, School
from importing.sets.reading import read_set
from importing.tables import decoding
from importing.tables.problems import ListError
from importing.tables.rows import MOST_BYTES, MOST_ROWS
from tests.support.class_lists import names, read, workbook, zipped

ROWS = [
    ["Adno", "Forename", "Surname", "Year", "House"],
    ["0071", "Renée", "Müller", "5", "Oak"],
    ["0072", "Seán", "O'Hara", "6", "Elm"],
]
CLEAN = "".join(",".join(row) + "\n" for row in ROWS)
BOOK = workbook({"Pupils": ROWS})
ENCODINGS = "utf-8-sig utf-16 utf-32 cp1252"


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ENCODINGS.split()),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        *(CLEAN.replace("\n", end) for end in ("\r", "\r\n", "\n\n", ",\n", "\n,,,,\n")),
        CLEAN.replace("'", "’").encode("cp1252"),
        CLEAN.replace("\n", "\0\n"),
        CLEAN.upper(),
        CLEAN.lower(),
        CLEAN.replace("House", "House,"),
        "sep=:\n" + CLEAN.replace(",", ":"),
        f"Pupils, by house; autumn\n\n{CLEAN}",
        f"```csv\n{CLEAN}```\n",
        BOOK,
        workbook(
            {"Notes": [["Exported in May"]], "Staff": ROWS[:2], "All": [["Title"], [], *ROWS]}
        ),
    ],
    ids=lambda content: ascii(content[:12]),
)
def test_every_way_of_saving_gives_the_same_pupils(content):
    assert read(content).as_json() | {"warnings": []} == read(CLEAN).as_json()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łukasz Wałęsa\nMałgorzata Żak", "Windows-1250"),
        ("Иван Петров", "cp1251"),
        ("María Ruiz\rAl Day", "macintosh"),
        ("山田 太郎", "shift_jis"),
        ("Zoë Noël", "latin1"),
        ("Zoë Noël", "utf-8-sig"),
        ("Jiří Dvořák", "UTF-16LE"),
    ],
)
def test_a_named_encoding_is_used_without_a_warning(text, encoding):
    data = text.encode(encoding)
    assert (names(data, encoding), read(data, encoding).warnings) == (names(text), ())


@pytest.mark.parametrize("encoding", decoding.ENCODINGS)
def test_every_encoding_that_is_offered_can_be_read(encoding):
    assert names("Al Day".encode(encoding), encoding) == [("Al", "Day")]


@pytest.mark.parametrize("name", ["É", "Zoë", "Zoë Ng", "Åsa Öberg", "Øyvind Sæther"])
def test_a_short_list_is_read_right_whatever_its_length(name):
    assert names(name.encode("cp1252")) == names(name.encode("utf-16")) == names(name)
    assert " ".join(filter(None, names(name)[0])) == name
    assert not read(name).warnings


def test_an_assumed_encoding_is_named_with_examples_only_from_columns_that_are_read():
    (warning,) = read("Name,Allergy\nJiří Dvořák,sójový\nAl Day,".encode("cp1250")).warnings
    assert ("Windows-1252" in warning, "“Jiøí Dvoøák”" in warning) == (True, True)
    assert ("jov" in warning, "Al Day" in warning) == (False, False)


def test_damaged_utf_8_is_never_read_without_a_word():
    data = "Zoë Day\n".encode() + "Renée Fry".encode("cp1252")
    assert "ZoÃ« Day" in read(data).warnings[0]
    with pytest.raises(ListError, match=r"can't be read as Unicode \(UTF-8\)"):
        read(data, "utf8")


@pytest.mark.parametrize("encoding", ["klingon", "a\0b", "a\nb", "hex", "rot13", "idna", "ascii"])
def test_an_encoding_that_is_no_use_gives_one_line(encoding):
    with pytest.raises(ListError, match=r"^.*encoding.*\Z"):
        read(CLEAN, encoding)


@pytest.mark.parametrize(
    "text",
    [
        "Name (Last, First)\nDay, Al\nFry, Bo",
        "Surname, Forename;House\nDay, Al;Oak\nFry, Bo;Elm",
        "Printed 1 May, 2026\n\nName|Note\nAl Day|a,b,c\nBo Fry|d,e,f\nTotal 2",
        'Name,"Notes; a; b; c"\nAl Day,x\nBo Fry,y',
        "Class 4B, Mrs Lee\nAl Day\nBo Fry",
        "1\tDay, Al\n2\tFry, Bo",
    ],
)
def test_punctuation_is_not_taken_for_the_separator(text):
    assert names(text) == [("Al", "Day"), ("Bo", "Fry")]


def test_rows_keep_their_lines():
    table = read_table(b'\nName,Note\nAl Day,"two\nlines"\n\nBo Fry,\n')
    assert [row.line for row in table.rows] == [2, 3, 6]
    table = read_table(workbook({"A": [[], ["Id", "Name"], [], [4211, "Al Day"]]}))
    assert [(row.line, row.cells[0]) for row in table.rows] == [(2, "Id"), (4, "4211")]


def test_cells_that_are_only_formatted_do_not_count():
    rows = '<row><c t="s"><v>0</v></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>'
    assert names(workbook({"A": rows}, ["Al Day"])) == [("Al", "Day")]


def _with_far_cell(reference):
    cells = f'<c r="A1"><v>1</v></c><c r="{reference}"><v>1</v></c>'
    return workbook({"A": f"<row>{cells}</row>"})


REFUSALS = {
    "empty": b" \n,,\n",
    "PDF": b"%PDF-1.7\n",
    "Word document": zipped({"word/document.xml": "<a/>"}),
    "old Excel": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "Unzip": zipped({"list.csv": CLEAN}),
    "damaged": BOOK[:-40],
    "web page": b"<html><table>",
    "not text": bytes(range(256)),
    "Line 2 has a quote": b'Name,House\n"Al Day,Oak\nBo Fry,Elm\n',
    "Line 3 has a quote": b'Name,House\n\n"Al Day,Oak\n"Fry, Bo",Elm\n',
    "picture": b"\x89PNG\r\n",
    "UTF-16 LE": CLEAN.encode("utf-16-le"),
    "it is damaged": CLEAN.encode("utf-16")[:-1],
    "Name its encoding": "Pavel Šťastný".encode("cp1250"),
    "5 MB": b"a" * (MOST_BYTES + 1),
    "too long": b"a" * 200_000,
    "Line 10,001": b"Al Day\n" * (MOST_ROWS + 1),
    "500 columns": b"Name,House" + b"," * 600 + b"\nAl,Oak\n" + b"a,b\n",
    "Line 1,048,576": _with_far_cell("XFD1048576"),
    "too large": _with_far_cell("OZ90000"),
    "once opened": zipped({"xl/workbook.xml": b" " * 50_000_000}),
    "workbook is too": workbook({"A": '<row><c t="s"><v>0</v></c></row>' * 900}, ["a" * 30_000]),
    "“7A” and “7B”": workbook({"7A": ROWS, "7B": ROWS}),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(ListError, match=cause):
        read(REFUSALS[cause])


PIECES = [*',;\t|"\n\r \0@-/', "Name", "Id", "Email", "Year", "Status", "Word", "é", "İ", "7", "Al"]
PIECES += ["Surname", "Forename", "sep=", "a@b.example", "Jr", "1."]


@st.composite
def _damaged(draw):
    data = bytearray(draw(st.sampled_from([BOOK, CLEAN.encode(), CLEAN.encode("utf-16")])))
    for _ in range(draw(st.integers(1, 4))):
        data[draw(st.integers(0, len(data) - 1))] = draw(st.integers(0, 255))
    return bytes(data)


@pytest.mark.slow
@settings(derandomize=True, max_examples=600)
@given(
    st.binary()
    | st.text().map(str.encode)
    | st.lists(st.sampled_from(PIECES), min_size=8).map(lambda pieces: "".join(pieces).encode())
    | _damaged()
)
def test_any_bytes_give_a_result_or_a_message(data):
    with suppress(ListError):
        assert all(0 < len(a) <= 200 for each in read_set(data).questions for a in each["answers"])
    with suppress(ListError):
        roster = read(data)
        assert len(plan_import(roster, School(), Choices()).added) == len(roster.pupils)
        for pupil in roster.as_json()["pupils"]:
            assert all(
                value is None or value == " ".join(value.split()) for value in pupil.values()
            )
