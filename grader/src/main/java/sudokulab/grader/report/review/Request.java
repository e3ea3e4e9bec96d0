package sudokulab.grader.report.review;

import java.util.Map;

/**
 * One request that has passed the server's checks.
 *
 * @param page its path after the token
 * @param fields of its query or its form
 * @param seat tells the markers' seats apart; it is no secret
 */
record Request(String page, boolean post, Map<String, String> fields, String seat) {
    /** A field, or empty. */
    String get(String name) {
        return fields.getOrDefault(name, "");
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }
}
