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
        *("{n}. {q}\nAnswer: {a}", "{q} Answer: {a}", "{q}\nRe\u0301ponse : {a}", "{q}\nA. {a}"),
        *("{n}. {q} [1 mark]\n{a}", "Pregunta {n}. {q} (2 puntos) Respuesta: {a}"),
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


def test_a_label_may_be_on_only_some_answers_and_needs_no_question_mark():
    typed = (
        "Who wrote Matilda? Answer: Roald Dahl\nWhy? because\nName a gas.\nAns - neon\nWhen? now"
    )
    assert [answer for _, answer in sides(typed)] == ["Roald Dahl", "because", "neon", "now"]
    assert sides("Is the answer: 3 or 4? 4\nWhy? because")[0] == ("Is the answer: 3 or 4?", "4")


CHOICES = [
    ("Which is largest?", ["Mars", "Jupiter", "Venus"], 1),
    ("Who wrote Emma, and when?", ["B. Potter, 1902", "C. Brontë, 1847", "J. Austen, 1815"], 2),
    ("What is 6 - 3?", ["3", "1", "2"], 0),
]


@pytest.mark.parametrize("between", ["\n", "   "])
@pytest.mark.parametrize(
    ("ticked", "after", "key"),
    [
        *(("{}", "\nAnswer: {letter}", ""), ("{}", "\nCorrect answer: {text}", "")),
        *(("{}", "\nRespuesta: {letter}) {text}", ""), ("{} *", "", ""), ("*{}", "", "")),
        *(("{}", "", "\nAnswers\n1. b\n2. C\n3. 3"), ("{}", "", "\nCorrigé : 1b, 2c, 3a")),
    ],
)
def test_multiple_choice_is_read_however_the_right_one_is_shown(between, ticked, after, key):
    typed = "Friday quiz"
    for n, (question, choices, right) in enumerate(CHOICES, 1):
        lettered = [f"{letter}) {text}" for letter, text in zip("abc", choices, strict=True)]
        lettered[right] = ticked.format(lettered[right])
        typed += f"\n\n{n}. {between.join([question, *lettered])}"
        typed += after.format(letter="abc"[right], text=choices[right])
    assert read_set((typed + key).encode()).questions == [
        {"prompt": question, "answers": [each[n]], "wrong": each[:n] + each[n + 1 :]}
        for question, each, n in CHOICES
    ]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [("", "does not say which"), ("Answer: d", "no answer “d”"), ("Answer: a) two", "no answer")],
)
def test_choices_whose_answer_is_in_doubt_are_left_out(answer, reason):
    read = read_set(f"Why?\na) so*\nb) no\nHow many?\na) one\nb) two\n{answer}".encode())
    (skipped,) = read.skipped
    assert (len(read.questions), skipped.line, reason in skipped.in_words) == (1, 4, True)


def test_a_key_gives_written_answers_and_lettered_pairs_stay_pairs():
    typed = "1. Name a gas.\n2. What is 7 ÷ 2?\nAnswers:\n1. neon\n2. 3.5"
    assert sides(typed) == [("Name a gas.", "neon"), ("What is 7 ÷ 2?", "3.5")]
    assert sides("Weather\na) snow - neige\nb) rain - pluie")[1][1] == "pluie"
    assert sides("Friday\na) Why? so\nb) When? now")[1][1] == "now"
