"""Small sums over the level and the ability modifiers, such as `level / 2 + intelligence`.

A formula is short, has whole numbers only, and has no powers, so it can run no code and cannot
take long.
"""

import ast
import operator
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, WithJsonSchema

from sheetgen._model import limits
from sheetgen._model.problems import Mistake
from sheetgen._model.totals import Term
from sheetgen._model.vocabulary import Vocabulary, vocabulary_of
from sheetgen._model.words import plain, shorten, suggest

#: The level, and each ability's modifier under its full name.
Scope = Mapping[str, int]

_FUNCTIONS = {"min": min, "max": max}
_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    # A modifier of 0 is ordinary, and must not stop a sheet from printing.
    ast.Div: lambda top, bottom: top // bottom if bottom else 0,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
}
_NODES = (ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Name, ast.Load, *_OPERATORS)
_KEYWORDS = ("level", "if", "else", *_FUNCTIONS)
_IN_TEXT = re.compile(r"\{([^{}]*)\}")
_COUNTED = re.compile(r"\b([0-9]+)((?: [a-z]+){1,3})\(s\)")


@lru_cache(maxsize=1024)
def read_formula(text: str, vocabulary: Vocabulary) -> str:
    """The formula with every name in full."""
    if len(text) > limits.FORMULA_LENGTH:
        raise Mistake(f"A formula has at most {limits.FORMULA_LENGTH} letters. Shorten this one.")
    typed = re.sub(r"×| x ", " * ", plain(text).lower()).replace("÷", "/")
    typed = re.sub(r"(?<=[a-z]) (?:mod|modifier|bonus)\b", "", typed)
    if re.search(r"\b[0-9]*d[0-9]", typed):
        raise Mistake(f'"{shorten(text)}" has a die in it. Leave that out, or put it in `text:`.')

    def in_full(found: re.Match[str]) -> str:
        name = (
            "level" if found[0] in ("lvl", "cl") else vocabulary.find_ability(found[0]) or found[0]
        )
        if name not in (*_KEYWORDS, *vocabulary.abilities):
            hint = suggest(name, ("level", *vocabulary.abilities))
            raise Mistake(f'A formula cannot use "{shorten(name)}". {hint}')
        return name

    formula = re.sub(r"[^\W\d]\w*", in_full, typed)
    _parsed(formula)
    return formula


@lru_cache(maxsize=1024)
def _parsed(formula: str) -> ast.expr:
    mistake = Mistake(
        f'"{shorten(formula)}" is no formula. Use whole numbers, level, abilities, + - * /, '
        "brackets, min and max, as in `max(1, level / 2) + strength`."
    )
    try:
        tree = ast.parse(formula, mode="eval").body
    except (SyntaxError, ValueError):
        raise mistake from None
    called = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    if "#" in formula or not all(_is_allowed(node, called) for node in ast.walk(tree)):
        raise mistake
    return tree


def _is_allowed(node: ast.AST, called: list[ast.expr]) -> bool:
    if isinstance(node, ast.Constant):
        return type(node.value) is int and node.value < 10**limits.DIGITS
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Name) and len(node.args) > 1
    if isinstance(node, ast.Name):
        return (node.id in _FUNCTIONS) == (node in called)
    return isinstance(node, _NODES)


def evaluate(formula: str, scope: Scope) -> int:
    return _evaluate(_parsed(formula), tuple(scope.items()))


@lru_cache(maxsize=8192)
def _evaluate(node: ast.expr, scope: tuple[tuple[str, int], ...]) -> int:
    from simpleeval import SimpleEval

    value = int(SimpleEval(_OPERATORS, _FUNCTIONS, dict(scope)).eval("", node))
    return max(-limits.FORMULA_VALUE, min(limits.FORMULA_VALUE, value))


def terms_of(formula: str, scope: Scope, label: str) -> Iterator[Term]:
    """Each part of the sum. `label` names the plain numbers."""
    for sign, node in _addends(_parsed(formula), 1):
        said = ast.unparse(node)
        if said in scope and said != "level":
            said = f"{said.title()} modifier"
        yield Term(label if said.isdecimal() else said, sign * _evaluate(node, (*scope.items(),)))


def _addends(node: ast.expr, sign: int) -> Iterator[tuple[int, ast.expr]]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        yield from _addends(node.left, sign)
        yield from _addends(node.right, -sign if isinstance(node.op, ast.Sub) else sign)
    else:
        yield sign, node


def filled_in(text: str, scope: Scope) -> str:
    """`{level}` as its value, and `{+level}` with its sign. `1 round(s)` is `1 round`."""

    def value(found: re.Match[str]) -> str:
        return format(evaluate(found[1], scope), "+" if found[1].startswith("+") else "")

    def counted(found: re.Match[str]) -> str:
        return f"{found[1]}{found[2]}{'' if found[1] == '1' else 's'}"

    return _COUNTED.sub(counted, _IN_TEXT.sub(value, text))


def _formula(value: object, info: ValidationInfo) -> object:
    return read_formula(str(value), vocabulary_of(info)) if isinstance(value, str | int) else value


def _with_formulas(text: str, info: ValidationInfo) -> str:
    return _IN_TEXT.sub(lambda found: f"{{{read_formula(found[1], vocabulary_of(info))}}}", text)


Formula = Annotated[str, BeforeValidator(_formula), WithJsonSchema({"type": ["string", "integer"]})]
WithFormulas = AfterValidator(_with_formulas)
