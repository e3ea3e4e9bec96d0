package sudokulab.grader.execution.child;

/**
 * What a program that is being screened calls: to ask which edit is switched on, and to pay for its work in counted
 * steps. A try that has ended throws at every further step, so no {@code catch} or {@code finally} keeps it going.
 */
public final class Steps {
    /** No program has more sites than edits. */
    public static final int MAX_SITES = 1 << 13;

    /** Far more than a search of one call for each cell needs, and far less than the stack holds. */
    private static final int MAX_DEPTH = 5000;

    /** Whether the code as written came to each site. */
    static final boolean[] REACHED = new boolean[MAX_SITES];

    private static final Error END = new Error("The try has ended.");

    /** Counts the tries, so that a class can tell that its static fields are those of an earlier one. */
    private static int serial;

    private static int site;
    private static int choice;
    private static int depth;

    static long left;

    /** What was left when the program called exit; -1 if it has not. */
    static long leftAtExit;

    static int exitStatus;

    private Steps() {}

    static void begin(int editedSite, int editAtSite, long budget) {
        serial++;
        site = editedSite;
        choice = editAtSite;
        depth = 0;
        left = budget;
        leftAtExit = -1;
        exitStatus = 0;
    }

    public static int serial() {
        return serial;
    }

    /** Which edit runs at this site; 0 for the code as written. */
    public static int choice(int at) {
        REACHED[at] = true;
        return at == site ? choice : 0;
    }

    public static void take(int steps) {
        left -= steps;
        if (left < 0) {
            throw END;
        }
    }

    /** At the start of a method. */
    public static void enter() {
        if (++depth > MAX_DEPTH) {
            left = -1;
        }
        take(1);
    }

    /** Before a return. */
    public static void leave() {
        depth--;
    }

    /** After a text is put together, since a loop that adds to one gets ever slower. */
    public static String made(String text) {
        take(text.length() / 8);
        return text;
    }

    /** In place of any exit. */
    public static void exit(int status) {
        leftAtExit = left;
        exitStatus = status;
        left = -1;
        throw END;
    }
}
