import csv

from school.spreadsheets import csv_text


def test_text_that_looks_like_a_formula_stays_text_and_numbers_stay_numbers():
    text = csv_text(["a"], [["=1+1", " @x", "-2", -2, 'say "hi",\nok']])
    rows = list(csv.reader(text.splitlines(keepends=True)))
    assert rows == [["a"], ["'=1+1", "' @x", "'-2", "-2", 'say "hi",\nok']]
