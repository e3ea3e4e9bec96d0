package sudokulab.grader.report;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudokulab.grader.assignment.Rubric;
import sudokulab.grader.files.AtomicFiles;
import sudokulab.grader.files.FileNames;
import sudokulab.grader.files.Json;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Result;
import sudokulab.grader.result.Ruling;
import sudokulab.grader.result.Student;
import sudokulab.grader.score.Scorer;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.RunRecord;

/** Writes every report from the stored evidence, the marks and the overrides. It runs no program. */
public final class Publisher {
    private Publisher() {}

    /** Refuses a marks.csv that {@link #publish} would refuse, and writes nothing. */
    public static void check(ResultsFolder folder) throws IOException {
        if (folder.started()) {
            MarksFile.read(folder);
        }
    }

    /** Scores the class and writes its reports. Only one student's evidence is held at a time. */
    public static synchronized ClassResults publish(ResultsFolder folder) throws IOException {
        Closeable lock = folder.lockReports();
        try (lock) {
            RunRecord run = folder.run();
            Rubric rubric = folder.rubric();
            Map<String, Ruling> rulings = folder.rulings();
            MarksFile marks = MarksFile.read(folder);
            List<Result> results = new ArrayList<>();
            List<Student> missing = new ArrayList<>();
            Path feedback = folder.path().resolve("feedback");
            Set<String> pages = new HashSet<>();
            for (Student student : run.roster()) {
                String id = student.id();
                Optional<Evidence> evidence = folder.evidence(id);
                if (evidence.isEmpty()) {
                    missing.add(student);
                    marks.offer(id, student.name(), Optional.empty());
                    continue;
                }
                Result result = new Scorer(rubric)
                        .score(
                                student,
                                evidence.get(),
                                marks.mark(id, evidence.get().essay()),
                                rulings.getOrDefault(id, Ruling.NONE),
                                caseRun -> folder.replayCommand(id, caseRun));
                results.add(result);
                marks.offer(id, result.name(), evidence.map(Evidence::essay));
                String page = FileNames.safe(id) + ".txt";
                pages.add(page);
                AtomicFiles.write(
                        feedback.resolve(page), TextFeedback.render(StudentView.of(rubric, result, evidence.get())));
            }
            removeOthers(feedback, pages);
            ClassResults all = new ClassResults(folder.path(), rubric, run, List.copyOf(results), List.copyOf(missing));
            Json.write(folder.path().resolve("results.json"), ResultsFile.of(all));
            marks.save();
            Gradebook.write(folder.path().resolve("gradebook.csv"), all);
            return all;
        }
    }

    private static void removeOthers(Path folder, Set<String> keep) throws IOException {
        Files.createDirectories(folder);
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder, "*.{txt,html}")) {
            for (Path page : pages) {
                if (!keep.contains(String.valueOf(page.getFileName()))) {
                    Files.delete(page);
                }
            }
        }
    }
}
