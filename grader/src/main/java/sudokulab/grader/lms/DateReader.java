package sudokulab.grader.lms;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.grader.lms.DateWords.Meaning;
import sudokulab.grader.lms.DateWords.Part;
import sudokulab.grader.model.Times;

/**
 * Reads a date and time as an LMS writes it in any language, or as a person or a spreadsheet does. The text is read in the
 * languages that know the most of its words. It stays unread unless they agree, and unless its weekday fits.
 *
 * @param order of the numbers in a date like 3/5/2026
 */
public record DateReader(Order order) {
    /** For a date that stands alone. */
    public static final DateReader STRICT = new DateReader(Order.UNKNOWN);

    private static final String NOT_IN_NUMBER = "(?<!\\d)(?<!\\d[.:])";
    private static final String AFTER_CLOCK =
            "(?<half> ?[ap]\\.? ?m\\b\\.?)?(?<utc> ?(?:z|utc|gmt)\\b)?(?: ?(?<offset>[+-]\\d\\d(?::?\\d\\d)?)$)?";

    /** Tried in order: 21:05:30, 21h05 or 21.05, and 9 pm. */
    private static final List<Pattern> CLOCKS = Stream.of(
                    ":(?<minute>\\d\\d)(?::\\d\\d(?:[.,]\\d+)?)?(?!\\d)",
                    "(?: ?h ?|\\.)(?<minute>\\d\\d)(?!\\d|\\. ?\\d{4}|\\.\\d)",
                    "(?<minute>)(?= ?[ap]\\.?m\\b)")
            .map(rest -> Pattern.compile(NOT_IN_NUMBER + "(?<hour>\\d{1,2})" + rest + AFTER_CLOCK))
            .toList();

    private static final Pattern NUMERIC =
            Pattern.compile("(?<![\\d./-])(\\d{1,4})([./-]) ?(\\d{1,2})\\2 ?(\\d{1,4})(?![./-]?\\d)");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)20\\d\\d(?!\\d)");
    private static final Pattern ISO_T = Pattern.compile("(?<=\\d)t(?=\\d)");
    private static final int LONGEST = 400;

    /** A date that a spreadsheet shows as a number of days. With fewer decimals, the minute may have been rounded away. */
    private static final Pattern SERIAL = Pattern.compile("(4[4-9]|5\\d)\\d{3}([.,]\\d{5,})?");

    private static final LocalDateTime SERIAL_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);

    /** "EST" is a different zone in different countries. */
    private static final Pattern NAMED_ZONE = Pattern.compile("\\d:\\d\\d.*\\b(?!UTC|GMT)[A-Z]{3,5}\\W*$");

    /** Which of two numbers is the day. */
    public enum Order {
        UNKNOWN,
        DAY_FIRST,
        MONTH_FIRST
    }

    /** A text around its time of day, of which there may be none. */
    private record Split(List<String> before, Optional<Clock> clock, List<String> after, boolean dotted) {}

    private record Clock(int hour, int minute, String zone) {}

    /** A reader for the dates among these cells. It knows their order if some have a day above 12, all in one place. */
    static DateReader forSheet(List<String> cells) {
        Set<Order> shown = new HashSet<>();
        for (String cell : cells) {
            Matcher date = NUMERIC.matcher(cell);
            if (date.find() && date.group(1).length() < 3) {
                boolean firstIsDay = Integer.parseInt(date.group(1)) > 12;
                if (firstIsDay != Integer.parseInt(date.group(3)) > 12) {
                    shown.add(firstIsDay ? Order.DAY_FIRST : Order.MONTH_FIRST);
                }
            }
        }
        return new DateReader(shown.size() == 1 ? shown.iterator().next() : Order.UNKNOWN);
    }

    /** Does the text seem to hold a date, whether or not it can be read? */
    static boolean holdsDate(String cell) {
        if (cell.codePoints().noneMatch(Character::isDigit)) {
            return false;
        }
        String text = DateWords.normal(cell);
        List<Part> parts = DateWords.ENGLISH.parts(DateWords.tokens(text));
        long numbers = parts.stream().filter(Part::isNumber).count();
        boolean year = YEAR.matcher(text).find();
        return NUMERIC.matcher(text).find()
                || (numbers >= 4 && (year || clock(text).isPresent()))
                || (parts.size() <= 3
                        && parts.stream().anyMatch(part -> part.meaning().months() != 0)
                        && !text.contains("@"))
                || (year && numbers > 1 && !Times.isUnread(STRICT.read(cell, true)));
    }

    /** A time in the form of {@link Times}, or a day like {@code 2026-03-05} if the text has no time of day. */
    public String read(String cell) {
        return read(cell, false);
    }

    /** @param inSentence whether other words may follow the date. Otherwise they could be a zone, such as "EST" */
    String read(String cell, boolean inSentence) {
        if (cell.isEmpty()) {
            return "";
        } else if (SERIAL.matcher(cell).matches()) {
            long seconds = Math.round(Double.parseDouble(cell.replace(',', '.')) * 24 * 60 * 60);
            LocalDateTime time = SERIAL_ZERO.plusSeconds(seconds).truncatedTo(ChronoUnit.MINUTES);
            return time.toLocalDate() + (cell.length() == 5 ? "" : " " + time.toLocalTime());
        }
        try {
            Set<String> readings =
                    cell.length() > LONGEST || NAMED_ZONE.matcher(cell).find()
                            ? Set.of()
                            : readings(split(cell), inSentence);
            return readings.size() == 1 ? readings.iterator().next() : Times.unread(cell);
        } catch (DateTimeException | NumberFormatException impossible) {
            return Times.unread(cell);
        }
    }

    private static Optional<Matcher> clock(String text) {
        return CLOCKS.stream()
                .map(clock -> clock.matcher(text))
                .filter(Matcher::find)
                .findFirst();
    }

    private static Split split(String cell) {
        String text = ISO_T.matcher(DateWords.normal(cell)).replaceAll(" ");
        boolean dotted =
                NUMERIC.matcher(text).results().anyMatch(date -> date.group(2).equals("."));
        Optional<Matcher> found = clock(text);
        if (found.isEmpty()) {
            return new Split(DateWords.tokens(text), Optional.empty(), List.of(), dotted);
        }
        Matcher clock = found.get();
        String offset = clock.group("offset");
        String zone = offset != null ? ZoneOffset.of(offset).getId() : clock.group("utc") != null ? "Z" : "";
        return new Split(
                DateWords.tokens(text.substring(0, clock.start())),
                Optional.of(new Clock(
                        Integer.parseInt(clock.group("hour")), Integer.parseInt("0" + clock.group("minute")), zone)),
                DateWords.tokens(Objects.toString(clock.group("half"), "") + " " + text.substring(clock.end())),
                dotted);
    }

    private Set<String> readings(Split text, boolean inSentence) {
        List<String> tokens =
                Stream.concat(text.before().stream(), text.after().stream()).toList();
        Optional<String> english = readIn(DateWords.ENGLISH, text, inSentence);
        // An English weekday vouches for the date, whatever else the sentence says.
        List<Part> parts = DateWords.ENGLISH.parts(tokens);
        if (parts.stream().noneMatch(Part::isUnknown)
                || (english.isPresent()
                        && parts.stream().anyMatch(part -> part.meaning().weekdays() != 0))) {
            return english.map(Set::of).orElse(Set.of());
        }
        TreeMap<Long, List<DateWords>> byUnknownWords = Stream.concat(
                        Stream.of(DateWords.ENGLISH), DateWords.knowing(tokens).stream())
                .collect(Collectors.groupingBy(
                        language -> language.parts(tokens).stream()
                                .filter(Part::isUnknown)
                                .count(),
                        TreeMap::new,
                        Collectors.toList()));
        return byUnknownWords.firstEntry().getValue().stream()
                .flatMap(language -> readIn(language, text, inSentence).stream())
                .collect(Collectors.toSet());
    }

    private Optional<String> readIn(DateWords language, Split text, boolean inSentence) {
        List<Part> before = language.parts(text.before());
        List<Part> after = language.parts(text.after());
        Optional<LocalDate> day =
                day(Stream.concat(before.stream(), after.stream()).toList(), text.dotted());
        List<Part> backwards = new ArrayList<>(before);
        Collections.reverse(backwards);
        List<Part> beside = Stream.concat(upToDate(backwards), upToDate(after)).toList();
        boolean unknownBeside = beside.stream().anyMatch(Part::isUnknown);
        int hours = beside.stream()
                .mapToInt(part -> part.meaning().hours())
                .filter(set -> set != 0)
                .reduce(-1, (one, other) -> one & other);
        if (text.clock().isEmpty()) {
            return day.filter(date -> inSentence || (!unknownBeside && hours == -1))
                    .map(LocalDate::toString);
        }
        Clock clock = text.clock().get();
        // An unknown word beside an hour up to 12 may be that language's PM.
        if ((unknownBeside && clock.hour() <= 12 && hours == -1)
                || (!inSentence && after.stream().anyMatch(Part::isUnknown))) {
            return Optional.empty();
        }
        List<Integer> fitting = (hours == -1 || clock.hour() > 12
                        ? Stream.of(clock.hour())
                        : Stream.of(clock.hour() % 12, clock.hour() % 12 + 12))
                .filter(hour -> (hours & 1 << hour) != 0)
                .toList();
        return day.filter(date -> fitting.size() == 1)
                .map(date -> date + " " + LocalTime.of(fitting.get(0), clock.minute()) + clock.zone());
    }

    /** The words that come before the first part of the date. */
    private static Stream<Part> upToDate(List<Part> parts) {
        return parts.stream()
                .takeWhile(part -> !part.isNumber()
                        && (part.meaning().hours() != 0
                                || (part.meaning().months() | part.meaning().weekdays()) == 0));
    }

    private Optional<LocalDate> day(List<Part> parts, boolean dotted) {
        List<Integer> numbers = parts.stream()
                .filter(Part::isNumber)
                .map(part -> Integer.parseInt(part.text()))
                .toList();
        List<Meaning> named = parts.stream()
                .map(Part::meaning)
                .filter(meaning -> meaning.months() != 0)
                .toList();
        // The Spanish "mar" is a month only if no other is named, and no number stands for one.
        int sure = named.stream()
                .filter(meaning -> !meaning.filler())
                .mapToInt(Meaning::months)
                .reduce(0, (one, other) -> one | other);
        int months = sure != 0 ? sure : named.stream().mapToInt(Meaning::months).reduce(0, (one, other) -> one | other);
        Optional<LocalDate> day = Optional.empty();
        if (numbers.size() == 2 && Integer.bitCount(months) == 1) {
            int year = numbers.get(0) > 31 ? 0 : 1;
            day = date(numbers.get(year), Integer.numberOfTrailingZeros(months), numbers.get(1 - year));
        } else if (numbers.size() == 3 && sure == 0) {
            day = numeric(numbers.get(0), numbers.get(1), numbers.get(2), dotted);
        }
        return day.filter(date -> parts.stream()
                .map(Part::meaning)
                .allMatch(meaning -> meaning.weekdays() == 0
                        || meaning.months() != 0
                        || (meaning.weekdays() & 1 << date.getDayOfWeek().getValue()) != 0));
    }

    private Optional<LocalDate> numeric(int first, int second, int third, boolean dotted) {
        if (first > 31) {
            return date(first, second, third);
        } else if (first > 12 || first == second) {
            return date(third, second, first);
        } else if (second > 12 || order == Order.MONTH_FIRST) {
            return date(third, first, second);
        }
        return dotted || order == Order.DAY_FIRST ? date(third, second, first) : Optional.empty();
    }

    /** Other years are those of another calendar, or a day that was taken for a year. */
    private static Optional<LocalDate> date(int year, int month, int day) {
        int full = year < 100 ? 2000 + year : year;
        try {
            return Optional.of(LocalDate.of(full, month, day)).filter(date -> full >= 2020 && full < 2100);
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}
