package sudokulab.grader.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Criterion;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Decision;

/**
 * The points of levels as they were changed in {@code review}: decisions on the whole class. The rubric's own file may
 * serve other classes, so it is left alone. A change lapses once the rubric gives that level other points.
 *
 * @param original the rubric as its file has it
 */
public record LevelPoints(Rubric original, Decisions decided) {
    /** One level of the rubric as its file has it. */
    private record Place(Section.Marked section, Criterion criterion, Criterion.Level level) {
        String field() {
            return LevelPoints.field(section, criterion, level.name());
        }

        boolean best() {
            return level.equals(criterion.best());
        }
    }

    /** The name of a level's points among the decisions for the whole class. */
    public static String field(Section.Marked section, Criterion criterion, String level) {
        return "points for " + Fields.level(section, criterion) + ": " + level;
    }

    /** The rubric with the changed points. */
    public Rubric rubric() {
        return original.withSections(original.sections().stream()
                .map(section -> section instanceof Section.Marked marked ? changed(marked) : section)
                .toList());
    }

    /** The points that count of each level that can be changed. A best level stays, so that the total does. */
    public Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        places().filter(place -> !place.best())
                .forEach(place -> values.put(place.field(), Words.number(points(place))));
        return values;
    }

    /** Checks typed points, by {@link #field}, and gives the changes that they make. */
    public List<Decision.Change> changes(Map<String, String> typed) throws BadValue {
        List<Decision.Change> changes = new ArrayList<>();
        for (Place place : places().toList()) {
            double best = place.criterion.best().points();
            OptionalDouble points = FieldValues.number(typed, place.field(), place.best() ? best : 0, best);
            if (points.isPresent() && points.getAsDouble() != points(place)) {
                changes.add(decided.replacing(place.field(), Words.number(points.getAsDouble()))
                        .about(new Decision.About(0, Words.number(place.level.points()), "")));
            }
        }
        return changes;
    }

    /** The changes to the points of the levels that a submission with these values has. */
    public List<Revision> revisionsFor(Map<String, String> values) {
        List<String> fields = places().filter(
                        place -> place.level.name().equals(values.get(Fields.level(place.section, place.criterion))))
                .map(Place::field)
                .toList();
        return decided.all().stream()
                .map(decision -> new Revision(
                        0,
                        decision.author(),
                        decision.changes().stream()
                                .filter(change -> fields.contains(change.field()))
                                .map(change -> new Revision.Change(change.field(), before(change), change.value()))
                                .filter(change -> !change.before().isEmpty())
                                .toList()))
                .filter(revision -> !revision.changes().isEmpty())
                .toList();
    }

    private String before(Decision.Change change) {
        return decided.before(change)
                .filter(earlier -> earlier.change().about().equals(change.about()))
                .map(Decisions.Value::text)
                .orElse(change.about().version());
    }

    private Stream<Place> places() {
        return original.markedSections().stream()
                .flatMap(section -> section.criteria().stream()
                        .flatMap(criterion ->
                                criterion.levels().stream().map(level -> new Place(section, criterion, level))));
    }

    private Section changed(Section.Marked section) {
        return section.withCriteria(section.criteria().stream()
                .map(criterion -> new Criterion(
                        criterion.name(),
                        criterion.levels().stream()
                                .map(level -> new Criterion.Level(
                                        level.name(),
                                        points(new Place(section, criterion, level)),
                                        level.description()))
                                .toList()))
                .toList());
    }

    private double points(Place place) {
        return decided.standing().stream()
                .filter(value -> value.field().equals(place.field()))
                .filter(value -> value.change().about().version().equals(Words.number(place.level.points())))
                .map(value -> Double.parseDouble(value.text()))
                .filter(points -> points <= place.criterion.best().points() && !place.best())
                .findFirst()
                .orElse(place.level.points());
    }
}
