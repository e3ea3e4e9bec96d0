package sudokulab.grader.commands.student;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.TestCase;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Json;
import sudokulab.formats.text.Words;
import sudokulab.grader.intake.CourseLabel;
import sudokulab.grader.intake.archives.ZipBuilder;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Stage;
import sudokulab.kit.BadFile;
import sudokulab.kit.Grid;
import sudokulab.kit.SolutionFile;

/** Builds the zip that a student hands in. A file that it replaces is kept. */
record Packer(Project project, SelfCheck check) {
    /** Writes the solution files and the zip, checks the zip, and returns whether it is ready to hand in. */
    boolean pack() throws IOException, InterruptedException {
        check.tellOfStrays(project);
        if (project.code(check.rubric().languages()).isEmpty()) {
            throw new BadFile(
                    project.folder(),
                    "there is no " + check.rubric().languages().titles()
                            + " file here or under src, so nothing was packed.");
        }
        if (!check.answered().isEmpty()) {
            writeSolutionFiles();
        }
        Path zip = project.folder().resolve(Project.ZIP);
        ZipBuilder contents = new ZipBuilder();
        for (String name : project.handedIn(check.rubric().languages(), check.answered())) {
            contents.add(name, Files.readAllBytes(project.folder().resolve(name)));
        }
        contents.add(CourseLabel.FILE, Json.text(CourseLabel.of(check.rubric(), check.puzzles())));
        replace(zip, contents.bytes(""));
        check.say("Wrote " + Project.ZIP + ". Now it is checked.");
        CheckReport report = check.check(zip);
        check.say(report.text());
        boolean ready = report.ready();
        check.say(ready ? "Upload " + zip : "Pack again when that is done. As it is, you can upload " + zip);
        if (project.inRepository() && !check.answered().isEmpty()) {
            check.say("If you hand in by git, commit and push the solution files in " + Project.PUZZLES + " instead.");
        }
        return ready;
    }

    private void writeSolutionFiles() throws IOException, InterruptedException {
        check.say("Running your program to write the solution files ...");
        List<String> files = project.handedIn(check.rubric().languages(), check.answered());
        Forecast forecast = check.forecast(project, files, check.rubric(), lastStageNeeded());
        int written = 0;
        for (TestCase test : check.answered()) {
            Optional<CaseRun> run =
                    forecast.correctRun(test.name()).filter(r -> r.section().equals(test.section()));
            if (run.isPresent()) {
                replace(project.solutionFile(test), text(run.get()).getBytes(StandardCharsets.UTF_8));
                written++;
            }
        }
        check.say("Wrote " + written + " of " + Words.count(check.answered().size(), "solution file")
                + (written < check.answered().size() ? ". Your program does not get the rest right." : "."));
    }

    /** The optional boards are slow, so they are left to the check unless a file for one of them is asked for. */
    private Stage lastStageNeeded() {
        boolean wanted = check.rubric().sections().stream()
                .filter(Section::extraCredit)
                .anyMatch(section -> check.answered().stream()
                        .anyMatch(test -> test.section().equals(section.id())));
        return wanted ? Stage.EXTRA_CREDIT : Stage.REQUIRED;
    }

    private static String text(CaseRun run) {
        List<Integer> answer = run.judgement().answer();
        return answer.isEmpty()
                ? "-1\n"
                : SolutionFile.rows(
                        Grid.of(answer.stream().mapToInt(Integer::intValue).toArray()));
    }

    private void replace(Path file, byte[] bytes) throws IOException {
        Project.refuseLinks(project.folder(), file);
        Project.refuseLinks(project.folder(), project.folder().resolve(Project.HISTORY));
        if (Files.isDirectory(file)) {
            throw new BadFile(file, "this is a folder, but a file must go here. Give the folder another name.");
        }
        if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), bytes)) {
            Path history = Files.createDirectories(project.folder().resolve(Project.HISTORY));
            int number = 1;
            while (Files.exists(history.resolve(number + "-" + file.getFileName()), LinkOption.NOFOLLOW_LINKS)) {
                number++;
            }
            Path kept = Files.copy(file, history.resolve(number + "-" + file.getFileName()));
            check.say("The earlier " + file.getFileName() + " is kept as " + project.name(kept) + ".");
        }
        AtomicFiles.write(file, bytes);
    }
}
