package sudokulab.grader.intake.archives;

/** What is left of one submission's limits while it is unpacked. */
public final class UnpackBudget {
    public static final long PACKED_BYTES = 100L << 20;
    public static final long UNPACKED_BYTES = 500L << 20;
    public static final int FILES = 20_000;
    public static final int DEPTH = 4;

    /** Junk files and folders do not count as files. This larger limit bounds the time spent skipping them. */
    public static final int ENTRIES_WITH_JUNK = 10 * FILES;

    private long packed;
    private long unpacked;
    private int entries;
    private int files;

    /** A limit is passed. It is unchecked so that it gets through the archive readers. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exceeded(String limit) {
            super(limit);
        }
    }

    public static Exceeded tooManyEntries() {
        return new Exceeded("holds more than 20,000 files");
    }

    public static void checkDepth(int archives) {
        if (archives > DEPTH) {
            throw new Exceeded("has archives inside archives more than " + DEPTH + " deep");
        }
    }

    public void spendPacked(long bytes) {
        packed += bytes;
        if (packed > PACKED_BYTES) {
            throw new Exceeded("is larger than " + (PACKED_BYTES >> 20) + " MB packed");
        }
    }

    public void checkRoomFor(long bytes) {
        if (bytes > UNPACKED_BYTES - unpacked) {
            throw new Exceeded("is larger than " + (UNPACKED_BYTES >> 20) + " MB unpacked");
        }
    }

    public void spend(long bytes) {
        checkRoomFor(bytes);
        unpacked += bytes;
    }

    public void refund(long bytes) {
        unpacked -= bytes;
    }

    /** Counts anything that is looked at: a file, a folder, an archive or junk. */
    public void countEntry() {
        if (++entries > ENTRIES_WITH_JUNK) {
            throw tooManyEntries();
        }
    }

    /** Counts a file that is kept. An archive is not one: its members count in its place. */
    public void countFile() {
        if (++files > FILES) {
            throw tooManyEntries();
        }
    }
}
