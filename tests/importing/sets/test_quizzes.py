import pytest

from importing.sets.reading import read_set

QUIZ = [("What do bees make?", "honey"), ("Which is more, 3 or 4?", "4"), ("Who am I?", "a frog")]


def sides(text, **options):
    return [(q["prompt"], *q["answers"]) for q in read_set(text.encode(), **options).questions]


@pytest.mark.parametrize("title", ["", "Friday quiz\n"])
@pytest.mark.parametrize(
    "layout",
    [
        *("{q} {a}", "{n}. {q} {a}", "{q}\n{a}", "{n}) {q}\r\n{a}\r\n", '"{q}",\n{a},'),
        *(
            "Q: {q}\nA: {a}\n",
            "Question {n}: {q}\nRéponse {n}\u00a0:\u00a0{a}",
            "Q{n}. {q}\nA{n}. {a}",
        ),
    ],
)
def test_a_quiz_is_read_as_it_is_typed_for_paper(layout, title):
    typed = (layout.format(n=n, q=q, a=a) for n, (q, a) in enumerate(QUIZ, 1))
    assert sides(title + "\n".join(typed)) == QUIZ


def test_a_question_with_no_answer_is_left_out_by_its_line():
    read = read_set(b"Why? because\nWhere?\nWhen? now")
    assert ([q["prompt"] for q in read.questions], read.skipped[0].line) == (["Why?", "When?"], 2)


def test_a_separator_comes_before_a_question_mark():
    pairs = [("¿Qué tal?", "How are you?"), ("¿Dónde? ¿Cuándo?", "Where and when")]
    for separator in ("\t", " - ", ","):
        assert sides("\n".join(map(separator.join, pairs))) == pairs
    assert sides("cat: chat\ndog: chien\ncow: vache\npig: cochon")[0] == ("cat", "chat")
    assert sides("why?\nbecause", separator="none") == [(None, "why?"), (None, "because")]
