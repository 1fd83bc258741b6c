from random import Random

import pytest

from bench.adapting import weak_share
from games.questions.deck import Deck, Verdict
from games.questions.sums import Sums, every_sum, sums_to_ask
from tests.support.moles_table import work_out

TABLES = sums_to_ask(Sums.TIMES_TABLES, (6, 7, 8))


@pytest.mark.parametrize(("verdict", "others"), [(Verdict.MISSED, 2), (Verdict.SLOW, 6)])
def test_a_missed_or_slow_question_comes_back_after_a_few_others(verdict, others):
    deck, rng = Deck(), Random(1)
    first = deck.deal(TABLES, rng, rest=20)
    deck.note(first, verdict)
    assert [deck.deal(TABLES, rng, rest=20) for _ in range(9)].index(first) == others


def test_with_a_full_rest_every_question_is_dealt_before_any_comes_again():
    deck, rng = Deck(), Random(1)
    assert {deck.deal(TABLES, rng, rest=len(TABLES)) for _ in TABLES} == set(TABLES)


def test_a_learner_who_never_gets_one_table_is_still_asked_the_rest():
    deck, rng, asked = Deck(), Random(1), []
    for _ in range(200):
        asked.append(dealt := deck.deal(TABLES, rng, rest=3))
        deck.note(dealt, Verdict.MISSED if "7" in dealt.prompt else Verdict.QUICK)
    assert len(set(asked)) > 45
    assert sum("7" not in each.prompt for each in asked[100:]) >= 10


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_tiny_set_can_be_dealt_for_ever(size):
    deck, rng = Deck(), Random(1)
    for _ in range(20):
        deck.note(dealt := deck.deal(TABLES[:size], rng, rest=3), Verdict.MISSED)
        assert dealt in TABLES[:size]


@pytest.mark.parametrize("seed", range(3))
def test_it_spends_at_least_twice_the_share_on_weak_facts_and_starts_there_the_next_day(seed):
    shares = weak_share(seed)
    assert min(shares.overall, shares.first_game_of_later_days) >= 2 * shares.at_random


@pytest.mark.parametrize("topic", [each for each in Sums if each is not Sums.MIXED])
def test_every_sum_is_right_has_wrong_answers_and_has_a_key_of_its_own(topic):
    sums = every_sum(topic)
    assert len({each.key for each in sums}) == len(sums) >= 32
    for each in sums:
        assert each.answers == (str(work_out(each.prompt)),)
        assert len(set(each.wrong) - set(each.answers)) == len(each.wrong) >= 3
