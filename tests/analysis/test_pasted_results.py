"""Every student is counted, or named as unreadable."""

import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from illusory_lib import Contingency, compare_file
from illusory_lib.analysis.class_data import read_sources, result_line
from illusory_lib.analysis.class_data.practice import practice_lines
from illusory_lib.analysis.class_data.tidy_csv import tidy_csv
from illusory_lib.cli import main

RELEASED = Path(__file__).with_name("released_rows.txt")
HIGH, CARDS = Contingency(32, 8, 8, 2), Contingency(18, 8, 9, 4)
HEADER = "task,condition,a,b,c,d,rating"
OLD = "martian,high-concurrent,32,8,8,2,"
AROUND = ["", " ", "\n", "\r\n", "• ", "Ana Li: ", '"', "', ", "\t", "1. ", " thanks! ", "(", ")."]


def line(rating, student):
    return result_line("martian", HIGH, ("stays", "one"), [rating], f"{student:08x}")


def read(text, name="pasted text"):
    return read_sources([(name, text if isinstance(text, bytes) else text.encode())])


def ratings(file):
    return sorted(rating for condition in file.conditions for rating in condition.ratings)


def workbook(rows, formats=()):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    book.save(saved)
    return saved.getvalue()


@given(st.lists(st.tuples(st.integers(0, 100), st.sampled_from(AROUND)), min_size=1, max_size=12))
def test_a_line_is_found_whatever_stands_around_it(students):
    file = read("".join(before + line(rating, i) for i, (rating, before) in enumerate(students)))
    assert (ratings(file), file.unreadable) == (sorted(rating for rating, _ in students), ())


@pytest.mark.parametrize("change", [str.upper, str.lower, lambda text: text.replace("-", "–")])
def test_a_line_survives_a_word_processor(change):
    assert ratings(read(change(line(70, 1)))) == [70]


def test_a_repeated_line_counts_once_and_equal_answers_twice():
    first, second = line(70, 1).encode(), line(70, 2).encode()
    file = read_sources([("one.txt", first + b"\n" + second), ("two.txt", first)])
    assert (ratings(file), file.repeats) == ([70, 70], 1)


def test_a_cut_or_mistyped_line_is_named_and_never_read():
    whole = line(70, 0x1F3A9C07)
    damaged = [whole[:end] for end in range(4, len(whole))]
    damaged += [whole[start:] for start in range(2, len(whole) - 16)]
    damaged += [whole[:i] + "5" + whole[i + 1 :] for i in range(len(whole)) if whole[i] != "5"]
    for text in damaged:
        file = read(f"{line(20, 2)}\n{text}\n")
        assert (ratings(file), [each.row for each in file.unreadable]) == ([20], [2]), text


def test_the_groups_task_keeps_both_estimates():
    lines = [
        result_line("groups", CARDS, (rare,), [66, 56], "1f3a9c07") for rare in ("bad", "good")
    ]
    bad, good = read("\n".join(lines)).conditions
    assert (bad.ratings, good.ratings, bad.estimates) == ((10,), (-10,), ((66, 56),))


def test_different_scales_are_never_pooled():
    two_way = result_line("martian", HIGH, ("stays", "two"), [-40], "1f3a9c07")
    conditions = read(f"{line(70, 1)} {two_way}").conditions
    assert [c.ratings for c in conditions] == [(70,), (-40,)]
    assert len({c.task for c in conditions}) == 2


def test_rows_from_the_released_tasks_read_whole_and_join_new_lines():
    text = RELEASED.read_text(encoding="utf-8")
    file = read(f"{text}Ben {line(40, 1)}\n")
    assert [(c.task, c.name, c.ratings) for c in file.conditions] == [
        ("martian", "high-concurrent", (70, 70, 40)),
        ("groups", "rare-undesirable", (-5,)),
        ("martian", "low-delayed", (0,)),
    ]
    assert file.unreadable == ()


@pytest.mark.parametrize(
    "text",
    [
        f"{OLD}70\n{HEADER}\n{OLD}60",
        f"{HEADER}\n{OLD}70{HEADER}\n{OLD}60",
        f"• {HEADER}\n• {OLD}70\nBen: {OLD}60",
        f"{HEADER}\n{OLD}70\n" + f"{OLD}60".replace(",", "\t"),
        f'Time,Result\n9:01,"{HEADER}\n{OLD}70"\n9:02,"{HEADER} {OLD}60"',
    ],
)
def test_released_rows_survive_being_pasted(text):
    file = read(text)
    assert (ratings(file), len(file.conditions), file.unreadable) == ([60, 70], 1, ())


@pytest.mark.parametrize("row", [f"{OLD}300", "martian,high-concurrent,32,8", f"{OLD}7,5"])
def test_a_bad_released_row_is_named(row):
    file = read(f"{HEADER}\n{OLD}70\n{row}\n")
    assert (ratings(file), [each.row for each in file.unreadable]) == ([70], [3])


FORM = [["Time", "Your result"], ["9:01", line(70, 1)], ["9:02", "it broke"], ["9:03", line(60, 2)]]


@pytest.mark.parametrize(
    ("name", "data"), [("form.csv", "\n".join(map(",".join, FORM))), ("form.xlsx", workbook(FORM))]
)
def test_a_form_s_response_with_no_result_is_named(name, data):
    file = read(data, name)
    assert (ratings(file), [each.row for each in file.unreadable]) == ([60, 70], [3])
    assert file.ignored_columns == ("Time",)


@pytest.mark.parametrize(("value", "shown"), [(0.7, "70%"), ("#VALUE!", "#VALUE!")])
def test_a_workbook_s_cell_reads_as_it_is_shown(value, shown):
    rows = [["a", "b", "c", "d", "rating"], [*HIGH, 60], [*HIGH, value]]
    file = read(workbook(rows, [("E3", "0%")]), "class.xlsx")
    as_text = read(f"a,b,c,d,rating\n{HIGH},60\n{HIGH},{shown}")
    assert ratings(file) == [60]
    assert [each.reason for each in file.unreadable] == [as_text.unreadable[0].reason]


def test_ignored_columns_and_repeated_people_are_named():
    file = read(f"participant,age,a,b,c,d,rating\n1,20,{HIGH},60\n1,20,{CARDS},30")
    assert file.ignored_columns == ("participant", "age")
    assert "participant gives some people more than one rating" in file.notes[-1]


def test_an_experiment_column_keeps_conditions_apart():
    file = read(f"study,experiment,a,b,c,d,rating\nX,1,{HIGH},20\nX,2,{HIGH},40")
    assert [c.ratings for c in file.conditions] == [(20,), (40,)]


def test_the_command_reads_a_folder_and_its_status_shows_a_loss(tmp_path, capsys):
    for i in range(3):
        (tmp_path / f"{i}.txt").write_text(line(50 + i, i))
    assert compare_file(tmp_path).rows == compare_file(list(tmp_path.iterdir())).rows == 3
    assert main(["compare", str(tmp_path)]) == 0
    (tmp_path / "cut.txt").write_text(line(70, 9)[:-3])
    assert main(["compare", str(tmp_path)]) == 1
    assert "cut.txt, row 1" in capsys.readouterr().out
    (tmp_path / "cut.txt").write_text(f"{HEADER}\n{OLD}300")
    assert main(["compare", str(tmp_path)]) == 2
    assert main(["compare", str(tmp_path), "--skip-errors"]) == 1


def test_the_saved_csv_reads_back_whole():
    conditions = read("\n".join(practice_lines(20)) + f"\n{RELEASED.read_text()}").conditions
    assert read(tidy_csv(conditions), "saved.csv").conditions == conditions
