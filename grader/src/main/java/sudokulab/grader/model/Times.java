package sudokulab.grader.model;

import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import sudokulab.formats.assignment.Deadline;
import sudokulab.formats.assignment.Rubric;
import sudokulab.formats.text.Printable;

/**
 * The times of hand-ins and of due dates, as they are stored. Such a text is empty if there is no time, like
 * {@code 2026-03-02 23:59} or {@code 2026-03-02 23:59+01:00} if it is known, and {@code unread: } with the original words
 * if a time was given but not understood.
 */
public final class Times {
    private static final String UNREAD = "unread: ";
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern KNOWN = Pattern.compile(DAY + " \\d\\d:\\d\\d.*");
    private static final Deadline WITHOUT_ZONE = new Deadline(LocalDateTime.MIN, Optional.empty(), 0, 0);

    private Times() {}

    /** A moment with its offset, to the minute. */
    public static String of(OffsetDateTime time) {
        return DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mmxxx", Locale.ROOT).format(time);
    }

    public static boolean isKnown(String time) {
        return KNOWN.matcher(time).matches();
    }

    public static boolean isUnread(String time) {
        return time.startsWith(UNREAD);
    }

    /** The time that stands for these words, which were not understood. */
    public static String unread(String words) {
        return UNREAD + Printable.line(words, 200);
    }

    /** The original words of an unread time, and any other text as it is. */
    public static String words(String time) {
        return isUnread(time) ? time.substring(UNREAD.length()) : time;
    }

    /** A time, a day or any other text as a due date. A day lasts until 23:59. */
    public static String asDueDate(String text) {
        return DAY.matcher(text).matches() ? text + " 23:59" : asHandIn(text);
    }

    /** A time, a day or any other text as the time of a hand-in, for which a day is too vague. */
    public static String asHandIn(String text) {
        return text.isEmpty() || isKnown(text) ? text : unread(words(text));
    }

    /** The deadline on whose clock times are read, or a stand-in for a rubric that has none. */
    public static Deadline clock(Rubric rubric) {
        return rubric.deadline().orElse(WITHOUT_ZONE);
    }

    /** Negative if {@code one} is the earlier, on the clock of the rubric's due date. Empty unless both are known. */
    public static OptionalInt compare(String one, String other, Rubric rubric) {
        Deadline clock = clock(rubric);
        return isKnown(one) && isKnown(other)
                ? OptionalInt.of(clock.at(one).compareTo(clock.at(other)))
                : OptionalInt.empty();
    }

    /** The latest of one roster's times. It is unread if any of them is. */
    static String latest(List<String> times) {
        return times.stream()
                .filter(Times::isUnread)
                .findFirst()
                .or(() -> times.stream().filter(Times::isKnown).max(Comparator.comparing(WITHOUT_ZONE::at)))
                .orElse("");
    }
}
