"""Reads a submission's sources, and runs none of them. Prints what it found as JSON, for PythonSurvey.

Usage: grader_survey.py ROOT
"""
import ast
import importlib.util
import json
import os
import re
import sys
import warnings

from grader_entries import is_typed_board, required
from grader_python2 import differences, needs_python3

MOST = 40
WINDOWS = {"tkinter", "Tkinter", "turtle", "pygame", "PyQt5", "PyQt6", "PySide2", "PySide6", "wx", "kivy"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
INPUTS = {"argv", "argparse", "open", "input", "stdin", "read_text", "fileinput", "loadtxt", "genfromtxt", "read_csv"}


class Source:
    def __init__(self, file, text):
        self.file = file
        self.module = os.path.basename(file)[:-3]
        self.text = text
        self.error = None
        try:
            self.tree = ast.parse(self.text, file)
            compile(self.tree, file, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.error = error
            self.tree = ast.Module([], [])
        self.nodes = list(ast.walk(self.tree))
        self.names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in self.nodes}
        self.imports = [(node, module, bound) for node in self.nodes for module, bound in imported_by(node)]
        self.imported = {part for _, module, bound in self.imports for part in module.split(".") + [bound]}
        self.functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]

    def runs(self):
        """Does it do more than define things?"""
        own = {node.name for node in self.tree.body if isinstance(node, DEFINITIONS)} | self.imported | INPUTS
        for statement in self.tree.body:
            for node in [] if isinstance(statement, DEFINITIONS) else ast.walk(statement):
                if isinstance(node, ast.Call):
                    if not isinstance(statement, (ast.Assign, ast.AnnAssign)):
                        return True
                    if any(getattr(part, "id", None) in own for part in ast.walk(node.func)):
                        return True
        return False

    def is_test(self):
        return self.module in ("setup", "conftest") or (
            "test" in self.module.lower() and bool(self.imported & {"unittest", "pytest"}))

    def rank(self, sources):
        return (bool(re.search("(?i)test|scratch|generat|old|gui|plot|check|copy", self.file.split("/")[-1])),
                any(self.module in other.imported for other in sources),
                not re.search("(?i)main|sud[ou]k|solv|driver|run|app", self.module))

    def problem(self, line, message):
        return {"file": self.file, "line": line, "message": message[:200],
                "code": "".join(self.text.split("\n")[line - 1:line])[:200]}

    def syntax_error(self):
        message = "tabs are mixed with spaces" if self.mixes_tabs() else getattr(self.error, "msg", self.error)
        return self.problem(getattr(self.error, "lineno", None) or 1, str(message))

    def mixes_tabs(self):
        """Python 2 takes a tab for up to eight spaces, where Python 3 refuses to guess."""
        if not isinstance(self.error, TabError):
            return False
        expanded = Source(self.file, self.text.expandtabs())
        return not expanded.error and not needs_python3(expanded)

    def early_annotations(self):
        """Those that name a class before its definition ends. Before 3.14, Python evaluates them at once, and fails."""
        if sys.version_info >= (3, 14) or "annotations" in self.imported:
            return []
        ends = {node.name: node.end_lineno for node in reversed(self.tree.body) if isinstance(node, ast.ClassDef)}
        pending, found = list(self.tree.body), []
        for node in pending:
            # What stands inside a function is evaluated later, or never.
            function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
            pending.extend([node.args] if function else ast.iter_child_nodes(node))
            annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
            found += [self.problem(name.lineno, name.id) for name in (ast.walk(annotation) if annotation else [])
                      if isinstance(name, ast.Name) and name.lineno <= ends.get(name.id, 0)]
        return found

    def with_imports(self, sources):
        """This file, and the student's own that it imports, directly or not."""
        reached = [self]
        for source in reached:
            reached += [other for other in sources if other.module in source.imported and other not in reached]
        return reached


def imported_by(node):
    """Each module that a statement imports, with the name that it binds."""
    if isinstance(node, ast.Import):
        return [(alias.name, alias.asname or alias.name.split(".")[0]) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [("." * node.level + (node.module or ""), alias.asname or alias.name) for alias in node.names]
    return []


def missing_modules(sources):
    """The modules that are not here: those that no file uses or tests for, and the libraries that some file does."""
    own = {part for source in sources for part in source.file[:-3].split("/")}
    missing, needed = set(), set()
    for source in sources:
        for node, module, bound in source.imports:
            top = module.split(".")[0]
            if top and top not in own and top not in sys.modules and (top in WINDOWS or not importlib.util.find_spec(top)):
                missing.update(".".join(module.split(".")[:end + 1]) for end in range(module.count(".") + 1))
                if bound == "*" or bound in source.names or node not in source.tree.body:
                    needed.add(top)
    return sorted(module for module in missing if module.split(".")[0] not in needed), needed


def describe(source, entry, sources, needed):
    """A script that takes no input, such as one that draws a plot, is no solver whatever it lacks."""
    reached = source.with_imports(sources)
    imported = {module.split(".")[0] for other in reached for _, module, _ in other.imports}
    may_solve = entry or any(other.names & INPUTS for other in reached)
    return {
        "file": source.file,
        "entry": entry,
        "missing": sorted(imported & needed - WINDOWS) if may_solve else [],
        "needsPython3": any(map(needs_python3, reached)),
        "differences": [other.problem(*found) for other in reached if may_solve for found in sorted(differences(other))][:1],
    }


def takes_a_path(function):
    names = required(function)
    return len(names) == 1 and bool(re.search("(?i)^arg[sv]$|file|path|name", names[0]))


def uncalled_mains(source, sources):
    for function in source.functions:
        called = function.name in source.names or any(
            function.name in other.names and source.module in other.imported for other in sources)
        if takes_a_path(function) and re.match("(?i)main|run|solve", function.name) and not called:
            yield function.name
        elif function.name in ("main", "run") and not required(function) and not called:
            yield function.name


def solvers(source):
    return [function.name for function in source.functions
            if re.search("(?i)solve|^sudoku$|^backtrack", function.name)
            and len(required(function)) == 1 and not takes_a_path(function)]


def read(root, path):
    with open(path, encoding="utf-8") as file:
        return Source(os.path.relpath(path, root), file.read())


def survey(root):
    sources = [read(root, os.path.join(folder, name)) for folder, _, names in sorted(os.walk(root)) for name in sorted(names)]
    sources = [source for source in sources if not source.is_test()]
    sources = sorted(sources, key=lambda source: source.rank(sources))
    scripts = [source for source in sources if source.runs()]
    mains = [(source, "call:" + name) for source in sources for name in uncalled_mains(source, sources)]
    programs = [(source, "") for source in scripts] + mains
    broken = [source for source in sources if source.error]
    fatal = [source for source in broken if not programs or any(source.module in other.imported for other in sources)
             or re.search(r"argv|__main__|\b(open|input)\(", source.text)]
    # A pause, such as input("More?"), takes no puzzle.
    pauses = {node.value.func for source in sources for node in source.nodes
              if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
              and getattr(node.value.func, "id", "") == "input"}
    takes_input = bool(programs) and any(
        (getattr(node, "id", None) or getattr(node, "attr", None)) in INPUTS and node not in pauses
        for source in sources for node in source.nodes)
    if not takes_input and not fatal:
        programs += [(source, "board") for source in scripts if any(map(is_typed_board, source.nodes))]
        programs += [(source, "solve:" + name) for source in sources for name in solvers(source)]
    unused, needed = missing_modules(sources)
    return {
        "programs": [describe(source, entry, sources, needed) for source, entry in programs[:MOST]],
        "fatal": [source.syntax_error() for source in fatal[:5]],
        "unneeded": [source.syntax_error() for source in broken if source not in fatal][:5],
        "newer": [problem for source in sources for problem in source.early_annotations()][:1],
        "unused": unused[:MOST],
        "takesInput": takes_input or bool(mains),
        "windows": any((source.imported - set(unused)) & WINDOWS for source in sources),
    }


warnings.simplefilter("ignore")
print(json.dumps(survey(sys.argv[1])))
