import json
import shlex
from pathlib import Path

import pytest

DATA = Path(__file__).parent.parent / "data"
REFERENCES = sorted(DATA.glob("reference/*.json"))


def flags(reference):
    file = reference["data"]["file"]
    kinds = {"categorical": [], "gaussian": []}
    for name, kind in reference["features"].items():
        kinds[kind].append(name)
    return shlex.join([
        "classifier", "--data", str(DATA / file) if (DATA / file).exists() else Path(file).stem,
        "--target", reference["target"], "--features", *reference["features"],
        "--categorical", *kinds["categorical"], "--numeric", *kinds["gaussian"],
        "--smoothing", str(reference["laplace"]),
    ])  # fmt: skip


def values(quantities):
    return {name: quantity["value"] for name, quantity in quantities.items()}


def test_all_the_references_are_here():
    assert len(REFERENCES) == 14


@pytest.mark.parametrize("path", REFERENCES, ids=lambda path: path.stem)
def test_reference_results(calc, path):
    reference = json.loads(path.read_text())
    result = calc(flags(reference))
    assert values(result["prior"]) == pytest.approx(reference["priors"], abs=1e-9)
    for feature, learnt in result["likelihoods"].items():
        table = reference["tables"][feature]
        for name, row in learnt.items():
            wanted = (
                table["p"][name] if "p" in table else {k: table[k][name] for k in ("mean", "sd")}
            )
            assert values(row) == pytest.approx(wanted, abs=1e-9)
    # The references leave a feature that some class never has undefined. Here it is left out.
    left_out = reference["features"].keys() - result["features"].keys()
    assert left_out == ({"Luggage.room"} if "luggage" in path.stem else set())
    if not left_out:
        training = reference["training"]["plain"]
        assert {key: result[key] for key in training} == training
    for query in reference["queries"]:
        case = shlex.join(f"{k}={v}" for k, v in query["input"].items() if v is not None)
        result, plain = calc(f"{flags(reference)} --predict {case}"), query["plain"]
        if plain["posterior"]:
            assert values(result["posterior"]) == pytest.approx(plain["posterior"], abs=1e-9)
            assert result["predicted"] == plain["predicted"]
            for name, exact in plain.get("exact", {}).items():
                assert result["posterior"][name]["exact"] == exact
        else:
            assert (
                "no Van row" in result["notes"][0]
                if left_out
                else result["predicted"] == "undefined"
            )


@pytest.fixture
def table(tmp_path):
    """'r,r|A g|B' is two rows of class A and one of B. A row's features are parted by colons."""

    def table(spec):
        groups = (group.split("|") for group in spec.split())
        rows = [[*row.split(":"), name] for cells, name in groups for row in cells.split(",")]
        header = [*"xz"[: len(rows[0]) - 1], "y"]
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.csv"
        path.write_text("\n".join(",".join(row) for row in [header, *rows]))
        return f"classifier --data {path}"

    return table


@pytest.mark.parametrize(
    ("spec", "asked", "exact"),
    [
        ("r,r,g|A g,b|B", "--predict x=purple", "3/5"),
        ("r,r,g|A g,b|B", "--predict x=r --smoothing 1", "15/19"),
        ("None,None,Driver|A None,Driver|B", "--predict x=None", "2/3"),
        ("1,3,1,3|A 2,2,1,3|B", "--predict x=2", "0"),
        ("1,3,1,3|A 2,2,1,3|B", "--predict x=2 --smoothing 1", "1/4"),
        ("a:c,a:c|A b:d|B", "--predict x=a z=d --smoothing 1", "27/43"),
        ("r|A r|B", "--predict x=r", "1/2"),
    ],
)
def test_small_exact_cases(calc, table, spec, asked, exact):
    assert calc(f"{table(spec)} {asked}")["posterior"]["A"]["exact"] == exact


def chance_of_a(calc, line):
    return calc(line)["posterior"]["A"]["value"]


def test_an_unseen_level_is_said(calc, table):
    assert (
        "'purple', so it is skipped"
        in calc(f"{table('r,r,g|A g,b|B')} --predict x=purple")["notes"][0]
    )


def test_a_misspelt_column_gets_the_nearest_name(refusal):
    assert "Did you mean 'Horsepower'?" in refusal("calc classifier --predict Horsepowr=3")


def test_na_as_a_class(calc, refusal, table):
    line = table("a,b|NA c|EU")
    assert "Dropped 2 rows" in refusal(f"calc {line}")
    assert calc(f"{line} --missing ''")["prior"]["NA"]["exact"] == "2/3"


def test_801_features_do_not_underflow(calc, tmp_path):
    def row(name, at, counts):
        return [*("y" if at < count else "n" for count in counts), name]

    header = [*(f"f{n}" for n in range(801)), "class"]
    rows = [row("A", at, [1] * 400 + [2] * 401) for at in range(10)]
    rows += [row("B", at, [2] * 400 + [1] * 401) for at in range(10)]
    (path := tmp_path / "wide.csv").write_text("\n".join(map(",".join, [header, *rows])))
    case = " ".join(f"{name}=y" for name in header[:-1])
    assert calc(f"classifier --data {path} --predict {case}")["posterior"]["A"]["exact"] == "2/3"


def test_zero_variance(calc, table):
    line = f"{table('1,1|A 2,4|B')} --numeric x"
    chances = [chance_of_a(calc, f"{line} --predict x={x}") for x in (1, 1.01, 1.1)]
    assert 1 > chances[0] > 0.5
    assert chances == sorted(chances, reverse=True)
    assert chance_of_a(calc, f"{table('5,5|A 5|B')} --numeric x --predict x=7") == pytest.approx(
        2 / 3
    )


@pytest.mark.parametrize("s", ["1e-200", "1e-9", "1", "1e9", "1e200"])
def test_units_do_not_matter(calc, table, s):
    line = f"{table(f'1:-{s},3:{s}|A 4:-{s},8:{s}|B')} --numeric x z --predict x=3 z=0"
    assert chance_of_a(calc, line) == pytest.approx(0.732167, abs=1e-6)


def test_a_far_outlier(calc, table):
    assert 0 < chance_of_a(calc, f"{table('1,3|A 4,8|B')} --numeric x --predict x=57") < 1e-100


def test_a_class_with_one_value_borrows_the_pooled_spread(calc, table):
    bells = calc(f"{table('1,3|A 9|B')} --numeric x")["likelihoods"]["x"]
    assert bells["B"]["sd"]["value"] == pytest.approx(2**0.5)


def test_every_class_zero_is_undefined_and_explained(calc, cli, table):
    line = f"{table('a:c,a:c|A b:d|B')} --predict x=a z=d"
    assert calc(line)["posterior"] == {"A": None, "B": None}
    assert "Every class scores 0" in cli(f"calc {line}")[1]


def test_a_tie_is_called_a_tie(calc, table):
    assert calc(f"{table('r|A r|B')} --predict x=r")["predicted"] == "a tie: A, B"


def test_nothing_is_learnt_from_test_rows(calc):
    learnt = calc("classifier --features Model --train 50% --smoothing 1")
    assert len(learnt["likelihoods"]["Model"]["USA"]) == learnt["training_rows"] == 46


def test_identifiers_are_left_out_and_few_whole_numbers_are_levels(calc):
    kinds = calc("classifier --data cars93 --target Origin")["features"]
    assert not {"Model", "Make"} & kinds.keys()
    assert (kinds["Passengers"], kinds["Cylinders"], kinds["Price"]) == (
        "categorical",
        "categorical",
        "numeric",
    )
