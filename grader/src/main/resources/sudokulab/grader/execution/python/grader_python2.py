"""Tells from its syntax tree whether code that Python 3 accepts may have been written for Python 2."""
import ast
import re

NEW_SYNTAX = (ast.JoinedStr, ast.NamedExpr, ast.AnnAssign, ast.Nonlocal, ast.YieldFrom, ast.Match, ast.AsyncFunctionDef)
NEW_MODULES = {"pathlib", "dataclasses", "typing"}
ROUNDING = {"int", "floor", "trunc"}
ITERATORS = {"map", "filter", "zip"}


def called(node):
    """The name of the function or method that this node calls, if it is a call."""
    return isinstance(node, ast.Call) and (getattr(node.func, "id", None) or getattr(node.func, "attr", None))


def needs_python3(source):
    """Would Python 2 refuse this file, or does its first line ask for Python 3?"""
    def is_new(node):
        if called(node) == "print" and "print_function" not in source.imported:
            return node.keywords or any(isinstance(part, ast.Starred) for part in node.args)
        if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
            return any(isinstance(part, ast.Starred) for part in node.elts)
        return isinstance(node, NEW_SYNTAX) or getattr(node, "annotation", None) or getattr(node, "returns", None)

    return bool(re.match(r"#!.*python3", source.text) or source.imported & NEW_MODULES or any(map(is_new, source.nodes)))


def differences(source):
    """Each line that Python 2 reads otherwise without a word, and how."""
    parents = {child: node for node in source.nodes for child in ast.iter_child_nodes(node)}
    for node in source.nodes:
        parent = parents.get(node)
        if "division" not in source.imported and divides_whole_numbers(node, parent):
            yield node.lineno, "divides with /, which drops the remainder only in Python 2"
        elif called(node) in ITERATORS and not is_used_up(node, parent):
            yield node.lineno, "keeps what %s() returns, which is a list only in Python 2" % called(node)
        elif called(node) in ("range", "keys", "values") and is_compared(parent):
            yield node.lineno, "compares what %s() returns, which is a list only in Python 2" % called(node)
    if re.match(r"#!.*python2", source.text):
        yield 1, "asks for Python 2"


def divides_whole_numbers(node, parent):
    """Not so for a division of times or of floats, nor for one whose remainder is dropped at once."""
    return (isinstance(getattr(node, "op", None), ast.Div) and called(parent) not in ROUNDING
            and not any(map(is_fractional, ast.walk(node))))


def is_fractional(node):
    name = getattr(node, "id", None) or getattr(node, "attr", "")
    return isinstance(getattr(node, "value", None), float) or re.search("(?i)float|time|elapsed", name)


def is_used_up(node, parent):
    """An iterator does as well as a list where it is gone through once."""
    if isinstance(parent, ast.Assign):
        return isinstance(parent.targets[0], (ast.Tuple, ast.List))
    if isinstance(parent, ast.Call):
        return called(parent) != "append"
    return getattr(parent, "iter", None) is node or isinstance(parent, ast.Starred)


def is_compared(parent):
    return isinstance(parent, ast.Compare) and isinstance(parent.ops[0], (ast.Eq, ast.NotEq))
