package sudokulab.grader.grading.term;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Digest;
import sudokulab.grader.grading.roster.Enrolment;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Mark;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Stage;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.CachedEvidence;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.LevelPoints;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.Revision;
import sudokulab.grader.store.TermRecord;

/**
 * A class at one moment: its record, joined with the course and the rosters. It answers who is in the class, which
 * hand-ins count, and what evidence there is of them. Use it under the folder's lock.
 */
public final class Term {
    private static final int MOST_EVIDENCE_HELD = 8;

    private final ResultsFolder folder;
    private final TermRecord record;
    private final Course course;
    private final Map<String, Student> students = new LinkedHashMap<>();
    private final Map<String, Attempts> attempts = new HashMap<>();

    /** Each submission with the time that the rosters give for it. */
    private final Map<String, Student> listed = new HashMap<>();

    private final Map<List<Object>, Optional<CachedEvidence>> lastRead = new ConcurrentHashMap<>();

    private Enrolment enrolment;
    private Rubric rubric;

    public Term(ResultsFolder folder, TermRecord record, Course course) {
        this.folder = folder;
        this.record = record;
        this.course = course;
        this.rubric = levels().rubric();
        this.enrolment = enrol();
    }

    /** Reads a folder's record, and its course as it is now. */
    public static Term read(ResultsFolder folder) throws IOException {
        TermRecord record = new TermRecord(folder);
        return new Term(folder, record, Course.now(record, folder));
    }

    public ResultsFolder folder() {
        return folder;
    }

    public TermRecord record() {
        return record;
    }

    public Course course() {
        return course;
    }

    /** The course's rubric, with the points of levels that were changed in {@code review}. */
    public Rubric rubric() {
        return rubric;
    }

    public LevelPoints levels() {
        return new LevelPoints(course.rubric(), record.decisions(Decision.CLASS));
    }

    /** Who is absent, and what in the rosters does not fit. */
    public Enrolment enrolment() {
        return enrolment;
    }

    /** Every submission by its id, with its members and the time of the attempt that counts. */
    public List<Student> students() {
        return List.copyOf(students.values());
    }

    /** The ids of everyone who shares a submission with others. */
    public Set<String> teamMembers() {
        return students.values().stream()
                .filter(Student::team)
                .flatMap(team -> team.members().stream())
                .map(Person::id)
                .collect(Collectors.toSet());
    }

    public Student student(String id) {
        return Objects.requireNonNull(students.get(id), id);
    }

    public Attempts attempts(String id) {
        return Objects.requireNonNull(attempts.get(id), id);
    }

    public Decisions decisions(String id) {
        return record.decisions(id);
    }

    /** What someone has before them who looks at this submission now. */
    public Basis basis(String id) {
        return new Basis(
                record.lastDecision(),
                attempts.containsKey(id) ? attempts(id).base().number() : 0);
    }

    /** A submission's own revisions and the changes to the points of its levels, the newest first. */
    public List<Revision> history(String id) {
        List<Revision> history = new ArrayList<>(decisions(id).revisions());
        for (Revision level : levels().revisionsFor(decisions(id).values())) {
            Instant when = Instant.parse(level.author().when());
            history.add(
                    (int) history.stream()
                            .takeWhile(
                                    own -> !Instant.parse(own.author().when()).isAfter(when))
                            .count(),
                    level);
        }
        Collections.reverse(history);
        return history;
    }

    /** A fingerprint of all that decides the points of a hand-in's evidence. */
    public String key(HandIn handIn) {
        Map<String, String> values = decisions(handIn.id()).values();
        List<String> parts = new ArrayList<>(List.of(
                course.copy().standard(), handIn.files(), handIn.student().name()));
        Stream.concat(Fields.HOW_TO_RUN.stream(), Stream.of(Fields.JDK, Fields.ISOLATION))
                .forEach(field -> parts.add(values.getOrDefault(field, "")));
        return Digest.of(parts.toArray());
    }

    /** A hand-in's evidence. Of what was gathered under another key, only the essay and the name still hold. */
    public Evidence evidence(HandIn handIn) throws IOException {
        return cached(handIn)
                .map(cached ->
                        cached.key().equals(key(handIn)) || cached.evidence().lacks(Stage.PAPERWORK)
                                ? cached.evidence()
                                : cached.evidence().paperwork())
                .orElse(Evidence.NONE);
    }

    /** The evidence of the attempt that counts. */
    public Evidence evidence(String id) throws IOException {
        return evidence(attempts(id).base().handIn());
    }

    /** What is cached of a hand-in, under whatever key. One grade asks for it many times, so the last few are kept. */
    Optional<CachedEvidence> cached(HandIn handIn) throws IOException {
        List<Object> version = List.of(handIn.id(), handIn.number(), folder.evidenceStamp(handIn));
        Optional<CachedEvidence> found = lastRead.get(version);
        if (found == null) {
            found = folder.evidence(handIn);
            if (lastRead.size() >= MOST_EVIDENCE_HELD) {
                lastRead.clear();
            }
            lastRead.put(version, found);
        }
        return found;
    }

    /** Would a near miss earn this submission points? Its grade then waits for the search. */
    public boolean nearMissCounts(String id) {
        return rubric.nearMiss() > 0 || decisions(id).values().containsKey(Fields.NEAR_MISS);
    }

    /** Records that those of these submissions which wait for a time were on time, and gives their ids. */
    public List<String> takeAsOnTime(Collection<String> ids) {
        List<String> waiting = ids.stream()
                .filter(id -> student(id).questions().contains(UnknownTime.QUESTION))
                .toList();
        waiting.forEach(id -> record.add(attempts(id).base().handIn().saidOnTime()));
        update();
        return waiting;
    }

    /** Works out again what decisions can change: the points of levels, and which attempts count. */
    public void update() {
        rubric = levels().rubric();
        enrolment = enrol();
    }

    /** Where the commit that earns more counts, chooses again after new evidence or a new mark. */
    public void update(String id) {
        if (attempts.containsKey(id) && attempts(id).rivals().size() > 1) {
            attempts.put(id, choose(Objects.requireNonNull(listed.get(id))));
            students.put(id, student(id).handedInAt(attempts(id).base().time()));
        }
    }

    /** What a decision on this field is about, when it is made on an attempt with this evidence. */
    Decision.About about(String id, int attempt, String field, Evidence evidence) {
        Subject subject = Subject.of(rubric, field);
        return new Decision.About(
                subject == Subject.CHOICE ? record.handIns(id).size() : attempt,
                subject.version(evidence),
                LineComments.quote(field, evidence));
    }

    private Attempts choose(Student student) {
        Map<String, String> values = decisions(student.id()).values();
        int chosen = NumberUtils.toInt(values.get(Fields.ATTEMPT));
        List<HandIn> handIns = record.handIns(student.id());
        if (record.newest(student.id()).git().isEmpty()) {
            return Attempts.of(rubric, handIns, student, chosen);
        }
        Mark mark = Grade.usable(rubric, values, new ArrayList<>()).mark();
        List<Instant> gradings =
                record.gradingTimes().stream().map(Instant::parse).toList();
        return new CommitChoice(rubric, handIns, student, gradings).attempts(chosen, attempt -> {
            try {
                return Worth.of(rubric, student.handedInAt(attempt.time()), evidence(attempt.handIn()), mark);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        });
    }

    /** The student of the attempt that counts, with the question of its time if that is open. */
    private Student counting(Student enrolled) {
        Attempts own = attempts(enrolled.id());
        HandIn base = own.base().handIn();
        if (own.base().time().isEmpty()) {
            boolean ask =
                    !record.rosters().answers().lmsChargesLate() && new UnknownTime(rubric, enrolled).mustAsk(own);
            return base.student().asking(ask ? List.of(UnknownTime.QUESTION) : List.of());
        }
        boolean timedByRosters =
                base.equals(record.newest(base.id())) && base.git().isEmpty();
        return timedByRosters
                ? base.student()
                : base.student().handedInAt(own.base().time());
    }

    /** A roster may give a second deadline, which decides the attempt, whose time the roster's questions rest on. */
    private Enrolment enrol() {
        List<Student> newest = record.students(List.of());
        Enrolment first = Enrolment.of(record.rosters(), rubric, newest);
        for (Student student : first.students()) {
            listed.put(student.id(), student);
            attempts.put(student.id(), choose(student));
        }
        List<Student> counting = first.students().stream().map(this::counting).toList();
        Enrolment joined = counting.equals(newest) ? first : Enrolment.of(record.rosters(), rubric, counting);
        for (Student student : joined.students()) {
            // The rosters fill in the time of the newest files, which may not be those that count.
            Attempts.Attempt base = attempts(student.id()).base();
            boolean asJoined = student.submitted().isEmpty()
                    || !base.handIn().student().submitted().isEmpty();
            students.put(student.id(), asJoined ? student : student.handedInAt(base.time()));
        }
        return joined;
    }
}
