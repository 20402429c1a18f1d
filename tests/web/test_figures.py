"""Sliders and downloads. The pages are opened as files, which is the harder case."""

import base64
import json

import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from tests.web.building import NOTEBOOKS, saved_html


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if "data-slider" in saved_html(name)])
def test_the_keyboard_moves_each_slider_through_its_frames(page, book, name):
    page.goto((book / "chapters" / f"{name}.html").as_uri())
    figures = page.locator("figure[data-slider]")
    expect(figures).to_have_count(saved_html(name).count("data-slider"))
    for figure in figures.all():
        settings = json.loads(figure.get_attribute("data-slider"))
        frames = settings["frames"]
        assert len({frame["image"] for frame in frames}) > 1
        slider = figure.get_by_role("slider", name=settings["label"], exact=True)
        expect(slider).to_have_attribute("aria-valuetext", frames[settings["start"]]["value"])
        for key, index in [("Home", 0), ("ArrowRight", 1), ("End", -1)]:
            slider.press(key)
            expect(figure.locator("img")).to_have_attribute("src", frames[index]["image"])
            expect(figure.locator(".slider b")).to_have_text(frames[index]["value"])


def test_a_figure_downloads_as_the_slider_shows_it(page, book):
    page.goto((book / "chapters" / "05-forgetting.html").as_uri())
    page.get_by_role("slider").first.press("End")
    files = {}
    for form in ["SVG", "PNG"]:
        with page.expect_download() as download:
            page.get_by_role("button", name=f"Download figure 1 as {form}").click()
        assert download.value.suggested_filename == f"05-forgetting-figure-1.{form.lower()}"
        files[form] = download.value.path()

    shown = page.locator("figure.plot img").first.get_attribute("src")
    assert files["SVG"].read_bytes() == base64.b64decode(shown.partition(",")[2])
    pixels = imread(files["PNG"], format="png")
    assert pixels.shape[1] == 2000
    assert 0.01 < (pixels[..., :3].min(axis=-1) < 0.9).mean() < 0.5  # ink, on a white ground
