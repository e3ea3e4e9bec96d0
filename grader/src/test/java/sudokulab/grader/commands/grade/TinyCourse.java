package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.lms.Adapters;
import sudokulab.grader.lms.GradeExport;
import sudokulab.grader.lms.GradedClass;
import sudokulab.grader.lms.Policy;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.NearMiss;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Stage;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.report.review.marking.Entered;
import sudokulab.grader.report.review.marking.MarkSaver;
import sudokulab.grader.report.review.marking.MarkingQueue;
import sudokulab.grader.report.review.marking.Outcome;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Revision;

/** A course of one 4x4 puzzle and an essay, graded with made-up evidence and exported to Canvas. */
record TinyCourse(Path home) {
    private static final String PUZZLE = "4\n1 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1\n";
    private static final String SOLUTION = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n";
    private static final String SHEET = "Student,ID,SIS User ID,Section,Tiny (7)\nOne,1,,A,\nTwo,2,,A,\nThree,3,,A,\n";
    private static final String RUBRIC = """
            { "format": 1, "id": "tiny", "title": "Tiny", "starterPackage": "tiny",
              "limits": { "stackMegabytes": 64, "tasks": 256, "fileMegabytes": 32, "outputMegabytes": 2, "timeoutsInARow": 2 },
              "sections": [
                { "id": "4x4", "kind": "puzzles", "points": %s, "size": 4, "seconds": %s, "heapMegabytes": 128 },
                { "id": "essay", "kind": "essay", "points": 20, "minWords": 1, "maxWords": 9, "criteria": [ { "name": "Argument",
                  "levels": [ { "name": "Clear", "points": 20 }, { "name": "Vague", "points": 12 } ] } ] } ] }
            """;

    ResultsFolder results() {
        return new ResultsFolder(home.resolve("results"));
    }

    void writeRubric(TermModel model) throws IOException {
        if (!Files.exists(home)) {
            Tree puzzles = Tree.of("4x4/small.txt", PUZZLE).with("4x4/smallSolution.txt", SOLUTION);
            puzzles.under("course/hidden")
                    .with(puzzles.under("course/public"))
                    .with("sheet.csv", SHEET)
                    .writeTo(home);
            Files.createDirectories(home.resolve("course/starter/src/main/java"));
            Files.createDirectories(home.resolve("course/solution/src/main/java"));
        }
        AtomicFiles.write(home.resolve("course/rubric.json"), RUBRIC.formatted(model.programPoints, model.seconds));
    }

    /** Takes in a download of these works, and deletes it. */
    Term admit(ResultsFolder folder, Map<String, TermModel.Work> works, List<String> options) throws IOException {
        Path download = home.resolve("download");
        for (Map.Entry<String, TermModel.Work> work : works.entrySet()) {
            Tree.of("Main.java", "code " + work.getValue().code())
                    .with("essay.txt", "essay " + work.getValue().essay())
                    .writeTo(download.resolve(work.getKey()));
        }
        try {
            List<String> words = folder.started()
                    ? options
                    : List.of("--assignment", home.resolve("course").toString());
            return MadeUpTerm.Options.admit(
                    folder, Optional.of(download).filter(Files::exists), List.of(), words, line -> {});
        } finally {
            FileUtils.deleteQuietly(download.toFile());
        }
    }

    /** Takes in a download. Unless the grading is stopped there, makes up the missing evidence from the kept files. */
    void grade(ResultsFolder folder, Map<String, TermModel.Work> works, boolean finishes) throws IOException {
        Term term = admit(folder, works, List.of());
        for (String id : finishes ? term.record().ids() : Set.<String>of()) {
            for (Attempts.Attempt attempt : term.attempts(id).toRun()) {
                if (term.evidence(attempt.handIn()).lacks(Stage.REQUIRED)) {
                    boolean excluded = term.decisions(id).values().containsKey(Fields.EXCLUDE);
                    Samples.save(term, attempt.handIn(), evidence(results().keptFiles(attempt.handIn()), excluded));
                }
            }
        }
    }

    /** Gives everyone the reasons that an adjustment and a program score need, so that the model need not know them. */
    void giveReasons(Reports review) throws IOException {
        review.open(scored -> {
            Term term = scored.term();
            for (String id : term.record().ids().stream()
                    .filter(one -> term.decisions(one).all().isEmpty())
                    .toList()) {
                term.record()
                        .decide(
                                id,
                                Author.now("first", ""),
                                0,
                                Stream.of(Fields.REASON, Fields.SCORE_REASON)
                                        .map(field -> term.decisions(id).replacing(field, "Why"))
                                        .toList());
            }
            scored.save();
            return term;
        });
    }

    /** Saves a form in review. */
    static Outcome send(
            ScoredClass scored,
            String id,
            Basis basis,
            Map<String, String> values,
            String marker,
            String resolve,
            String seen)
            throws IOException {
        Outcome outcome = new MarkSaver(scored, id)
                .apply(
                        new Entered(values, basis, new Entered.Answers(resolve, seen, "")),
                        Author.now(marker, ""),
                        MarkingQueue.ESSAYS);
        scored.save();
        return outcome;
    }

    /** Lets a process find what was edited by hand. */
    static void report(ResultsFolder folder, Reports process) throws IOException {
        process.open(ScoredClass::results);
    }

    static void setLevel(Reports review, String points) throws IOException {
        review.open(scored -> {
            try {
                scored.term()
                        .record()
                        .decide(
                                Decision.CLASS,
                                Author.now("first", ""),
                                0,
                                scored.term()
                                        .levels()
                                        .changes(Map.of("points for " + TermModel.LEVEL + ": Vague", points)));
            } catch (BadValue refused) {
                throw new AssertionError(refused);
            }
            scored.save();
            return points;
        });
    }

    /** The text of marks.csv with one cell changed. No cell here holds a comma or a line break. */
    static String withCell(String sheet, String id, String column, String text) {
        int place = List.of(sheet.lines().findFirst().orElseThrow().split(",")).indexOf(column);
        return sheet.replaceFirst("(?m)^(" + id + "(?:,[^,\r\n]*){" + (place - 1) + "},)[^,\r\n]*", "$1" + text);
    }

    /** Edits the file as a script would. */
    void editOverrides(String id, String field, String text) throws IOException {
        ObjectMapper json = new ObjectMapper();
        JsonNode root = json.readTree(results().overridesFile().toFile());
        ObjectNode entry = root.withObject("/submissions").withObjectProperty(id);
        if (field.equals(Fields.EXCLUDE)) {
            entry.putArray("exclude").add(text);
        } else {
            entry.put(field.equals(Fields.SCORE) ? "score" : "attempt", Integer.parseInt(text));
        }
        json.writeValue(results().overridesFile().toFile(), root);
    }

    /** Each submission's grade in the file for Canvas. One that is not there must be among the export's reasons. */
    Map<String, Optional<Double>> export(Reports process) throws IOException {
        ScoredClass scored = process.open(opened -> opened);
        List<String> said = new ArrayList<>();
        Path up = home.resolve("up");
        FileUtils.deleteQuietly(up.toFile());
        GradeExport.run(
                Adapters.ALL.stream()
                        .filter(lms -> lms.name().equals("canvas"))
                        .findFirst()
                        .orElseThrow(),
                new GradedClass(
                        scored.term().rubric(),
                        Rosters.NONE,
                        scored.results().students(),
                        scored.results().results(),
                        new LmsFeedback(scored.term())),
                home.resolve("sheet.csv"),
                new Policy(false, false, Optional.of(false), Optional.empty()),
                new GradeExport.Destination(up, results().exportLog("canvas"), said::add));
        Map<String, Optional<Double>> grades = new TreeMap<>();
        scored.term().record().ids().forEach(id -> grades.put(id, Optional.empty()));
        for (byte[] file : Files.exists(up) ? Tree.read(up).files().values() : List.<byte[]>of()) {
            Pattern.compile("(?m)^\\w+,(\\d),.*,([\\d.]+)\r?$")
                    .matcher(new String(file, StandardCharsets.UTF_8))
                    .results()
                    .forEach(row -> grades.put(row.group(1), Optional.of(Double.parseDouble(row.group(2)))));
        }
        grades.forEach((id, grade) -> assertThat(grade.isPresent()
                        || said.stream().anyMatch(line -> line.strip().startsWith(id + " ")))
                .as("a reason for %s in %s", id, said)
                .isTrue());
        return grades;
    }

    private static Evidence evidence(Path kept, boolean excluded) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(kept)) {
            String code = Files.readString(zip.getPath("0/Main.java"));
            String essay = Files.readString(zip.getPath("0/essay.txt"));
            boolean works = !code.equals("code 0") && !excluded;
            Function<Judgement, List<CaseRun>> runs =
                    judgement -> List.of(Samples.run("4x4", "small", true, judgement, ""));
            Evidence evidence = Samples.evidence(
                    "",
                    new Essay("essay.txt", 2, essay, "", essay),
                    List.of(),
                    List.of(new Evidence.Source("src/Main.java", "Main.java", code)),
                    "",
                    List.of(),
                    runs.apply(works ? Samples.CORRECT : Samples.TIMEOUT),
                    List.of());
            return works
                    ? evidence
                    : evidence.with(new NearMiss(
                            "src/Main.java",
                            1,
                            NearMiss.Mistake.COMPARISON,
                            "<",
                            "<=",
                            runs.apply(Samples.CORRECT),
                            List.of()));
        }
    }

    /** The number of the last entry in a submission's history that changed this field. One save can make two entries. */
    static int lastRevision(Reports process, String id, String field) throws IOException {
        return process.open(scored -> scored.term().decisions(id).revisions()).stream()
                .filter(entry -> entry.changes().stream()
                        .anyMatch(change -> change.field().equals(field)))
                .mapToInt(Revision::number)
                .max()
                .orElse(0);
    }
}
