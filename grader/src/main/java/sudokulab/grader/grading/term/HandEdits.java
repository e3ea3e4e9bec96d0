package sudokulab.grader.grading.term;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.text.Names;
import sudokulab.grader.grading.score.Scorer;
import sudokulab.grader.model.Author;
import sudokulab.grader.model.Basis;
import sudokulab.grader.model.Evidence;
import sudokulab.grader.model.Person;
import sudokulab.grader.model.Student;
import sudokulab.grader.store.BadValue;
import sudokulab.grader.store.Decisions;
import sudokulab.grader.store.FieldValues;
import sudokulab.grader.store.Fields;
import sudokulab.grader.store.MarksFile;
import sudokulab.grader.store.OverridesFile;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.grader.store.TermRecord;

/**
 * marks.csv and overrides.json, as views of the record. What someone has changed in them since they were written is
 * taken in as decisions. Nothing else in them counts, so a missing row, column or file loses nothing.
 */
public final class HandEdits {
    private final Term term;
    private final TermRecord record;
    private final Map<String, List<Place>> places = new LinkedHashMap<>();
    private final MarksFile marks;
    private final OverridesFile overrides;
    private final Author marksEditor;
    private final Author overridesEditor;
    private final Map<String, String> names = new HashMap<>();

    /** A row of marks.csv: a submission's own, or that of one of its members. */
    private record Place(String id, Optional<Person> member) {
        String row() {
            return member.map(person -> Person.memberKey(person.id())).orElse(id);
        }

        /** The field in the record that a column of this row stands for. */
        String field(String column) {
            return member.map(person -> Fields.own(column, person.id())).orElse(column);
        }

        Map<String, String> columns(Map<String, String> values) {
            return member.isEmpty()
                    ? values
                    : Stream.of(Fields.ADJUSTMENT, Fields.REASON)
                            .collect(Collectors.toMap(
                                    column -> column, column -> values.getOrDefault(field(column), "")));
        }
    }

    /** Reads and checks both files. */
    public HandEdits(Term term) throws IOException {
        this.term = term;
        this.record = term.record();
        Set<String> inTeams = term.teamMembers();
        record.ids().forEach(id -> places.put(id, placesOf(id, term.student(id), inTeams)));
        record.idsWithoutHandIn().forEach(id -> places.put(id, placesOf(id, Student.withId(id), inTeams)));
        ResultsFolder folder = term.folder();
        List<String> rows =
                places.values().stream().flatMap(List::stream).map(Place::row).toList();
        marks = new MarksFile(folder.marksFile(), term.rubric(), rows);
        overrides = new OverridesFile(folder.overridesFile(), term.rubric(), places::containsKey);
        marksEditor = Author.editorOf(folder.marksFile());
        overridesEditor = Author.editorOf(folder.overridesFile());
    }

    /** Adds to the record what was changed in the files. It refuses them at the first value that is not valid. */
    public void takeIn() throws IOException {
        int before = record.lastDecision();
        for (String id : places.keySet()) {
            // Whoever edited the files has not seen a hand-in that this very command brings.
            int attempt = Math.min(term.basis(id).attempt(), Math.max(1, record.committedHandIns(id)));
            for (Place place : places.getOrDefault(id, List.of())) {
                Optional<MarksFile.Row> row = marks.row(place.row());
                if (row.isPresent()) {
                    takeIn(
                            place,
                            row.get(),
                            row.get().basis().orElse(new Basis(before, forOtherEssay(id, row.get()) ? 0 : attempt)));
                }
            }
            if (overrides.found()) {
                Basis basis = new Basis(overrides.version().orElse(before), attempt);
                Deciding deciding = new Deciding(term, id);
                try {
                    deciding.take(deciding.edit(overrides.values(id), overridesEditor, basis), overridesEditor, basis);
                } catch (BadValue refused) {
                    throw overrides.fault(id, refused.complaint());
                }
            }
        }
    }

    /** Makes the files show what the record holds of one submission, until {@link #save} writes them. */
    public void show(String id, MarksFile.Labels labels) throws IOException {
        Decisions decisions = term.decisions(id);
        Basis now = term.basis(id);
        for (Place place : places.getOrDefault(id, List.of())) {
            MarksFile.Row row = marks.requireRow(place.row());
            row.show(place.member()
                    .map(member ->
                            new MarksFile.Labels((member.name() + " (in " + labels.name() + ")").strip(), "", "", ""))
                    .orElse(labels));
            // A row that only its own editor has changed keeps its version, so that they can go on editing it.
            boolean current = row.basis()
                    .filter(basis -> basis.attempt() == now.attempt() && basis.decisions() <= now.decisions())
                    .filter(basis -> !decisions.newerThan(
                            decisions.knownTo(marksEditor, basis.decisions()),
                            field -> marks.holds(field) || Fields.member(field).isPresent()))
                    .isPresent();
            if (row.show(place.columns(decisions.values())) || !current) {
                row.show(now);
            }
        }
        int version = overrides.version().orElse(-1);
        if (overrides.show(id, decisions.values())
                || version < 0
                || version > now.decisions()
                || decisions.newerThan(decisions.knownTo(overridesEditor, version), OverridesFile.FIELDS::contains)) {
            overrides.setVersion(now.decisions());
        }
    }

    /** Takes a submission, and these people's own rows, out of both files. */
    public void remove(String id, Set<String> people) throws IOException {
        places.getOrDefault(id, List.of()).forEach(place -> marks.remove(place.row()));
        people.forEach(person -> marks.remove(Person.memberKey(person)));
        overrides.remove(id);
        save();
    }

    /** Writes the files, where anything in them has changed. */
    public void save() throws IOException {
        overrides.save();
        marks.save();
    }

    /** Has anyone else written one of the files since they were read or saved? */
    public boolean outdated() throws IOException {
        return marks.outdated() || overrides.outdated();
    }

    /** A member has a row while they are in the team, and for as long as the record has a decision on them. */
    private List<Place> placesOf(String id, Student student, Set<String> inTeams) {
        Map<String, Person> members = new LinkedHashMap<>();
        (student.team() ? student.members() : List.<Person>of()).forEach(member -> members.put(member.id(), member));
        term.decisions(id).values().keySet().stream()
                .flatMap(field -> Fields.member(field).stream())
                .filter(member -> !inTeams.contains(member))
                .forEach(member -> members.putIfAbsent(member, Person.named(member, List.of(), "")));
        return Stream.concat(
                        Stream.of(Optional.<Person>empty()),
                        members.values().stream().map(Optional::of))
                .map(member -> new Place(id, member))
                .toList();
    }

    private void takeIn(Place place, MarksFile.Row row, Basis basis) throws IOException {
        Decisions known = term.decisions(place.id()).knownTo(marksEditor, basis.decisions());
        Map<String, String> shown = place.columns(known.values());
        for (String column : shown.keySet().stream().filter(marks::holds).toList()) {
            marks.requireColumnOf(column);
        }
        Map<String, String> typed = new LinkedHashMap<>();
        for (Map.Entry<String, String> cell : row.values(shown.keySet()).entrySet()) {
            if (place.member().isEmpty() || shown.containsKey(cell.getKey())) {
                typed.put(place.field(cell.getKey()), cell.getValue());
            } else if (!cell.getValue().isEmpty()) {
                throw row.fault(
                        "a member's own row takes only an adjustment and its reason. Move the rest to the team's row.");
            }
        }
        Deciding deciding = new Deciding(term, place.id());
        Edit edit = deciding.edit(typed, marksEditor, basis);
        if (place.member().isEmpty() && !edit.all().isEmpty()) {
            checkName(place.id(), row);
        }
        try {
            deciding.take(edit, marksEditor, basis);
        } catch (BadValue refused) {
            throw row.fault(refused.complaint());
        }
        boolean emptied = row.essayVersionEmptied() || row.codeVersionEmptied();
        if (emptied
                && place.member().isEmpty()
                && basis.attempt() > 0
                && basis.attempt() == term.basis(place.id()).attempt()) {
            deciding.confirm(
                    Grade.of(term, place.id()).outdated().stream()
                            .filter(value -> known.all().contains(value.decision()) && !Fields.isCopy(value.field()))
                            .filter(value -> Subject.of(term.rubric(), value.field()) == Subject.ESSAY
                                    ? row.essayVersionEmptied()
                                    : row.codeVersionEmptied())
                            .toList(),
                    marksEditor);
        }
    }

    /** A row without a version of its own may still say that its mark is for an earlier essay. */
    private boolean forOtherEssay(String id, MarksFile.Row row) throws IOException {
        String marked = row.labels().essayVersion();
        if (row.basis().isPresent()
                || !marked.matches("v\\p{XDigit}{10}")
                || !record.ids().contains(id)) {
            return false;
        }
        String now = Subject.ESSAY.version(term.evidence(id));
        return !now.isEmpty() && !now.equals(marked);
    }

    /** Names and marks that were pasted in another order would give each student another's mark. */
    private void checkName(String id, MarksFile.Row row) throws IOException {
        String written = row.labels().name();
        if (written.isEmpty()
                || !record.ids().contains(id)
                || Names.key(written).equals(Names.key(name(id)))) {
            return;
        }
        for (String other : record.ids()) {
            if (Names.key(written).equals(Names.key(name(other)))
                    || (Names.agree(written, name(other)) && !Names.agree(written, name(id)))) {
                throw row.fault("the name " + FieldValues.quote(written) + " is that of " + FieldValues.quote(other)
                        + ", but the row's id is " + FieldValues.quote(id)
                        + ". Were names and marks pasted in another order?");
            }
        }
    }

    private String name(String id) throws IOException {
        if (!names.containsKey(id)) {
            Student student = term.student(id);
            Evidence evidence = student.knownName().isEmpty() ? term.evidence(id) : Evidence.NONE;
            names.put(id, Scorer.name(student, evidence));
        }
        return names.getOrDefault(id, id);
    }
}
