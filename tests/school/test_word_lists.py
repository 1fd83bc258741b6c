import pytest

from school.rosters.problems import RosterError
from school.word_lists import MOST_WORDS, read_word_list
from tests.support.class_lists import workbook

WORDS = [("piñata",), ("ice cream",), ("bicycle", "bike")]


@pytest.mark.parametrize(
    "text",
    [
        "piñata\n\n ice  cream \nbicycle|bike\n",
        "piñata, ice cream; bicycle / bike.",
        "piñata\tice cream\r\nbicycle/bike",
        "1. piñata\n2) ice cream\n• bicycle/bike",
        "1. piñata 2. ice cream 3. bicycle/bike",
        'Words:\n- piñata\n"ice cream"\n* bicycle/bike',
        'Term 2\n\nTopic;Word\n"toys; games";piñata\nfood;ice cream\ntravel;bicycle|bike',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_every_way_of_typing_gives_the_same_words(text, encoding):
    words = read_word_list(text.encode(encoding))
    assert (words.words, words.skipped) == (WORDS, [])


def test_a_spreadsheet_with_or_without_a_heading():
    column = [["|".join(forms)] for forms in WORDS]
    assert read_word_list(workbook({"A": column})).words == WORDS
    headed = [["Topic", "Word"], *(["things", *row] for row in column)]
    assert read_word_list(workbook({"Notes": [["For May"]], "B": headed})).words == WORDS


def test_word_can_be_a_word():
    assert read_word_list(b"cat\nword\n3D glasses").words == [("cat",), ("word",), ("3D glasses",)]


def test_what_is_left_out_has_a_line_and_a_reason():
    words = read_word_list(f"Pets:\ncat\nCAT\n{'a' * 31}\n???".encode())
    assert words.words == [("cat",)]
    causes = {1: "title", 3: "line 2", 4: "30 characters", 5: "letters"}
    assert [row.line for row in words.skipped] == list(causes)
    assert all(causes[row.line] in row.reason for row in words.skipped)


def test_the_limits():
    lines = [f"cat {number}" for number in range(MOST_WORDS + 1)]
    assert len(read_word_list("\n".join(lines[1:]).encode()).words) == MOST_WORDS
    with pytest.raises(RosterError, match="Line 1,001"):
        read_word_list("\n".join(lines).encode())
    with pytest.raises(RosterError, match="no words"):
        read_word_list(b"Word\n")
