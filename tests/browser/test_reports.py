"""The reports and practice in a real browser, with a class of thirty."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import thrifty
from tests.support.fresh_app import fresh_app
from tests.support.school import School
from tests.support.server import Server
from tests.support.taught_class import teach


@pytest.fixture
def taught(tmp_path, monkeypatch):
    with fresh_app(tmp_path / "data") as app:
        taught = teach(School(app, monkeypatch), monkeypatch)
    with Server(tmp_path, module=thrifty.__name__) as taught.server:
        yield taught


def test_who_needs_help_shows_at_a_glance_and_every_page_fits(taught, browsers, survey):
    report = f"/admin/reports/classes/{taught.class_id}"
    page = browsers.open(taught.server, report, taught.teacher)
    expect(page.locator(".needs li").first).to_have_text("Ivy Marsh: the 7 times table")
    needs = page.locator(".grid tbody tr").first.locator(".help")
    expect(needs.last).to_have_attribute("data-label", "× 7")
    expect(needs.last).to_be_in_viewport(ratio=1)

    for name, path in {
        "report-tables": report,
        "report-set": f"{report}?topic=set+1",
        "report-lesson": f"/admin/reports/lessons/{taught.code}",
        "report-pupil": f"/admin/reports/pupils/{taught.ivy.id}",
        "practice-form": "/admin/practice/new?class=7B",
        "practice-progress": f"/admin/classes/{taught.class_id}#practice",
    }.items():
        page.goto(path)
        survey.check(name, page)
        if folder := os.environ.get("HOUSECUP_SCREENS"):
            page.pdf(path=Path(folder) / f"{name}.pdf", format="A4")

    page = browsers.open(taught.server, "/", taught.ivy)
    survey.check("practice-waiting", page)
    for name, topic in [("own-set", "set+1"), ("own-tables", "times_tables")]:
        page.goto(f"/me/answers?topic={topic}")
        survey.check(name, page)
    page.get_by_role("button", name="Practise my tricky ones").click()
    page.wait_for_url("**/rooms/*")
