import pytest

from school.chat_filter import school_filter

is_clean = school_filter(blocked=["Smelly Pat", "noob", "67"], allowed=["Penistone", "Dick King"])


@pytest.mark.parametrize(
    "text",
    ["n00b", "you N O O B", "smelly   pat", "67!", "🖕", "🍆💦", "add me on snapchat", "dick"],
)
def test_the_schools_words_are_blocked_beside_the_usual_ones(text):
    assert not is_clean(text)


@pytest.mark.parametrize("text", ["I live in Penistone", "Dick King-Smith", "snoobs", "1967", "🍑"])
def test_its_allowed_words_pass_and_its_blocked_ones_match_only_whole(text):
    assert is_clean(text)


def test_an_allowed_word_excuses_only_itself():
    assert not is_clean("Penistone is sh1t")
