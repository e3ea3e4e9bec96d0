package sudokulab.grader.store;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sudokulab.formats.assignment.RubricFile;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.PrivateFolders;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.OldNotes;
import sudokulab.grader.model.Omittable;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/**
 * Reads a results folder of stored format 1, which kept everything under {@code state}. No other code knows that layout.
 * The folder is converted once, and its old state is then moved into a backup.
 */
public final class Format1 {
    private static final ObjectMapper TREES = new ObjectMapper();

    private final ResultsFolder folder;
    private final Run run;
    private Path state;

    /** state/run.json. The first release wrote no digests, entries or warnings. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Run(
            String submissions,
            String rubricFile,
            String hiddenData,
            String publicData,
            String javaHome,
            String isolation,
            boolean strict,
            double speedFactor,
            int shards,
            List<Student> roster,
            @Omittable String hiddenDigest,
            @Omittable String publicDigest,
            @Omittable Map<String, String> entries) {}

    /** The download that one submission came from, and what ran it. */
    public record Host(int format, String submissions, String javaHome, String isolation) {}

    /** A submission's attempts, numbered from 0. {@code current} was graded last; the other two count. */
    public record Attempts(int format, List<Attempt> all, int current, int base, int tiers) {}

    /** One set of files, and the fingerprint of the puzzles that it ran on. */
    public record Attempt(String files, String submitted, String plan) {}

    /**
     * The evidence of one attempt.
     *
     * @param current false if the puzzles or limits were changed after it was gathered
     */
    public record Gathered(Evidence evidence, int jdk, boolean current, Instant written) {}

    /** A level's points in the rubric, and as they were changed. */
    public record Level(double inRubric, double points) {}

    private record History(int format, String id, List<Revision> revisions) {}

    private record Levels(int format, Map<String, Level> levels) {}

    private record Names(int format, Map<String, String> names) {}

    private Format1(ResultsFolder folder, Path state) throws IOException {
        this.folder = folder;
        this.state = state;
        this.run = Json.read(state.resolve("run.json"), Run.class);
    }

    /** The folder's old state, if it has one that is not converted yet. An interrupted conversion left it in the backup. */
    public static Optional<Format1> in(ResultsFolder folder) throws IOException {
        for (Path state :
                folder.started() ? List.<Path>of() : List.of(folder.backup().resolve("state"), folder.cache())) {
            if (Files.isRegularFile(state.resolve("run.json")) && !isFormat2(state.resolve("run.json"))) {
                return Optional.of(new Format1(folder, state));
            }
        }
        return Optional.empty();
    }

    public Run run() {
        return run;
    }

    public String rubric() throws IOException {
        return TextFile.read(state.resolve(RubricFile.NAME), 1);
    }

    public Rosters rosters() throws IOException {
        return read("roster.json", Rosters.class).orElse(Rosters.NONE);
    }

    public Host host(String id) throws IOException {
        return read("runs/" + ResultsFolder.key(id) + ".json", Host.class)
                .orElse(new Host(Json.FORMAT, run.submissions(), run.javaHome(), run.isolation()));
    }

    /** The first release did not tell attempts apart, so its one attempt has no fingerprint. */
    public Attempts attempts(Student student) throws IOException {
        return read("attempts/" + ResultsFolder.key(student.id()) + "/attempts.json", Attempts.class)
                .orElse(new Attempts(Json.FORMAT, List.of(new Attempt("", student.submitted(), "")), 0, 0, 0));
    }

    public Optional<Gathered> evidence(String id, Attempts attempts, int index) throws IOException {
        String name = ResultsFolder.key(id);
        boolean alone = index == attempts.current() && index == attempts.base() && index == attempts.tiers();
        String plan = attempts.all().get(index).plan();
        boolean current = plan.isEmpty() || plan.equals(TextFile.read(state.resolve("plan.txt"), 1));
        List<String> places = alone
                ? List.of("evidence/" + name, "outdated/" + name)
                : List.of("attempts/" + name + "/" + (index + 1));
        for (String place : places) {
            if (Files.isRegularFile(state.resolve(place + ".json"))) {
                return gathered(state.resolve(place + ".json"), alone ? place.startsWith("evidence") : current);
            }
        }
        return Optional.empty();
    }

    /** By id, every revision. The first release kept none. */
    public Map<String, List<Revision>> history() throws IOException {
        Map<String, List<Revision>> all = new TreeMap<>();
        try (Stream<Path> files =
                Files.isDirectory(state.resolve("history")) ? Files.list(state.resolve("history")) : Stream.empty()) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                History history = Json.read(file, History.class);
                all.put(history.id(), history.revisions());
            }
        }
        return all;
    }

    public Map<String, Level> levels() throws IOException {
        return read("levels.json", Levels.class).map(Levels::levels).orElse(Map.of());
    }

    /** Gives the record each submission's name on the leaderboard. */
    public void copyPseudonyms(TermRecord record) throws IOException {
        Map<String, String> names =
                read("pseudonyms.json", Names.class).map(Names::names).orElse(Map.of());
        run.roster().stream()
                .filter(student -> names.containsKey(student.id()))
                .forEach(student -> record.name(student.id(), names.getOrDefault(student.id(), "")));
    }

    /** Moves the old state into the backup, and copies what keeps its form to its new place. It can be done twice. */
    public void backUp() throws IOException {
        Path backup = PrivateFolders.create(folder.backup());
        if (!state.startsWith(backup)) {
            for (String name :
                    List.of(MarksFile.NAME, OverridesFile.NAME, ResultsFolder.RESULTS, ResultsFolder.GRADEBOOK)) {
                copy(folder.path().resolve(name), backup.resolve(name));
            }
            state = AtomicFiles.move(state, backup.resolve("state"), StandardCopyOption.ATOMIC_MOVE);
        }
        folder.create();
        copy(state.resolve("markers.json"), folder.markers());
        try (Stream<Path> files = Files.walk(state)) {
            for (Path file : files.toList()) {
                String name = state.relativize(file).toString();
                if (name.matches("exported-.*|archive(\\.json|[/\\\\].*)")) {
                    copy(file, folder.archiveIndex().resolveSibling(name));
                }
            }
        }
    }

    private static boolean isFormat2(Path run) throws IOException {
        return TextFile.read(run, 64).equals(Json.text(Map.of("format", Journal.FORMAT)));
    }

    private static void copy(Path from, Path to) throws IOException {
        if (Files.isRegularFile(from)) {
            AtomicFiles.write(to, Files.readAllBytes(from));
        }
    }

    private <T> Optional<T> read(String name, Class<T> type) throws IOException {
        return Files.exists(state.resolve(name)) ? Optional.of(Json.read(state.resolve(name), type)) : Optional.empty();
    }

    /** Damaged evidence is only a lost cache. */
    private static Optional<Gathered> gathered(Path file, boolean current) throws IOException {
        try {
            if (!(TREES.readTree(Files.readAllBytes(file)) instanceof ObjectNode old)) {
                return Optional.empty();
            }
            int jdk = old.path("jdk").asInt();
            old.remove(List.of("format", "fingerprint", "jdk", "searched"));
            old.putArray("missing");
            Evidence read = Json.parse(file, "{\"format\": 1, \"evidence\": " + old + "}", WithFormat.class).evidence;
            return Optional.of(new Gathered(
                    typed(read), jdk, current, Files.getLastModifiedTime(file).toInstant()));
        } catch (JsonProcessingException | BadFile damaged) {
            return Optional.empty();
        }
    }

    /** Notes said which stages were still to come, and held their subjects only in their messages. */
    private static Evidence typed(Evidence old) {
        Evidence evidence = old.withNotes(old.notes().stream()
                .filter(note -> Stream.of(Stage.values()).noneMatch(stage -> stage.pendingIn(List.of(note))))
                .map(OldNotes::withSubject)
                .toList());
        for (Stage stage : Stream.of(Stage.values())
                .filter(one -> one.pendingIn(old.notes()))
                .toList()) {
            evidence = evidence.lacking(stage);
        }
        Optional<Evidence> setAside = old.accepted().map(Format1::typed);
        return setAside.isPresent()
                ? evidence.with(old.language().orElseThrow().withholding(setAside.get()))
                : evidence;
    }

    private record WithFormat(int format, Evidence evidence) {}
}
