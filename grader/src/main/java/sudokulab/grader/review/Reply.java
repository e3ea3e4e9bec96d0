package sudokulab.grader.review;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import sudokulab.grader.report.Pages;

/** The answer to one request. */
record Reply(int status, Map<String, String> headers, byte[] body) {
    static Reply page(int status, String html) {
        return new Reply(
                status, Map.of("Content-Type", "text/html; charset=utf-8"), html.getBytes(StandardCharsets.UTF_8));
    }

    static Reply problem(int status, String message) {
        return page(status, Pages.render("problem", message));
    }

    static Reply redirect(String location) {
        return new Reply(303, Map.of("Location", location), new byte[0]);
    }

    /** A file that the browser saves, and never shows as a page of this server. */
    static Reply download(String plainName, byte[] content) {
        String disposition = "attachment; filename=\"" + plainName + "\"";
        return new Reply(
                200, Map.of("Content-Type", "application/octet-stream", "Content-Disposition", disposition), content);
    }
}
