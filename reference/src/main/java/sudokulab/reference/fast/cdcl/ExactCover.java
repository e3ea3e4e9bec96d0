package sudokulab.reference.fast.cdcl;

import sudokulab.kit.Grid;
import sudokulab.kit.Units;

/**
 * The open part of a puzzle as an exact-cover problem. It never changes, so searches on several threads share one.
 *
 * <p>A <em>variable</em> is a candidate of a blank cell. A <em>group</em> is a set of variables of which exactly one is
 * true: those of a cell, or those of one value in a row, a column or a box. There are as many groups of each of the
 * four kinds as there are blanks, and each variable is in one group of each kind.
 */
public final class ExactCover {
    static final int CELL = 0;
    static final int ROW = 1;
    static final int COLUMN = 2;
    static final int BOX = 3;
    static final int KINDS = 4;

    /** A slot is {@code group << SLOT_BITS | place in the group}, so {@code 1L << slot} is the place's bit. */
    static final int SLOT_BITS = 6;

    public final int blanks;
    public final int variables;

    /** Entry {@code KINDS * variable + kind} is the variable's slot in its group of that kind. */
    final int[] slots;

    /** A group's variables are {@code members[start[group]]} up to, but without, {@code members[start[group + 1]]}. */
    final int[] members;

    final int[] start;

    private final Grid known;
    private final int[] cells;
    private final int[] values;

    /** Takes the board so far, and each cell's candidates as a bit mask. A filled cell has one candidate. */
    public ExactCover(Grid known, long[] candidates) {
        this.known = known;
        blanks = known.blanks();
        int size = known.size();
        int count = blanks - size * size;
        for (int cell = 0; cell < size * size; cell++) {
            count += Long.bitCount(candidates[cell]);
        }
        variables = count;
        cells = new int[variables];
        values = new int[variables];
        listVariables(candidates);
        slots = new int[KINDS * variables];
        members = new int[KINDS * variables];
        start = new int[KINDS * blanks + 1];
        for (int kind = 0; kind < KINDS; kind++) {
            listGroups(kind);
        }
    }

    private void listVariables(long[] candidates) {
        int variable = 0;
        for (int cell = 0; variable < variables; cell++) {
            long mask = candidates[cell];
            for (long rest = Long.bitCount(mask) > 1 ? mask : 0; rest != 0; rest &= rest - 1) {
                cells[variable] = cell;
                values[variable++] = Long.numberOfTrailingZeros(rest);
            }
        }
    }

    private void listGroups(int kind) {
        Units units = Units.of(known.size());
        int size = known.size();
        int[] keys = new int[variables];
        int[] lengths = new int[size * size];
        for (int variable = 0; variable < variables; variable++) {
            int cell = cells[variable];
            keys[variable] = switch (kind) {
                case CELL -> cell;
                case ROW -> cell / size * size + values[variable];
                case COLUMN -> cell % size * size + values[variable];
                default -> units.box(cell / size, cell % size) * size + values[variable];
            };
            lengths[keys[variable]]++;
        }
        int[] nextSlot = new int[size * size];
        int group = kind * blanks;
        for (int key = 0; key < lengths.length; key++) {
            if (lengths[key] > 0) {
                nextSlot[key] = group << SLOT_BITS;
                start[group + 1] = start[group] + lengths[key];
                group++;
            }
        }
        for (int variable = 0; variable < variables; variable++) {
            int slot = nextSlot[keys[variable]]++;
            slots[KINDS * variable + kind] = slot;
            members[start[slot >> SLOT_BITS] + slot % Long.SIZE] = variable;
        }
    }

    int group(int variable, int kind) {
        return slots[KINDS * variable + kind] >> SLOT_BITS;
    }

    int boxSize() {
        return known.boxSize();
    }

    int row(int variable) {
        return cells[variable] / known.size();
    }

    int column(int variable) {
        return cells[variable] % known.size();
    }

    /** The board on which these variables are true. */
    public Grid grid(int[] chosen) {
        Grid grid = known.copy();
        for (int variable : chosen) {
            grid.set(row(variable), column(variable), values[variable] + 1);
        }
        return grid;
    }
}
