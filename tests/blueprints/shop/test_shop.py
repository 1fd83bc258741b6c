import re
from xml.etree import ElementTree

import pytest
from msgspec.structs import asdict

from blueprints.catalogue import CATALOGUE
from blueprints.shared.assets import STATIC
from blueprints.shop.items import ITEMS, SLOT_TITLES
from games.contract import PLAIN_LOOK
from games.mine.strata import STRATA
from tests.support.forms import form_on
from tests.support.school_rooms import MineRoom, Room


@pytest.fixture
def ana(school):
    ana = school.add("ana", house="Tide")
    school.give_shards(ana, 57)
    return ana


def emeralds(person):
    return person.get("/shop/state").json["emeralds"]


def having(person, state):
    return {each["item_id"] for each in person.get("/shop/state").json["items"] if each[state]}


def symbols(sheet):
    found = ElementTree.parse(STATIC / sheet).iter("{http://www.w3.org/2000/svg}symbol")
    return {each.get("id") for each in found}


def test_everything_has_a_picture_and_what_everybody_starts_with_is_free():
    for slot in SLOT_TITLES:
        on_the_shelf = {item.id for item in ITEMS.values() if item.slot == slot}
        assert on_the_shelf == symbols(f"shop/{slot}.svg") - {"robot"}
    assert {ITEMS[each].slot: ITEMS[each].price for each in asdict(PLAIN_LOOK).values()} == (
        dict.fromkeys(SLOT_TITLES, 0)
    )
    for name, plugin in CATALOGUE.items():
        assert {badge.id for badge in plugin.game.badges} == symbols(f"{name}/badges.svg")
    assert {find.id for each in STRATA for find in each.finds} == symbols("mine/finds.svg")
    pictures = {f"{each.id}{part}.svg" for each in STRATA for part in ("", "-ore")}
    assert pictures == {path.name for path in (STATIC / "mine/strata").iterdir()}


def test_the_shop_lists_over_forty_things_from_one_emerald_up(ana):
    prices = [each["price"] for each in ana.get("/shop/state").json["items"]]
    assert (len(prices) >= 40, min(prices), having(ana, "owned")) == (True, 1, set())


def test_buying_costs_emeralds_puts_it_on_and_changes_no_points(school, ana):
    def figures():
        tables = ("points", "rankings", "house_totals")
        return [list(map(tuple, school.sql(f"SELECT * FROM {table}"))) for table in tables]

    before = figures()
    assert ana.post("/shop/buy", item_id="flower-crown").status_code == 200
    assert (emeralds(ana), having(ana, "worn"), figures()) == (1, {"flower-crown"}, before)
    assert "5 emeralds 7 shards" in ana.reads("/mine/")


@pytest.mark.parametrize(
    ("path", "item_id", "reason"),
    [
        ("/shop/buy", "party-hat", "already have"),
        ("/shop/buy", "no-hat", "already have"),
        ("/shop/buy", "carrot-drill", "enough emeralds"),
        ("/shop/buy", "", "no such thing"),
        ("/shop/wear", "emerald-crown", "don't have"),
        ("/shop/wear", "robot", "no such thing"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(ana, path, item_id, reason):
    ana.post("/shop/buy", item_id="party-hat")
    refused = ana.post(path, item_id=item_id)
    assert (refused.status_code, reason in refused.text) == (400, True)
    assert (emeralds(ana), having(ana, "worn")) == (4, {"party-hat"})


def test_what_is_taken_off_is_still_owned_and_goes_back_on_for_nothing(ana):
    ana.post("/shop/buy", item_id="party-hat")
    ana.post("/shop/wear", item_id="no-hat")
    assert (having(ana, "owned"), having(ana, "worn")) == ({"party-hat"}, set())
    ana.post("/shop/wear", item_id="party-hat")
    assert (emeralds(ana), having(ana, "worn")) == (4, {"party-hat"})


def test_shards_voided_after_they_were_spent_leave_the_thing_and_are_made_up_first(school, ana):
    ana.post("/shop/buy", item_id="carrot-drill")
    school.void(school.last_points_of(ana))
    assert (emeralds(ana), having(ana, "owned")) == (0, {"carrot-drill"})
    assert "your next 5 emeralds will pay" in ana.reads("/shop")
    school.give_shards(ana, 60)
    assert emeralds(ana) == 1


def test_a_new_term_keeps_emeralds_and_a_teachers_award_makes_none(school, ana):
    school.head.post("/admin/points/term", name="Spring")
    school.head.post("/admin/points", to="ana", amount=100, reason="Kind")
    assert emeralds(ana) == 5


def test_merging_keeps_both_accounts_things_and_charges_once_for_a_thing_bought_twice(school, ana):
    twin = school.add("twin")
    school.give_shards(twin, 33)
    for person, item_id in [(ana, "party-hat"), (twin, "party-hat"), (twin, "mine-cart")]:
        person.post("/shop/buy", item_id=item_id)
    asked = school.head.post(f"/admin/people/{ana.id}/merge", duplicate=twin.id)
    form_on(asked, f"/admin/people/{ana.id}/merge").send(school.head.client)
    assert (emeralds(ana), having(ana, "worn")) == (6, {"party-hat", "mine-cart"})


def test_purchases_and_badges_are_exported_with_a_person_and_erased_with_them(school, ana):
    ana.post("/shop/buy", item_id="party-hat")
    room = school.mine([ana, *school.pupils(8)])
    while not school.sql("SELECT 1 FROM badges WHERE player_id = ?", ana.id):
        room.play_round()
    assert "New badge!" in room.pages[ana].reads("badge")
    room.moderate("end")
    assert "New badge:" in ana.reads(room.path)
    assert re.search(r"(Quick Thinker|Clear Artist) Won", ana.reads("/me"))

    data = school.head.get(f"/admin/people/{ana.id}/data.json").json
    assert [(each["item_id"], each["price"]) for each in data["purchases"]] == [("party-hat", 1)]
    assert (data["account"]["look"], data["badges"][0]["game"]) == ({"hat": "party-hat"}, "mine")
    school.erase(ana)
    for table in ("purchases", "badges"):
        assert school.sql(f"SELECT * FROM {table} WHERE player_id = ?", ana.id) == []


@pytest.mark.parametrize(
    ("game", "thing"), [("mine", "party-hat"), ("zibbit", "lotus-pad"), ("moles", "frying-pan")]
)
def test_those_who_watch_a_room_see_what_was_bought(school, ana, game, thing):
    for item_id in {thing, "party-hat"}:
        ana.post("/shop/buy", item_id=item_id)
    seen = "".join(school.open_room(Room, game).join(ana).watch().regions.values())
    assert (f"#{thing}" in seen, "#party-hat" in seen) == (True, True)


def test_everybody_in_a_team_takes_a_turn_at_driving_their_own_drill(school, ana):
    ana.post("/shop/buy", item_id="carrot-drill")
    room = school.open_room(MineRoom, "mine").join(ana, *school.pupils(8)).moderate("start")
    projector, turns = room.watch(), 0
    for _ in range(3):
        room.play_round()
        turns += projector.regions["tunnels"].count("#carrot-drill")
    assert turns == 1
