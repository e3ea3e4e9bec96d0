package sudokulab.grader.execution;

/** What a program's code so much as mentions. That decides which ways of running it are worth a try. */
public enum Use {
    READS_ARGUMENTS,
    READS_STDIN,
    OPENS_WINDOWS,
    STARTS_PROCESSES
}
