package sudokulab.grader.review;

import java.util.Map;
import sudokulab.grader.files.Digest;
import sudokulab.grader.result.Mark;
import sudokulab.grader.text.Words;

/**
 * The marking form's fields.
 *
 * @param version of the essay that was on the page
 * @param basis a fingerprint of the marks that the form started from, so that it cannot overwrite newer ones unseen
 */
public record Form(String points, String comment, String adjustment, String reason, String version, String basis) {
    static Form of(Mark mark, String version) {
        String points = mark.essay().isPresent() ? Words.number(mark.essay().getAsDouble()) : "";
        String adjustment = mark.adjustment() == 0 ? "" : Words.number(mark.adjustment());
        String basis = Digest.of(points, mark.comment(), adjustment, mark.reason());
        return new Form(points, mark.comment(), adjustment, mark.reason(), version, basis);
    }

    static Form of(Map<String, String> fields) {
        return new Form(
                fields.getOrDefault("points", ""),
                fields.getOrDefault("comment", ""),
                fields.getOrDefault("adjustment", ""),
                fields.getOrDefault("reason", ""),
                fields.getOrDefault("version", ""),
                fields.getOrDefault("basis", ""));
    }

    /** What was typed here, to be saved over what is stored now. */
    Form over(Form stored) {
        return new Form(points, comment, adjustment, reason, stored.version, stored.basis);
    }

    String typed() {
        return "points: " + points + "\ncomment: " + comment + "\nadjustment: " + adjustment + "\nreason: " + reason;
    }
}
