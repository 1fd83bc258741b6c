from playwright.sync_api import expect

from tests.support.exports import ONEROSTER_11

LAST_YEAR = "Name,Class\nNia Quill,6A\nOmar Brook,11C\nJo Orr,11C\n"


def choose(page, files):
    page.get_by_label("Choose a file").set_input_files(
        [{"name": n, "mimeType": "text/csv", "buffer": text.encode()} for n, text in files.items()]
    )


def test_an_administrator_says_who_is_who_and_starts_the_new_year(own_server, browsers):
    assert own_server.run("roster", "import", "-", stdin=LAST_YEAR).returncode == 0
    page = browsers.open(own_server, "/admin/roster", own_server.staff("admin"))
    page.get_by_label("This is the whole school").check()
    choose(page, ONEROSTER_11)
    expect(page.get_by_text("2 rows with no answer")).to_be_visible()
    page.get_by_label("Also stop pupils").uncheck()

    page.get_by_role("button", name="The rest are the same pupils").click()
    expect(page.get_by_label("The same pupil as nia.quill")).to_be_checked()
    different = page.get_by_role("group", name="Line 3").get_by_label("A different pupil")
    different.check()
    apply = page.get_by_role("button", name="Import 2 pupils, and mark 2 as left")
    expect(apply).to_be_visible()
    expect(different).to_be_focused()
    expect(page.get_by_label("Also stop pupils")).not_to_be_checked()
    apply.click()

    page.get_by_role("button", name="print their cards").click()
    expect(page.get_by_role("heading", name="1 sign-in card")).to_be_visible()
    expect(page.get_by_text("obrook")).to_be_visible()


def test_a_chosen_file_is_cleared_so_that_pasted_names_are_used(server, browsers, teacher):
    page = browsers.open(server, "/admin/roster", teacher)
    choose(page, {"7a.csv": "Perpetua Lindqvist"})
    expect(page.get_by_role("rowheader", name="Perpetua Lindqvist")).to_be_visible()
    page.get_by_role("button", name="Clear the file").click()
    expect(page.locator("#apply")).to_have_count(0)
    page.keyboard.type("Tobiah Wrenfield")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("rowheader", name="Tobiah Wrenfield")).to_be_visible()


def test_the_columns_stay_open_only_while_they_are_being_corrected(server, browsers, teacher):
    page = browsers.open(server, "/admin/roster", teacher)
    choose(page, {"7a.csv": "Name,Class\nPerpetua Lindqvist,7Q"})
    page.get_by_text("Columns: correct them").click()
    page.locator("#column-class").press("Home")
    expect(page.get_by_text("New classes")).to_have_count(0)
    expect(page.locator("#column-class")).to_be_focused()
    page.get_by_role("button", name="Preview").click()
    expect(page.locator("#column-class")).to_be_hidden()
    expect(page.locator("#column-class")).to_have_value("-1")


def test_the_choice_about_sign_up_outlasts_a_new_list_and_a_refused_one(own_server, browsers):
    page = browsers.open(own_server, "/admin/roster", own_server.staff("admin"))
    box = page.get_by_label("Also stop pupils")
    for is_ticked in (False, True):
        choose(page, {"7a.csv": "Name,Shoe\nNia Quil,4"})
        expect(page.get_by_text("These columns are not read: Shoe.")).to_be_visible()
        box.set_checked(is_ticked)
        choose(page, {"7a.csv": "Hat,Shoe\n3,4"})
        expect(box).to_have_count(0)
        choose(page, {"7a.csv": "Name\nNia Quill"})
        expect(box).to_be_checked(checked=is_ticked)
    page.get_by_role("button", name="Import 1 pupil").click()
    expect(page.get_by_text("can no longer sign themselves up")).to_be_visible()
    browsers.excuse("400")
