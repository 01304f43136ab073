"""A file as people save it gives the clean file's result, or a message that names the cause."""

import csv
import io
import os
import re

import openpyxl
import pytest

from labs.tables import files
from labs.tables.sources import bundled_file

CLEAN = bundled_file("penguins").read_text().replace("Torgersen", "Tørgersen")
ROWS = list(csv.reader(io.StringIO(CLEAN)))
ASKED = "--target species --predict island=Tørgersen bill_length_mm=44.5 body_mass_g=3800 sex=male"


def written(rows=ROWS, **options):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | options).writerows(rows)
    return text.getvalue()


def cells(change):
    return [ROWS[0], *([change(cell, at) for cell in row] for at, row in enumerate(ROWS[1:]))]


def workbook():
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("data")
    for row in [["Penguins"], [], *cells(lambda c, _: float(c) if c[0].isdigit() else c)]:
        sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


SAVED = {
    "semicolons and decimal commas": lambda: written(cells(lambda c, _: c.replace(".", ",")), delimiter=";"),
    "quoted decimal commas": lambda: written(cells(lambda c, _: c.replace(".", ","))),
    "grouped thousands": lambda: written(cells(lambda c, _: re.sub(r"^([3-6]|2(?!00))(\d{3})$", r"\1,\2", c))),
    "tabs": lambda: written(delimiter="\t"),
    "BOM": lambda: CLEAN.encode("utf-8-sig"),
    "UTF-16": lambda: written(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "Windows-1252": lambda: CLEAN.encode("cp1252"),
    "CRLF": lambda: written(lineterminator="\r\n"),
    "CR": lambda: written(lineterminator="\r"),
    "padded": lambda: written([[f" {cell} " for cell in row] for row in ROWS]),
    "letter case": lambda: written(cells(lambda c, at: c.upper() if at % 7 == 3 else c)),
    "empty rows": lambda: written([*ROWS[:9], [], [""] * 8, *ROWS[9:], [""] * 8, []]),
    "empty columns": lambda: written([["", *row, "", ""] for row in ROWS]),
    "title": lambda: "Penguins, 2007 to 2009\n\n" + CLEAN,
    "padded title": lambda: written([["Penguins"] + [""] * 7, [""] * 8, *ROWS]),
    "footnote": lambda: CLEAN + "\nSource: Palmer Station\n",
    "repeated header": lambda: written([*ROWS[:100], ROWS[0], *ROWS[100:]]),
    "all quoted": lambda: written(quoting=csv.QUOTE_ALL),
    "R's write.csv": lambda: written([[at or "", *row] for at, row in enumerate(ROWS)], quoting=csv.QUOTE_ALL),
    "R's write.table": lambda: written([ROWS[0], *([at, *row] for at, row in enumerate(ROWS[1:], 1))], delimiter="\t"),
    "xlsx": workbook,
}


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / f"table{len(list(tmp_path.iterdir()))}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("way", SAVED)
def test_it_gives_the_clean_result(calc, save, way):
    clean, saved = (calc(f"classifier --data {save(text)} {ASKED}") for text in (CLEAN, SAVED[way]()))
    assert clean["rows"] == 344
    assert saved | {"notes": 0} == clean | {"notes": 0}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "it is empty"),
        ("a,b\n", "no rows"),
        (bytes(range(256)) * 9, "not text"),
        (b"PK\x05\x06" + bytes(18), "not a readable workbook"),
        ("x\n1\n2\n", "only one column"),
        ("x,y\na,A\nb,A\n", "only one class, 'A'"),
        ("x,z,y\na,c,A\nb,d,B\nb,c,d,B\na,c,A\n", "line 4 has 4 cells"),
        ("x,z,y\na,c,A\nb,d,B\nb,B\na,c,A\n", "line 4 has 2 cells"),
        ('x,y\na,A\n"b,B\nc,A\nd",B\ne,B\n', "a quote on line 3"),
        ("x,y\n" + "".join(f"{n}.5,{'AB'[n % 2]}\n" for n in range(20)) + "12 kg,A\n", "'12 kg'"),
        ("x,y\n" + "".join(f"a,c{n}\n" for n in range(101)), "101 classes"),
        (",".join("x" * 5001) + "\n", "5,001 columns"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_names_the_cause(refusal, save, content, cause):
    assert cause in refusal(f"calc classifier --data {save(content)}")


def test_what_is_no_file_is_refused_without_waiting(refusal, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not an ordinary file" in refusal(f"calc classifier --data {tmp_path}/pipe")
    assert "No such file" in refusal(f"calc classifier --data {tmp_path}/absent.csv")


def test_too_large_a_file_is_refused_unread(refusal, save):
    os.truncate(path := save("x,y\n"), files.MAX_BYTES + 1)
    assert "the limit is 500,000,000" in refusal(f"calc classifier --data {path}")


def test_levels_whose_case_is_their_meaning(calc, save):
    path = save("gene,y\nAA,A\nAa,A\naa,B\naa,B\n")
    assert list(calc(f"classifier --data {path}")["likelihoods"]["gene"]["A"]) == ["AA", "Aa", "aa"]


MESSAGES = [("spam", "Win cash now"), ("spam", "cash prize, win!"), ("ham", "lunch now?")]


@pytest.mark.parametrize(
    "content",
    [
        written([("label", "text"), *MESSAGES]),
        written([("id", "message", "is_spam"), *((n, t, int(c == "spam")) for n, (c, t) in enumerate(MESSAGES))]),
        written(MESSAGES, delimiter="\t"),
        'spam\t"Win cash now\nspam\tcash prize, win!"\nham\tlunch now?\n',
        'label,text\nspam,"Win\ncash, now"\nspam,"cash prize, win!"\nham,lunch now?\n',
    ],
)
def test_spam_learns_from_labelled_messages(calc, save, content):
    result = calc(f"spam --data {save(content)} --message 'cash now xyzzy'")
    # Spam 2/3 × 3/4 × 2/4 against ham 1/3 × 1/3 × 2/3.
    assert (result["rows"], result["posterior"]["spam"]["exact"]) == (3, "27/35")
    assert result["skipped"] == ["xyzzy"]


def test_spam_is_tried_on_messages_that_it_did_not_learn_from(calc, save):
    # Each message is one word of its own, so only a filter that saw it could call it spam.
    rows = [("spam" if n % 3 == 0 else "ham", f"word{n}") for n in range(100)]
    held_out = calc(f"spam --data {save(written([('label', 'text'), *rows]))}")["held_out"]
    assert held_out["true_positives"] == held_out["false_positives"] == 0
    assert held_out["false_negatives"] + held_out["true_negatives"] == 20
