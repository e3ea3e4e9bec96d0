package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.JsonFields;
import sudokulab.kit.BadFile;

/**
 * One package of the starter, as its {@code tasks.json} describes it.
 *
 * @param solvers the plainest first
 */
record Lab(String packageName, List<Task> tasks, List<Solver> solvers) {
    private static final String NAME = "[A-Za-z_]\\w*";

    /**
     * A method that students fill in.
     *
     * @param uses the earlier tasks that its tests rely on, directly or not
     */
    record Task(int number, String title, String className, String method, List<Integer> uses) {}

    /**
     * A class that solves puzzles once its tasks are done.
     *
     * @param upToSize the largest board that its method is meant for
     */
    record Solver(String className, List<Integer> tasks, int upToSize) {}

    /** A starter with no such file has no tasks. */
    static Lab of(Starter starter) throws IOException {
        if (starter.taskList().isEmpty()) {
            return new Lab(starter.packageName(), List.of(), List.of());
        }
        JsonFields fields = Json.fields(
                Path.of(Starter.FOLDER, Starter.TASK_LIST), starter.taskList().get());
        List<Task> tasks = new ArrayList<>();
        for (JsonFields task : fields.objects("tasks")) {
            String[] method = text(task, "method", NAME + "\\." + NAME).split("\\.");
            int number = task.wholeNumber("number", tasks.size() + 1, tasks.size() + 1);
            List<Integer> uses = known(task, "uses", tasks).stream()
                    .flatMap(used -> Stream.concat(tasks.get(used - 1).uses().stream(), Stream.of(used)))
                    .distinct()
                    .sorted()
                    .toList();
            tasks.add(new Task(number, task.text("title"), method[0], method[1], uses));
            task.finish();
        }
        List<Solver> solvers = new ArrayList<>();
        for (JsonFields solver : fields.objects("solvers")) {
            solvers.add(new Solver(
                    text(solver, "class", NAME), known(solver, "tasks", tasks), solver.wholeNumber("upToSize", 4, 64)));
            solver.finish();
        }
        fields.finish();
        return new Lab(starter.packageName(), List.copyOf(tasks), List.copyOf(solvers));
    }

    Task task(int number) {
        return tasks.get(number - 1);
    }

    /** Where a file of this package stands in a jar or a source tree. */
    String path(String fileName) {
        return packageName.replace('.', '/') + "/" + fileName;
    }

    /** The solvers whose method is meant for boards of this size. */
    List<Solver> meantFor(int size) {
        return solvers.stream().filter(solver -> solver.upToSize() >= size).toList();
    }

    /** Is this class, named as in {@code sudokulab/csse413/Ac3}, one that students fill in? */
    boolean holdsTasks(String className) {
        return tasks.stream().anyMatch(task -> path(task.className()).equals(className));
    }

    /** The classes that students fill in. */
    List<String> classNames() {
        return tasks.stream().map(Task::className).distinct().toList();
    }

    private static String text(JsonFields fields, String field, String form) throws BadFile {
        if (!fields.text(field).matches(form)) {
            throw fields.wrong(field, "must name a " + field + " of the starter's package, without the package");
        }
        return fields.text(field);
    }

    private static List<Integer> known(JsonFields fields, String field, List<Task> earlier) throws BadFile {
        List<Integer> numbers =
                fields.numberLists(field).stream().flatMap(List::stream).toList();
        if (numbers.stream().anyMatch(number -> number > earlier.size())) {
            throw fields.wrong(field, "may name only tasks that are listed above it");
        }
        return numbers;
    }
}
