package sudokulab.grader.intake.download;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The time in a Brightspace name: {@code Mar 1, 2026 905 PM}, or with the day or the year first. */
final class BrightspaceTime {
    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
    private static final String CLOCK = "\\h+(?<hour>\\d{1,2})[:_.]?(?<minute>\\d\\d)\\h*(?<half>[ap])?.*";
    private static final List<Pattern> FORMS = Stream.of(
                    "(?<month>[a-z]{3})[a-z.]* (?<day>\\d{1,2}),? (?<year>\\d{4})",
                    "(?<day>\\d{1,2}) (?<month>[a-z]{3})[a-z.]*,? (?<year>\\d{4})",
                    "(?<year>\\d{4})-(?<month>\\d\\d)-(?<day>\\d\\d)")
            .map(date -> Pattern.compile(date + CLOCK))
            .toList();

    private BrightspaceTime() {}

    /** As {@code 2026-03-01 21:05}. */
    static Optional<String> sortable(String time) {
        return FORMS.stream()
                .map(form -> form.matcher(time.toLowerCase(Locale.ROOT)))
                .filter(Matcher::matches)
                .filter(parts -> month(parts) > 0)
                .findFirst()
                .map(parts -> String.format(
                        Locale.ROOT,
                        "%s-%02d-%02d %02d:%s",
                        parts.group("year"),
                        month(parts),
                        Integer.parseInt(parts.group("day")),
                        hour(parts),
                        parts.group("minute")));
    }

    private static int month(Matcher parts) {
        String month = parts.group("month");
        if (month.length() == 2) {
            return Integer.parseInt(month);
        }
        int place = MONTHS.indexOf(month);
        return place % 3 == 0 ? place / 3 + 1 : 0;
    }

    private static int hour(Matcher parts) {
        int hour = Integer.parseInt(parts.group("hour"));
        String half = parts.group("half");
        return half == null ? hour : hour % 12 + (half.equals("p") ? 12 : 0);
    }
}
