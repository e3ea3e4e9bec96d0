package sudokulab.benchmark.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import sudokulab.kit.Grid;
import sudokulab.kit.Units;
import sudokulab.reference.fast.Candidates;

/**
 * What the presolve leaves, for a SAT solver: a variable for each candidate of a blank, counted from 1, and exactly one
 * true in each cell and for each value of each unit. As clauses, that is the usual "extended" encoding.
 */
final class Formula {
    private record Choice(int row, int column, int value) {}

    /** The sets of variables of which exactly one is true. */
    final List<int[]> groups = new ArrayList<>();

    private final List<Choice> choices = new ArrayList<>();
    private final Grid known;

    Formula(Candidates candidates) {
        known = candidates.grid();
        int size = known.size();
        Units units = Units.of(size);
        Map<Integer, List<Integer>> byKey = new TreeMap<>();
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size;
            int column = cell % size;
            long mask = known.get(row, column) == Grid.BLANK ? candidates.mask(cell) : 0;
            for (; mask != 0; mask &= mask - 1) {
                int value = Long.numberOfTrailingZeros(mask);
                choices.add(new Choice(row, column, value + 1));
                int[] keys = {cell, row * size + value, column * size + value, units.box(row, column) * size + value};
                for (int kind = 0; kind < keys.length; kind++) {
                    byKey.computeIfAbsent(kind * size * size + keys[kind], key -> new ArrayList<>())
                            .add(choices.size());
                }
            }
        }
        byKey.values()
                .forEach(group ->
                        groups.add(group.stream().mapToInt(Integer::intValue).toArray()));
    }

    int variables() {
        return choices.size();
    }

    String dimacs() {
        StringBuilder text = new StringBuilder();
        int clauses = 0;
        for (int[] group : groups) {
            for (int i = 0; i < group.length; i++) {
                for (int j = 0; j < i; j++) {
                    text.append(-group[j]).append(' ').append(-group[i]).append(" 0\n");
                }
            }
            for (int variable : group) {
                text.append(variable).append(' ');
            }
            text.append("0\n");
            clauses += 1 + group.length * (group.length - 1) / 2;
        }
        return "p cnf " + variables() + " " + clauses + "\n" + text;
    }

    Grid grid(IntPredicate isTrue) {
        Grid grid = known.copy();
        for (int variable = 1; variable <= variables(); variable++) {
            if (isTrue.test(variable)) {
                Choice choice = choices.get(variable - 1);
                grid.set(choice.row(), choice.column(), choice.value());
            }
        }
        return grid;
    }
}
