package sudokulab.grader.execution;

import java.util.Arrays;
import java.util.Optional;

/**
 * Something that a program's hooks saw it do: one line of the log in its folder, with tabs between the three parts. The
 * program can write there too, so an event is only a hint.
 *
 * @param asked the path that the program named; for {@code OVERWROTE}, the text that was there
 * @param used the path in its folder
 */
public record Event(Kind kind, String asked, String used) {
    /** The log's name. */
    public static final String LOG = ".paths";

    /** In the log, a kind is written in lower case, with hyphens. */
    public enum Kind {
        /** It opened the puzzle that it was given. */
        READ,
        /** It looked for the puzzle somewhere else, and was given it there. */
        SUPPLIED,
        /** It wrote to a place that would not have been there. */
        MOVED,
        /** It asked about a folder that is not there. */
        NO_FOLDER,
        /** It opened a short file of its own to write it again. */
        OVERWROTE,
        /** It asked for more than was typed. */
        END_OF_INPUT,
        /** It tried to clear the screen with a command of the system. */
        CLEARED_SCREEN
    }

    /** Nothing, if the line is no event. */
    public static Optional<Event> parse(String line) {
        String[] part = line.split("\t", -1);
        return Arrays.stream(Kind.values())
                .filter(kind ->
                        part.length == 3 && kind.name().replace('_', '-').equalsIgnoreCase(part[0]))
                .map(kind -> new Event(kind, part[1], part[2]))
                .findFirst();
    }
}
