"""A file as people save it gives the clean file's result, or a message that names the cause."""

import csv
import io
import os
import re

import numpy as np
import openpyxl
import pytest

from tables import limits
from tables.bundled import bundled_file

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
    "semicolons and decimal commas": lambda: written(
        cells(lambda c, _: c.replace(".", ",")), delimiter=";"
    ),
    "quoted decimal commas": lambda: written(cells(lambda c, _: c.replace(".", ","))),
    "grouped thousands": lambda: written(
        cells(lambda c, _: re.sub(r"^([3-6]|2(?!00))(\d{3})$", r"\1,\2", c))
    ),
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
    "R's write.csv": lambda: written(
        [[at or "", *row] for at, row in enumerate(ROWS)], quoting=csv.QUOTE_ALL
    ),
    "R's write.table": lambda: written(
        [ROWS[0], *([at, *row] for at, row in enumerate(ROWS[1:], 1))], delimiter="\t"
    ),
    "R's spaces": lambda: written(
        [ROWS[0], *([at, *row] for at, row in enumerate(ROWS[1:], 1))],
        delimiter=" ",
        quoting=csv.QUOTE_ALL,
    ),
    "title as wide as the table": lambda: written([["Penguins", *[""] * 6, "2009"], *ROWS]),
    "units": lambda: written([ROWS[0], ["", "", "mm", "mm", "mm", "g", "", ""], *ROWS[1:]]),
    "units in the cells": lambda: written(
        cells(lambda c, _: c + (" mm" if "." in c or (c.isdigit() and int(c) < 300) else ""))
    ),
    "a stray full stop": lambda: written(
        cells(lambda c, at: c + ("." if at == 5 and c == "Adelie" else ""))
    ),
    "total": lambda: written([*ROWS, ["Total", "", "1", "2", "3", "4", "", ""]]),
    "a stray separator": lambda: written([*ROWS[:-1], [*ROWS[-1], ""]]),
    "xlsx": workbook,
}


@pytest.mark.parametrize("way", SAVED)
def test_it_gives_the_clean_result(calc, save, way):
    clean, saved = (
        calc(f"classifier --data {save(text)} {ASKED}") for text in (CLEAN, SAVED[way]())
    )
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
        ("name\nAnn Lee\nBo\nCy\n", "only one column"),
        ("x,y\n1.5,\n2.5,\n", "classes"),
        ("name,y\n\nZed,C\n" + "".join(f"n{n},{'AB'[n % 2]}\n" for n in range(9)), "--header"),
        ("Ann,Oslo\nBo,Rome\nCy,Lima\nDi,Bern\n", "--header no"),
        ("r,A\n" + "g,B\nb,B\n" * 9 + "r,A\n", "--header no"),
        ("rare,odd,A\n" + "g,p,A\nb,q,B\n" * 9, "--header no"),
        ("x,y\na,A\nb,A\n", "only one class, 'A'"),
        ("x,z,y\na,c,A\nb,d,B\nb,c,d,B\na,c,A\n", "3 cells, but line 4 has 4"),
        ("x,z,y\na,c,A\nb,d,B\nb,B\na,c,A\n", "3 cells, but line 4 has 2"),
        ('x,y\na,A\n"b,B\nc,A\n"d",B\ne,B\n', "a quote on line 3"),
        ("x,y\n" + "".join(f"{n}.5,{'AB'[n % 2]}\n" for n in range(20)) + "12 kg,A\n", "'12 kg'"),
        ("x,y\n" + "".join(f"a,c{n}\n" for n in range(101)), "101 classes"),
        (",".join("x" * 5001) + "\n", "5,001 columns"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_names_the_cause(refusal, save, content, cause):
    assert cause in refusal(f"calc classifier --data {save(content)}")


@pytest.mark.parametrize("way", [way for way in SAVED if way != "xlsx"])
def test_reading_in_pieces_changes_nothing(calc, save, in_pieces, way):
    whole = calc(f"classifier --data {save(SAVED[way]())} {ASKED}")
    in_pieces(5000)
    assert calc(f"classifier --data {save(SAVED[way]())} {ASKED}") == whole


def test_a_piece_never_ends_inside_a_quoted_message(calc, save, in_pieces):
    in_pieces(25)
    rows = [("label", "text"), *[("spam", "win\nbig\ncash"), ("ham", "see\nyou")] * 20]
    assert calc(f"spam --data {save(written(rows))}")["rows"] == 40


def test_what_is_no_file_is_refused_without_waiting(refusal, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not an ordinary file" in refusal(f"calc classifier --data {tmp_path}/pipe")
    assert "No such file" in refusal(f"calc classifier --data {tmp_path}/absent.csv")


def test_too_large_a_file_is_refused_unread(refusal, save):
    os.truncate(path := save("x,y\n"), limits.MAX_BYTES + 1)
    assert "the limit is 500,000,000" in refusal(f"calc classifier --data {path}")


def learnt(calc, path, flags=""):
    return calc(f"classifier --data {path} {flags}")["likelihoods"]["x"]["A"]


@pytest.mark.parametrize(
    ("content", "flags", "mean"),
    [
        ("x;y\n1,250;A\n2,250;A\n5;B\n", "--decimal ,", 1.75),
        ("x,y\n€1.50,A\n-€2.50,A\n€9,B\n", "", -0.5),
        ("x,y\n10%,A\n30%,A\n70%,B\n", "", 0.2),
        ("x,y\n-999.0,A\n1.5,A\n2.5,A\n9.0,B\n", "--missing -999", 2),
        ("x,y\n" + "".join(f"{n},{'AB'[n > 6]}\n" for n in range(1, 13)), "--predict x=7", 3.5),
    ],
)
def test_numbers_as_they_are_written(calc, save, content, flags, mean):
    assert learnt(calc, save(content), flags)["mean"]["value"] == pytest.approx(mean)


@pytest.mark.parametrize(
    ("content", "level"),
    [("x,y\n≥65,A\n<65,B\n", "≥65"), ('"x"\t"y"\n"a \\"b\\""\t"A"\n"c"\t"B"\n', 'a "b"')],
)
def test_levels_as_they_are_written(calc, save, content, level):
    assert learnt(calc, save(content))[level]["exact"] == "1"


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("name,2020,2021\nAnn,3,1\nBo,5,2\nCy,4,1\nDi,6,2\n", 4),
        ("5.1,3.5,a\n4.9,3.0,a\n6.4,3.2,b\n6.9,3.1,b\n", 4),
        ('x\ty\n"a\tA\nb\tB\nc"\tA\n', 3),
        ("x,y\ng,B\nr,A\nr,A\n", 3),
        (
            "Where do you live,How do you come\n"
            + "In the town,On the bus\nOn a farm,I walk here\n" * 3,
            6,
        ),
        ("Marks, 2024\n\nmark,passed\n41,no\n75,yes\n62,yes\n", 3),
        ("2-9,10-19,20+\n43,16,3\n6,11,10\n9,18,16\n", 3),
        ("<10,10-19,20+\n43,16,3\n6,11,10\n9,18,16\n", 3),
        ("1.5\t2.5\ta\n3.5\t\t2.6\tb\n2.5\t2.7\ta\n2.2\t2.1\tb\n", 4),
        (",1.5,2.5,3.5\na,1,2,0\nb,2,2,1\nc,1,3,1\n", 3),
        ("# made by me, today, here\n# in mm\nx,z,y\nr,1.5,A\ng,2.5,B\nr,1.7,A\n", 3),
        ('18.0   8   307.0\t"a b"\n15.0   6   350.0\t"c d"\n16.0   8   318.0\t"a b"\n', 3),
        (
            "% A\n@RELATION r\n@attribute 'a b' real\n@attribute y {'A', 'B, C'}\n"
            "@data\n1,'A'\n% No\n?,'B, C'\n",
            2,
        ),
    ],
)
def test_the_header_is_found(calc, save, content, rows):
    assert calc(f"classifier --data {save(content)}")["rows"] == rows


SURVEY = "".join(f"{20 + n}.5,{'rg'[n % 2]},{'AB'[n % 3 == 0]}\n" for n in range(12))


@pytest.mark.parametrize(
    ("above", "header"),
    [
        ('age,x,y\nHow old?,Which?,And?\n"{""Id"":1}","{""Id"":2}","{""Id"":3}"\n', 1),
        ("age,x,y\ncontinuous,discrete,discrete\n,,class\n", 1),
        ("A survey,,\nof,our,class\nin,the,spring\nage,x,y\n", 4),
    ],
    ids=["Qualtrics", "Orange", "a note in several cells"],
)
def test_among_several_rows_of_headings_one_is_chosen(calc, refusal, save, above, header):
    path = save(above + SURVEY)
    assert "--header" in refusal(f"calc classifier --data {path}")
    result = calc(f"classifier --data {path} --header {header}")
    assert result["rows"] == 12 and result["prior"]["B"]["exact"] == "1/3"
    assert result["features"] == {"age": "numeric", "x": "categorical"}


def test_a_first_student_who_was_absent_is_no_row_of_units(calc, save):
    rows = "".join(f"{name},{n}.5,{'AB'[n % 2]}\n" for n, name in enumerate("cdefghijkl"))
    path = save("name,mark,y\nZed,absent,\n" + rows)
    result = calc(f"classifier --data {path} --missing absent")
    assert "Dropped 1 row with no y." in result["notes"]


def test_whole_numbers_in_a_long_workbook_and_a_named_sheet(calc, tmp_path):
    book = openpyxl.Workbook()
    for sheet, size in ((book.active, 2), (book.create_sheet("Marks"), 200)):
        for row in [["x", "y"], *[[4, "A"], ["v1.0", "B"]] * size]:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    result = calc(f"classifier --data '{tmp_path}/book.xlsx#marks'")
    assert (result["rows"], list(result["likelihoods"]["x"]["A"])) == (400, ["4", "v1.0"])


@pytest.mark.parametrize("levels", ["AA Aa aa", "AA Aa aa untyped", "AABB AaBb RRYy", "Ab aB ab"])
def test_levels_whose_case_is_their_meaning(calc, save, levels):
    path = save("gene,y\n" + "".join(f"{each},A\n{each},B\n" for each in levels.split()))
    assert list(calc(f"classifier --data {path}")["likelihoods"]["gene"]["A"]) == levels.split()


MESSAGES = [("spam", "Win cash now"), ("spam", "cash prize, win!"), ("ham", "lunch now?")]


@pytest.mark.parametrize(
    "content",
    [
        written([("label", "text"), *MESSAGES]),
        written(
            [
                ("id", "message", "is_spam"),
                *((n, t, int(c == "spam")) for n, (c, t) in enumerate(MESSAGES)),
            ]
        ),
        written(MESSAGES, delimiter="\t"),
        'spam\t"Win cash now\nspam\tcash prize, win!"\nham\tlunch now?\n',
        'id,label,text\n1,spam,"Win\ncash, now, win"\n2,spam,"cash, win!"\n3,ham,lunch now?\n',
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


def test_the_held_out_table(cli, save):
    # The shuffle holds out rows that this test finds for itself, and each word settles its verdict.
    rows = [("spam" if n % 2 else "ham", "cash" if n % 2 and n % 7 else "tea") for n in range(100)]
    held = [rows[at] for at in np.random.default_rng(1).permutation(100)[80:]]
    caught, missed, ham = map(held.count, [("spam", "cash"), ("spam", "tea"), ("ham", "tea")])
    assert caught > missed > 0
    path = save(written([("label", "text"), *rows]))
    shown = " ".join(cli(f"calc spam --data {path} --view held-out")[1].split())
    assert "tried on 20 messages" in shown
    assert f"truly spam {caught} {missed} truly ham 0 {ham}" in shown
