package sudokulab.grader.execution;

/** What a program's code so much as mentions. That decides which ways of running it are worth a try, and what a failure proves. */
public enum Use {
    READS_ARGUMENTS,
    READS_STDIN,
    OPENS_WINDOWS,
    STARTS_PROCESSES,
    /** It asks for the system's name, settings or whole paths, or looks for the separator of Windows. */
    DEPENDS_ON_SYSTEM
}
