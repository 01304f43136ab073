"""Random problems, in which every side of every line of working is evaluated afresh.

The oracle holds each variable as an array of values with weights: a whole table, SciPy's masses,
or evenly spaced quantiles of SciPy's curve.
"""

import itertools
import operator
import random
from fractions import Fraction as F
from functools import reduce

import numpy as np
import pytest
from scipy import integrate, special, stats

from model.variables.answers import solve
from model.variables.expressions import COMPARISONS, Expression, given, is_a, of, replaced
from model.variables.statements import (
    Distributed,
    Holds,
    IndependentVariables,
    Piece,
    Sample,
    Value,
)

X, Y, M, k, x = map(Expression, "XYMkx")
A = of("event", Expression("A"))
GRID = (np.arange(40_000) + 0.5) / 40_000
OPERATIONS = {
    "-": operator.sub, "/": operator.truediv, "neg": operator.neg, "^": operator.pow, "abs": abs,
    "exp": np.exp, "ln": np.log, "sqrt": lambda v: float(v) ** 0.5, "choose": special.comb,
    "!": special.factorial, "Φ": stats.norm.cdf, "Φ⁻¹": stats.norm.ppf, "places": lambda v, _: v,
    "not": np.logical_not, **COMPARISONS,
}  # fmt: skip
CHAINS = {"+": operator.add, "*": operator.mul, "and": np.logical_and, "or": np.logical_or}


class Oracle:
    def __init__(self, values, weights, exact=False):
        self.values, self.weights, self.exact = values, weights, exact

    def mean(self, expr, condition):
        weights = self.weights if condition is None else self.weights * self(condition)
        return (self(expr) * weights).sum() / weights.sum()

    def at(self, letter, value):
        return Oracle({**self.values, letter: value}, self.weights, self.exact)

    def measure(self, name, *parts):
        last, condition = parts[-1].parts if is_a(parts[-1], "|") else (parts[-1], None)
        if name == "P" and "name='Z'" in repr(last):
            return Oracle({Expression("Z"): stats.norm.ppf(GRID)}, GRID * 0 + 1).mean(last, None)
        if name in ("P", "E"):
            return self.mean(last, condition)
        first = parts[0] if name in ("Cov", "Corr") else last
        both = self.mean(of("*", first, last), condition)
        spread = both - self.mean(first, condition) * self.mean(last, condition)
        if name == "Corr":
            return spread / float(self(of("Var", first) * of("Var", last))) ** 0.5
        return float(spread) ** 0.5 if name == "SD" else spread

    def __call__(self, expr):
        if isinstance(expr, F):
            return expr if self.exact else float(expr)
        name, parts = expr.name, expr.parts
        if not parts or name == "event":
            return np.inf if name == "∞" else self.values[expr]
        if name in ("P", "E", "Var", "SD", "Cov", "Corr"):
            return self.measure(name, *parts)
        if name in ("Σ", "∫", "[]"):
            low, high = map(self, parts[2:])

            def f(value):
                return self.at(parts[1], value)(parts[0])

            if name == "Σ":
                return sum(map(f, np.arange(low, high + 1)))
            return integrate.quad(f, low, high)[0] if name == "∫" else f(min(high, 400)) - f(low)
        values = [self(part) for part in parts]
        return reduce(CHAINS[name], values) if name in CHAINS else OPERATIONS[name](*values)


def check(facts, question, oracle, within):
    worked = solve(facts, Value(question))
    assert worked.gap is None, (facts, question)
    wanted = oracle(question)
    if oracle.exact and isinstance(wanted, F):
        assert type(worked.answer) is F and worked.answer == wanted
    assert float(worked.answer) == pytest.approx(float(wanted), rel=within, abs=within)
    for step in worked.world.steps:
        if step.sides[1:]:
            is_general = is_a(step.sides[0], "P") and "name='x'" in repr(step.sides[0])
            likeliest = oracle.values[X][oracle.weights.argmax()]
            own = oracle.at(x, likeliest) if is_general else oracle
            sides = [replaced(side, step.where) for side in step.sides if side != Expression("z")]
            values = [float(own(side)) for side in sides]
            assert values == pytest.approx([values[-1]] * len(values), rel=within, abs=within), step


def events(rng, subject, values):
    def one():
        return of(rng.choice(list(COMPARISONS)), subject, F(rng.choice(values)))

    spread = of("abs", subject - F(rng.choice(values)))
    reach = abs(F(rng.choice(values)) - F(rng.choice(values)))
    yield from (one(), one(), of("and", one(), one()), of("or", one(), of("not", one())))
    yield of(rng.choice(["<", ">="]), spread, reach)


def questions(rng, subject, values, oracle):
    asked = list(events(rng, subject, values))
    yield from (of("P", each) for each in asked)
    yield from (of(name, subject * 2 - 1) for name in ("E", "Var", "SD"))
    yield of("E", subject**2)
    if oracle(of("P", asked[1])) > 0.05:
        yield of("P", given(asked[0], asked[1]))
        yield of("E", given(subject, asked[1]))


@pytest.mark.parametrize("seed", range(5))
def test_a_joint_table_agrees_with_enumeration(seed):
    rng = random.Random(seed)
    cells = list(itertools.product(rng.sample(range(-3, 6), 3), rng.sample(range(4), 2)))
    weights = [F(rng.randint(1, 9)) for _ in cells]
    weights = [each / sum(weights) for each in weights]
    facts = [
        Holds(of("=", of("P", of("and", of("=", X, a), of("=", Y, b))), p))
        for (a, b), p in zip(cells, weights, strict=True)
    ]
    columns = np.array([[F(a), F(b)] for a, b in cells], dtype=object).T
    oracle = Oracle({X: columns[0], Y: columns[1]}, np.array(weights, dtype=object), exact=True)
    for subject in (X, X - Y * 2, X * Y):
        for question in questions(rng, subject, range(-2, 5), oracle):
            check(facts, question, oracle, 1e-9)
    for question in (of("Cov", X + Y, Y * 3), of("Corr", X, Y)):
        check(facts, question, oracle, 1e-9)


def random_families(rng):
    p, n, rate = F(rng.randint(2, 8), 10), rng.randint(2, 40), F(rng.randint(1, 40), 4)
    q = float(p)
    return [
        (of("Binomial", n, p), stats.binom(n, q)),
        (of("Poisson", rate), stats.poisson(float(rate))),
        (of("Geometric", p), stats.geom(q)),
        (of("Geometric from 0", p), stats.geom(q, loc=-1)),
        (of("NegativeBinomial", 3, p), stats.nbinom(3, q, loc=3)),
        (of("NegativeBinomial from 0", 2, p), stats.nbinom(2, q)),
        (of("Hypergeometric", 50, n, 9), stats.hypergeom(50, n, 9)),
        (of("EquallyLikely", -2, n), stats.randint(-2, n + 1)),
        (of("Normal", n, rate), stats.norm(n, float(rate) ** 0.5)),
        (of("Uniform", -p, rate), stats.uniform(-q, float(rate + p))),
        (of("Exponential", rate), stats.expon(scale=float(1 / rate))),
        (of("Gamma", 3, rate), stats.gamma(3, scale=float(1 / rate))),
    ]


@pytest.mark.parametrize("seed", range(24))
def test_a_family_agrees_with_scipy(seed):
    rng = random.Random(seed)
    named, theirs = random_families(rng)[seed % 12]
    if is_count := hasattr(theirs.dist, "pmf"):
        values = np.arange(-2.0, 400)
        oracle = Oracle({X: values}, theirs.pmf(values))
    else:
        oracle = Oracle({X: theirs.ppf(GRID)}, GRID * 0 + 1)
    ends = [F(each).limit_denominator(100) for each in theirs.ppf([0.03, 0.2, 0.5, 0.7, 0.98])]
    for question in questions(rng, X, ends, oracle):
        check([Distributed(X, named)], question, oracle, 1e-7 if is_count else 4e-3)


@pytest.mark.parametrize("seed", range(4))
def test_a_density_agrees_with_scipy(seed):
    rng = random.Random(seed)
    a, b = rng.randint(1, 4), rng.randint(1, 4)
    scale = F(round(1 / special.beta(a + 1, b + 1)))
    facts = [Piece(X, X**a * (1 - X) ** b * scale, F(0), F(1))]
    theirs = stats.beta(a + 1, b + 1)
    oracle = Oracle({X: theirs.ppf(GRID[5::10])}, np.ones(4000))
    for question in questions(rng, X, [F(1, 5), F(1, 2), F(4, 5)], oracle):
        check(facts, question, oracle, 4e-3)
    unscaled = [Piece(X, k * X**a * (1 - X) ** b, F(0), F(1))]
    assert solve(unscaled, Value(k)).answer == scale
    assert float(solve(unscaled, Value(of("median", X))).answer) == pytest.approx(theirs.median())


@pytest.mark.parametrize("seed", range(4))
def test_bayes_on_a_count_agrees_with_enumeration(seed):
    rng = random.Random(seed)
    prior, high, low = F(rng.randint(1, 9), 10), rng.randint(4, 9), rng.randint(1, 3)
    facts = [
        Holds(of("=", of("P", A), prior)),
        Distributed(X, of("Poisson", high), A),
        Distributed(X, of("Binomial", 10, F(low, 10)), of("not", A)),
    ]
    values = np.arange(80.0)
    masses = [
        *(prior * stats.poisson(high).pmf(values)),
        *((1 - prior) * stats.binom(10, low / 10).pmf(values)),
    ]
    oracle = Oracle({X: np.tile(values, 2), A: np.arange(160) < 80}, np.array(masses, dtype=float))
    seen = [of("=", X, rng.randint(0, 6)), of(">", X, rng.randint(0, 6))]
    asked = [of("P", given(A, each)) for each in seen] + [of("Var", X), of("E", given(X, seen[1]))]
    for question in asked:
        check(facts, question, oracle, 1e-7)


@pytest.mark.parametrize("seed", range(8))
def test_inverses_sums_and_approximations_agree_with_scipy(seed):
    rng = random.Random(seed)
    mean, sd, n, share = (
        rng.randint(-50, 50),
        rng.randint(1, 9),
        rng.randint(30, 99),
        F(rng.randint(1, 99), 101),
    )
    bell, end = of("Normal", mean, sd * sd), stats.norm.ppf(float(share), mean, sd)

    def answer(facts, question, by=None):
        return pytest.approx(float(solve(facts, Value(question, by)).answer), rel=1e-7, abs=1e-7)

    assert answer([Distributed(X, bell), Holds(of("=", of("P", of("<", X, k)), share))], k) == end
    told = Holds(of("=", of("P", of("<", X, F(end))), share))
    assert answer([Distributed(X, of("Normal", k, sd * sd)), told], k) == mean
    assert answer([Distributed(X, of("Normal", mean, k**2)), told], k) == sd
    pair = [Distributed(X, bell), Distributed(Y, of("Normal", 3, 5)), IndependentVariables((X, Y))]
    wanted = stats.norm.sf(0, 2 * mean - 3 * 3, (4 * sd * sd + 9 * 5) ** 0.5)
    assert answer(pair, of("P", of(">", X * 2, Y * 3))) == wanted
    moments = [
        Holds(of("=", of("E", X), mean)),
        Holds(of("=", of("SD", X), sd)),
        Sample(M, X, F(n), True),
    ]
    assert answer(moments, of("P", of("<", M, mean + 1))) == stats.norm.cdf(n**0.5 / sd)
    count = [Distributed(X, of("Binomial", n, F(2, 5)))]
    near = stats.norm(0.4 * n, (0.24 * n) ** 0.5)
    assert answer(count, of("P", of(">=", X, 20)), "normal") == near.sf(19.5)
    assert answer(count, of("P", of("=", X, 20)), "normal") == near.cdf(20.5) - near.cdf(19.5)
    rare = [Distributed(X, of("Poisson", k)), Holds(of("=", of("P", of("<=", X, 3)), share))]
    assert answer(rare, k) == special.gammainccinv(4, float(share))
