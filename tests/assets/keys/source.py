"""Reads the program's source for the translation keys and the refusals in it.

A spelling is a key with `{}` for each part that the function itself does not spell out.
"""

import ast
import re
from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[3]
PLACES = "game/**/*.py scenes/**/*.py saves/**/*.py assets/**/*.py commands/*.py main.py"
HOLE = "{}"
LIKE_A_KEY = re.compile(r"(?=.*[a-z])[a-z{][a-z_0-9{}]*(\.[a-z_0-9{}]+)+")
FILE_OR_MODULE = re.compile(
    r".*\.(toml|json|svg|png|wav|ogg|npz|csv|txt|tmp|ini|db)|(saves|scenes)\..*"
)
TRANSLATES = re.compile(r"t|say|Sentence|self|\.t|\.words")
REFUSALS = "Refusal", "IllegalMove", "BadCard", "Flaw", "NewerFormat"


class Use(NamedTuple):
    spelling: str
    file: str
    line: int
    details: frozenset[str] | None = None  # the names that it is given, if all are spelt out

    def __str__(self):
        return f"{self.spelling} ({self.file}:{self.line})"


class Module:
    def __init__(self, file, text):
        self.file = file
        self.nodes = []  # each with the function that it is in
        self._values = defaultdict(list)  # by function and name: all that the name is set to
        self._read(ast.parse(text), None)

    def _read(self, node, function):
        match node:
            case ast.Name() | ast.Import() | ast.ImportFrom():
                return
            case ast.FunctionDef():
                function = function or node
            case ast.arg(name):
                self._values[function, name].append(None)
            case ast.Assign([target], value) | ast.AugAssign(target, _, value):
                self._bind(function, target, value if isinstance(node, ast.Assign) else None)
            case ast.For(target, items) | ast.comprehension(target, items):
                for item in items.elts if isinstance(items, ast.Tuple) else [None]:
                    self._bind(function, target, item)
        self.nodes.append((node, function))
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.JoinedStr) and isinstance(child, ast.Constant)):
                self._read(child, function)

    def _bind(self, function, target, value):
        match target, value:
            case ast.Name(name), _:
                self._values[function, name].append(value)
            case _, ast.IfExp(_, either, other):
                self._bind(function, target, either)
                self._bind(function, target, other)
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                for pair in zip(targets, values, strict=True):
                    self._bind(function, *pair)
            case ast.Tuple(targets), _:
                for part in targets:
                    self._bind(function, part, None)

    def spellings(self, node, function, seen=()):
        def of(*nodes):
            return {text for n in nodes for text in self.spellings(n, function, (*seen, node))}

        match node:
            case ast.Constant(str(text)):
                return {text}
            case ast.JoinedStr(parts):
                return set(map("".join, product(*map(of, parts))))
            case ast.FormattedValue(value):
                return of(value)
            case ast.IfExp(_, either, other):
                return of(either, other)
            case ast.BoolOp(_, values):
                return of(*values)
            case ast.Name(name) if node not in seen:
                return of(*self._values[function, name]) or {HOLE}
        return {HOLE}

    def keys(self):
        """What is translated at once, and whatever else looks like a key: it may be passed on."""
        for node, function in self.nodes:
            match node:
                case ast.Call(name, [key, *_]) if TRANSLATES.fullmatch(_name(name)):
                    details = _details(node) if _name(name) != "Sentence" else None
                    for text in self.spellings(key, function) - {HOLE}:
                        yield Use(text, self.file, node.lineno, details)
                case ast.keyword("character", ast.Constant(text)):
                    yield Use(text, self.file, node.lineno)
                case ast.Constant(str()) | ast.JoinedStr():
                    for text in self.spellings(node, function):
                        if LIKE_A_KEY.fullmatch(text) and not FILE_OR_MODULE.fullmatch(text):
                            yield Use(text, self.file, node.lineno)

    def refusals(self):
        for node, function in self.nodes:
            if isinstance(node, ast.Call) and _name(node.func) in REFUSALS:
                details = _details(node) if _name(node.func) != "Flaw" else frozenset({"text"})
                for code in self.spellings(node.args[0], function) - {HOLE}:
                    yield Use(code, self.file, node.lineno, details)


def _name(node):
    return f".{node.attr}" if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _details(call):
    names = frozenset(keyword.arg for keyword in call.keywords)
    return None if None in names else names


@cache
def modules():
    paths = sorted(path for place in PLACES.split() for path in ROOT.glob(place))
    files = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    return [Module(file, text) for file, text in files.items()]


def _found(where, pick):
    """The strings in the nodes that `pick` gives.

    `where` is the start of a file's path, and after a space perhaps a function's name.
    """
    start, _, name = where.partition(" ")
    found = {
        text
        for module in modules()
        if module.file.startswith(start)
        for node, function in module.nodes
        if not name or (function and function.name == name)
        for picked in pick(node)
        for text in module.spellings(picked, function) - {HOLE}
    }
    assert found, f"nothing of the kind is spelt out in {where} any more"
    return found


def passed(function, where, place=0):
    """What calls of a function or a method give as that argument."""

    def pick(node):
        called = isinstance(node, ast.Call) and _name(node.func).lstrip(".") == function
        return node.args[place : place + 1] if called else []

    return _found(where, pick)


def returned(where):
    return _found(where, lambda node: [node.value] if isinstance(node, ast.Return) else [])


def entries(where, length):
    """The first items of the tuples of that length, as in a menu's (key, icon, action)."""

    def pick(node):
        return node.elts[:1] if isinstance(node, ast.Tuple) and len(node.elts) == length else []

    return _found(where, pick)


def dict_keys(where):
    return _found(where, lambda node: node.keys if isinstance(node, ast.Dict) else [])


def intents(where):
    def pick(node):
        named = isinstance(node, ast.Attribute) and _name(node.value) == "Intent"
        return [ast.Constant(node.attr.lower())] if named else []

    return _found(where, pick)
