package sudokulab.grader.execution.python;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokulab.grader.execution.python.Pythons.FILES;
import static sudokulab.grader.execution.python.Pythons.PLAIN;
import static sudokulab.grader.execution.python.Pythons.SOLVE;
import static sudokulab.grader.execution.python.Pythons.ending;
import static sudokulab.grader.fixtures.Fixture.of;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.script.ScriptCourse;
import sudokulab.grader.fixtures.Course;
import sudokulab.grader.fixtures.Fixture;
import sudokulab.grader.fixtures.Graded;
import sudokulab.grader.fixtures.Tree;

/** Python as beginners write it, in a course that allows it. */
class PythonKindsIT {
    private static final String TYPED_IN =
            "board = [[0, 0, 3, 0, 2, 0, 6, 0, 0]" + ", [0, 0, 0, 0, 0, 0, 0, 0, 0]".repeat(8) + "]\n";
    private static final String PRINTS = "print(board if solve(board) else 'No solution')";

    @TestFactory
    Stream<DynamicTest> eachGetsAPatientAssistantsGrade(@TempDir Path temp) throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        Course course = ScriptCourse.allowing(temp.resolve("course"), 4, Language.PYTHON);
        course.keepOneHiddenCase();
        List<Fixture> fixtures = Stream.of(free(), slips(), noCredit(), forAPerson(), python2())
                .flatMap(List::stream)
                .toList();
        return Fixture.tests(Fixture.grade(course.withOnePublicCase(), temp, fixtures), fixtures);
    }

    @Test
    void anotherInterpreterGradesItAgain(@TempDir Path temp) throws IOException, InterruptedException {
        ScriptCourse.need(Language.PYTHON);
        Course course = ScriptCourse.allowing(temp.resolve("course"), 4, Language.PYTHON);
        Graded first = Fixture.grade(course, temp, List.of(of("s1", Tree.of("sudoku.py", PLAIN))));
        List<Path> stored = namingTheInterpreter(first);
        assertThat(stored).isNotEmpty();
        for (Path file : stored) {
            Files.writeString(file, Files.readString(file).replace("Python 3.", "not installed "));
        }

        assertThat(namingTheInterpreter(course.grade(temp.resolve("class"), first.folder())))
                .isNotEmpty();
    }

    /** The stored files, wherever they are kept, that say which Python made them. */
    private static List<Path> namingTheInterpreter(Graded graded) {
        Tree files = Tree.read(graded.folder()).only(path -> path.contains("/") && path.endsWith(".json"));
        return files.files().keySet().stream()
                .filter(path -> files.text(path).contains("Python 3."))
                .map(graded.folder()::resolve)
                .toList();
    }

    private static List<Fixture> free() {
        String accents = "# -*- coding: cp1252 -*-\ncaf\u00e9 = 1\n";
        return List.of(
                of(
                        "a-package",
                        Tree.of("hw/sudoku/__init__.py", "")
                                .with("hw/sudoku/search.py", SOLVE)
                                .with("hw/sudoku/files.py", "from .search import solve\n" + FILES)
                                .with(
                                        "hw/sudoku/cli.py",
                                        "import sys\nfrom sudoku.search import *\nfrom .files import work\nif __name__ == '__main__':\n    work(sys.argv[1])\n")
                                .with("hw/test_search.py", "import pytest\npytest.main()\n")
                                .with("hw/venv/lib/site-packages/six.py", "print 1")),
                of(
                        "renamed-and-in-other-encodings",
                        Tree.of("search-1.py", (accents + SOLVE).getBytes(Charset.forName("windows-1252")))
                                .with(
                                        "main.py",
                                        ("from search import solve\n" + FILES + "work(sys.argv[1])")
                                                .replace("\n", "\r\n")
                                                .getBytes(StandardCharsets.UTF_16))),
                of("main-never-called", ending("def main():\n    work(sys.argv[1])"))
                        .noted("main-called"),
                of(
                                "clears-and-pauses",
                                ending(
                                        "import subprocess\nos.system('cls')\nsubprocess.run(['clear'])\nwork(sys.argv[1])\ninput('Press Enter')\nexit()"))
                        .noted("cleared-screen"),
                of(
                        "never-closes-its-file",
                        Tree.of(
                                "sudoku.py",
                                PLAIN.replace(
                                        "with open(path.replace(\".txt\", \"Solution.txt\"), \"w\") as file:",
                                        "global file; file = open(path[:-4] + 'Solution.txt', 'w')\n    if file:"))),
                of(
                        "recurses-deeply",
                        ending(
                                "def down(n):\n    return any(down(n - 1) for _ in 'x') if n else work(sys.argv[1])\ndown(3000)")),
                of(
                                "unused-imports",
                                Tree.of(
                                        "sudoku.py",
                                        "import numpy as np\nimport matplotlib.pyplot as plt\nfrom turtle import st\n"
                                                + PLAIN))
                        .noted("unused-import"),
                of("asks-about-its-computer", ending("""
        import getpass, pathlib, shutil, subprocess, tempfile
        assert os.getlogin() == getpass.getuser() == 'student' and pathlib.Path.home().is_dir()
        assert os.get_terminal_size() == shutil.get_terminal_size() == (80, 24)
        assert os.popen('stty size', 'r').read().split() == ['24', '80']
        assert int(subprocess.check_output(['tput', 'cols'])) == 80
        tempfile.TemporaryFile().close()
        work(sys.argv[1])""")),
                of("logs-beside-its-source", ending("open(__file__ + '.log', 'a').write('start')\nwork(sys.argv[1])"))
                        .noted("other-file-moved"),
                of(
                        "hides-standard-modules",
                        Tree.of("signal.py", SOLVE)
                                .with("enum.py", "from signal import solve\n" + FILES)
                                .with("main.py", "import enum, sys\nenum.work(sys.argv[1])")),
                of("a-broken-scrap", Tree.of("sudoku.py", PLAIN).with("scrap.py", "def ("))
                        .noted("broken-file"));
    }

    private static List<Fixture> slips() {
        return List.of(
                of("a-windows-path", ending("work(r'C:\\Users\\me\\Desktop\\hard.txt')"))
                        .slipping(1)
                        .told("C:\\Users\\me", "sys.argv[1]"),
                of(
                                "beside-its-source",
                                ending(
                                        "from pathlib import Path\nos.chdir(os.path.dirname(__file__))\npath = Path(__file__).parent / 'data' / 'easy.txt'\nif path.exists() and path.read_text():\n    work(str(path))"))
                        .slipping(1),
                of("asks-for-the-name", ending("work(input('Puzzle file: '))"))
                        .slipping(1)
                        .noted("input-prompt"),
                of(
                                "argparse-and-a-folder-for-answers",
                                ending(
                                        "import argparse\nargparse.ArgumentParser()\nboard = read(sys.argv[1])\nsave('C:/answers/' + os.path.basename(sys.argv[1]), board, solve(board))"))
                        .slipping(1),
                of(
                                "a-menu",
                                ending(
                                        "while True:\n    try:\n        choice = int(input('1. Solve a puzzle\\n2. Quit\\nChoice: '))\n    except:\n        continue\n    if choice == 2:\n        break\n    work(input('File name: '))"))
                        .slipping(1),
                of("two-arguments", ending("out = sys.argv[2]\nwork(sys.argv[1])"))
                        .slipping(1)
                        .noted("input-arguments"),
                of(
                                "rows-typed",
                                Tree.of(
                                        "sudoku.py",
                                        SOLVE + "board = [list(map(int, input().split())) for _ in range(9)]\n"
                                                + PRINTS))
                        .slipping(1),
                of(
                                "cells-typed",
                                Tree.of(
                                        "sudoku.py",
                                        SOLVE + "board = [[int(input('Cell: ')) for _ in range(9)] for _ in range(9)]\n"
                                                + PRINTS))
                        .slipping(1)
                        .noted("input-stdin"),
                of(
                                "echoes-and-expects-no-size-line",
                                ending(
                                        "board = [list(map(int, line.split())) for line in open(sys.argv[1])]\nprint(*board, sep='\\n')\nsave(sys.argv[1], board, solve(board))"))
                        .slipping(1)
                        .noted("input-no-size-line"),
                of("prints-lists", ending("board = read(sys.argv[1])\n" + PRINTS))
                        .slipping(1)
                        .noted("no-file"),
                of(
                                "pretty-prints",
                                ending(
                                        "from pprint import pprint\nboard = read(sys.argv[1])\npprint(board)\npprint(solve(board) and board)"))
                        .slipping(1),
                of("board-typed-in", Tree.of("sudoku.py", TYPED_IN + SOLVE + PRINTS))
                        .slipping(2)
                        .noted("input-in-code"),
                of("only-a-function", Tree.of("sudoku.py", SOLVE)).slipping(2).told("called solve() of sudoku.py"));
    }

    private static List<Fixture> noCredit() {
        return List.of(
                of(
                                "crashes",
                                Tree.of(
                                                "sudoku.py",
                                                "import token\n"
                                                        + PLAIN.replace("if solve(board):", "if solve(board[1:]):"))
                                        .with("token.py", ""))
                        .failing()
                        .told("crashed in sudoku.py, line 3, with IndexError"),
                of(
                                "wrong-beside-a-plot",
                                Tree.of("sudoku.py", Pythons.WRONG).with("rules.py", "import numpy\nONE = numpy.one"))
                        .failing(),
                of(
                                "a-syntax-error",
                                Tree.of("main.py", "from search import solve\n" + FILES + "work(sys.argv[1])")
                                        .with("search.py", SOLVE.replace("def solve(board):", "def solve(board)")))
                        .failing()
                        .noted("compile-error")
                        .told("search.py, line 5: expected ':'"));
    }

    /** Programs that Python 2 would run rightly, and their likenesses that are plainly written for Python 3. */
    private static List<Fixture> python2() {
        String divides = PLAIN.replace("//", "/");
        String compares = PLAIN.replace(
                "board[row // 3 * 3 + i][col // 3 * 3 + j] for i in range(3) for j in range(3)",
                "board[i][j] for i in range(9) for j in range(9) if (i / 3, j / 3) == (row / 3, col / 3)");
        String removes = PLAIN.replace("set(range(1, 10))", "set(digits)");
        Stream<Fixture> undecided = Stream.of(
                of("divides-for-an-index", Tree.of("sudoku.py", divides))
                        .told("Python 2 or 3", "sudoku.py, line 2 divides with /", "It crashed"),
                of("divides-and-compares", Tree.of("sudoku.py", compares))
                        .told("line 2 divides with /", "On sudoku9Easy.txt: "),
                of("takes-range-for-a-list", Tree.of("sudoku.py", "digits = range(10)\ndigits.remove(0)\n" + removes))
                        .told("Python 2 may not raise", "'range' object"),
                of("takes-filter-for-a-list", Tree.of("sudoku.py", "digits = filter(None, range(10))\n" + removes))
                        .told("line 1 keeps what filter() returns"),
                of(
                                "mixes-tabs-and-spaces",
                                Tree.of(
                                        "sudoku.py",
                                        PLAIN.replace(
                                                "        return True\n    for",
                                                "        pass\n\treturn True\n    for")))
                        .told("mix of tabs and spaces"));
        Stream<Fixture> decided = Stream.of(
                of("divides-in-python-3", Tree.of("sudoku.py", "print(f'{1}')\n" + divides))
                        .failing()
                        .told("TypeError"),
                of("wrong-with-harmless-division", Tree.of("sudoku.py", "print(int(9 / 3), 9 / 2.0)\n" + Pythons.WRONG))
                        .failing(),
                of("right-with-a-division", Tree.of("sudoku.py", "half = 9 / 2\n" + PLAIN)));
        return Stream.concat(
                        undecided.map(fixture -> fixture.failing().forReview().noted("python-version")), decided)
                .toList();
    }

    private static List<Fixture> forAPerson() {
        return Stream.of(
                        of(
                                        "gives-up-without-its-folder",
                                        Tree.of(
                                                "sudoku.py",
                                                "import os, sys\nlist(map(int, open(sys.argv[1]).read().split()))\nif os.path.isdir('output'):\n    print(-1)\n"))
                                .told("looked for \"output\""),
                        of("needs-numpy", ending("import numpy\nwork(str(numpy.array(sys.argv[1])))"))
                                .noted("missing-library")
                                .told("sudoku.py imports numpy"),
                        of(
                                        "catches-a-missing-import",
                                        Tree.of(
                                                        "sudoku.py",
                                                        PLAIN.replace(
                                                                "work(sys.argv[1])", "import quick\nquick.run(work)"))
                                                .with(
                                                        "quick.py",
                                                        "import sys\ndef run(work):\n    try:\n        import scipy\n        work(sys.argv[1])\n    except ImportError:\n        print(-1)"))
                                .noted("missing-library")
                                .told("imports scipy"),
                        of(
                                        "annotates-as-in-3-14",
                                        ending(
                                                "def first(cell: Cell):\n    pass\nclass Cell:\n    pass\nwork(sys.argv[1])"))
                                .noted("python-version")
                                .told("a newer Python"),
                        of(
                                        "needs-a-variable-of-windows",
                                        ending("board = read(sys.argv[1])\nos.environ['WINDIR']\nwork(sys.argv[1])"))
                                .noted("cause-unclear")
                                .told("sandbox", "KeyError"),
                        of(
                                        "swallows-a-refusal",
                                        ending(
                                                "try:\n    os.listdir('/home')\n    limit = 9\nexcept OSError:\n    limit = 1\nboard = read(sys.argv[1])\nsolve(board)\nboard[0][0] *= limit // 9\nsave(sys.argv[1], board, True)"))
                                .noted("cause-unclear")
                                .told("In sudoku.py, line 37 it got, and then caught, FileNotFoundError"),
                        of("python-2", ending("print 'Solving'\nwork(sys.argv[1])"))
                                .noted("python-version")
                                .told("Python 2"),
                        of("python-2-that-parses", ending("work(raw_input('File: '))"))
                                .told("raw_input"),
                        of("a-window", ending("import tkinter\ntkinter.Tk().mainloop()"))
                                .noted("gui"),
                        of("a-notebook", Tree.of("sudoku.ipynb", "{}")).told("notebook"),
                        of(
                                        "a-function-of-a-string",
                                        Tree.of("sudoku.py", "def solve(grid):\n    return grid.replace('.', '1')\n"))
                                .noted("no-main"))
                .map(fixture -> fixture.failing().forReview())
                .toList();
    }
}
