package sudokulab.grader.grading.tasks;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.Section;
import sudokulab.formats.assignment.Starter;
import sudokulab.formats.text.Words;
import sudokulab.kit.BadFile;
import sudokulab.kit.TextFile;

/** Turns a rubric into one that grades the tasks too. Full marks, comments and layout stay as they are. */
public final class TaskRubric {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private TaskRubric() {}

    /** Where a value stands in the text. For an object, it is its closing brace. */
    private record Span(int start, int end) {}

    /**
     * Moves up to half of the first section's points to the plainest solver's tasks, and makes each tier need the tasks
     * of a solver that is meant for its size. A rubric that counts tasks already is returned as it is.
     */
    public static String withTasks(Assignment model) throws IOException {
        String text = TextFile.read(model.rubricFile(), 1);
        if (model.rubric().countsTasks()) {
            return text;
        }
        Lab lab = Lab.of(model.starter());
        if (lab.tasks().isEmpty()) {
            throw new BadFile(
                    model.folder(), "--tasks needs the starter's " + Starter.TASK_LIST + ", and it is missing.");
        }
        Map<String, Span> spans = spans(text);
        Map<Span, String> edits =
                new TreeMap<>(Comparator.comparingInt(Span::start).reversed());
        List<Section> sections = model.rubric().sections();
        for (Section.Puzzles section : model.rubric().puzzleSections()) {
            String pointer = "/sections/" + sections.indexOf(section);
            List<List<Integer>> routes = routes(lab, section.size());
            if (section.equals(model.rubric().puzzleSections().get(0))) {
                List<Integer> required = routes.isEmpty() ? List.of(1) : routes.get(0);
                double half = section.points() / 2 / required.size();
                double each = half < 1 ? Math.floor(half * 100) / 100 : Math.floor(half);
                edits.put(spans.get(pointer + "/points"), Words.number(section.points() - each * required.size()));
                edits.put(spans.get(pointer), "},\n    " + taskSection(required, each));
            } else if (section.extraCredit() && !routes.isEmpty()) {
                String points = Words.number(section.points());
                edits.put(spans.get(pointer + "/points"), points + ", \"needsTasks\": " + routes);
            }
        }
        StringBuilder edited = new StringBuilder(text);
        edits.forEach((span, replacement) -> edited.replace(span.start(), span.end(), replacement));
        return edited.toString();
    }

    /** The tasks of each solver that is meant for this size, unless they include all those of another. */
    private static List<List<Integer>> routes(Lab lab, int size) {
        List<List<Integer>> all =
                lab.meantFor(size).stream().map(Lab.Solver::tasks).toList();
        return all.stream()
                .filter(route -> all.stream().noneMatch(other -> !other.equals(route) && route.containsAll(other)))
                .toList();
    }

    private static String taskSection(List<Integer> tasks, double each) {
        return tasks.stream()
                .map(task -> "\"" + task + "\": " + Words.number(each))
                .collect(Collectors.joining(
                        ", ",
                        "{ \"id\": \"tasks\", \"kind\": \"tasks\", \"points\": " + Words.number(each * tasks.size())
                                + ", \"tasks\": { ",
                        " } }"));
    }

    /** The numbers and the ends of objects, by their JSON pointers. */
    private static Map<String, Span> spans(String text) throws IOException {
        Map<String, Span> spans = new HashMap<>();
        try (JsonParser parser = JSON.createParser(text.toCharArray())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isNumeric() || token == JsonToken.END_OBJECT) {
                    int start = (int) parser.currentTokenLocation().getCharOffset();
                    spans.put(
                            parser.getParsingContext().pathAsPointer().toString(),
                            new Span(start, start + parser.getTextLength()));
                }
            }
        }
        return spans;
    }
}
