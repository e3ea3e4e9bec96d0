package sudokulab.grader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import sudokulab.formats.files.Json;
import sudokulab.grader.model.Decision;
import sudokulab.grader.model.Roster;
import sudokulab.grader.model.Rosters;

/** Removes people from a results folder. It is the one thing that takes anything out of the record. Use it under the lock. */
public record Forgetting(ResultsFolder folder) {
    /**
     * Removes a submission, or a person who has none. The record comes last, so after an interruption the same command
     * finishes the job. The reports must be written again afterwards.
     *
     * @param people the ids of the roster's rows that go with it
     */
    public void one(String id, Set<String> people) throws IOException {
        Journal journal = new Journal(folder.journal());
        List<Journal.Entry> entries = journal.read();
        TermRecord record = new TermRecord(folder);
        List<Path> traces = new ArrayList<>(List.of(
                folder.keptFiles(id),
                folder.locks().resolve(ResultsFolder.key(id)),
                folder.backup(),
                folder.comparison(),
                folder.state("published"),
                folder.state("traces")));
        record.handIns(id).forEach(handIn -> traces.add(folder.evidenceFile(handIn)));
        ResultsFolder.REPORTS.forEach(name -> traces.add(folder.path().resolve(name)));
        if (Files.exists(folder.markers()) && Files.readString(folder.markers()).contains(Json.line(id))) {
            traces.add(folder.markers());
        }
        // A write that was killed leaves its draft behind.
        try (Stream<Path> files = Files.walk(folder.path(), 3)) {
            files.filter(file -> String.valueOf(file.getFileName()).matches("\\.\\p{XDigit}+\\.part"))
                    .forEach(traces::add);
        }
        delete(traces);

        Rosters rosters = without(record.rosters(), id, people);
        Set<String> gone = new HashSet<>(Set.of(Fields.copy(id)));
        people.forEach(person ->
                gone.addAll(List.of(Fields.own(Fields.ADJUSTMENT, person), Fields.own(Fields.REASON, person))));
        for (Journal.Entry entry : entries) {
            entry.rosters = entry.rosters.map(earlier -> rosters);
            entry.pseudonyms.remove(id);
            entry.handIns.removeIf(handIn -> handIn.id().equals(id));
            entry.decisions.replaceAll(decision -> without(decision, id, gone));
        }
        journal.replace(entries);
    }

    /** Removes all that the grader wrote, and gives the names of the other files that are left. */
    public List<String> all() throws IOException {
        List<Path> traces =
                new ArrayList<>(List.of(folder.marksFile(), folder.overridesFile(), folder.backup(), folder.cache()));
        ResultsFolder.REPORTS.forEach(name -> traces.add(folder.path().resolve(name)));
        traces.add(folder.keptFiles("").resolveSibling(""));
        traces.add(folder.journal().resolveSibling(""));
        delete(traces);
        try (Stream<Path> left = Files.list(folder.path())) {
            return left.map(file -> String.valueOf(file.getFileName())).sorted().toList();
        }
    }

    /** A decision that is emptied keeps its number, since forms and files refer to the numbers. */
    private static Decision without(Decision decision, String id, Set<String> fields) {
        List<Decision.Change> kept = decision.changes().stream()
                .filter(change -> !decision.submission().equals(id) && !fields.contains(change.field()))
                .toList();
        return kept.isEmpty()
                ? new Decision(
                        decision.number(), Decision.CLASS, decision.author().because(""), 0, kept)
                : new Decision(decision.number(), decision.submission(), decision.author(), decision.basis(), kept);
    }

    private static Rosters without(Rosters rosters, String id, Set<String> people) {
        Rosters rest = rosters.with(rosters.answers().without(id));
        for (Roster roster : rosters.all()) {
            rest = rest.with(roster.with(roster.people().stream()
                    .filter(person -> !people.contains(person.id()))
                    .toList()));
        }
        return rest;
    }

    private static void delete(List<Path> paths) throws IOException {
        for (Path path : paths) {
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                PathUtils.delete(path, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
        }
    }
}
