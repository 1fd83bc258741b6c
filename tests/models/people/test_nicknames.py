import random
import re

import pytest

from models.people.nicknames import longest_nickname, make_nickname, plain_nicknames
from models.people.players import Player
from realtime.rooms.bots import MOST_BOTS, bot_actor
from safety.chat_filter import is_clean
from text.folding import fold
from text.languages import LANGUAGES, language_data

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def bots_names(language):
    return [bot_actor(-number, language).nickname for number in range(1, MOST_BOTS + 1)]


@in_every_language
def test_a_nickname_is_an_adjective_and_a_creature(language):
    name = make_nickname(random.Random(1), lambda name: False, language)
    assert name in plain_nicknames(language)
    assert re.fullmatch(r"\w+ \w+", name)


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("en", {"Plucky Quokka"}, {"Quokka Plucky"}),
        ("es", {"Nutria Valiente", "Nutria Curiosa", "Lince Curioso"}, {"Nutria Curioso"}),
        ("fr", {"Loutre Joyeuse", "Lynx Joyeux", "Lynx Agile"}, {"Lynx Joyeuse", "Agile Lynx"}),
    ],
)
def test_the_adjective_agrees_and_stands_where_its_language_puts_it(language, right, wrong):
    assert (right | wrong).intersection(plain_nicknames(language)) == right


@in_every_language
def test_an_adjective_has_one_form_or_one_for_each_gender(language):
    words = language_data(language, "nicknames")
    counts = {len(each.split("|")) for each in words["adjectives"].split()}
    assert counts <= {1, len(words["creatures"])}


def test_the_same_seed_gives_the_same_name():
    assert len({make_nickname(random.Random(2), lambda name: False) for _ in range(3)}) == 1


def test_a_language_that_is_no_longer_installed_gives_english():
    assert make_nickname(random.Random(2), lambda name: False, "xx") in plain_nicknames("en")


@in_every_language
def test_there_are_as_many_as_in_english_and_every_one_fits(language):
    names = plain_nicknames(language)
    assert len(set(map(fold, names))) == len(names) >= len(plain_nicknames("en")) >= 10_000
    assert max(map(len, [*names, *bots_names(language)])) <= Player.nickname.type.length


@in_every_language
def test_every_nickname_passes_the_filter(language):
    names = [*plain_nicknames(language), *bots_names(language)]
    assert [name for name in names if not is_clean(name, language=language)] == []


@in_every_language
def test_no_part_of_a_nickname_is_a_word_to_draw(language):
    forms = {
        re.sub("[ '-]", "", fold(form))
        for category in language_data(language, "drawing_words").values()
        for words in category.values()
        for word in words
        for form in word.partition(" = ")[0].split("|")
    }
    parts = {part for name in plain_nicknames(language) for part in name.split()}
    assert [part for part in parts if fold(part) in forms] == []


@in_every_language
def test_each_bot_of_a_room_has_its_own_name(language):
    assert len(set(bots_names(language))) == MOST_BOTS


def test_a_bot_says_what_it_is_in_the_rooms_language():
    assert (bot_actor(-1).nickname, bot_actor(-1, "fr").nickname) == (
        "Bolt (bot)",
        "Boulon (robot)",
    )


@pytest.mark.slow
@in_every_language
def test_100_000_pupils_get_different_names_that_fit(language):
    rng = random.Random(3)
    names = {}
    for _ in range(100_000):
        names[make_nickname(rng, names.__contains__, language)] = None
    assert len(names) == 100_000
    assert max(map(len, names)) == longest_nickname(language)
    assert all(name.count(" ") == 1 for name in list(names)[:3000]), "numbers came too early"
    numbers = {name.split()[2] for name in names if name.count(" ") == 2}
    assert numbers
    assert not numbers & {"14", "18", "69", "88", "420", "666"}


def test_the_last_free_name_is_found():
    last = "Zippy Wren 99"
    assert make_nickname(random.Random(4), lambda name: name != last) == last


def test_it_ends_when_every_name_is_taken():
    with pytest.raises(LookupError):
        make_nickname(random.Random(5), lambda name: True)
