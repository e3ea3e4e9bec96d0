package sudokulab.grader.store;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Grading;
import sudokulab.grader.model.HandIn;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Settings;
import sudokulab.grader.model.Student;

/**
 * The record of a term: all that was handed in and decided, and the class's settings. It is only ever added to, and every
 * grade follows from it, the evidence and the course. What is added stays in memory until {@link #commit}, so a command
 * can check its outcome first. Use it under the folder's lock.
 */
public final class TermRecord {
    private final Journal journal;
    private final Map<String, List<HandIn>> handIns = new TreeMap<>();
    private final Map<String, Decisions> decisions = new TreeMap<>();
    private final Map<String, String> pseudonyms = new HashMap<>();
    private final List<String> gradingTimes = new ArrayList<>();
    private final Set<String> touched = new HashSet<>();
    private Settings settings = Settings.DEFAULT;
    private Optional<CourseCopy> course = Optional.empty();
    private Rosters rosters = Rosters.NONE;
    private Grading grading = Grading.NONE;
    private int lastDecision;
    private Journal.Entry added = new Journal.Entry();

    /** For each submission that this command has added to, how many hand-ins it had before. */
    private final Map<String, Integer> committed = new HashMap<>();

    /** Reads a folder's record, which is empty if nothing was graded there. */
    public TermRecord(ResultsFolder folder) throws IOException {
        journal = new Journal(folder.journal());
        journal.read().forEach(this::take);
    }

    /** Has another process added to the record since it was read? It must then be read anew. */
    public boolean outdated() throws IOException {
        return journal.outdated();
    }

    /** The submissions that were decided on since the last call. */
    public Set<String> takeTouched() {
        Set<String> ids = Set.copyOf(touched);
        touched.clear();
        return ids;
    }

    public Settings settings() {
        return settings;
    }

    /** Empty before the first grading. */
    public Optional<CourseCopy> course() {
        return course;
    }

    public Rosters rosters() {
        return rosters;
    }

    /** How the last {@code grade} ran. */
    public Grading grading() {
        return grading;
    }

    /** When each {@code grade} ran, as {@link Instant} writes it. */
    public List<String> gradingTimes() {
        return Collections.unmodifiableList(gradingTimes);
    }

    /** The ids of all submissions, in order. */
    public Set<String> ids() {
        return Collections.unmodifiableSet(handIns.keySet());
    }

    /** The ids that have decisions but no hand-in. Only a folder of format 1 could lose a student so. */
    public List<String> idsWithoutHandIn() {
        return decisions.keySet().stream()
                .filter(id -> !id.equals(Decision.CLASS) && !handIns.containsKey(id))
                .toList();
    }

    /** Each id with what the downloads call it, or with an empty text where that is not known. */
    public Map<String, String> entries() {
        Map<String, String> entries = new TreeMap<>();
        idsWithoutHandIn().forEach(id -> entries.put(id, ""));
        ids().forEach(id -> entries.put(id, newest(id).entry()));
        return entries;
    }

    /** A submission's hand-ins, by their numbers. */
    public List<HandIn> handIns(String id) {
        return Collections.unmodifiableList(handIns.getOrDefault(id, List.of()));
    }

    /** The hand-in that was seen last. */
    public HandIn newest(String id) {
        return handIns(id).get(handIns(id).size() - 1);
    }

    /** Every submission's student in the order of the ids, as the newest hand-in tells it, or else one of these. */
    public List<Student> students(List<Student> newer) {
        Map<String, Student> students = new TreeMap<>();
        ids().forEach(id -> students.put(id, newest(id).student()));
        newer.forEach(student -> students.put(student.id(), student));
        return List.copyOf(students.values());
    }

    /** Has this submission a hand-in whose files have this fingerprint? */
    public boolean holds(String id, String files) {
        return handIns(id).stream().anyMatch(handIn -> handIn.files().equals(files));
    }

    /** How many of a submission's hand-ins were there before this command. */
    public int committedHandIns(String id) {
        return committed.getOrDefault(id, handIns(id).size());
    }

    public Decisions decisions(String id) {
        return decisions.getOrDefault(id, Decisions.NONE);
    }

    public int lastDecision() {
        return lastDecision;
    }

    /** A submission's name on the leaderboard. */
    public String pseudonym(String id) {
        return pseudonyms.getOrDefault(id, "");
    }

    public void set(Settings next) {
        added.settings = next.equals(settings) && course.isPresent() ? added.settings : Optional.of(next);
        settings = next;
    }

    public void set(CourseCopy next) {
        added.course = course.equals(Optional.of(next)) ? added.course : Optional.of(next);
        course = Optional.of(next);
    }

    public void set(Rosters next) {
        added.rosters = next.equals(rosters) ? added.rosters : Optional.of(next);
        rosters = next;
    }

    public void add(Grading next) {
        added.grading = Optional.of(next);
        grading = next;
    }

    /** Adds a hand-in, or what is newly known of one. A new submission gets a pseudonym. */
    public void add(HandIn handIn) {
        if (!pseudonyms.containsKey(handIn.id())) {
            name(handIn.id(), Pseudonyms.draw(pseudonyms.values()));
        }
        if (!handIns(handIn.id()).contains(handIn)) {
            added.handIns.add(handIn);
            committed.putIfAbsent(handIn.id(), handIns(handIn.id()).size());
            take(handIn);
        }
    }

    /** Adds a decision, unless it changes nothing. */
    public void decide(String id, Author author, int basis, List<Decision.Change> changes) {
        if (!changes.isEmpty()) {
            Decision decision = new Decision(lastDecision + 1, id, author, basis, List.copyOf(changes));
            added.decisions.add(decision);
            take(decision);
        }
    }

    /** Writes all that was added, whole or not at all. */
    public void commit() throws IOException {
        if (!added.addsNothing()) {
            added.when = Instant.now().toString();
            journal.append(added);
            added.grading.ifPresent(any -> gradingTimes.add(added.when));
            added = new Journal.Entry();
            committed.clear();
        }
    }

    /** Gives a submission its pseudonym. */
    void name(String id, String pseudonym) {
        pseudonyms.put(id, pseudonym);
        added.pseudonyms.put(id, pseudonym);
    }

    private void take(Journal.Entry entry) {
        settings = entry.settings.orElse(settings);
        course = entry.course.or(() -> course);
        rosters = entry.rosters.orElse(rosters);
        grading = entry.grading.orElse(grading);
        entry.grading.ifPresent(any -> gradingTimes.add(entry.when));
        pseudonyms.putAll(entry.pseudonyms);
        entry.handIns.forEach(this::take);
        entry.decisions.forEach(this::take);
    }

    private void take(HandIn handIn) {
        List<HandIn> own = handIns.computeIfAbsent(handIn.id(), id -> new ArrayList<>());
        if (handIn.number() > own.size()) {
            own.add(handIn);
        } else {
            own.set(handIn.number() - 1, handIn);
        }
    }

    private void take(Decision decision) {
        lastDecision = decision.number();
        if (!decision.changes().isEmpty()) {
            decisions.put(
                    decision.submission(), decisions(decision.submission()).and(decision));
            touched.add(decision.submission());
        }
    }
}
