package sudokulab.reference.generate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import sudokulab.csse413.Ac3;
import sudokulab.csse413.Arc;
import sudokulab.csse413.Backtracking;
import sudokulab.csse413.DancingLinks;
import sudokulab.csse413.Domains;
import sudokulab.csse413.HiddenSingles;
import sudokulab.csse413.Matrix;
import sudokulab.easylab.Elimination;
import sudokulab.kit.Cell;
import sudokulab.kit.Grid;
import sudokulab.kit.Solver;

/** The teaching solvers, each with a budget. */
final class Rungs {
    private Rungs() {}

    static final class OverBudget extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static final class Budget {
        private long left;

        Budget(long steps) {
            left = steps;
        }

        void spend() {
            if (left-- <= 0) {
                throw new OverBudget();
            }
        }
    }

    static Solver backtracking(long placements) {
        Budget calls = new Budget(placements + 1);
        return new Backtracking() {
            @Override
            public boolean backtrack(Grid board) {
                calls.spend();
                return super.backtrack(board);
            }
        };
    }

    static Solver ac3(long guesses) {
        Budget budget = new Budget(guesses);
        return new Ac3() {
            @Override
            protected Optional<Grid> guess(Domains domains, Cell cell, int value) {
                budget.spend();
                return super.guess(domains, cell, value);
            }
        };
    }

    static Solver hiddenSingles(long guesses) {
        Budget budget = new Budget(guesses);
        return new HiddenSingles() {
            @Override
            protected Optional<Grid> guess(Domains domains, Cell cell, int value) {
                budget.spend();
                return super.guess(domains, cell, value);
            }
        };
    }

    static Solver dancingLinks(long placements) {
        Budget calls = new Budget(placements + 1);
        return new DancingLinks() {
            @Override
            public boolean search(Matrix matrix, Grid board) {
                calls.spend();
                return super.search(matrix, board);
            }
        };
    }

    static Grid afterHiddenSingles(Grid puzzle) {
        Domains domains = new Domains(puzzle);
        Queue<Arc> queue = new ArrayDeque<>();
        puzzle.cells().forEach(cell -> queue.addAll(domains.arcsTo(cell)));
        new HiddenSingles().propagate(domains, queue);
        return domains.toGrid();
    }

    /** Elimination as a student might write it: the only contradiction it sees is a cell with no candidate. */
    static Optional<Grid> eliminateUnchecked(Grid puzzle, List<Cell> order, boolean inPlace) {
        Grid board = puzzle.copy();
        Grid before;
        do {
            before = board.copy();
            for (Cell cell : order) {
                if (board.get(cell) == Grid.BLANK) {
                    Set<Integer> left =
                            new Elimination().candidates(inPlace ? board : before, cell.row(), cell.column());
                    if (left.isEmpty()) {
                        return Optional.empty();
                    }
                    board.set(cell, left.size() == 1 ? left.iterator().next() : Grid.BLANK);
                }
            }
        } while (!board.equals(before));
        return Optional.of(board);
    }

    /** The puzzle as a search sees it by rows or columns, from each corner, with values up or down. */
    static List<Grid> views(Grid puzzle) {
        int last = puzzle.size() - 1;
        List<Grid> views = new ArrayList<>();
        for (int bits = 0; bits < 16; bits++) {
            Grid view = new Grid(puzzle.size());
            for (Cell cell : puzzle.cells()) {
                int row = (bits & 1) == 0 ? cell.row() : last - cell.row();
                int column = (bits & 2) == 0 ? cell.column() : last - cell.column();
                int value = (bits & 4) == 0 ? puzzle.get(row, column) : puzzle.get(column, row);
                view.set(cell, (bits & 8) == 0 || value == Grid.BLANK ? value : last + 2 - value);
            }
            views.add(view);
        }
        return views;
    }
}
