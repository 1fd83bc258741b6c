import pytest

from games.contract import MODERATOR, Refused
from games.zibbit.commands import RemovePhrase
from games.zibbit.views import Pad
from tests.support.table import RUDE
from tests.support.zibbit_table import ZibbitTable


def expiry(table, phrase):
    return table.afloat[phrase]["expiration_utc_time"]


def places(table):
    return {view.phrase: region for region, view in table.seen().items() if isinstance(view, Pad)}


def test_rule_a_proposal_decays_at_once_and_is_removed_at_zero(table):
    table.wait(40)
    frog = table.propose(1, "a frog")
    table.wait(14.9)
    assert expiry(table, "a frog") == 55
    table.wait(0.1)
    assert table.afloat == {}
    with pytest.raises(Refused, match="Too late"):
        table.vote(frog, 2)


def test_rule_votes_one_two_and_three_pause_the_decay_by_one_two_and_three_seconds(table):
    frog = table.propose(1, "a frog")
    expiries = []
    for voter in (2, 3, 4):
        table.vote(frog, voter)
        expiries.append(expiry(table, "a frog"))
    assert expiries == [15 + 1, 15 + 1 + 2, 15 + 1 + 2 + 3]
    assert table.seen()[places(table)["a frog"]].still_until == 6


def test_a_later_vote_stops_the_bar_from_when_it_is_cast(table):
    frog = table.propose(1, "a frog")
    table.vote(frog, 2)
    table.wait(10)
    table.vote(frog, 3)
    pad = table.seen()[places(table)["a frog"]]
    assert (pad.still_until, pad.expires_at) == (12, 18)


def test_proposing_is_not_a_vote_and_a_vote_counts_once(table):
    frog = table.propose(1, "a frog")
    with pytest.raises(Refused, match="your own"):
        table.vote(frog, 1)
    table.vote(frog, 2, 2, 2)
    assert (table.afloat["a frog"]["votes"], expiry(table, "a frog")) == (1, 16)


def test_rule_with_enough_votes_a_proposal_is_split_into_the_story(table):
    other = table.propose(2, "a toad")
    frog = table.propose(1, "  Once,\tupon\u00a0a TIME! ")
    table.vote(frog, 2, 3, 4)
    assert table.story == ""
    table.vote(frog, 5)

    assert [word["word"] for word in table.json()["story"]] == ["Once,", "upon", "a", "TIME!"]
    assert table.afloat["a toad"]["candidate_id"] == str(other)
    with pytest.raises(Refused, match="already hopped"):
        table.vote(frog, 6)


@pytest.mark.parametrize(
    ("players", "fixed", "needed"),
    [(2, 0, 1), (3, 0, 2), (8, 0, 4), (20, 0, 4), (21, 0, 5), (30, 0, 6), (30, 2, 2), (3, 9, 2)],
)
def test_enough_follows_the_players_present_or_is_fixed(players, fixed, needed):
    needs = ZibbitTable.playing(players, votes_needed=fixed, flags_needed=fixed).seen()["prompt"]
    assert (needs.votes, needs.flags) == (needed, needed)


def test_votes_are_counted_again_when_players_go(table):
    table.vote(table.propose(1, "a frog"), 2, 3, 4)
    table.leave(8)
    table.drop(7)
    table.wait(9.9)
    assert table.story == ""
    table.wait(0.1)
    assert table.story == "a frog"


@pytest.mark.parametrize("again", ["a frog", "A  FROG!", "afrog", "a-frög…"])
def test_rule_a_phrase_cannot_be_proposed_again_until_its_cooldown_ends(table, again):
    table.write(1, "a frog")
    table.wait(12.5)
    with pytest.raises(Refused, match="again in 8 s"):
        table.propose(2, again)
    table.wait(7.5)
    table.propose(2, again)
    assert len(table.afloat) == 1


def test_the_cooldown_lasts_as_long_as_the_proposal_is_live():
    table = ZibbitTable.playing(8, cooldown_seconds=1)
    table.propose(1, "a frog")
    table.wait(10)
    with pytest.raises(Refused, match="again in 5 s"):
        table.propose(2, "a frog")


def test_a_player_has_one_live_proposal(table):
    table.propose(1, "a frog")
    with pytest.raises(Refused, match="still afloat"):
        table.propose(1, "a toad")


@pytest.mark.parametrize(
    ("phrase", "reason"),
    [
        ("", "Type something"),
        (" \u200f\n", "Type something"),
        ("a b c d e f", "5 or fewer"),
        ("x" * 61, "60 letters"),
        (RUDE, "can't be sent"),
    ],
)
def test_a_bad_phrase_is_refused_with_its_reason(table, phrase, reason):
    with pytest.raises(Refused, match=reason):
        table.propose(1, phrase)


@pytest.mark.parametrize(
    "phrase", ["🐸 👩\u200d🚀", "היה היה צפרדע", "<b>hi</b> &amp;", "x" * 60, "?!"]
)
def test_emoji_right_to_left_and_html_go_in_as_typed(table, phrase):
    table.write(1, phrase)
    assert table.story == phrase


def test_a_card_keeps_its_place_and_a_place_just_left_rests():
    table = ZibbitTable.playing(30)
    ids = [table.propose(player, f"phrase {player}") for player in range(1, 29)]
    before = places(table)
    table.moderate(RemovePhrase(ids[0]))
    table.propose(29, "newcomer")

    after = places(table)
    assert after.pop("newcomer") not in before.values()
    assert after == {phrase: place for phrase, place in before.items() if phrase != "phrase 1"}


def test_only_moderators_see_who_wrote_what():
    one, other = ZibbitTable.playing(8), ZibbitTable.playing(8)
    for table, author in [(one, 1), (other, 2)]:
        table.write(author, "a frog")
        table.propose(author, "a toad")
    assert (one.seen(), one.seen(8)) == (other.seen(), other.seen(8))
    assert [word.author_id for word in other.seen(MODERATOR)["story"].entries] == [2, 2]
