package sudokulab.grader.commands.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.AssignmentCode;
import sudokulab.formats.assignment.Language;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.SourceTree;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.assignment.TestData;
import sudokulab.formats.files.Scratch;
import sudokulab.formats.text.Words;
import sudokulab.grader.commands.student.Forecast;
import sudokulab.grader.execution.sandbox.Isolation;
import sudokulab.grader.execution.sandbox.Jdk;
import sudokulab.grader.grading.Host;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Stage;
import sudokulab.kit.BadFile;

/** What must hold of a course before its handout is made. {@code CourseTasks} proves the single tasks. */
record CourseProof(Assignment course, AssignmentCode code) {
    /**
     * Grades the solution as a student's work, on the sections that a program must earn.
     *
     * @param tests the public tests, ready compiled
     * @param puzzles those to grade on
     */
    void solutionEarnsFullMarks(Path tests, TestData puzzles, Scratch scratch)
            throws IOException, InterruptedException {
        if (!course.rubric().languages().allows(Language.JAVA)) {
            return;
        }
        Rubric required = course.rubric()
                .withSections(course.rubric().sections().stream()
                        .filter(section -> !section.extraCredit())
                        .filter(section -> section instanceof Section.Puzzles || section instanceof Section.Format)
                        .toList());
        Path work = scratch.child().path();
        SourceTree.write(work, code.solved());
        AssignmentCode open = AssignmentCode.of(code.starter(), tests);
        Host host = new Host(Jdk.current(), Isolation.AUTO, 1);
        for (Result.SectionScore section : Forecast.of(required, open, puzzles, host, work, Stage.REQUIRED)
                .result()
                .sections()) {
            if (section.earned() < section.possible()) {
                throw new BadFile(
                        "The solution",
                        "it earns " + Words.number(section.earned()) + " of " + Words.number(section.possible())
                                + " points in " + section.id() + ". " + section.summary());
            }
        }
    }

    /** Refuses a zip that holds a copy of a secret file under any name, such as a picture or a test. */
    void leaksNothingInto(ZipBuilder zip) throws IOException {
        for (Path secret : secrets()) {
            Optional<String> copy = zip.nameOf(Files.readAllBytes(secret));
            if (copy.isPresent()) {
                throw new BadFile(
                        secret,
                        "students would get this file as " + copy.get() + ", so no handout was made. If they may have"
                                + " it, keep it outside " + Assignment.SOLUTION + " and hidden.");
            }
        }
    }

    /** Hidden puzzles are compared elsewhere, as boards. A given class may stand in the solution too, unchanged. */
    private List<Path> secrets() throws IOException {
        List<Path> secrets = new ArrayList<>();
        Path sources = course.folder().resolve(Assignment.SOLUTION).resolve(Starter.SOURCES);
        for (String name : List.of(Assignment.SOLUTION, "hidden")) {
            Path folder = course.folder().resolve(name);
            try (Stream<Path> tree = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
                tree.filter(Files::isRegularFile)
                        .filter(file -> !file.toString().endsWith(".txt")
                                && file.toFile().length() > 0)
                        .forEach(secrets::add);
            }
        }
        code.solution().forEach((path, text) -> {
            if (text.equals(code.starter().sources().get(path))) {
                secrets.remove(sources.resolve(path));
            }
        });
        return secrets;
    }
}
