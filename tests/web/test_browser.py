"""The page, driven in Chromium at the sizes of a phone and a projector."""

import os
import shutil

import pytest

from judge import api
from judge.render.catalogue import entries

PROJECTOR, PHONE = {"width": 1920, "height": 1080}, {"width": 390, "height": 844}
MARKUP = "<img src=x><b>&amp;"
TOO_WIDE = """() => [...document.querySelectorAll("html, main, nav, .log")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1).map((node) => node.tagName)"""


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


@pytest.fixture
def visit(browser, served):
    """Each visit is another device. None may meet a fault in a script, or load anything from elsewhere."""
    devices, faults = [], []

    def visit(address="", size=PHONE, **settings):
        devices.append(browser.new_context(viewport=size, **{"locale": "en-GB"} | settings))
        page = devices[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.on("request", lambda request: served.url in request.url or faults.append(request.url))
        page.goto(address if address.startswith("http") else served.url + address)
        return page

    yield visit
    for each in devices:
        each.close()
    assert faults == []


def tap(page, *names, within="body"):
    for name in names:
        page.locator(within).get_by_role("button", name=name, exact=True).first.click()


def shows(page, selector, text=""):
    page.locator(selector, has_text=text).first.wait_for()


def test_a_conversation(visit):
    page = visit()
    page.get_by_label("Your message").fill("I attack with a creature and he blocks with grizzly b")
    tap(page, "Grizzly Bears")
    page.keyboard.type(". Does it die?\n")
    tap(page, "a 3/3")
    shows(page, ".answered .answer b", "Yes.")
    shows(page, ".answered .part", "Your opponent has Grizzly Bears")
    tap(page, "704.5g")
    shows(page, "dialog", "toughness")
    page.keyboard.press("Escape")
    tap(page, "Grizzly Bears", within=".answered")
    shows(page, "dialog .face", "Bear")
    tap(page, "Close", "Show me")
    shows(page.frame_locator("dialog iframe"), "#table", "Grizzly Bears")
    page.reload()
    shows(page, ".answered .answer b", "Yes.")
    tap(page, "Start over")
    page.get_by_label("Your message").fill("I zorble his Grizzly Bears with Lightning Bolt, does it die?")
    tap(page, "Send", "I cast Lightning Bolt on his Grizzly Bears")
    shows(page, ".answered .answer b", "Yes.")
    page.get_by_label("Your message").fill(MARKUP)
    tap(page, "Send")
    shows(page, ".said", MARKUP)
    assert page.locator("main img").count() == 0 and page.evaluate(TOO_WIDE) == []


def test_in_french_and_in_the_dark(visit):
    page = visit(locale="fr-FR", color_scheme="dark")
    page.locator(".example").first.click()
    shows(page, ".answered .answer b", "Non.")
    assert page.evaluate(TOO_WIDE) == []
    colour = "getComputedStyle(document.body).backgroundColor"
    dark = page.evaluate(colour)
    tap(page, "Clair ou sombre", "English")
    shows(page, "nav", "Course")
    assert page.evaluate(colour) != dark


@pytest.mark.parametrize("key", ["example_1", "example_2"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_examples_are_answered(language, key):
    assert api.ask(entries(language, "web")[key]).outcome == "answered"


def test_a_call_is_built_by_tapping_then_shared_and_downloaded(visit):
    page = visit("#build")
    for place, card in (
        ("Ann · Hand", "Lightning Bolt"),
        ("Bob · Battlefield", "Grizzly Bears"),
        ("Bob · Hand", "Wrath of God"),
    ):
        tap(page, f"Add a card · {place}")
        page.keyboard.insert_text(card[:-2])
        tap(page, card, within="dialog")
    tap(page, "+ Action")
    tap(page, "Lightning Bolt", "Play it", within="dialog")
    shows(page, ".undecided", "Ann has to choose")
    tap(page, "Grizzly Bears", "Choose", within=".undecided")
    tap(page, "+ Action")
    tap(page, "Bob", "Wrath of God", "Play it", within="dialog")
    shows(page, ".illegal", "main phase")
    tap(page, "Resolve all")
    shows(page, "details", "lethal")
    assert page.evaluate(TOO_WIDE) == []
    with page.expect_download() as download:
        tap(page, "Download")
    result = api.run(api.load(download.value.path())[0])
    assert [each.verdict for each in result.rulings] == ["legal", "illegal"]
    assert result.data["state"]["players"]["Bob"]["graveyard"] == ["Grizzly Bears"]
    tap(page, "Share")
    other = visit(page.locator("dialog input").input_value(), PROJECTOR)
    shows(other, ".illegal", "Wrath of God")
    shows(other.frame_locator("iframe"), "#table", "Grizzly Bears")
    other.evaluate("location.hash = 'build/cut-sho'")
    shows(other, ".failure", "damaged")


def test_a_lesson_of_the_course_opens_in_the_editor_which_marks_a_faulty_line(visit):
    page = visit("#course", PROJECTOR)
    page.locator("a[href='#course/beguiler']").click()
    shows(page.frame_locator("iframe"), "#table", "Beguiler of Wills")
    tap(page, "Open in the editor")
    shows(page, ".report .clean")
    text = page.locator("textarea").input_value()
    page.set_viewport_size(PHONE)
    page.locator("textarea").fill(text.replace("activate:", "actviate:", 1))
    line = 1 + text[: text.index("activate:")].count("\n")
    assert page.locator(".lines .invalid").text_content() == str(line)
    shows(page, ".report .invalid", "Did you mean")
    page.locator("textarea").fill("rules: 2014\nplayers: {A: {}, B: {}}\nscript: [{pass: B}]")
    with page.expect_response(lambda answer: "edition=2014" in answer.url and answer.ok):
        page.locator(".illegal .rule").first.click()
    assert page.evaluate(TOO_WIDE) == []


def test_a_live_quiz_goes_on_through_a_reload_a_restart_and_a_late_arrival(visit, served):
    def learner(nickname):
        phone = visit(address)
        phone.get_by_label("Nickname").fill(nickname)
        phone.keyboard.press("Enter")
        return phone

    def vote(phone, option):
        phone.locator("button.option").nth(option).click()
        shows(phone, "[aria-pressed=true]")

    host = visit("#quiz", PROJECTOR)
    tap(host, "Pick the lessons")
    host.locator("details", has=host.locator("[value=beguiler]")).locator("summary").click()
    host.locator("[value=beguiler]").check()
    tap(host, "Ask all their questions")
    address = host.locator("img.qr").get_attribute("alt")
    assert host.url.endswith(f"#host/{address[-5:]}")
    ann, bob = learner("Ann"), learner(MARKUP)
    shows(host, ".controls", "Learners: 2")
    shows(host, ".chip", MARKUP)
    tap(host, "Start")
    vote(ann, 0)
    vote(bob, 1)
    served.stop()
    shows(bob, ".failure", "Trying again")
    served.start()
    ann.reload()
    host.reload()
    shows(ann, "[aria-pressed=true]", "A")
    late = learner("Late")
    vote(late, 1)
    shows(host, ".controls", "Votes: 3 of 3")
    assert not any(page.locator(".right, .reason, .count").count() for page in (host, ann, bob, late))
    tap(host, "Reveal")
    for page in (host, ann, bob, late):
        shows(page, ".reason")
        assert page.locator(".count").all_text_contents()[:2] == ["1", "2"]
        assert page.evaluate(TOO_WIDE) == []
    right = int(ann.locator(".own.right").count())
    host.on("dialog", lambda question: question.accept())
    tap(host, "End now")
    shows(ann, "h1", f"Your score: {right} of 1")
    shows(host, "td", MARKUP)
    with host.expect_download() as download:
        tap(host, "Scores (CSV)")
    assert f'"Ann",{right},{right}' in download.value.path().read_text(encoding="utf-8")
