"""Three teaching solutions, step for step as the reference has them in Java. time_factor.py times them.

Usage: teaching.py elimination|backtracking|dlx ROUNDS PUZZLE...
"""
import sys
from math import isqrt


def peers(board, row, column):
    box = isqrt(len(board))
    top, left = row - row % box, column - column % box
    for i in range(len(board)):
        yield board[row][i]
        yield board[i][column]
        yield board[top + i // box][left + i % box]


def elimination(board):
    while True:
        after = [line[:] for line in board]
        for row in range(len(board)):
            for column in range(len(board)):
                if board[row][column] == 0:
                    candidates = set(range(1, len(board) + 1)).difference(peers(board, row, column))
                    if not candidates:
                        return None
                    if len(candidates) == 1:
                        after[row][column] = candidates.pop()
        if after == board:
            return board
        board = after


def is_consistent(board, row, column, value):
    for c in range(len(board)):
        if board[row][c] == value:
            return False
    for r in range(len(board)):
        if board[r][column] == value:
            return False
    box = isqrt(len(board))
    top, left = row - row % box, column - column % box
    for r in range(top, top + box):
        for c in range(left, left + box):
            if board[r][c] == value:
                return False
    return True


def backtracking(board):
    for row in range(len(board)):
        for column in range(len(board)):
            if board[row][column] == 0:
                for value in range(1, len(board) + 1):
                    if is_consistent(board, row, column, value):
                        board[row][column] = value
                        if backtracking(board):
                            return board
                        board[row][column] = 0
                return None
    return board


class Node:
    def __init__(self, column=None, choice=None, left_of=None):
        self.left = self.right = self.up = self.down = self
        self.column, self.choice, self.size = column or self, choice, 0
        if column:
            self.up, self.down = column.up, column
            column.up.down = self
            column.up = self
            column.size += 1
        if left_of:
            self.left, self.right = left_of.left, left_of
            left_of.left.right = self
            left_of.left = self


def cover(column):
    column.left.right, column.right.left = column.right, column.left
    row = column.down
    while row is not column:
        node = row.right
        while node is not row:
            node.up.down, node.down.up = node.down, node.up
            node.column.size -= 1
            node = node.right
        row = row.down


def uncover(column):
    row = column.up
    while row is not column:
        node = row.left
        while node is not row:
            node.column.size += 1
            node.up.down = node.down.up = node
            node = node.left
        row = row.up
    column.left.right = column.right.left = column


def search(root, board):
    if root.right is root:
        return board
    column = head = root.right
    while head is not root:
        column = head if head.size < column.size else column
        head = head.right
    cover(column)
    row = column.down
    while row is not column:
        board[row.choice[0]][row.choice[1]] = row.choice[2]
        others = [row.right, row.right.right, row.left]
        for node in others:
            cover(node.column)
        if search(root, board):
            return board
        for node in reversed(others):
            uncover(node.column)
        row = row.down
    uncover(column)
    return None


def dlx(board):
    n, box = len(board), isqrt(len(board))
    root = Node()
    columns = [Node(left_of=root) for _ in range(4 * n * n)]

    def constraints(row, column, value):
        units = (n + row, 2 * n + column, 3 * n + row // box * box + column // box)
        return [columns[row * n + column]] + [columns[unit * n + value - 1] for unit in units]

    cells = [(row, column) for row in range(n) for column in range(n)]
    for row, column in cells:
        for value in range(1, n + 1) if board[row][column] == 0 else ():
            first, *rest = constraints(row, column, value)
            node = Node(first, (row, column, value))
            for constraint in rest:
                Node(constraint, node.choice, node)
    for row, column in cells:
        for constraint in constraints(row, column, board[row][column]) if board[row][column] else ():
            cover(constraint)
    return search(root, board)


sys.setrecursionlimit(10_000)
for name in sys.argv[3:]:
    with open(name) as file:
        puzzle = [list(map(int, line.split())) for line in file.readlines()[1:]]
    for _ in range(int(sys.argv[2])):
        answer = globals()[sys.argv[1]]([line[:] for line in puzzle])
    print("\n".join(" ".join(map(str, line)) for line in answer) if answer else -1)
