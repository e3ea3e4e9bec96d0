package sudokulab.grader.store;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.files.Json;
import sudokulab.formats.files.JsonFields;
import sudokulab.formats.text.Words;
import sudokulab.grader.model.Input;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/**
 * overrides.json: a view of the record that people may edit. A change rewrites only its own field, so the comments and
 * the layout around it stay.
 */
public final class OverridesFile {
    public static final String NAME = "overrides.json";

    private static final String EMPTY = "{\n  \"format\": " + Json.FORMAT + ",\n  \"submissions\": {\n  }\n}\n";
    private static final String SUBMISSIONS = "submissions";
    private static final String VERSION = "version";

    /** Each field's name in the file. */
    private static final Map<String, String> NAMES = Map.of(
            Fields.SCORE, "score",
            Fields.SCORE_REASON, "reason",
            Fields.LANGUAGE, "acceptLanguage",
            Fields.ATTEMPT, "attempt",
            Fields.MAIN_CLASS, "mainClass",
            Fields.INPUT, "input",
            Fields.PUZZLE_PATH, "puzzlePath",
            Fields.ARGUMENTS, "arguments",
            Fields.TYPED, "typed",
            Fields.EXCLUDE, "exclude");

    /** The {@link Fields} that the file holds. */
    public static final List<String> FIELDS = NAMES.keySet().stream().sorted().toList();

    private final Path file;
    private final FileCopy onDisk;
    private final boolean found;
    private final Map<String, Map<String, String>> entries = new TreeMap<>();
    private OptionalInt version = OptionalInt.empty();
    private JsonText json;
    private String saved;

    /** Reads and checks the file, if there is one. An unknown id is refused, since it is most likely mistyped. */
    public OverridesFile(Path file, Rubric rubric, Predicate<String> known) throws IOException {
        this.file = file;
        onDisk = new FileCopy(file);
        found = Files.exists(file);
        json = new JsonText(found ? TextFile.read(file, 64) : EMPTY);
        saved = json.text();
        JsonFields root = Json.fields(file, json.text());
        if (root.has(VERSION)) {
            version = OptionalInt.of(root.wholeNumber(VERSION, 0, Integer.MAX_VALUE));
        }
        JsonFields submissions = root.object(SUBMISSIONS);
        root.finish();
        for (String id : submissions.names()) {
            if (!known.test(id)) {
                throw submissions.wrong(id, "is not the id of a submission in this class");
            }
            entries.put(id, read(submissions.object(id), rubric));
        }
    }

    /** Was there a file? If not, nothing was taken out of it either. */
    public boolean found() {
        return found;
    }

    /** The number of the record's last decision when the file was written; empty if someone wrote it from scratch. */
    public OptionalInt version() {
        return version;
    }

    /** A submission's value for each of {@link #FIELDS}, most of them empty. */
    public Map<String, String> values(String id) {
        Map<String, String> values = new LinkedHashMap<>();
        FIELDS.forEach(
                field -> values.put(field, entries.getOrDefault(id, Map.of()).getOrDefault(field, "")));
        return values;
    }

    /** Makes a submission's entry show these values, and tells whether it showed others. */
    public boolean show(String id, Map<String, String> values) throws IOException {
        Map<String, String> shown = values(id);
        List<String> differing = FIELDS.stream()
                .filter(field -> !values.getOrDefault(field, "").equals(shown.get(field)))
                .toList();
        if (differing.isEmpty()) {
            return false;
        } else if (!json.has(List.of(SUBMISSIONS), id)) {
            json = json.with(List.of(SUBMISSIONS), id, "{ }", "\n    ");
        }
        for (String field : differing) {
            String name = NAMES.getOrDefault(field, "");
            String value = values.getOrDefault(field, "");
            List<String> entry = List.of(SUBMISSIONS, id);
            json = value.isEmpty() ? json.without(entry, name) : json.with(entry, name, json(field, value), " ");
        }
        if (FIELDS.stream().noneMatch(values::containsKey)) {
            json = json.without(List.of(SUBMISSIONS), id);
        }
        entries.put(id, values);

        return true;
    }

    /** Takes out an entry, with whatever was written inside it. */
    public void remove(String id) throws IOException {
        entries.remove(id);
        json = json.without(List.of(SUBMISSIONS), id);
    }

    public void setVersion(int lastDecision) throws IOException {
        json = json.with(List.of(), VERSION, String.valueOf(lastDecision), "\n  ");
        version = OptionalInt.of(lastDecision);
    }

    /** Has someone else written the file since it was read or saved? */
    public boolean outdated() throws IOException {
        return onDisk.outdated();
    }

    /** Writes the file, if anything in it has changed. */
    public void save() throws IOException {
        if (!json.text().equals(saved)) {
            onDisk.replace(json.text());
            saved = json.text();
        }
    }

    public BadFile fault(String id, String cause) {
        return new BadFile(file, "in the entry of " + FieldValues.quote(id) + ", " + cause);
    }

    private static Map<String, String> read(JsonFields entry, Rubric rubric) throws BadFile {
        Map<String, String> values = new HashMap<>();
        for (String field : FIELDS) {
            String name = NAMES.getOrDefault(field, "");
            if (entry.has(name)) {
                values.put(
                        field,
                        switch (field) {
                            case Fields.SCORE -> Words.number(entry.number(name, 0, rubric.programPoints()));
                            case Fields.ATTEMPT -> String.valueOf(entry.wholeNumber(name, 1, 9999));
                            case Fields.LANGUAGE -> entry.flag(name) ? Fields.ACCEPTED : "";
                            case Fields.INPUT ->
                                entry.choice(name, Input.class).orElseThrow().toString();
                            case Fields.ARGUMENTS, Fields.TYPED, Fields.EXCLUDE -> lines(entry.texts(name));
                            default -> entry.optionalText(name).orElse("");
                        });
            }
        }
        entry.finish();
        if (values.containsKey(Fields.SCORE)
                && values.getOrDefault(Fields.SCORE_REASON, "").isEmpty()) {
            throw entry.wrong("reason", "is missing; a score needs one, and the student will read it");
        }
        return values;
    }

    /** A last line that is empty, which means "press Enter", needs its line break to count as a line. */
    private static String lines(List<String> items) {
        return String.join("\n", items)
                + (!items.isEmpty() && items.get(items.size() - 1).isEmpty() ? "\n" : "");
    }

    private static String json(String field, String value) {
        return switch (field) {
            case Fields.SCORE, Fields.ATTEMPT -> value;
            case Fields.LANGUAGE -> "true";
            case Fields.ARGUMENTS, Fields.TYPED, Fields.EXCLUDE ->
                value.lines()
                        .map(line -> TextNode.valueOf(line).toString())
                        .collect(Collectors.joining(", ", "[", "]"));
            default -> TextNode.valueOf(value).toString();
        };
    }
}
