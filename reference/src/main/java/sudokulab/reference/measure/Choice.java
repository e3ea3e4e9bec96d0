package sudokulab.reference.measure;

/** Where a search stands: the cell that it tries next. It never changes, so a search can come back to it. */
interface Choice {
    /** The cell, while any is blank. */
    int cell();

    /** The choice that follows once the cell has taken this candidate. */
    Choice after(long candidate);

    /** Takes the blanks as they come. */
    record InOrder(int[] blanks, int depth) implements Choice {
        @Override
        public int cell() {
            return blanks[depth];
        }

        @Override
        public Choice after(long candidate) {
            return new InOrder(blanks, depth + 1);
        }
    }
}
