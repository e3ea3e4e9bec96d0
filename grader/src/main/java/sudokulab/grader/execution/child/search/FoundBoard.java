package sudokulab.grader.execution.child.search;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An array or list of the program's that holds the puzzle's clues, and how to read it. It may be flat or nested, count
 * from 0 or 1, and go by rows or by columns. Its cells may be numbers, characters, texts, bits or objects.
 *
 * @param skip 1 if place 0 is not used
 * @param field where a cell object keeps its value
 * @param offset what is added to a value to store it, such as '0'; or {@link #BITS}
 */
record FoundBoard(
        Object root,
        int size,
        boolean flat,
        int skip,
        boolean byColumn,
        @Nullable Field field,
        long offset) {
    static final long BITS = Long.MIN_VALUE;

    private static final long[] OFFSETS = {0, '0', BITS};
    private static final int LARGEST_VALUE = 999;
    private static final Set<Class<?>> VALUE_TYPES =
            Set.of(int.class, short.class, byte.class, char.class, Integer.class, Character.class, String.class);

    /** For each class of cell: the fields that could hold its value, or only null if the cell is the value. */
    private static final ClassValue<List<@Nullable Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<@Nullable Field> computeValue(Class<?> type) {
            List<@Nullable Field> fields = new ArrayList<>();
            for (Class<?> own = type; own != null && own.getClassLoader() != null; own = own.getSuperclass()) {
                for (Field field : own.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && VALUE_TYPES.contains(field.getType())) {
                        field.setAccessible(true);
                        fields.add(field);
                    }
                }
            }
            return type.getClassLoader() == null ? Collections.singletonList(null) : fields;
        }
    };

    /** Has it the outer shape of a board? This is asked very often, so it looks at little. */
    static boolean mayBe(@Nullable Object root, int size) {
        int length = length(root);
        return length == size * size
                || length == size * size + 1
                || ((length == size || length == size + 1) && length(element(root, length - 1)) == length);
    }

    /** The way of reading {@code root} that shows every clue in its place, if there is one. */
    static Optional<FoundBoard> in(Object root, int[] puzzle, int size, int lastClue) {
        if (!mayBe(root, size)) {
            return Optional.empty();
        }
        boolean flat = length(root) >= size * size;
        int skip = length(root) - (flat ? size * size : size);
        for (boolean byColumn : new boolean[] {false, true}) {
            FoundBoard shape = new FoundBoard(root, size, flat, skip, byColumn, null, 0);
            Object sample = shape.holder(lastClue);
            for (Field field : FIELDS.get(sample == null ? Object.class : sample.getClass())) {
                // A copy that is still being filled lacks its last clue, and is asked at every store.
                long raw = new FoundBoard(root, size, flat, skip, byColumn, field, 0).raw(lastClue);
                for (int i = 0; raw != 0 && i < OFFSETS.length; i++) {
                    FoundBoard board = new FoundBoard(root, size, flat, skip, byColumn, field, OFFSETS[i]);
                    if (board.value(raw) == puzzle[lastClue] && board.shows(puzzle, lastClue)) {
                        return Optional.of(board);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean shows(int[] puzzle, int lastClue) {
        if (!whole()) {
            return false;
        }
        for (int cell = 0; cell < lastClue; cell++) {
            if (puzzle[cell] != 0 && value(raw(cell)) != puzzle[cell]) {
                return false;
            }
        }
        return true;
    }

    /** Has it all its rows and cells at this moment? */
    boolean whole() {
        boolean whole = length(root) == skip + (flat ? size * size : size);
        for (int i = 0; whole && !flat && i < size; i++) {
            whole = length(element(root, skip + i)) == skip + size;
        }
        return whole;
    }

    /** What a stored number means, if it is no blank: a value, which may be too large, or -1 for one that is too small. */
    int value(long raw) {
        if (offset == BITS) {
            return Long.bitCount(raw) == 1 ? Long.numberOfTrailingZeros(raw) + 1 : 0;
        }
        return raw > offset ? (int) Math.min(raw - offset, LARGEST_VALUE) : -1;
    }

    /** The array or list in which a cell stands. */
    @Nullable
    Object row(int cell) {
        return flat ? root : element(root, skip + (byColumn ? cell % size : cell / size));
    }

    /** A cell's place in its {@link #row}. */
    int index(int cell) {
        int place = byColumn ? cell % size * size + cell / size : cell;
        return skip + (flat ? place : place % size);
    }

    /** What the program stores into when it writes to this cell: a cell object of its own, or else the row. */
    @Nullable
    Object holder(int cell) {
        Object element = element(row(cell), index(cell));
        return element != null && element.getClass().getClassLoader() != null ? element : row(cell);
    }

    /** What is stored for each cell of a board that is {@link #whole}. Most of a recorded run is spent here. */
    void readInto(long[] raws) {
        int stride = byColumn ? size : 1;
        for (int line = 0; line < size; line++) {
            Object row = flat ? root : element(root, skip + line);
            int start = skip + (flat ? line * size : 0);
            int firstCell = byColumn ? line : line * size;
            for (int at = 0; at < size; at++) {
                raws[firstCell + at * stride] =
                        row instanceof int[] numbers ? numbers[start + at] : raw(row, start + at);
            }
        }
    }

    /** What is stored for a cell, as a number. */
    private long raw(int cell) {
        return raw(row(cell), index(cell));
    }

    private long raw(@Nullable Object row, int index) {
        if (index >= length(row)) {
            return 0;
        } else if (row instanceof int[] numbers) {
            return numbers[index];
        } else if (row instanceof char[] characters) {
            return characters[index];
        } else if (row instanceof long[] numbers) {
            return numbers[index];
        } else if (row instanceof byte[] numbers) {
            return numbers[index];
        } else if (row instanceof short[] numbers) {
            return numbers[index];
        }
        Object element = element(row, index);
        try {
            return number(field == null || element == null ? element : field.get(element));
        } catch (IllegalAccessException | IllegalArgumentException otherKindOfCell) {
            return 0;
        }
    }

    private static long number(@Nullable Object value) {
        if (value instanceof Character character) {
            return character;
        } else if (value instanceof String text && !text.isEmpty()) {
            // Two digits go on from '9', as one digit would.
            return text.length() == 2 ? 10 * (text.charAt(0) - '0') + text.charAt(1) : text.charAt(0);
        }
        return value instanceof Number number && value.getClass().getClassLoader() == null ? number.longValue() : 0;
    }

    private static @Nullable Object element(@Nullable Object container, int index) {
        if (index >= length(container)) {
            return null;
        }
        return container instanceof Object[] array
                ? array[index]
                : container instanceof List<?> list ? list.get(index) : null;
    }

    /** It is -1 for what can be no row. A list of the program's own class is none, since asking it would run its code. */
    private static int length(@Nullable Object container) {
        if (container instanceof int[] array) {
            return array.length;
        } else if (container instanceof Object[] array) {
            return array.length;
        } else if (container instanceof char[] array) {
            return array.length;
        } else if (container instanceof long[] array) {
            return array.length;
        } else if (container instanceof byte[] array) {
            return array.length;
        } else if (container instanceof short[] array) {
            return array.length;
        }
        return container instanceof List<?> list && list.getClass().getClassLoader() == null ? list.size() : -1;
    }
}
