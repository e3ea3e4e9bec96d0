package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.term.Attempts;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.intake.KeptFiles;
import sudokulab.grader.intake.Paperwork;
import sudokulab.grader.intake.Unpacked;
import sudokulab.grader.intake.documents.PdfText;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Result;
import sudokulab.grader.model.Stage;
import sudokulab.grader.report.ClassResults;
import sudokulab.grader.report.Samples;
import sudokulab.grader.report.publish.Reports;
import sudokulab.grader.report.publish.ScoredClass;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.testing.Cli;

/**
 * A results folder that downloads are graded into without running a program. What a made-up program earns is in the name
 * of its file: plain.txt earns 40, broken.txt 4, and tier.txt 27 and 5 extra. The essay earns its 20 by itself.
 */
public final class MadeUpTerm {
    private final Path temp;
    private final ResultsFolder folder;
    private final List<String> options = new ArrayList<>();
    private final List<String> said = new ArrayList<>();
    private String fields = "";
    private int downloads;
    private boolean onRequest;
    private boolean reportsBehind;

    /** The options of {@code grade} that say what it takes in. */
    static final class Options {
        @Mixin
        private CourseOptions course = new CourseOptions();

        @Mixin
        private RosterOptions rosters = new RosterOptions();

        /** Does what {@code grade} does before it runs any program. */
        static Term admit(
                ResultsFolder folder,
                Optional<Path> download,
                List<String> only,
                List<String> words,
                Consumer<String> say)
                throws IOException {
            Options options = words.isEmpty()
                    ? new Options()
                    : CommandLine.populateCommand(new Options(), words.toArray(String[]::new));
            folder.create();
            try {
                return new Admission(folder, download, only, options.course, options.rosters, say)
                        .admit(term -> term.record().add(new Grading("bwrap", 1, 1, true, List.of())));
            } catch (InterruptedException stopped) {
                throw new IOException(stopped);
            }
        }
    }

    public MadeUpTerm(Path temp) {
        this.temp = temp;
        this.folder = new ResultsFolder(temp.resolve("out"));
    }

    /** Writes the reports only when one is read, which halves the cost of a grading. */
    public MadeUpTerm reportingOnRequest() {
        onRequest = true;
        return this;
    }

    /** Due on 2 March 2026 at 23:59, at 10% a day. */
    public MadeUpTerm due() {
        fields = "\"due\": \"2026-03-02T23:59:00\", \"late\": {\"percentPerDay\": 10},";
        return this;
    }

    /** With these fields in the rubric, each followed by a comma. */
    public MadeUpTerm withFields(String json) {
        fields = json;
        return this;
    }

    /** Gives the next grading this roster. */
    public MadeUpTerm roster(String text) throws IOException {
        return with(
                "--roster",
                Files.writeString(Files.createTempFile(temp, "roster", ".csv"), text)
                        .toString());
    }

    /** Gives the next grading these options. */
    public MadeUpTerm with(String... words) {
        options.addAll(List.of(words));
        return this;
    }

    /** Grades a download of these files. */
    public MadeUpTerm grade(String... files) throws IOException {
        return only(List.of(), files);
    }

    public MadeUpTerm only(List<String> only, String... files) throws IOException {
        Tree tree = Tree.EMPTY;
        for (String file : files) {
            tree = tree.with(file, "");
        }
        return grade(only, tree);
    }

    public MadeUpTerm grade(List<String> only, Tree tree) throws IOException {
        return grade(admit(only, tree));
    }

    /** Grades what was taken in. */
    public MadeUpTerm grade(Term term) throws IOException {
        for (String id : term.record().ids()) {
            for (Attempts.Attempt attempt : term.attempts(id).toRun()) {
                if (term.evidence(attempt.handIn()).lacks(Stage.REQUIRED)) {
                    Samples.save(term, attempt.handIn(), examine(attempt.handIn()));
                }
            }
        }
        reportsBehind = onRequest;
        if (!onRequest) {
            results();
        }
        return this;
    }

    /** Takes in a download, and stops before any of it is graded. */
    public Term admit(List<String> only, Tree tree) throws IOException {
        return admit(only, tree.writeTo(temp.resolve("download" + downloads++)));
    }

    /** Takes in a folder or zip where it stands. */
    public Term admit(List<String> only, Path in) throws IOException {
        List<String> words = new ArrayList<>(options);
        options.clear();
        said.clear();
        if (!folder.started()) {
            Files.writeString(
                    rubric(),
                    Files.readString(Samples.RUBRIC)
                            .replace("\"sections\"", fields + "\"sections\"")
                            .replace("\"automatic\": false", "\"automatic\": true"));
            Tree.read(Path.of(Samples.fewPuzzles("public"))).writeTo(temp.resolve("public"));
            words.addAll(List.of("--assignment", rubric().toString(), "--hidden", Samples.fewPuzzles("hidden")));
        }
        return Options.admit(folder, Optional.of(in), only, words, said::add);
    }

    /** What the last grading said of its download. */
    public List<String> said() {
        return said;
    }

    public Path rubric() {
        return temp.resolve("rubric.json");
    }

    public ResultsFolder folder() {
        return folder;
    }

    /** Unlike a command, it does not look for copies. */
    public ClassResults results() throws IOException {
        return onRequest ? Reports.readOnly(folder).results() : new Reports(folder).open(ScoredClass::writeClassFiles);
    }

    public Result result(String id) throws IOException {
        return results().everyone().stream()
                .filter(result -> result.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** A file of the results folder. */
    public String read(String file) throws IOException {
        if (reportsBehind && !file.startsWith("up/")) {
            Reports.publish(folder);
            reportsBehind = false;
        }
        return Files.readString(folder.path().resolve(file));
    }

    public MadeUpTerm marks(String text) throws IOException {
        Files.writeString(folder.marksFile(), text);
        reportsBehind = onRequest;
        return this;
    }

    /** Exports into the results folder's {@code up}, with the real command. */
    public Cli export(String lms, String sheet, String... options) throws IOException {
        Path file = Files.writeString(temp.resolve("sheet.csv"), sheet);
        Stream<Object> words = Stream.of(
                "export",
                lms,
                folder.path(),
                lms.equals("moodle") ? "--worksheet" : "--gradebook",
                file,
                "--out",
                folder.path().resolve("up"));
        return Cli.run(Stream.concat(words, Stream.of(options)).toArray());
    }

    private Evidence examine(HandIn handIn) throws IOException {
        try (KeptFiles kept = new KeptFiles(folder.keptFiles(handIn))) {
            Unpacked unpacked = kept.submission(handIn.student()).unpack(Files.createTempDirectory(temp, "unpacked"));
            String names = unpacked.files().stream().map(HandedFile::name).collect(Collectors.joining());
            Samples sample = new Samples();
            Paperwork.read(unpacked, handIn.student(), false, file -> PdfText.of(""))
                    .notes()
                    .forEach(sample::note);
            for (HandedFile file : unpacked.files()) {
                String text = new String(Files.readAllBytes(file.content()), StandardCharsets.UTF_8);
                if (file.name().equals("essay.txt")) {
                    sample.essay(text);
                } else if (file.name().matches("(plain|broken|tier).*")) {
                    sample.source(file.name(), text);
                }
            }
            if (names.contains("broken")) {
                sample.cases("9x9", Samples.REPEAT).cases("unsolvable", Samples.REPEAT);
            } else if (names.contains("tier")) {
                sample.cases("9x9", Samples.CORRECT, Samples.REPEAT).cases("16x16", Samples.CORRECT);
            }
            return sample.evidence();
        }
    }
}
