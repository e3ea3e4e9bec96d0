package sudokulab.grader.commands.gradescope;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Words;
import sudokulab.grader.commands.course.Materials;
import sudokulab.grader.grading.tasks.CourseTasks;
import sudokulab.grader.intake.archives.ZipBuilder;

/**
 * The zip that an instructor uploads to Gradescope. Its folder {@code open} holds nothing
 * secret; the hidden puzzles, the hidden tests and the solution stand apart, where only root can read them.
 *
 * @param minutes the timeout that is set on Gradescope
 */
public record AutograderZip(Assignment assignment, TestData hidden, TestData publicData, int minutes) {
    private static final int DEFAULT_MEGABYTES = 768;

    /** The grader's JVM, the compiler's, and what the program's JVM needs beside its heap. */
    private static final int OVERHEAD_MEGABYTES = 384;

    /** For copying the submission, and for stopping a grader that is out of time. */
    private static final int SPARE_SECONDS = 30;

    /** Writes the zip, which only its owner can read. */
    public void write(Path file) throws IOException, InterruptedException {
        Rubric rubric = assignment.rubric();
        String script = Materials.resource(AutograderZip.class, "run_autograder")
                .replace("@seconds@", Integer.toString(minutes * 60 - SPARE_SECONDS))
                .replace("@fallback@", Results.unfinished().line());
        ZipBuilder secret = Materials.addPuzzles(new ZipBuilder(), "", hidden);
        AssignmentCode code = assignment.codeFor(hidden);
        code.hiddenTests().forEach((name, text) -> secret.add(Assignment.HIDDEN_TESTS + "/" + name, text));
        code.solution().forEach((name, text) -> secret.add(Autograder.SOLUTION + "/" + name, text));
        if (code.borrowed()) {
            secret.add(Autograder.BORROWED, "");
        }
        ZipBuilder zip = new ZipBuilder()
                .addScript("setup.sh", Materials.resource(AutograderZip.class, "setup.sh"))
                .addScript("run_autograder", script)
                .add("hidden.zip", secret.bytes(""))
                .add("open/lib/grader.jar", Files.readAllBytes(Materials.graderJar()))
                .add("open/rubric.json", Files.readAllBytes(assignment.rubricFile()));
        Materials.addPuzzles(zip, "open/public/", publicData);
        try (Scratch scratch = Scratch.create()) {
            CourseTasks tasks = new CourseTasks(rubric, code, scratch);
            zip.add("open/" + Assignment.TASKS_JAR, Files.readAllBytes(tasks.publicJar()));
        }
        zip.write(file, "");
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try {
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
            } catch (FileSystemException hasNoModes) {
                // A memory stick, say: the zip is written, and its rights are not ours to set.
            }
        }
    }

    /** What to set on Gradescope. */
    public List<String> settings() {
        Rubric rubric = assignment.rubric();
        List<Section.Marked> marked =
                rubric.markedSections().stream().filter(Section::needsMarker).toList();
        double manual = marked.stream().mapToDouble(Section::points).sum();
        List<String> settings = new ArrayList<>();
        settings.add("Autograder points: " + Words.number(rubric.total() - manual) + ".");
        for (Section.Marked section : marked) {
            settings.add("Manual grading: on, with a question of " + Words.number(section.points()) + " points for "
                    + (section instanceof Section.Essay ? "the essay" : section.id()) + ".");
            section.criteria()
                    .forEach(criterion -> settings.add("Its rubric items for " + criterion.name() + ": "
                            + criterion.levels().stream()
                                    .map(level -> level.name() + " " + Words.number(level.points()))
                                    .collect(Collectors.joining(", "))
                            + "."));
        }
        rubric.deadline().filter(deadline -> deadline.percentPerDay() > 0).ifPresent(deadline -> {
            settings.add("Due date: " + deadline.show(deadline.dueFor("")) + ", with a late due date for as long as you"
                    + " accept work. A later due date there, or an extension, counts in its place.");
            if (manual > 0) {
                settings.add("The autograder charges for lateness on its own points. Take the share that its box"
                        + " \"late\" names off the points that you give by hand.");
            }
        });
        settings.add("Base image: Ubuntu 22.04. Timeout: " + Words.count(minutes, "minute") + ".");
        List<String> large = rubric.puzzleSections().stream()
                .filter(section -> section.heapMegabytes() >= DEFAULT_MEGABYTES)
                .map(Section::id)
                .toList();
        settings.add("Memory: " + megabytesNeeded(rubric) + " MB lets a program use all the heap that the rubric allows"
                + (large.isEmpty() ? "." : ", which " + Words.list(large, 5) + " may need.") + " The default, "
                + DEFAULT_MEGABYTES + " MB, is enough for one that uses up to "
                + (DEFAULT_MEGABYTES - OVERHEAD_MEGABYTES) + " MB; one that the container kills is flagged.");
        return settings;
    }

    /** The size of a container in which only the rubric's own limits bind. */
    static int megabytesNeeded(Rubric rubric) {
        return OVERHEAD_MEGABYTES
                + rubric.limits().stackMegabytes()
                + rubric.puzzleSections().stream()
                        .mapToInt(Section.Puzzles::heapMegabytes)
                        .max()
                        .orElseThrow();
    }
}
