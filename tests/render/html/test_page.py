"""The exported page, driven in Chromium."""

import json
import os
import re
import shutil
from base64 import b64decode
from pathlib import Path

import pytest
from classroom import DUEL

from judge.render.catalogue import Catalogue
from judge.render.html import board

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
    "auto_questions": "none",
    "quiz": [{"ask": f"Ask {MARKUP}", "options": [MARKUP, "b"], "answer": "A", "why": f"Why {MARKUP}"}],
}
CUT_OFF = """() => {
  const overflows = (node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
  const found = [...document.querySelectorAll("#table, #stack, #question")].filter(overflows).map((node) => node.id);
  if (document.querySelector(".now").offsetHeight > document.querySelector("#log").clientHeight + 1) found.push("log");
  if (document.documentElement.scrollWidth > innerWidth) found.push("page");
  return found;
}"""  # noqa: E501

SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("body *:not(.unseen)")]
  .filter((node) => [...node.childNodes].some((each) => each.data?.trim()) && node.checkVisibility())
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""
BOARDS = Path(__file__).with_name("boards")
POINTED = "title: Title with the point\nabout: About the point\n" + DUEL.replace(
    "script:", "auto_questions: [legal, stack, priority]\nscript:\n  - note: Note on the point"
)
ONE_PIXEL = b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")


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
def site(browser, judge, lesson, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "marked-up.yaml").write_text(json.dumps(MARKED_UP))
    (folder / "duel.yaml").write_text(POINTED)
    (folder / "shock.gif").write_bytes(ONE_PIXEL)
    crowd = lesson(str(BOARDS / "crowd.yaml"))
    (folder / "board.html").write_text(board(crowd.record.end, Catalogue(), crowd.cards), encoding="utf-8")
    exports = {
        "duel.html": [folder / "duel.yaml", "--pictures", folder],
        "boards.html": [BOARDS],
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


def walk(page, probe):
    """What a function finds at each moment, from here to the end of the page."""
    return page.evaluate(
        """async () => {
          const found = {}, next = document.getElementById("next");
          for (let turn = 0; turn < 200 && next.ariaDisabled !== "true"; turn++) {
            const turning = next.textContent === next.dataset.lesson;
            next.click();
            if (turning) await new Promise((done) => addEventListener("hashchange", done));
            found[location.hash] = (PROBE)();
          }
          return found;
        }""".replace("PROBE", probe)
    )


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
    assert page.text_content(".host:has-text('Leonin Arbiter') .chip") == "Lightning Greaves"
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
    page = visit("duel.html#duel/1")
    assert "About the point" in page.text_content("#log")
    press(page, "q", "ArrowRight")
    assert page.evaluate("location.hash") == "#duel/2/quiz"
    assert page.text_content("#prompt").endswith("Is that legal?") and "Illegal" not in page.text_content(
        "#log"
    )
    assert press(page, "Space", "Space", "Space") == 2 and page.text_content("#points") == "0 / 0"
    press(page, "a", "b")
    assert page.text_content("#points") == "0 / 1" and "Illegal" in page.text_content(".now")
    assert "The answer is: no" in page.text_content("[aria-live]")
    press(page, "ArrowRight")
    page.get_by_role("button", name="Yes").click()
    assert page.text_content("#verdict").startswith("✓ Right") and "117.3a" in page.text_content("#verdict")
    press(page, "ArrowRight", "ArrowRight")
    assert "on the stack" in page.text_content("#prompt") and page.locator("#stack li").count() == 0
    press(page, "a")
    assert page.locator("#stack li").count() == 2
    press(page, "ArrowRight", "ArrowRight")
    assert page.text_content("#prompt") == "Who has priority now?"
    assert (holders(page), page.text_content("#holder")) == ([], "")
    assert "the point" not in page.inner_text("body") + page.title()
    press(page, "q")
    assert holders(page) == ["Ann"] and page.is_hidden("#question")


def test_the_score_outlasts_a_reload_and_the_quiz_button(visit):
    page = visit("duel.html#duel/2")
    page.click("#quiz")
    assert press(page, "b", "Space") == 3 and page.text_content("#points") == "1 / 1"
    page.reload()
    assert page.inner_text("#points") == "1 / 1"
    press(page, "q", "q")
    assert page.inner_text("#points") == "1 / 1"


def test_a_quiz_ends_with_its_result_and_the_authors_notes(visit):
    page = visit("duel.html#duel/0/quiz")
    press(page, *["a", "ArrowRight"] * 12)
    marks = page.locator("#review b").all_text_contents()
    assert page.inner_text("#tally") == f"{marks.count('✓')} / 4" and marks[:2] == ["✗", "✓"]
    assert "Note on the point" in page.text_content("#log") and page.title() == "Title with the point"
    page.click("#again")
    assert (place(page), page.inner_text("#points")) == (0, "0 / 0") and page.is_hidden("#result")


def test_on_a_phone_back_closes_a_card_and_a_step_shows_the_narration(visit):
    page = visit("boards.html#crowd/1", PHONE)
    page.click("#table .card:has-text('Nissa Revane') >> nth=-1")
    assert page.is_visible("#reader") and page.evaluate("scrollY") > 0
    page.evaluate("history.back()")
    page.wait_for_selector("#reader", state="hidden")
    assert place(page) == 1
    page.click("#table .card:has-text('Nissa Revane') >> nth=-1")
    page.click("#reader form button")
    page.click("#next")
    page.wait_for_function("history.state === null")
    assert place(page) == 2 and 0 < page.locator(".now").bounding_box()["y"] < PHONE["height"] / 2


@pytest.mark.parametrize(("viewport", "least"), [(PROJECTOR, 14), (PHONE, 12)], ids=["projector", "phone"])
def test_no_text_is_too_small_on_a_crowded_board(visit, viewport, least):
    page = visit("boards.html#crowd/0", viewport)
    found = walk(page, f"() => [({SMALLEST_TEXT})(), ({CUT_OFF})().filter((each) => each !== 'log')]")
    assert {"#crowd/8", "#twins/5"} <= found.keys()
    assert {link: each for link, each in found.items() if each[0] < least or each[1]} == {}


def test_a_card_shows_what_it_wears_and_how_it_stands(visit):
    page = visit("boards.html#crowd/1")
    assert page.locator(".host:has-text('Exalted Angel') .chip").all_text_contents() == [
        "Volrath's Curse (by Bob)"
    ]
    assert page.locator(".card:has-text('Lightning Greaves')").count() == 0
    assert page.locator(".card:has-text('summoning sick') .line").all_text_contents() == [
        "Creature — Elf Druid"
    ]
    assert page.locator(".card:has-text('Soldier Token') .symbol").count() == 0
    page.click(".card:has-text('face-down')")
    assert "{4}{U}" in page.text_content("#enlarged .text >> nth=-1")


def test_a_double_block_among_like_creatures_stays_apart(visit):
    page = visit("boards.html#twins/4")
    statuses = page.locator(".fighting .status:has-text('block')").all_text_contents()
    assert sorted(statuses) == [
        "blocked by 2 × Ogre",
        "blocked by Ogre",
        *["blocking Grizzly Bears #1"] * 2,
        "blocking Grizzly Bears #2",
    ]


def test_a_teachers_picture_is_in_the_page(visit):
    page = visit("duel.html#duel/0")
    page.click(".chip:has-text('Shock')")
    page.wait_for_function("document.querySelector('#enlarged img').naturalWidth === 1")


def test_a_board_stands_alone(visit):
    page = visit("board.html")
    assert page.locator(".seat").count() == 2 and page.locator("#controls").count() == 0
    page.click("#table .card:has-text('Nissa Revane') >> nth=-1")
    assert page.is_visible("#reader")


def test_the_theme_follows_the_device_until_it_is_chosen(visit):
    page = visit("one.html", color_scheme="dark")

    def red():
        return int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])

    assert red() < 50
    page.click("#theme")
    assert red() > 200


def test_markup_stays_text(visit):
    page = visit("marked-up.html#marked-up/0/quiz")
    press(page, "End", "a")
    sheet = visit("marked-up.worksheet.html")
    assert page.title() == f"Title {MARKUP}"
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
    faults = walk(page, CUT_OFF)
    assert "#leonin-arbiter/30" in faults
    assert {link: found for link, found in faults.items() if found} == {}
