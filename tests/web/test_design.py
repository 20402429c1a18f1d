"""The designer, from its form to a code that a camera can read and a task that runs."""

import io

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from illusory_lib import Contingency, predict
from tests.web.participant import causal_order, counts_and_longest_run, press_through, start
from web import fetch

CAMERA_PIXELS = (400, 225)  # all that a phone at the back of a hall has for the whole screen


@pytest.fixture
def design_url(book_url):
    return f"{book_url}/chapters/design.html"


@pytest.fixture(scope="module")
def decoder():
    """jsQR, which shares no code with the library that draws the codes."""
    try:
        return fetch.npm_package("jsqr", "1.4.0") / "dist" / "jsQR.js"
    except fetch.Unavailable as reason:
        pytest.skip(str(reason))


def scan_from_the_projector(page, card, decoder):
    card.get_by_role("button", name="Project").click()
    page.locator(".projector img").evaluate("(picture) => picture.decode()")
    assert page.locator(".projector").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    screen = Image.open(io.BytesIO(page.screenshot())).filter(ImageFilter.GaussianBlur(1.5))
    page.keyboard.press("Escape")
    photo = screen.resize(CAMERA_PIXELS).convert("RGBA")
    page.add_script_tag(path=decoder)
    read = "([hex, ...size]) => jsQR(hex.match(/../g).map((x) => parseInt(x, 16)), ...size)?.data"
    return page.evaluate(read, [photo.tobytes().hex(), *CAMERA_PIXELS])


def rows(page, part):
    table = page.locator(f"[data-part={part}] table").first
    table.wait_for()
    cells = (row.split("\t") for row in table.locator("tr").all_inner_texts())
    return {first: rest for first, *rest in cells}


def test_the_books_tasks_can_be_projected_without_python(page, design_url, tasks_url, decoder):
    page.emulate_media(color_scheme="dark")
    page.goto(design_url)
    assert page.title() == "Design an experiment"
    assert page.get_by_text("only on this computer").is_visible()
    card = page.get_by_role("group", name="The groups task")
    assert scan_from_the_projector(page, card, decoder) == f"{tasks_url}?task=groups"
    assert page.workers == []


def test_from_the_form_to_a_students_phone(page, design_url, runtime, decoder):
    page.goto(design_url)
    page.select_option("[name=task]", "cause")
    page.get_by_label("Number of conditions").select_option("4")
    second = page.get_by_role("group", name="Condition 2", exact=True)
    second.get_by_label("Cue alone").fill("20")
    assert [total for _, total in rows(page, "people").values()][1:] == ["34", "128", "256", "508"]
    shown = rows(page, "predictions")
    for model, value in predict(Contingency(8, 20, 2, 8)).values.items():
        assert float(shown[model][1]) == pytest.approx(value, abs=0.0005)
    card = page.get_by_role("group", name="Link for everyone")
    link = card.get_by_role("textbox").input_value()
    assert scan_from_the_projector(page, card, decoder) == link

    status = page.locator("[data-part=make] [role=status]")
    for label, wrong, right, reason in [
        ("Longest run", "1", "3", "in condition 1, 32 trials of one type, in runs of at most 1"),
        ("Longest run", "x", "3", "the longest run must be a number"),
        ("The cue, as in", "", "coffee", "the cue needs 1 to 40 characters"),
    ]:
        page.get_by_label(label).fill(wrong)
        expect(status).to_contain_text(reason)
        assert card.count() == 0
        page.get_by_label(label).fill(right)
    expect(card.get_by_role("textbox")).to_have_value(link)

    page.get_by_label("Who gets which").select_option("fixed")
    fixed = page.get_by_role("textbox", name="Link for condition 2").input_value()
    page.goto(fixed)
    order = causal_order(press_through(start(page, "martian")), ": no", ": no")
    assert counts_and_longest_run(order) == ((8, 20, 2, 8), 3)
    assert page.workers == []


def test_a_saved_design_with_no_limit_on_runs_needs_no_python_or_codes(page, design_url):
    no_python = "onmessage = ({ports}) => ports[0].postMessage({failure: 'it is not there'})"
    page.route(
        "**/worker.js", lambda route: route.fulfill(body=no_python, content_type="text/javascript")
    )
    page.route("**/qrcode.js*", lambda route: route.fulfill(body=""))
    page.goto(f"{design_url}?task=groups&conditions=1&groups-a1=20&groups-option1=good&run=")
    expect(page.locator("[data-part=make]")).to_contain_text("Python is not available")
    card = page.get_by_role("group", name="Link for everyone")
    assert "built without QR codes" in card.inner_text()
    page.goto(card.get_by_role("textbox").input_value())
    assert "There are 41 cards" in page.inner_text("body")
