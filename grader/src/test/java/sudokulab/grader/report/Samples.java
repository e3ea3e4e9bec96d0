package sudokulab.grader.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudokulab.formats.PuzzleFiles;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.RubricFile;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Digest;
import sudokulab.grader.grading.term.Course;
import sudokulab.grader.grading.term.Deciding;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.ColumnMeaning;
import sudokulab.grader.model.Essay;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.IdKind;
import sudokulab.grader.model.Judgement;
import sudokulab.grader.model.JudgementCode;
import sudokulab.grader.model.NearMiss;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Roster;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Settings;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.grader.model.Verdict;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;
import sudokulab.grader.testing.Cli;
import sudokulab.kit.Cell;
import sudokulab.kit.SolutionFile;

/** Builds the evidence of a csse413 submission without running one. It starts as a plain backtracker with 40. */
public final class Samples {
    public static final Path RUBRIC = Cli.ROOT.resolve("assignments/csse413/rubric.json");
    public static final Path HIDDEN = Cli.ROOT.resolve("testdata/hidden");
    public static final Judgement CORRECT = Judgement.of(Verdict.CORRECT, JudgementCode.NONE, "", "");
    public static final Judgement TIMEOUT =
            Judgement.of(Verdict.TIMEOUT, JudgementCode.TOO_SLOW, "Stopped after 5 s.", "Prune.");
    public static final Judgement REPEAT = new Judgement(
            Verdict.WRONG,
            JudgementCode.REPEATED_VALUE,
            "Row 1 has two 2s (columns 1 and 2).",
            "Do you clear a cell when a guess fails?",
            IntStream.range(0, 81).map(at -> at == 0 ? 2 : solved(at)).boxed().toList(),
            List.of(new Cell(0, 0), new Cell(0, 1)));

    private static final List<Integer> PUZZLE = IntStream.range(0, 81)
            .map(at -> at % 4 == 1 ? solved(at) : 0)
            .boxed()
            .toList();

    private final List<Note> notes = new ArrayList<>();
    private final List<CaseRun> publicRuns = new ArrayList<>();
    private final List<Evidence.Source> sources = new ArrayList<>();
    private final Map<String, List<CaseRun>> cases = new TreeMap<>();
    private Essay essay = Essay.MISSING;
    private String compilerOutput = "";

    /** A plain backtracker with an essay of 450 words. */
    public Samples() {
        Judgement skipped = Judgement.of(Verdict.SKIPPED, JudgementCode.NOT_RUN, "It needs the tier before.", "");
        cases("9x9", CORRECT, CORRECT, CORRECT, CORRECT).cases("unsolvable", CORRECT);
        cases("16x16", TIMEOUT).cases("25x25", skipped).cases("36x36", skipped);
        essay("word ".repeat(450));
    }

    public static Rubric rubric() throws IOException {
        return RubricFile.read(RUBRIC);
    }

    /** A folder in which these students are graded, each as a plain backtracker. */
    public static ResultsFolder graded(Path path, Student... roster) throws IOException {
        ResultsFolder folder = enrolled(path, 1, List.of(roster));
        Term term = Term.read(folder);
        for (Student student : roster) {
            save(term, term.record().newest(student.id()), new Samples().evidence());
        }
        return folder;
    }

    /** Adds these students to a folder's class, with no evidence. Its course is a copy of csse413's rubric. */
    public static ResultsFolder enrolled(Path path, int shards, List<Student> roster) throws IOException {
        return enrolled(path, RUBRIC, shards, roster);
    }

    public static ResultsFolder enrolled(Path path, Path rubric, int shards, List<Student> roster) throws IOException {
        ResultsFolder folder = new ResultsFolder(path);
        folder.create();
        TermRecord record = new TermRecord(folder);
        if (!folder.started()) {
            AtomicFiles.write(rubricOf(folder), Files.readString(rubric));
            boolean few = rubric.equals(RUBRIC);
            record.set(new Settings(
                    rubricOf(folder).toString(),
                    few ? fewPuzzles("hidden") : HIDDEN.toString(),
                    few ? fewPuzzles("public") : "",
                    false,
                    "",
                    "auto"));
            record.set(Course.read(record.settings(), folder).copy());
        }
        record.add(new Grading("bwrap", 1, shards, true, List.of()));
        List<Person> people = roster.stream()
                .flatMap(student -> student.members().stream()
                        .map(member ->
                                member.team().isEmpty() ? member.with(ColumnMeaning.TEAM, student.id()) : member))
                .toList();
        if (!people.isEmpty()) {
            record.set(Rosters.NONE.with(new Roster("roster.csv", "", IdKind.PLAIN, people, List.of())));
        }
        roster.forEach(student -> record.add(
                new HandIn(student, student.id(), 1, "files", List.of(), "2026-03-01T00:00:00Z", Optional.empty())));
        record.commit();
        return folder;
    }

    /** One puzzle of each section of csse413 that needs any. Every reading of a folder reads them, and no sample runs them. */
    public static String fewPuzzles(String set) throws IOException {
        Path few = Cli.ROOT.resolve("grader/target/few-puzzles/" + set);
        List<String> sections = List.of("9x9", "unsolvable", "16x16", "25x25", "36x36");
        for (String section : set.equals("hidden") ? sections : sections.subList(0, 2)) {
            Path puzzle = PuzzleFiles.list(Cli.ROOT.resolve("testdata/" + set + "/csse413/" + section))
                    .get(0);
            for (Path file : List.of(puzzle, SolutionFile.beside(puzzle))) {
                AtomicFiles.write(few.resolve(section).resolve(file.getFileName()), Files.readAllBytes(file));
            }
        }
        return few.toString();
    }

    /** The rubric that a folder of these samples is graded by. */
    public static Path rubricOf(ResultsFolder folder) {
        return folder.path().resolve("course/rubric.json");
    }

    /** Makes this the evidence of the attempt that counts. */
    public static void save(ResultsFolder folder, String id, Evidence evidence) throws IOException {
        Term term = Term.read(folder);
        save(term, term.attempts(id).base().handIn(), evidence);
    }

    public static void save(Term term, HandIn handIn, Evidence evidence) throws IOException {
        term.folder()
                .save(
                        handIn,
                        new CachedEvidence(
                                term.key(handIn), new CachedEvidence.Tools("", "bwrap", 0), evidence, List.of()));
    }

    /** Records a new attempt with this evidence. */
    public static void handIn(ResultsFolder folder, String id, Evidence evidence) throws IOException {
        TermRecord record = new TermRecord(folder);
        int number = record.handIns(id).size() + 1;
        record.add(new HandIn(
                record.newest(id).student(),
                id,
                number,
                "files " + number,
                List.of(),
                "2026-03-02T00:00:00Z",
                Optional.empty()));
        record.commit();
        save(folder, id, evidence);
    }

    /** Saves values, given as field and value in turn, as a marker in {@code review} would. */
    public static void decide(ResultsFolder folder, String id, String... fieldsAndValues) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        for (int at = 0; at < fieldsAndValues.length; at += 2) {
            values.put(fieldsAndValues[at], fieldsAndValues[at + 1]);
        }
        new Reports(folder).open(scored -> {
            try {
                new Deciding(scored.term(), id)
                        .set(values, Author.now("marker", ""), scored.term().basis(id));
            } catch (BadValue refused) {
                throw new AssertionError(refused);
            }
            scored.save();
            return scored.writeClassFiles();
        });
    }

    /** The evidence of the attempt that counts. */
    public static Evidence evidence(ResultsFolder folder, String id) throws IOException {
        Term term = Term.read(folder);
        return term.evidence(term.attempts(id).base().handIn());
    }

    /** Evidence that lacks no stage. */
    public static Evidence evidence(
            String nameInFile,
            Essay essay,
            List<Note> notes,
            List<Evidence.Source> sources,
            String compilerOutput,
            List<CaseRun> publicRuns,
            List<CaseRun> cases,
            List<Evidence.HandedSolution> solutionFiles) {
        return Evidence.ofPaperwork(nameInFile, essay, notes)
                .done(Stage.REQUIRED)
                .withProgram(notes, sources, compilerOutput, solutionFiles)
                .withRuns(publicRuns, cases);
    }

    public static CaseRun run(String section, String name, boolean hidden, Judgement judgement, String printed) {
        CaseRun.Output output = new CaseRun.Output(0, printed, printed);
        return new CaseRun(section, name, hidden, PUZZLE, judgement, 140, "Main", output, List.of(), "key");
    }

    public Samples cases(String section, Judgement... judgements) {
        return cases(IntStream.range(0, judgements.length)
                .mapToObj(index -> run(section, "case" + index, true, judgements[index], ""))
                .toArray(CaseRun[]::new));
    }

    public Samples cases(CaseRun... ofOneSection) {
        cases.put(ofOneSection[0].section(), List.of(ofOneSection));
        return this;
    }

    public Samples publicRun(String name, Judgement judgement, String printed) {
        publicRuns.add(run("9x9", name, false, judgement, printed));
        return this;
    }

    public Samples note(Note note) {
        notes.add(note);
        return this;
    }

    public Samples source(String classPath, String text) {
        sources.add(new Evidence.Source("src/" + classPath, classPath, text));
        return this;
    }

    public Samples essay(String text) {
        return essay(new Essay("essay.txt", text.split("\\s+").length, text, "", Digest.of(text)));
    }

    public Samples essay(Essay handedIn) {
        essay = handedIn;
        return this;
    }

    public Samples compilerOutput(String said) {
        compilerOutput = said;
        return this;
    }

    public Evidence evidence() {
        return Samples.evidence(
                "",
                essay,
                notes,
                sources,
                compilerOutput,
                publicRuns,
                cases.values().stream().flatMap(List::stream).toList(),
                List.of(new Evidence.HandedSolution("sudoku9Easy", "sudoku9EasySolution.txt", CORRECT)));
    }

    private static int solved(int at) {
        return (at / 9 * 3 + at / 27 + at % 9) % 9 + 1;
    }

    /** A program that fails all that is required, and would earn 36 more with one edit in src/Sudoku.java. */
    public static Evidence nearMiss() {
        return nearMiss(new Samples().essay);
    }

    public static Evidence nearMiss(Essay essay) {
        List<CaseRun> passed =
                List.of(run("9x9", "case0", true, CORRECT, ""), run("unsolvable", "case0", true, CORRECT, ""));
        return new Samples()
                .cases("9x9", REPEAT)
                .cases("unsolvable", REPEAT)
                .essay(essay)
                .source("Sudoku.java", "class Sudoku {\n  boolean fits = value < size;\n}\n")
                .evidence()
                .with(new NearMiss(
                        "src/Sudoku.java",
                        2,
                        NearMiss.Mistake.COMPARISON,
                        "value < size",
                        "value <= size",
                        passed,
                        List.of()));
    }

    /** A program in another language, which waits for a person with only its 4 points for the solution files. */
    public static Evidence notRun() {
        Judgement skipped = Judgement.of(Verdict.SKIPPED, JudgementCode.NONE, "It is not Java.", "");
        return new Samples()
                .cases("9x9", skipped)
                .cases("unsolvable", skipped)
                .note(Note.of(NoteCode.OTHER_LANGUAGE, Note.Kind.REVIEW, "It is written in Python.", ""))
                .evidence();
    }

    /** Adds a manual section "style" of 4 points, with one criterion, to a folder's rubric. */
    public static void addStyle(ResultsFolder folder) throws IOException {
        Path rubric = rubricOf(folder);
        String style = """
                { "id": "style", "kind": "manual", "points": 4, "criteria": [
                  { "name": "Names", "levels": [ { "name": "Clear", "points": 4 }, { "name": "Vague", "points": 1.25 } ] } ] },
                """;
        Files.writeString(
                rubric, Files.readString(rubric).replace("{ \"id\": \"essay\"", style + "{ \"id\": \"essay\""));
    }
}
