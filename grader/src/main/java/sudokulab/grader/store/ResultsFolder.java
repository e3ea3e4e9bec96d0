package sudokulab.grader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.files.AtomicFiles;
import sudokulab.formats.files.Digest;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.PrivateFolders;
import sudokulab.formats.files.Traces;
import sudokulab.formats.text.Shell;
import sudokulab.grader.model.CaseRun;
import sudokulab.grader.model.HandIn;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/**
 * The output folder of {@code grade}, and the one class that knows its layout. {@code record} holds what cannot be made
 * again. {@code state} is a cache, and everything at the top follows from the two.
 */
public record ResultsFolder(Path path) {
    public static final String INDEX = "index.html";
    public static final String LEADERBOARD = "leaderboard.html";
    public static final String GRADEBOOK = "gradebook.csv";
    public static final String RESULTS = "results.json";
    public static final String STUDENTS = "students";
    public static final String FEEDBACK = "feedback";
    public static final String SIMILAR = "similar";

    /** The files and folders at the top that are written anew whenever a grade changes. */
    public static final List<String> REPORTS =
            List.of(INDEX, LEADERBOARD, GRADEBOOK, RESULTS, STUDENTS, FEEDBACK, SIMILAR);

    private static final String RECORD = "record";
    private static final String STATE = "state";
    private static final Pattern PLAIN_ID = Pattern.compile("[a-z0-9-]{1,40}");

    /** Has a grading begun here, in this stored format? */
    public boolean started() {
        return Files.isRegularFile(journal());
    }

    /** Refuses a place where grading would write over someone's files, or over the command's own {@code inputs}. */
    public void checkRoom(List<Path> inputs) throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadFile(path, "--out must be a folder, but this is a file.");
        }
        for (Path input : inputs) {
            if (Files.exists(path) && Files.exists(input) && Files.isSameFile(path, input)) {
                throw new BadFile(path, "--out must not be the folder of submissions, which is never written to.");
            }
        }
        for (String name : REPORTS) {
            Path own = path.resolve(name);
            if (Files.exists(own) && !(Files.isDirectory(own) && PathUtils.isEmptyDirectory(own)) && !started()) {
                checkRecordNotLost();
                throw new BadFile(own, "grading would write over this. Name a new folder as --out.");
            }
            for (Path input : inputs) {
                if (Files.exists(own)
                        && Files.exists(input)
                        && input.toRealPath().startsWith(own.toRealPath())) {
                    throw new BadFile(input, "grading would write over this. Move it out of " + path + " first.");
                }
            }
        }
    }

    /** Refuses a folder that was graded into, and whose record is gone. */
    public void checkRecordNotLost() throws BadFile {
        if (!started() && Files.isDirectory(state("evidence"))) {
            throw new BadFile(journal(), "missing. Every grade here rests on it: restore it from your backup.");
        }
    }

    /** Makes the folder, closed to the machine's other users. */
    public void create() throws IOException {
        PrivateFolders.create(path);
        PrivateFolders.create(path.resolve(RECORD));
        PrivateFolders.create(cache());
    }

    /** Where the folder was there before and is open to all, closes what the grader wrote in it as far as the record is. */
    public void closeToOthers() throws IOException {
        if (!path.getFileSystem().supportedFileAttributeViews().contains("posix")
                || !Files.getPosixFilePermissions(path).contains(PosixFilePermission.OTHERS_EXECUTE)) {
            return;
        }
        Set<PosixFilePermission> allowed = Files.getPosixFilePermissions(path.resolve(RECORD));
        for (Path own : Stream.concat(REPORTS.stream().map(path::resolve), Stream.of(marksFile(), overridesFile()))
                .toList()) {
            Set<PosixFilePermission> rights = Files.exists(own) && !Files.isSymbolicLink(own)
                    ? Files.getPosixFilePermissions(own)
                    : new HashSet<>();
            if (rights.retainAll(allowed) && Files.getOwner(own).equals(Files.getOwner(journal()))) {
                Files.setPosixFilePermissions(own, rights);
            }
        }
    }

    /** Takes away what {@link #create} made, if the first grading was refused. */
    public void removeIfUnused(boolean existed) throws IOException {
        if (!started() && !Files.exists(state("evidence")) && !Files.exists(backup())) {
            for (Path made : List.of(locks(), privatePuzzles())) {
                if (Files.exists(made)) {
                    PathUtils.deleteDirectory(made);
                }
            }
            for (Path made : List.of(path.resolve(RECORD), cache(), existed ? cache() : path)) {
                if (Files.isDirectory(made) && PathUtils.isEmptyDirectory(made)) {
                    Files.delete(made);
                }
            }
        }
    }

    /** A release that knows only format 1 reads this file first. It then refuses the folder, and writes over nothing. */
    public void refuseFormat1() throws IOException {
        Json.write(state("run.json"), Map.of("format", Journal.FORMAT));
    }

    /** The logs of every LMS that grades went to. */
    public List<Path> exportLogs() throws IOException {
        try (Stream<Path> files = Files.list(path.resolve(RECORD))) {
            return files.filter(file -> String.valueOf(file.getFileName()).startsWith("exported-"))
                    .toList();
        }
    }

    /** Can decisions be recorded here, and reports written? */
    public boolean writable() {
        return Stream.of(path, journal(), state(""), locks().resolve("record"))
                .filter(Files::exists)
                .allMatch(AtomicFiles::isWritable);
    }

    public Path marksFile() {
        return path.resolve(MarksFile.NAME);
    }

    public Path overridesFile() {
        return path.resolve(OverridesFile.NAME);
    }

    /** The zip that holds a hand-in's files. One that came from format 1 may have none. */
    public Path keptFiles(HandIn handIn) {
        return keptFiles(handIn.id()).resolve(Digest.of(handIn.files()).substring(0, 24) + ".zip");
    }

    /** The hidden puzzles that were made for this class, if its assignment has none of its own. */
    public Path privatePuzzles() {
        return path.resolve(RECORD).resolve("hidden");
    }

    /** The grades that last went to an LMS. */
    public Path exportLog(String lms) {
        return path.resolve(RECORD).resolve("exported-" + lms + ".json");
    }

    /** The list of earlier years that the class is compared with. */
    public Path archiveIndex() {
        return path.resolve(RECORD).resolve("archive.json");
    }

    /** The copies of those years' sources and essays. */
    public Path archive() {
        return path.resolve(RECORD).resolve("archive");
    }

    /** The possible copies that were last found. */
    public Path comparison() {
        return state("similar.json");
    }

    /** Who is marking what. */
    public Path markers() {
        return state("markers.json");
    }

    /** What was last written for one submission, so that its pages need not be made again. */
    public Path summary(String id) {
        return state("published").resolve(key(id) + ".json");
    }

    /** The folder of all that can be made again. */
    public Path cache() {
        return state("");
    }

    /** Where the stack traces of the grader's own failures are kept. */
    public Traces traces() {
        return Traces.in(state("traces"));
    }

    /** What is cached of a hand-in; empty if nothing is, or if it is damaged. It can be large, so hold few at a time. */
    public Optional<CachedEvidence> evidence(HandIn handIn) throws IOException {
        Path file = evidenceFile(handIn);
        try {
            return Files.exists(file)
                    ? Optional.of(Json.parse(file, TextFile.read(file, 256), CachedEvidence.class, Journal.FORMAT))
                    : Optional.empty();
        } catch (BadFile damaged) {
            return Optional.empty();
        }
    }

    public void save(HandIn handIn, CachedEvidence evidence) throws IOException {
        Json.write(evidenceFile(handIn), evidence);
    }

    /** Changes whenever a hand-in's evidence does, and is far cheaper than reading that. */
    public String evidenceStamp(HandIn handIn) throws IOException {
        return stamp(evidenceFile(handIn));
    }

    /** Changes whenever any evidence, or the list of possible copies, does. */
    public String evidenceStamp() throws IOException {
        return stamp(state("evidence")) + stamp(comparison());
    }

    /** Changes when a file is written; empty if there is none. */
    public static String stamp(Path file) throws IOException {
        if (!Files.exists(file)) {
            return "";
        }
        BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
        return facts.size() + " " + facts.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + facts.fileKey();
    }

    /** The shell command that runs one of a submission's cases again. */
    public String replayCommand(String id, CaseRun run) {
        String folder = path.toAbsolutePath().normalize().toString();
        List<String> words = new ArrayList<>(Shell.grader(Home.code()));
        words.addAll(List.of("replay", "--", folder, id, run.section() + "/" + run.name()));
        return Shell.command(words);
    }

    Path journal() {
        return path.resolve(RECORD).resolve("journal.jsonl");
    }

    Path locks() {
        return path.resolve(RECORD).resolve("locks");
    }

    /** Where a folder of format 1 is kept as it was. */
    Path backup() {
        return path.resolve("backup-format-1");
    }

    Path keptFiles(String id) {
        return path.resolve(RECORD).resolve("hand-ins").resolve(key(id));
    }

    Path evidenceFile(HandIn handIn) {
        return state("evidence").resolve(key(handIn.id()) + "-" + handIn.number() + ".json");
    }

    Path state(String name) {
        return path.resolve(STATE).resolve(name);
    }

    /** A file name for an id that is alike on every system and in every locale, so that the folder can be moved. */
    static String key(String id) {
        return PLAIN_ID.matcher(id).matches() ? "id-" + id : Digest.of(id).substring(0, 24);
    }
}
