package sudokulab.grader.review;

/**
 * The marking form's fields in the first release.
 *
 * @deprecated the form now has a field for each criterion, and {@link ReviewServer} no longer uses this record
 */
@Deprecated
public record Form(String points, String comment, String adjustment, String reason, String version, String basis) {}
