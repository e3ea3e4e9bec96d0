"""Measures how much more CPU time the teaching solutions take in Python and under Octave than in Java.

Run it from the checkout, after `mvn package`. One process solves all the hidden puzzles of a section. That takes less
time than starting Java does, so it is measured again with as many rounds as keep Python busy for ten seconds. Octave
gets a process for each puzzle, as in grading, and then one for a hundred.
"""
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

BUSY_SECONDS = 10
WORK = [("easylab.Elimination", "elimination", "easy-lab/easy"),
        ("csse413.Backtracking", "backtracking", "csse413/9x9"),
        ("csse413.DancingLinks", "dlx", "csse413/25x25")]
JAR = "reference/target/reference.jar"
MAIN = """import sudokulab.kit.*;
public class Main { public static void main(String[] args) throws Exception {
    Solver solver = (Solver) Class.forName("sudokulab." + args[0]).getConstructor().newInstance();
    for (int i = 2; i < args.length; i++) {
        Grid puzzle = PuzzleFile.read(java.nio.file.Path.of(args[i]));
        for (int round = 1; round < Integer.parseInt(args[1]); round++) solver.solve(puzzle);
        System.out.println(solver.solve(puzzle).map(SolutionFile::rows).orElse("-1"));
    }
} }"""
OCTAVE = """addpath('starter/labs/src/main/matlab/easylab'); addpath('reference/src/main/matlab/easylab');
for file = argv()(2:end)'
    numbers = sscanf(fileread(file{1}), '%d');
    for round = 1:str2double(argv(){1}), board = solvePuzzle(reshape(numbers(2:end), 9, 9)'); end
    fprintf('%d ', board');
end
"""


def run(command):
    """The CPU time of a whole process, as a time limit counts it, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed.split()


def compare(other, java, rounds, puzzles):
    (slow, answers), (fast, expected) = (run([*command, str(rounds), *puzzles]) for command in (other, java))
    assert answers == expected
    print(f"  {len(puzzles)} puzzles, {rounds} rounds: {slow:.2f} s, Java {fast:.2f} s, ratio {slow / fast:.1f}", flush=True)
    return slow


def hidden(section):
    return sorted(path for path in Path("testdata/hidden", section).glob("*.txt") if "Solution" not in path.name)


with tempfile.TemporaryDirectory() as classes:
    Path(classes, "Main.java").write_text(MAIN)
    subprocess.run(["javac", "-cp", JAR, Path(classes, "Main.java")], check=True)
    java = ["java", "-XX:+UseSerialGC", "-Xss64m", "-cp", JAR + ":" + classes, "Main"]
    for solver, function, section in WORK:
        print("Python:", solver, "on", section)
        python = [sys.executable, "-S", Path(__file__).with_name("teaching.py"), function]
        once = compare(python, [*java, solver], 1, hidden(section))
        start = run([*python, "1"])[0]
        compare(python, [*java, solver], round(BUSY_SECONDS / (once - start)), hidden(section))

    solver, _, section = WORK[0]
    print("Octave:", solver, "on", section)
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    Path(classes, "main.m").write_text(OCTAVE)
    octave = ["octave-cli", "--norc", "--no-history", "--quiet", Path(classes, "main.m")]
    for puzzle in hidden(section):
        compare(octave, [*java, solver], 1, [puzzle])
    compare(octave, [*java, solver], 10, hidden(section))
