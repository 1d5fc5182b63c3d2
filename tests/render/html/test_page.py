"""The exported page, driven in Chromium."""

import json
import os
import re
import shutil

import pytest

pytestmark = pytest.mark.usefixtures("classroom")

PROJECTOR, PHONE = {"width": 1920, "height": 1080}, {"width": 390, "height": 844}
MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;"
MARKED_UP = {
    "title": f"Title {MARKUP}",
    "about": f"About {MARKUP}",
    "mana": "assumed",
    "cards": {"<u>Imp</u>": {"type": "Creature", "cost": "{B}", "power": 1, "toughness": 1}},
    "players": {"<i>Ann</i>": {"hand": ["<u>Imp</u>"]}, "Bob": {}},
    "script": [{"player": "<i>Ann</i>", "cast": "<u>Imp</u>", "note": f"Note {MARKUP}"}],
    "quiz": [{"ask": f"Ask {MARKUP}", "options": [MARKUP, "b"], "answer": "A", "why": f"Why {MARKUP}"}],
}
CUT_OFF = """() => {
  const overflows = (node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
  const found = [...document.querySelectorAll("#table, #stack, #question")].filter(overflows).map((node) => node.id);
  if (document.querySelector(".now").offsetHeight > document.querySelector("#log").clientHeight + 1) found.push("log");
  if (document.documentElement.scrollWidth > innerWidth) found.push("page");
  return found;
}"""  # noqa: E501


@pytest.fixture(scope="module")
def browser():
    """Where JUDGE_NEEDS_BROWSER is set, a missing browser is a failure."""
    missing = pytest.fail if os.environ.get("JUDGE_NEEDS_BROWSER") else pytest.skip
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        missing("no browser: these tests need `chromium` on the PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("these tests need playwright")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def site(browser, judge, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "marked-up.yaml").write_text(json.dumps(MARKED_UP))
    exports = {
        "one.html": ["beguiler"],
        "course.html": ["living-death", "leonin-arbiter", "fireball"],
        "french.html": ["living-death", "leonin-arbiter", "--lang", "fr"],
        "marked-up.html": [folder / "marked-up.yaml"] * 2,
        "marked-up.worksheet.html": [folder / "marked-up.yaml"],
    }
    for name, arguments in exports.items():
        result = judge("export", *arguments, "-o", folder / name)
        assert result.exit_code == 0, result.output
    return folder.as_uri()


@pytest.fixture
def visit(browser, site):
    """Opens a page. The test fails on any message in the console, and on any request but for the page."""
    pages, noise = [], []

    def open_(address, viewport=PROJECTOR, **options):
        page = browser.new_page(viewport=viewport, reduced_motion="reduce", **options)
        pages.append(page)
        own = f"{site}/{address.partition('#')[0]}"
        page.on("request", lambda request: request.url.partition("#")[0] == own or noise.append(request.url))
        for event in ("console", "pageerror"):
            page.on(event, lambda said: noise.append(str(said)))
        page.goto(f"{site}/{address}")
        return page

    yield open_
    for page in pages:
        page.close()
    assert noise == []


def place(page):
    return int(page.text_content("#place").split("/")[0])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return place(page)


def holders(page):
    return page.locator(".seat:has(#marker) h2").all_text_contents()


def test_keys_and_buttons_step(visit):
    page = visit("one.html")
    assert press(page, "ArrowLeft") == 0
    assert press(page, "ArrowRight", "PageDown", "Space") == 3
    assert "✗ Illegal" in page.text_content(".now")
    assert press(page, "ArrowLeft", "PageUp") == 1
    last = press(page, "End")
    assert press(page, "ArrowRight") == last > 3 and page.is_disabled("#next")
    assert press(page, "Home") == 0
    page.click("#next")
    assert press(page, "Enter", "Space") == 3
    page.click("#back")
    assert place(page) == 2
    page.fill("#slider", "7")
    assert place(page) == 7


def test_taps_and_swipes_step(visit):
    page = visit("one.html", PHONE, has_touch=True, is_mobile=True)
    screen = page.context.new_cdp_session(page)

    def swipe(*path):
        for number, (x, y) in enumerate(path):
            kind = "touchMove" if number else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.tap("#next")
    page.wait_for_url("**#beguiler/1")
    swipe((300, 200), (200, 205), (100, 210))
    page.wait_for_url("**#beguiler/2")
    swipe((200, 200), (210, 300), (220, 400))
    swipe((100, 200), (200, 205), (300, 210))
    page.wait_for_url("**#beguiler/1")


def test_each_moment_has_its_link(visit):
    page = visit("course.html#living-death/2")
    press(page, "ArrowRight")
    assert page.evaluate("location.hash") == "#living-death/3"
    shown = page.text_content("#lesson")
    page.reload()
    assert page.text_content("#lesson") == shown and holders(page) == ["Caesar"]
    for link, lands in [("fireball/-4", "fireball/0"), ("living-death/x", "living-death/0")]:
        page.evaluate("link => location.hash = link", link)
        page.wait_for_url(f"**#{lands}")
    page.evaluate("location.hash = 'gone/3'")
    page.wait_for_selector("#contents")


def test_the_contents_lead_to_each_lesson_and_back(visit):
    page = visit("course.html")
    assert page.locator("#contents a").count() == 3
    page.get_by_role("link", name="Leonin Arbiter").click()
    page.wait_for_selector(".seat >> nth=3")
    press(page, "End", "ArrowRight")
    page.wait_for_selector("h1:has-text('Fireball')")
    assert "Chain" in page.text_content("#stack")
    page.get_by_role("link", name="Contents").click()
    page.wait_for_selector("#contents")


def test_the_table_draws_the_record(visit):
    page = visit("course.html#leonin-arbiter/10")
    assert page.locator("#stack b").all_text_contents() == ["Veteran Explorer's trigger", "Path to Exile"]
    assert "→ Quicksilver Dragon" in page.text_content("#stack li:last-child")
    assert page.text_content("#steps [aria-current]") == "Blockers"
    assert holders(page) == ["Charlemagne"]
    assert page.locator(".fighting .status").all_text_contents() == ["tapped", "attacking Caesar"]
    assert "on Leonin Arbiter" in page.text_content(".card:has-text('Greaves')")
    assert page.locator("#table .fresh").all_text_contents() == ["Veteran Explorer" + "just changed"]


def test_the_keyboard_alone_reads_a_card_and_a_screen_reader_hears_each_moment(visit):
    page = visit("one.html#beguiler/1")
    press(page, "ArrowRight")
    assert "Alexander activates Beguiler of Wills" in page.text_content("[aria-live]")
    assert page.get_by_role("button", name=re.compile(r"^\W*$")).count() == 0
    press(page, *["Tab"] * 5, "Enter")
    assert "Beguiler of Wills" in page.get_by_role("dialog").text_content()
    assert page.locator("#enlarged .text").count() == 1
    assert press(page, "ArrowRight", "Escape") == 2 and page.is_hidden("#reader")


def test_the_quiz_holds_back_the_answer_and_keeps_the_score(visit):
    page = visit("one.html#beguiler/2")
    press(page, "q")
    assert page.evaluate("location.hash") == "#beguiler/2/quiz"
    assert page.text_content("#prompt").endswith("Is that legal?")
    assert press(page, "Space", "Space", "Space") == 2 and page.text_content("#points") == "0 / 0"
    press(page, "a")
    assert page.text_content("#verdict").startswith("✓ Right") and "117.3a" in page.text_content("#verdict")
    press(page, "ArrowRight")
    assert "Illegal" not in page.text_content("#log")
    page.get_by_role("button", name="Yes").click()
    press(page, "b")
    assert page.text_content("#points") == "1 / 2" and "Illegal" in page.text_content(".now")
    assert "The answer is: no" in page.text_content("[aria-live]")
    press(page, "ArrowRight", "ArrowRight")
    assert "on the stack" in page.text_content("#prompt") and page.locator("#stack li").count() == 0
    press(page, "a")
    assert page.locator("#stack li").count() == 2
    press(page, "ArrowRight", "ArrowRight")
    assert page.text_content("#prompt") == "Who has priority now?"
    assert (holders(page), page.text_content("#holder")) == ([], "")
    press(page, "q")
    assert holders(page) == ["Alexander"] and page.is_hidden("#question")


def test_the_theme_follows_the_device_until_it_is_chosen(visit):
    page = visit("one.html", color_scheme="dark")

    def red():
        return int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    assert red() < 50
    page.click("#theme")
    assert red() > 200


def test_markup_stays_text(visit):
    page = visit("marked-up.html#marked-up/0/quiz")
    press(page, "End", "a", "ArrowRight", "a")
    sheet = visit("marked-up.worksheet.html")
    assert page.title() == sheet.title() == f"Title {MARKUP}"
    for shown, starts in [(page, ("Title", "About", "Note", "Ask", "Why")), (sheet, ("Title", "Ask", "Why"))]:
        text = shown.inner_text("body")
        assert all(f"{start} {MARKUP}" in text for start in starts)
        assert "<i>Ann</i>" in text and "<u>Imp</u>" in text
        assert shown.locator("img, u, i:text-is('Ann')").count() == 0


def test_the_answer_key_is_printed_on_its_own_page(visit):
    sheet = visit("marked-up.worksheet.html")

    def pages():
        return len(re.findall(rb"/Type /Page\b", sheet.pdf()))

    assert pages() == 2
    sheet.evaluate("document.getElementById('key').style.breakBefore = 'auto'")
    assert pages() == 1


@pytest.mark.parametrize("viewport", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_nothing_is_cut_off(visit, viewport):
    """In French, which is the longer."""
    page = visit("french.html#living-death/0", viewport)
    faults = page.evaluate(
        """async () => {
          const faults = {}, next = document.getElementById("next");
          for (let turn = 0; turn < 200 && next.ariaDisabled !== "true"; turn++) {
            const turning = next.textContent === next.dataset.lesson;
            next.click();
            if (turning) await new Promise((done) => addEventListener("hashchange", done));
            faults[location.hash] = (CUT_OFF)();
          }
          return faults;
        }""".replace("CUT_OFF", CUT_OFF)
    )
    assert "#leonin-arbiter/30" in faults
    assert {link: found for link, found in faults.items() if found} == {}
