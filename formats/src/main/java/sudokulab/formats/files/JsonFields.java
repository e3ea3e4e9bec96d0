package sudokulab.formats.files;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.text.Words;
import sudokulab.kit.BadFile;

/** A JSON object that a person wrote. Every complaint names the file and the field. */
public final class JsonFields {
    /** It takes no text for a number, and no number for a text. */
    private static final ObjectMapper VALUES = JsonMapper.builder()
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> EnumSet.allOf(CoercionInputShape.class)
                            .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)))
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING, DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .build();

    private final Path file;
    private final String prefix;
    private final JsonNode node;
    private final Set<String> asked = new LinkedHashSet<>();

    JsonFields(Path file, String prefix, JsonNode node) {
        this.file = file;
        this.prefix = prefix;
        this.node = node;
    }

    /** Is the field given? Asking also makes it a known field. */
    public boolean has(String field) {
        asked.add(field);
        return node.hasNonNull(field);
    }

    /** The names of all fields, for an object that is used as a map. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        node.fieldNames().forEachRemaining(names::add);
        return names;
    }

    public String text(String field) throws BadFile {
        return value(field, String.class, text -> !text.isBlank(), "be some text in quotes")
                .strip();
    }

    public Optional<String> optionalText(String field) throws BadFile {
        return has(field) ? Optional.of(text(field)) : Optional.empty();
    }

    /** One of an enum's constants, as its {@code toString} spells it; nothing when the field is left out. */
    public <E extends Enum<E>> Optional<E> choice(String field, Class<E> type) throws BadFile {
        String rule = "be one of " + Arrays.toString(type.getEnumConstants());
        return has(field) ? Optional.of(value(field, type, any -> true, rule)) : Optional.empty();
    }

    public double number(String field, double min, double max) throws BadFile {
        String rule = "be a number from " + Words.number(min) + " to " + Words.number(max) + ", without quotes";
        return value(field, Double.class, number -> number >= min && number <= max, rule);
    }

    public int wholeNumber(String field, int min, int max) throws BadFile {
        double value = number(field, min, max);
        if (value != Math.rint(value)) {
            throw wrong(field, "must be a whole number, but is " + value);
        }
        return (int) value;
    }

    /** A switch, which is off when it is left out. */
    public boolean flag(String field) throws BadFile {
        return has(field) && value(field, Boolean.class, any -> true, "be true or false, without quotes");
    }

    /** A list of texts, which is empty when it is left out. */
    public List<String> texts(String field) throws BadFile {
        return has(field)
                ? List.of(value(field, String[].class, any -> true, "be a list of texts in quotes"))
                : List.of();
    }

    /** Lists of counting numbers: {@code [[1, 2], [3]]}, or {@code [1, 2]} for one. None when it is left out. */
    public List<List<Integer>> numberLists(String field) throws BadFile {
        if (!has(field)) {
            return List.of();
        }
        String rule = "list whole numbers from 1, without quotes";
        Predicate<int[]> counting = list -> IntStream.of(list).min().orElse(0) >= 1;
        int[][] lists = list(field).path(0).isArray()
                ? value(field, int[][].class, all -> Stream.of(all).allMatch(counting), rule)
                : new int[][] {value(field, int[].class, counting, rule)};
        return Stream.of(lists)
                .map(list -> IntStream.of(list).distinct().sorted().boxed().toList())
                .toList();
    }

    /** Is the field given as an object in { }? */
    public boolean isObject(String field) {
        return has(field) && node.get(field).isObject();
    }

    public JsonFields object(String field) throws BadFile {
        return child(field, required(field));
    }

    public List<JsonFields> objects(String field) throws BadFile {
        List<JsonFields> objects = new ArrayList<>();
        for (JsonNode item : list(field)) {
            objects.add(child(field + "[" + objects.size() + "]", item));
        }
        return objects;
    }

    /** Refuses any field that nobody asked for: a misspelt one would otherwise be ignored. */
    public void finish() throws BadFile {
        for (String name : names()) {
            if (!asked.contains(name)) {
                throw wrong(name, "is not a known field; known here: " + String.join(", ", asked));
            }
        }
    }

    /** A complaint about one field, such as "must be ...". */
    public BadFile wrong(String field, String complaint) {
        return new BadFile(file, "\"" + prefix + field + "\" " + complaint + ".");
    }

    /** @param rule follows "must" in the complaint about a value that is not of this type, or not valid */
    private <T> T value(String field, Class<T> type, Predicate<T> valid, String rule) throws BadFile {
        JsonNode value = required(field);
        try {
            T read = VALUES.treeToValue(value, type);
            if (read != null && valid.test(read)) {
                return read;
            }
        } catch (JsonProcessingException otherType) {
            // The rule says more to a person than Jackson's message does.
        }
        throw wrong(field, "must " + rule + ", but is " + value);
    }

    private JsonFields child(String field, JsonNode value) throws BadFile {
        if (!value.isObject()) {
            throw wrong(field, "must be an object in { }, but is " + value);
        }
        return new JsonFields(file, prefix + field + ".", value);
    }

    private JsonNode list(String field) throws BadFile {
        JsonNode value = required(field);
        if (!value.isArray()) {
            throw wrong(field, "must be a list in [ ], but is " + value);
        }
        return value;
    }

    private JsonNode required(String field) throws BadFile {
        if (!has(field)) {
            throw wrong(field, "is missing; the fields given are " + String.join(", ", names()));
        }
        return node.get(field);
    }
}
