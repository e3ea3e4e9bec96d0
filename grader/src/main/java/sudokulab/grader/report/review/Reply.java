package sudokulab.grader.report.review;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudokulab.grader.report.StudentPaths;
import sudokulab.grader.report.Templates;

/** The answer to one request. */
record Reply(int status, Map<String, String> headers, byte[] body) {
    static final Reply NO_CONTENT = new Reply(204, Map.of(), new byte[0]);
    static final Reply NOT_FOUND = problem(404, "There is no such page in this report.");
    static final Reply READ_ONLY = problem(405, "This page can only be read.");

    private static final List<String> NOT_TYPED = List.of("s", "q", "basis", "seen", "marker");

    static Reply page(int status, String html) {
        return new Reply(
                status, Map.of("Content-Type", "text/html; charset=utf-8"), html.getBytes(StandardCharsets.UTF_8));
    }

    static Reply page(int status, String template, Object model) {
        return page(status, Templates.render(template, model));
    }

    static Reply problem(int status, String message) {
        return page(status, "problem", message);
    }

    /** A problem, with the text of the form that could not be saved, for a browser that runs no script to keep it. */
    static Reply problem(int status, String message, Map<String, String> form) {
        String typed = new TreeMap<>(form)
                .entrySet().stream()
                        .filter(field -> !NOT_TYPED.contains(field.getKey())
                                && !field.getValue().isEmpty())
                        .map(field -> "\n" + field.getKey() + ": " + field.getValue())
                        .collect(Collectors.joining());
        return problem(status, message + (typed.isEmpty() ? "" : "\n\nYou had typed:" + typed));
    }

    /** A script cannot read where a redirection leads without following it, so it is told with another status. */
    Reply forScript() {
        return status == 303 ? new Reply(204, headers, body) : this;
    }

    static Reply redirect(String location) {
        return new Reply(303, Map.of("Location", location), new byte[0]);
    }

    /** This reply, leading into that folder of the server if it is a redirection. */
    Reply within(String folder) {
        return status == 303 ? redirect(folder + headers.get("Location")) : this;
    }

    /** A file that the browser saves, and never shows as a page of this server. */
    static Reply download(String name, byte[] content) {
        String disposition = "attachment; filename*=UTF-8''" + StudentPaths.link(name);
        return new Reply(
                200, Map.of("Content-Type", "application/octet-stream", "Content-Disposition", disposition), content);
    }
}
