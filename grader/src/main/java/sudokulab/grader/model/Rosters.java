package sudokulab.grader.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.formats.files.Json;
import sudokulab.formats.text.Ids;

/**
 * All that staff have told about who is in a class.
 *
 * @param sheet the LMS's worksheet or gradebook
 * @param list the teacher's own list, which adds teams and dates to the sheet
 */
public record Rosters(
        int format,
        @Omittable Optional<Roster> sheet,
        @Omittable Optional<Roster> list,
        @JsonSetter(nulls = Nulls.SET) RosterAnswers answers) {
    /** A class without a roster. */
    public static final Rosters NONE = new Rosters(Json.FORMAT, Optional.empty(), Optional.empty(), RosterAnswers.NONE);

    /** Format 1 has no answers. */
    public Rosters {
        answers = Objects.requireNonNullElse(answers, RosterAnswers.NONE);
    }

    /** With this roster in place of the one of its sort. */
    public Rosters with(Roster roster) {
        return roster.lms().isEmpty()
                ? new Rosters(format, sheet, Optional.of(roster), answers)
                : new Rosters(format, Optional.of(roster), list, answers);
    }

    public Rosters with(RosterAnswers given) {
        return new Rosters(format, sheet, list, given);
    }

    public List<Roster> all() {
        return Stream.concat(sheet.stream(), list.stream()).toList();
    }

    /** Every id and login, in the form of {@link Ids#loose}. */
    public Set<String> knownIds() {
        return all().stream()
                .flatMap(roster -> roster.people().stream())
                .flatMap(person -> Stream.concat(Stream.of(person.id()), person.aliases().stream()))
                .map(Ids::loose)
                .collect(Collectors.toSet());
    }
}
