"""The outbox page in a real browser, at a phone's size. SCREENSHOT=PATH keeps a picture."""

import json
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.helpers import game_text

BROWSER = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
NAME = "<img src=x onerror=alert(1)></pre>"


@pytest.fixture
def phone():
    if BROWSER is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("no Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        size = {"width": 360, "height": 740}
        yield browser.new_context(viewport=size, is_mobile=True, has_touch=True).new_page()
        browser.close()


def pasted(page):
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('textarea'), {id: 'paste'}))"
    )
    page.focus("#paste")
    page.keyboard.press("ControlOrMeta+V")
    return page.locator("#paste").evaluate("field => (field.remove(), field.value)")


def test_each_message_has_a_card_whose_button_copies_it(desk, phone):
    players = f'Eve: Fortune Teller, Wil: Wolf, "{NAME}": Citizen, +2'
    desk.write(
        game_text(players, head="title: Fog & <b>Fangs", N1="Eve: check Wil; Wil: vote Cal", D1="")
    )
    desk("outbox", "--sent", "D0/Town", "--sent", "D0/Cal", "--sent", "D0/Cam", "--sent", "D0/Wil")
    desk("outbox", "--html", "page.html")
    due = json.loads(desk("outbox", "--format", "json"))["messages"]
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto(desk.path.with_name("page.html").resolve().as_uri())
    if os.environ.get("SCREENSHOT"):
        phone.screenshot(path=os.environ["SCREENSHOT"], full_page=True)

    assert len(requests) == 1 and phone.locator("img, b").count() == 0
    assert phone.locator("h1").inner_text() == "Fog & <b>Fangs"
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    assert phone.locator("article.message button").count() == len(due)
    public, private = (phone.locator(f"section.{kind}").first for kind in ("public", "private"))
    look = "section => ['borderColor', 'borderStyle'].map(key => getComputedStyle(section)[key])"
    assert {*public.evaluate(look)}.isdisjoint(private.evaluate(look))
    assert "PUBLIC" in public.inner_text() and "PRIVATE" in private.inner_text()

    for clipboard in ("", "navigator.clipboard.writeText = () => Promise.reject(); 0"):
        phone.evaluate(clipboard or "0")
        wanted = "Night 1/Eve/2" if clipboard else "Night 1/Town/1"
        button = phone.locator("article.message", has_text=wanted).locator("button")
        assert button.bounding_box()["height"] >= 44
        button.tap()
        button.and_(phone.locator(".copied")).wait_for()
        assert pasted(phone).endswith("\n" + next(m["text"] for m in due if m["id"] == wanted))
