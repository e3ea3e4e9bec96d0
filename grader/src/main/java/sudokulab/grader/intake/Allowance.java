package sudokulab.grader.intake;

/** What is left of one submission's limits while it is unpacked. */
final class Allowance {
    static final long PACKED_BYTES = 100L << 20;
    static final long UNPACKED_BYTES = 500L << 20;
    static final int ENTRIES = 20_000;
    static final int DEPTH = 4;

    /** Clutter does not count as entries, yet even skipping it must come to an end. */
    static final int ENTRIES_WITH_CLUTTER = 10 * ENTRIES;

    private long packed;
    private long unpacked;
    private int entries;
    private int seen;

    /** A limit is passed. It is unchecked so that it gets through the archive readers. */
    static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exceeded(String limit) {
            super(limit);
        }
    }

    static Exceeded tooManyEntries() {
        return new Exceeded("holds more than 20,000 files");
    }

    static void checkDepth(int archives) {
        if (archives > DEPTH) {
            throw new Exceeded("has archives inside archives more than " + DEPTH + " deep");
        }
    }

    void spendPacked(long bytes) {
        packed += bytes;
        if (packed > PACKED_BYTES) {
            throw new Exceeded("is larger than " + (PACKED_BYTES >> 20) + " MB packed");
        }
    }

    void checkRoomFor(long bytes) {
        if (bytes > UNPACKED_BYTES - unpacked) {
            throw new Exceeded("is larger than " + (UNPACKED_BYTES >> 20) + " MB unpacked");
        }
    }

    void spend(long bytes) {
        checkRoomFor(bytes);
        unpacked += bytes;
    }

    void refund(long bytes) {
        unpacked -= bytes;
    }

    void countEntry(boolean kept) {
        entries += kept ? 1 : 0;
        if (entries > ENTRIES || ++seen > ENTRIES_WITH_CLUTTER) {
            throw tooManyEntries();
        }
    }
}
