package sudokulab.grader.grading.term;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Home;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Digest;
import sudokulab.formats.text.Shell;
import sudokulab.formats.text.Words;
import sudokulab.grader.grading.run.Plan;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Settings;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.grader.store.CachedEvidence.Tools;
import sudokulab.grader.store.CourseCopy;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.Format1;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.OverridesFile;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Revision;
import sudokulab.grader.store.TermRecord;
import sudokulab.kit.BadFile;

/**
 * Converts a results folder of stored format 1, once. Its decisions are taken to be about the hand-ins that it holds. The
 * record is written last, so a conversion that is interrupted is simply made again.
 */
public final class Conversion {
    private final ResultsFolder folder;
    private final Format1 old;
    private final TermRecord record;

    /** Keeps those of a converted class's files that its old downloads still hold. */
    public interface FileKeeper {
        void keep(Format1 old, TermRecord record) throws IOException;
    }

    private Conversion(ResultsFolder folder, Format1 old) throws IOException {
        this.folder = folder;
        this.old = old;
        this.record = new TermRecord(folder);
    }

    /**
     * Converts the folder if it is of format 1. Use it under the folder's lock.
     *
     * @param named the folder as the user calls it
     * @return what to tell the user; nothing if there was nothing to convert
     */
    public static List<String> run(ResultsFolder folder, Path named, FileKeeper files) throws IOException {
        Optional<Format1> old = Format1.in(folder);
        return old.isPresent() ? new Conversion(folder, old.get()).convert(named, files) : List.of();
    }

    private List<String> convert(Path named, FileKeeper files) throws IOException {
        Format1.Run run = old.run();
        record.set(settings(run));
        record.set(old.rosters());
        record.add(new Grading(run.isolation(), run.speedFactor(), run.shards(), true, List.of()));
        Course course = course(run);
        record.set(course.copy());
        old.copyPseudonyms(record);
        for (Student student : run.roster()) {
            addHandIns(student);
        }
        addHistory(course.rubric());
        Term term = new Term(folder, record, course);
        for (Student student : run.roster()) {
            addChoices(term, student);
        }

        // Format 1 did not charge work of unknown time, and its grades stay.
        List<String> uncharged = term.takeAsOnTime(record.ids());
        old.backUp();
        for (Student student : run.roster()) {
            saveEvidence(term, student);
        }
        files.keep(old, record);
        record.commit();
        folder.refuseFormat1();
        return advice(term, named, uncharged);
    }

    /** What is kept as the old release had it, although that may be wrong, and the command that puts it right. */
    private List<String> advice(Term term, Path named, List<String> uncharged) {
        BinaryOperator<String> grade = (option, value) -> "\n  "
                + Shell.command(Stream.of("sudokulab", "grade", "--out", named.toString(), option, value)
                        .filter(word -> !word.isEmpty())
                        .toList());
        List<String> lines = new ArrayList<>(List.of(
                "Converted " + named + " to stored format 2. Its old state is kept there, in backup-format-1.",
                "Its verdicts are still those of the old release, which gave 0 to some correct programs. To have every"
                        + " program judged again, run" + grade.apply("--afresh", "")));
        List<String> lost = record.ids().stream()
                .filter(id ->
                        !Files.exists(folder.keptFiles(term.attempts(id).base().handIn())))
                .toList();
        if (!lost.isEmpty()) {
            lines.add("The files of " + Words.list(lost, 5)
                    + " were not found. First grade the download that holds them.");
        }
        record.rosters()
                .sheet()
                .filter(sheet -> sheet.lms().equals("moodle"))
                .ifPresent(sheet ->
                        lines.add("Its roster is as the old release read it, which missed Moodle's overrides, and"
                                + " extensions in some languages. To read it again, which can raise grades, run"
                                + grade.apply("--roster", sheet.file())));
        if (!uncharged.isEmpty()) {
            lines.add(
                    "Nothing gives the time of " + Words.list(uncharged, 5) + ", so lateness is still not charged. For"
                            + " one that was late, run" + grade.apply("--submitted", "ID=YYYY-MM-DD hh:mm"));
        }
        return lines;
    }

    /** An installation that has been replaced took its bundled assignment with it, so the new one's serves. */
    private static Settings settings(Format1.Run run) {
        Path rubric = Path.of(run.rubricFile());
        BinaryOperator<String> unlessOwn =
                (puzzles, own) -> Path.of(puzzles).equals(rubric.resolveSibling(own)) ? "" : moved(puzzles, "testdata");
        return new Settings(
                moved(run.rubricFile(), "assignments"),
                unlessOwn.apply(run.hiddenData(), "hidden"),
                unlessOwn.apply(run.publicData(), "public"),
                run.strict(),
                "",
                Settings.DEFAULT.isolation());
    }

    private static String moved(String path, String top) {
        Matcher inside = Pattern.compile(".*[/\\\\](" + top + "[/\\\\].*)").matcher(path);
        return Home.find()
                .filter(home -> inside.matches() && !Files.exists(Path.of(path)))
                .map(home -> home.folder().resolve(inside.group(1).replace('\\', '/')))
                .filter(Files::exists)
                .map(Path::toString)
                .orElse(path);
    }

    /** The evidence stays good for the course as it is now only if that is seen to have the same puzzles and limits. */
    private Course course(Format1.Run run) throws IOException {
        Course former = Course.of(new CourseCopy(old.rubric(), Course.FORMER_STANDARD), folder);
        try {
            Course now = Course.read(record.settings(), folder);
            Course.Contents files = now.contents().orElseThrow();
            Plan plan = files.plan();
            String hidden = Plan.fingerprint(plan.graded());
            Map<String, String> tests = new TreeMap<>(files.code().hiddenTests());
            boolean same = run.hiddenDigest().equals(tests.isEmpty() ? hidden : Digest.of(hidden, tests.toString()))
                    && run.publicDigest().equals(Plan.fingerprint(plan.publicData()))
                    && new Plan(former.rubric(), plan.graded(), plan.publicData(), run.strict())
                            .fingerprint()
                            .equals(plan.fingerprint());
            return same ? now : former;
        } catch (BadFile | NoSuchFileException outOfReach) {
            return former;
        }
    }

    /** Format 1 stored a student with the roster's time. Only two systems' downloads had a time of their own. */
    private void addHandIns(Student student) throws IOException {
        boolean ownTime = List.of("blackboard", "brightspace").contains(student.lms());
        boolean late = student.late() && student.lms().equals("canvas");
        for (Format1.Attempt attempt : old.attempts(student).all()) {
            String time = attempt.submitted();
            record.add(new HandIn(
                    new Student(student.id(), student.name(), student.lms(), late, ownTime ? time : ""),
                    old.run().entries().getOrDefault(student.id(), ""),
                    record.handIns(student.id()).size() + 1,
                    attempt.files(),
                    ownTime || time.isEmpty() ? List.of() : List.of(time),
                    Instant.now().toString(),
                    Optional.empty()));
        }
    }

    private void addHistory(Rubric rubric) throws IOException {
        Map<String, List<Revision>> history = old.history();
        Set<String> ids = new TreeSet<>(history.keySet());
        ids.addAll(record.ids());
        ids.addAll(old.run().entries().keySet());
        MarksFile marks = marks(rubric, ids);
        if (history.isEmpty() && old.run().hiddenDigest().isEmpty()) {
            // The first release kept no history, and its evidence was gathered under the overrides as they stand.
            OverridesFile overrides = new OverridesFile(folder.overridesFile(), rubric, ids::contains);
            for (String id : ids) {
                List<Revision.Change> changes = overrides.values(id).entrySet().stream()
                        .filter(value -> !value.getValue().isEmpty())
                        .map(value -> new Revision.Change(value.getKey(), "", value.getValue()))
                        .toList();
                history.put(id, List.of(new Revision(1, Author.editorOf(folder.overridesFile()), changes)));
            }
        }
        for (Map.Entry<String, List<Revision>> own : history.entrySet()) {
            String id = own.getKey();
            Function<Revision.Change, Decision.About> about = id.equals(Decision.CLASS)
                    ? aboutLevel(old.levels())
                    : about(id, rubric, marks.row(id).map(MarksFile.Row::labels));
            for (Revision revision : own.getValue()) {
                Decisions before = record.decisions(id);
                List<Decision.Change> changes = revision.changes().stream()
                        .map(change ->
                                before.replacing(change.field(), change.after()).about(about.apply(change)))
                        .toList();
                record.decide(id, revision.author(), Decision.NO_BASIS, changes);
            }
        }
    }

    /** Only the versions in its rows are needed here. Its marks are taken in later, as an edit by hand would be. */
    private MarksFile marks(Rubric rubric, Set<String> ids) throws IOException {
        Set<String> rows = new TreeSet<>(ids);
        old.run().roster().stream()
                .filter(Student::team)
                .flatMap(team -> team.members().stream())
                .forEach(member -> rows.add(Person.memberKey(member.id())));
        return new MarksFile(folder.marksFile(), rubric, rows);
    }

    /** A change of a level's points that no longer counts is about the points that it changed. */
    private static Function<Revision.Change, Decision.About> aboutLevel(Map<String, Format1.Level> levels) {
        return change -> {
            String inRubric = Optional.ofNullable(levels.get(change.field()))
                    .filter(level -> Words.number(level.points()).equals(change.after())
                            && !change.before().isEmpty())
                    .map(level -> Words.number(level.inRubric()))
                    .orElse(change.before());
            return new Decision.About(0, inRubric, "");
        };
    }

    /** Marks that format 1 knew to be for another essay, or for other code, stay so. */
    private Function<Revision.Change, Decision.About> about(String id, Rubric rubric, Optional<MarksFile.Labels> row)
            throws IOException {
        Optional<Student> student =
                old.run().roster().stream().filter(one -> one.id().equals(id)).findFirst();
        int base = student.isPresent() ? old.attempts(student.get()).base() : -1;
        Evidence evidence = base < 0
                ? Evidence.NONE
                : old.evidence(id, old.attempts(student.orElseThrow()), base)
                        .map(Format1.Gathered::evidence)
                        .orElse(Evidence.NONE);
        return change -> {
            Subject subject = Subject.of(rubric, change.field());
            boolean onCode = subject == Subject.CODE || change.field().equals(Fields.NEAR_MISS);
            String marked = row.map(labels ->
                            subject == Subject.ESSAY ? labels.essayVersion() : onCode ? labels.codeVersion() : "")
                    .orElse("");
            return marked.isEmpty() || marked.equalsIgnoreCase((onCode ? Subject.CODE : subject).version(evidence))
                    ? new Decision.About(
                            base + 1, subject.version(evidence), LineComments.quote(change.field(), evidence))
                    : new Decision.About(0, marked, "");
        };
    }

    /** In format 1 the attempt that was graded last counted, and a submission could have its own JDK and isolation. */
    private void addChoices(Term term, Student student) throws IOException {
        String id = student.id();
        Map<String, String> choices = new TreeMap<>();
        int base = old.attempts(student).base() + 1;
        if (term.attempts(id).base().number() != base) {
            choices.put(Fields.ATTEMPT, String.valueOf(base));
        }
        Format1.Host host = old.host(id);
        if (!host.javaHome().equals(old.run().javaHome()) && Files.isDirectory(Path.of(host.javaHome()))) {
            choices.put(Fields.JDK, host.javaHome());
        }
        if (!host.isolation().equals(old.run().isolation())) {
            choices.put(Fields.ISOLATION, host.isolation());
        }
        Author author = Author.now("grade", "As it was graded before the folder was converted.");
        new Deciding(term, id)
                .setUnchecked(
                        choices,
                        author,
                        new Basis(Decision.NO_BASIS, record.handIns(id).size()));
    }

    private void saveEvidence(Term term, Student student) throws IOException {
        Format1.Attempts attempts = old.attempts(student);
        String isolation = old.host(student.id()).isolation();
        Instant overridden = record.decisions(student.id())
                .lastAuthor(Fields.HOW_TO_RUN)
                .filter(any -> !old.run().hiddenDigest().isEmpty())
                .map(author -> Instant.parse(author.when()))
                .orElse(Instant.MIN);
        for (HandIn handIn : record.handIns(student.id())) {
            Optional<Format1.Gathered> gathered = old.evidence(student.id(), attempts, handIn.number() - 1);
            if (gathered.isPresent()) {
                Format1.Gathered found = gathered.get();
                boolean holds = found.current() && !overridden.isAfter(found.written());
                Tools tools = new Tools("", isolation, found.jdk());
                folder.save(
                        handIn, new CachedEvidence(holds ? term.key(handIn) : "", tools, found.evidence(), List.of()));
            }
        }
    }
}
