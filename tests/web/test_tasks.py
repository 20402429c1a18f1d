"""Both tasks, played to the end in Chromium as a reader would play them."""

import json
import re
import subprocess
import sys
from collections import Counter
from itertools import groupby
from urllib.parse import quote

import pytest

from illusory_lib.data.contingency import Contingency
from illusory_lib.models.registry import predict
from tests.book.pages import ROOT, text_of
from web import tasks

HEADER = "task,condition,a,b,c,d,rating\n"
COUNTS = {"groups": (18, 8, 9, 4), "high": (32, 8, 8, 2), "low": (8, 32, 2, 8)}
MODELS = ("delta-p", "succession", "recall", "rescorla-wagner")
SPOILERS = re.compile(
    r"majority|minority|density|concurrent|delayed|illus|not there|succession|no difference", re.I
)
STATEMENTS = json.loads(tasks.STATEMENTS.read_text(encoding="utf-8"))


@pytest.fixture
def url(book_url):
    return f"{book_url}/chapters/tasks.html"


def button(task, name):
    return task.get_by_role("button", name=name, exact=True)


def start(page, name):
    task = page.locator(f"#{name}-task")
    task.get_by_role("button", name="Start").press("Enter")
    return task


def card(task):
    """The lines that the live region shows."""
    return re.split(r"\n+", task.locator(".task-card[role=status]").inner_text().strip())


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def read_cards(page):
    """Each card of the groups task as (group, statement), by keyboard alone."""
    task, cards = start(page, "groups"), []
    for number in range(1, 40):
        progress, member, statement = card(task)
        assert progress == f"Card {number} of 39"
        cards.append((member.split()[-2], statement))
        press(page, "Enter")
    return task, cards


def read_records(page):
    """Each record of the Martian task as (cue, what feedback shows), by keyboard alone."""
    task, records = start(page, "martian"), []
    for number in range(1, 51):
        progress, cue = card(task)
        assert progress == f"Record {number} of 50"
        press(page, "Enter")
        assert card(task) == [progress, cue]
        press(page, *["Tab"] * (1 + number % 2), "Space")
        # All the text, seen or not, so that a cue that is merely invisible would count.
        records.append((cue, task.locator("[data-stage=trials]").text_content()))
        press(page, "Enter")
    return task, records


def rate(task, *ratings):
    for box, rating in zip(task.get_by_role("spinbutton").all(), ratings, strict=True):
        box.fill(str(rating))
    button(task, "Finish").press("Enter")


def result(task):
    return task.get_by_role("textbox").input_value()


def debrief(task):
    """Open the debrief, and return its tables' visible rows by their first cell."""
    task.get_by_text("Read the debrief").press("Enter")
    rows = (row.split("\t") for row in task.locator("tr:visible").all_inner_texts())
    return {first: rest for first, *rest in rows}


def assert_design(order, counts):
    assert tuple(order.count(kind) for kind in "abcd") == counts
    assert max(len(list(run)) for _, run in groupby(order)) <= 3


def assert_predictions(rows, column, counts):
    predictions = predict(Contingency(*counts))
    for model in MODELS:
        shown = float(rows[tasks.MODEL_LABELS[model]][column])
        assert shown == pytest.approx(100 * predictions[model], abs=0.05)


def is_a_late_file(request):
    """The theme may fetch a font or an icon at any time. Such a request carries no answer."""
    return request.method == "GET" and re.fullmatch(r"[^?]*/_static/[^?]*", request.url)


def test_every_order_on_offer_has_the_counts_and_the_run_limit():
    designs = json.loads(re.sub(r"</?script.*?>", "", tasks.designs()))
    for name, design in {"groups": designs["groups"], **designs["martian"]}.items():
        assert len(set(design["orders"])) == tasks.ORDERS_PER_DESIGN
        for order in design["orders"]:
            assert_design(order, COUNTS[name])


def test_groups_task_from_a_file(page, book):
    page.goto((book / "chapters" / "tasks.html").as_uri())
    task, cards = read_cards(page)
    (majority, _), (minority, _) = Counter(group for group, _ in cards).most_common()
    kinds = {(majority, True): "a", (majority, False): "b", (minority, True): "c"}
    order = [kinds.get((group, text in STATEMENTS["desirable"]), "d") for group, text in cards]
    assert_design(order, COUNTS["groups"])
    assert {text for _, text in cards} == {*STATEMENTS["desirable"], *STATEMENTS["undesirable"]}

    for group, estimate in [(majority, "70"), (minority, "55")]:
        task.get_by_role("group", name=group).get_by_role("spinbutton").fill(estimate)
    press(page, "Enter")
    assert result(task) == HEADER + "groups,rare-undesirable,18,8,9,4,15\n"

    rows = debrief(task)
    assert rows["Group"] == [f"{majority} (majority)", f"{minority} (minority)"]
    assert rows["Desirable cards"] == ["18", "9"]
    assert rows["Undesirable cards"] == ["8", "4"]
    assert rows["Your estimate, %"] == ["70", "55"]
    assert rows["You"] == ["15"]
    assert_predictions(rows, 0, COUNTS["groups"])


@pytest.mark.parametrize("density", ["high", "low"])
@pytest.mark.parametrize("timing", ["concurrent", "delayed"])
def test_martian_task_from_the_links_for_teachers(page, url, density, timing):
    condition = f"{density.title()} density, cue {'stays' if timing == 'concurrent' else 'goes'}"
    guide = text_of(ROOT / "chapters" / "teachers.md")
    [ending] = re.findall(rf"\| {condition} \| `(.*?)`", guide)
    page.goto(url + ending)
    assert page.locator(":target #martian-task").count() == 1
    task, records = read_records(page)
    order = [
        "abcd"[2 * ("no carrots" in cue) + ("It felt fine" in feedback)]
        for cue, feedback in records
    ]
    assert_design(order, COUNTS[density])
    for cue, feedback in records:
        assert cue in feedback if timing == "concurrent" else "carrots" not in feedback

    rate(task, 64)
    a, b, c, d = COUNTS[density]
    assert result(task) == HEADER + f"martian,{density}-{timing},{a},{b},{c},{d},64\n"

    rows, column = debrief(task), ["high", "low"].index(density)
    assert rows["Felt sick"] == [str(a), str(c)]
    assert rows["Felt fine"] == [str(b), str(d)]
    assert rows["You"][column] == "64"
    assert_predictions(rows, column, COUNTS[density])
    assert re.findall(r"Yours was (\w+)", task.inner_text()) == [timing]


def test_chance_chooses_the_majority_the_statements_and_the_condition(open_page, url):
    draws = []
    for chance in (0, 0.999):
        with open_page(random=f"() => {chance}") as page:
            page.goto(url)
            _, cards = read_cards(page)
            task, _ = read_records(page)
            rate(task, 0)
            majority = Counter(group for group, _ in cards).most_common()[0][0]
            desirable = [text for _, text in cards if text in STATEMENTS["desirable"]]
            condition = result(task).splitlines()[1].split(",")[1]
            draws.append((majority, desirable, *condition.split("-")))
    for first, second in zip(*draws, strict=True):
        assert first != second


def test_nothing_is_given_away_before_a_debrief(page, url):
    def spoilers():
        # The book's own title cannot be helped.
        return SPOILERS.findall(page.inner_text("body").replace("Illusory Correlation", ""))

    page.goto(url)
    assert spoilers() == []
    task, _ = read_cards(page)
    assert spoilers() == []
    rate(task, 50, 50)
    assert spoilers() == []
    debrief(task)
    assert {"majority", "not there"} <= set(spoilers())


def test_a_rating_must_be_given_and_in_range(page, url):
    page.goto(url)
    task, _ = read_records(page)
    box, slider = task.get_by_role("spinbutton"), task.get_by_role("slider")
    assert box.input_value() == ""
    for refused in ("", 101, -1, 2.5):
        rate(task, refused)
        assert box.is_visible()
    box.fill("")
    slider.click()  # its middle, where the hidden thumb rests
    assert box.input_value() == "50"
    slider.press("ArrowRight")
    button(task, "Finish").click()
    assert result(task).endswith(",51\n")


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [("density", "<b>huge</b>", "high or low"), ("cue", "", "concurrent or delayed")],
)
def test_a_bad_link_is_explained(page, url, name, value, allowed):
    page.goto(f"{url}?{name}={quote(value)}")
    task = page.locator("#martian-task")
    message = task.get_by_role("alert").inner_text()
    assert message == f"This link sets {name} to “{value}”, but it must be {allowed}."
    assert task.get_by_role("button").count() == 0
    with page.expect_navigation():
        task.get_by_role("link").click()
    assert card(start(page, "martian"))[0] == "Record 1 of 50"


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_turns_one_card(page, url, key):
    page.goto(url)
    task = start(page, "groups")
    for _ in range(5):
        page.keyboard.down(key)
    page.keyboard.up(key)
    assert card(task)[0] == "Card 2 of 39"


def test_a_double_click_turns_one_card(page, url):
    page.goto(url)
    task = start(page, "groups")
    button(task, "Next").dblclick()
    assert card(task)[0] == "Card 2 of 39"


def test_the_second_of_two_quick_taps_is_cancelled(page, url):
    page.goto(url)
    next_card = button(start(page, "groups"), "Next")
    # Chromium counts real taps as it does clicks, so they would never reach this guard alone.
    tap = "b => b.dispatchEvent(new Event('touchend', {bubbles: true, cancelable: true}))"
    allowed = []
    for seconds in (1, 1.1, 2):
        page.clock.set_fixed_time(seconds)
        allowed.append(next_card.evaluate(tap))
    assert allowed == [True, False, True]


def test_on_a_small_phone_the_button_stays_put_and_the_debrief_fits(open_page, url):
    with open_page(viewport={"width": 320, "height": 640}, has_touch=True) as page:
        page.goto(url)
        task = start(page, "groups")
        button(task, "Next").tap()
        task.get_by_text("Card 2 of 39").wait_for()
        heights = set()
        for _ in range(38):
            heights.add(task.evaluate("task => task.offsetHeight"))
            press(page, "Enter")
        assert len(heights) == 1
        rate(task, 10, 90)
        debrief(task)
        assert task.evaluate("task => task.scrollWidth <= task.clientWidth")


def test_copied_and_downloaded_rows_go_into_compare_as_they_are(open_page, url, tmp_path):
    pooled = ""
    # With no chance in it, the group that is asked about first is the majority.
    with open_page(random="() => 0", permissions=["clipboard-read", "clipboard-write"]) as page:
        for density, rating, estimates in [("high", 80, (40, 60)), ("low", 20, (70, 60))]:
            page.goto(f"{url}?density={density}&cue=delayed")
            requests = []
            page.on("request", requests.append)

            task, _ = read_cards(page)
            rate(task, *estimates)
            button(task, "Copy").click()
            task.get_by_text("Copied.").wait_for()
            pooled += page.evaluate("navigator.clipboard.readText()")

            task, _ = read_records(page)
            rate(task, rating)
            with page.expect_download() as download:
                task.get_by_role("link", name="Download").click()
            pooled += download.value.path().read_text()
            assert [each.url for each in requests if not is_a_late_file(each)] == []

    file = tmp_path / "class.csv"
    file.write_text(pooled, newline="")
    command = [sys.executable, "-m", "illusory_lib", "compare", file, "--json"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert {(c["task"], c["condition"], c["n"], c["mean"]) for c in report["conditions"]} == {
        ("groups", "rare-undesirable", 2, -5),
        ("martian", "high-delayed", 1, 80),
        ("martian", "low-delayed", 1, 20),
    }


def test_without_a_clipboard_the_row_is_selected(page, url):
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(url)
    task, _ = read_cards(page)
    rate(task, 50, 50)
    button(task, "Copy").click()
    assert "copy it yourself" in task.get_by_role("status").inner_text()
    assert page.evaluate("String(getSelection())").strip() == result(task).strip()


@pytest.mark.parametrize(
    ("javascript", "media", "runs"),
    [(True, "screen", True), (False, "screen", False), (True, "print", False)],
)
def test_the_page_says_when_the_tasks_cannot_run(open_page, url, javascript, media, runs):
    with open_page(java_script_enabled=javascript) as page:
        page.emulate_media(media=media)
        page.goto(url)
        assert page.get_by_text("cannot run here").is_visible() != runs
        assert page.get_by_text("Start the groups task").is_visible() == runs
