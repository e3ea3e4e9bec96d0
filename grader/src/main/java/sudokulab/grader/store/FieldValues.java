package sudokulab.grader.store;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Stream;
import sudokulab.formats.assignment.Criterion;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.text.Printable;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Input;
import sudokulab.grader.model.LineComment;
import sudokulab.grader.model.Mark;
import sudokulab.grader.model.Ruling;

/** Checks the text of a submission's {@link Fields}, wherever it was typed, and turns it into a mark and a ruling. */
public record FieldValues(Rubric rubric) {
    /** All that is decided about one submission. */
    public record Decided(Mark mark, Ruling ruling) {}

    /** Reads values of which none is empty. */
    public Decided parse(Map<String, String> values) throws BadValue {
        for (Map.Entry<String, String> value : values.entrySet()) {
            if (Fields.isCopy(value.getKey())) {
                oneOf(values, value.getKey(), List.of(Fields.CONFIRMED, Fields.DISMISSED));
            }
        }
        return new Decided(mark(values), ruling(values));
    }

    /** A value in its one standard spelling, so that 17,50 is no change from 17.5. One that is not valid stays as it is. */
    public String spelling(String field, String text) {
        if (text.isEmpty()) {
            return text;
        }
        Optional<Section.Marked> section = Fields.section(rubric, field);
        OptionalDouble number = Cells.number(text);
        if (field.startsWith(Fields.ADJUSTMENT) && number.isPresent()) {
            return number.getAsDouble() == 0 ? "" : Words.number(number.getAsDouble());
        } else if (number.isPresent()
                && (field.equals(Fields.SCORE) || section.map(Fields::points).equals(Optional.of(field)))) {
            return Words.number(number.getAsDouble());
        } else if (field.equals(Fields.NEAR_MISS)) {
            return share(text) < 0 || share(text) > 1 ? text : Words.number(share(text) * 100) + "%";
        }
        return Fields.isLine(field)
                ? text.replaceAll("\\s*\\R\\s*", " ")
                : section.stream()
                        .flatMap(marked -> marked.criteria().stream()
                                .filter(one -> Fields.level(marked, one).equals(field)))
                        .flatMap(criterion -> criterion.level(text).stream())
                        .map(Criterion.Level::name)
                        .findFirst()
                        .orElse(text);
    }

    /** The fields that change how a program is run. A list has one item a line. */
    public static Ruling.HowToRun howToRun(Map<String, String> values) {
        return new Ruling.HowToRun(
                Optional.ofNullable(values.get(Fields.MAIN_CLASS)),
                Stream.of(Input.values())
                        .filter(way -> way.toString().equals(values.get(Fields.INPUT)))
                        .findFirst(),
                Optional.ofNullable(values.get(Fields.PUZZLE_PATH)),
                values.getOrDefault(Fields.ARGUMENTS, "").lines().toList(),
                values.getOrDefault(Fields.TYPED, "").lines().toList(),
                values.getOrDefault(Fields.EXCLUDE, "").lines().toList());
    }

    /** A field's number, with a decimal dot or comma; empty if the field is. */
    public static OptionalDouble number(Map<String, String> values, String field, double least, double most)
            throws BadValue {
        String text = values.getOrDefault(field, "");
        OptionalDouble points = Cells.number(text);
        if (!text.isEmpty() && (points.isEmpty() || points.getAsDouble() < least || points.getAsDouble() > most)) {
            throw refusal(field, "a number from " + Words.number(least) + " to " + Words.number(most), text);
        }
        return points;
    }

    /** A text for a message. */
    public static String quote(String text) {
        return "\"" + Printable.line(text, 60) + "\"";
    }

    private Mark mark(Map<String, String> values) throws BadValue {
        if (rubric.essay().isEmpty() && values.containsKey(Fields.ESSAY)) {
            throw new BadValue(Fields.ESSAY, "an essay mark, but this assignment has no essay. Use \"adjustment\".");
        }
        Map<String, Double> points = new TreeMap<>();
        Map<String, Map<String, String>> levels = new TreeMap<>();
        for (Section.Marked section : rubric.markedSections()) {
            number(values, Fields.points(section), 0, section.points())
                    .ifPresent(given -> points.put(section.id(), given));
            levels.put(section.id(), levels(section, values));
        }
        Map<String, Mark.Adjustment> members = new TreeMap<>();
        for (String member : values.keySet().stream()
                .flatMap(field -> Fields.member(field).stream())
                .toList()) {
            members.put(
                    member,
                    adjustment(values, Fields.own(Fields.ADJUSTMENT, member), Fields.own(Fields.REASON, member)));
        }
        List<LineComment> comments = values.entrySet().stream()
                .flatMap(value -> Fields.lineComment(value.getKey(), value.getValue()).stream())
                .toList();
        String share = values.getOrDefault(Fields.NEAR_MISS, "");
        if (!share.isEmpty() && (share(share) < 0 || share(share) > 1)) {
            throw refusal(Fields.NEAR_MISS, "a share from 0% to 100%", share);
        }
        return new Mark(
                points,
                levels,
                values.getOrDefault(Fields.COMMENT, ""),
                comments,
                adjustment(values, Fields.ADJUSTMENT, Fields.REASON),
                members,
                share.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(share(share)),
                values.getOrDefault(Fields.NEAR_MISS_REASON, ""));
    }

    private Ruling ruling(Map<String, String> values) throws BadValue {
        OptionalDouble score = number(values, Fields.SCORE, 0, rubric.programPoints());
        String reason = values.getOrDefault(Fields.SCORE_REASON, "");
        if (score.isPresent() && reason.isEmpty()) {
            throw new BadValue(Fields.SCORE_REASON, "a score needs a reason, which the student will read.");
        }
        oneOf(
                values,
                Fields.INPUT,
                Stream.of(Input.values()).map(Input::toString).toList());
        oneOf(values, Fields.LANGUAGE, List.of(Fields.ACCEPTED));
        return new Ruling(howToRun(values), score, reason, values.containsKey(Fields.LANGUAGE));
    }

    private Mark.Adjustment adjustment(Map<String, String> values, String field, String reasonField) throws BadValue {
        double most = rubric.sections().stream().mapToDouble(Section::points).sum();
        double adjustment = number(values, field, -most, most).orElse(0);
        String reason = values.getOrDefault(reasonField, "");
        if (adjustment != 0 && reason.isEmpty()) {
            throw new BadValue(reasonField, "an adjustment needs a reason, which the student will read.");
        } else if (adjustment != 0 && reason.matches("\\d{1,2}")) {
            throw new BadValue(
                    reasonField,
                    "the reason is only the number " + reason
                            + ". Did a decimal comma split the adjustment? Write it with a dot, and the reason in words.");
        }
        return new Mark.Adjustment(adjustment, reason);
    }

    private static Map<String, String> levels(Section.Marked section, Map<String, String> values) throws BadValue {
        Map<String, String> picked = new TreeMap<>();
        for (Criterion criterion : section.criteria()) {
            String field = Fields.level(section, criterion);
            String name = values.getOrDefault(field, "");
            if (!name.isEmpty()) {
                List<String> names =
                        criterion.levels().stream().map(Criterion.Level::name).toList();
                Criterion.Level level = criterion
                        .level(name)
                        .orElseThrow(() -> refusal(field, "one of the levels " + String.join(", ", names), name));
                picked.put(criterion.name(), level.name());
            }
        }
        return picked;
    }

    private static void oneOf(Map<String, String> values, String field, List<String> names) throws BadValue {
        String text = values.get(field);
        if (text != null && !names.contains(text)) {
            throw refusal(field, (names.size() > 1 ? "one of " : "") + String.join(", ", names), text);
        }
    }

    /** Negative for a text that is no share. */
    private static double share(String text) {
        return Cells.number(text.replaceFirst("%$", "")).orElse(-1) / (text.endsWith("%") ? 100 : 1);
    }

    private static BadValue refusal(String field, String wanted, String text) {
        return new BadValue(field, quote(field) + " must be " + wanted + ", not " + quote(text) + ".");
    }
}
