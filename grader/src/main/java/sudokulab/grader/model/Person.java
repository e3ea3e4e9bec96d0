package sudokulab.grader.model;

import java.util.List;
import java.util.Map;

/**
 * One row of a roster. Its times are in the form of {@link Times}.
 *
 * @param aliases the logins and addresses that the person also goes by
 * @param team empty for one who works alone
 * @param due the person's own due date
 * @param secondDue until when a later attempt counts for the extra credit
 * @param repository the name of the person's git repository, or empty
 * @param commit the commit to grade, or empty
 * @param otherCells by heading, the cells whose meaning the file alone does not tell
 */
public record Person(
        String id,
        List<String> aliases,
        String name,
        String team,
        String submitted,
        Status status,
        String due,
        String secondDue,
        @Omittable String repository,
        @Omittable String commit,
        @Omittable Map<String, String> otherCells) {

    /** What the LMS says of the person's submission. */
    public enum Status {
        UNSAID,
        DRAFT,
        LATE,
        NOT_LATE
    }

    /** A person of whom only the names are known. */
    public static Person named(String id, List<String> aliases, String name) {
        return new Person(id, aliases, name, "", "", Status.UNSAID, "", "", "", "", Map.of());
    }

    /** This person, with a cell's value in the field that its column stands for. An empty cell changes nothing. */
    public Person with(ColumnMeaning meaning, String cell) {
        ColumnMeaning set = cell.isEmpty() ? ColumnMeaning.IGNORE : meaning;
        return new Person(
                id,
                aliases,
                name,
                set == ColumnMeaning.TEAM ? Times.words(cell) : team,
                set == ColumnMeaning.SUBMITTED ? Times.asHandIn(cell) : submitted,
                status,
                set == ColumnMeaning.DUE ? Times.asDueDate(cell) : due,
                set == ColumnMeaning.SECOND_DEADLINE ? Times.asDueDate(cell) : secondDue,
                set == ColumnMeaning.REPOSITORY ? cell : repository,
                set == ColumnMeaning.COMMIT ? cell : commit,
                otherCells);
    }

    public Person with(Status said) {
        return new Person(id, aliases, name, team, submitted, said, due, secondDue, repository, commit, otherCells);
    }

    public Person withTimes(String handedIn, String first, String second) {
        return new Person(id, aliases, name, team, handedIn, status, first, second, repository, commit, otherCells);
    }

    public Person withOtherCells(Map<String, String> cells) {
        return new Person(id, aliases, name, team, submitted, status, due, secondDue, repository, commit, cells);
    }

    /** The id of a team member's own row in marks.csv, and of their feedback. A team may have a person's number. */
    public static String memberKey(String id) {
        return "member " + id;
    }

    /** The id and the name. */
    public String label() {
        return id.startsWith(name) ? id : id + " " + name;
    }
}
