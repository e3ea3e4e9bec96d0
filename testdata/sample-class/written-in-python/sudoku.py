"""A correct solver for 9x9 boards, in the wrong language."""
import sys


def solve(cells):
    if 0 not in cells:
        return cells
    at = cells.index(0)
    peers = {v for i, v in enumerate(cells)
             if i // 9 == at // 9 or i % 9 == at % 9 or (i // 27, i % 9 // 3) == (at // 27, at % 9 // 3)}
    for value in sorted(set(range(1, 10)) - peers):
        solved = solve(cells[:at] + [value] + cells[at + 1:])
        if solved:
            return solved
    return None


with open(sys.argv[1]) as puzzle:
    size, *clues = map(int, puzzle.read().split())
if size != 9:
    sys.exit("This program solves only 9x9 boards.")
answer = solve(clues)
rows = [" ".join(map(str, answer[i:i + 9])) for i in range(0, 81, 9)] if answer else ["-1"]
with open(sys.argv[1].replace(".txt", "Solution.txt"), "w") as out:
    out.write("\n".join(rows) + "\n")
