package sudokulab.kit;

/** What a task's stub throws until you replace it with your own code. */
public final class TaskNotStarted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int task;

    /** The task has the same number in the handout, the stub and the test. */
    public TaskNotStarted(int task, String title) {
        super("Task " + task + " (" + title + ") is not started.");
        this.task = task;
    }
}
