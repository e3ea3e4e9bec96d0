package sudokulab.grader.lms;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a date and time as an LMS writes it in the teacher's language, or as a person or a spreadsheet does. */
final class Times {
    private static final Pattern CLOCK = Pattern.compile(
            "(?<![\\d.:])(\\d{1,2})(?:(?:[:h]|\\.(?!\\d\\d?\\.))(\\d\\d)(?!\\d)(?::\\d\\d(?:\\.\\d+)?)?|(?= ?[ap]\\.?m\\b))"
                    + " ?(?:([ap])\\.? ?m\\b\\.?)? ?(z|utc|gmt)?([+-]\\d\\d(?::?\\d\\d)?)?");
    private static final Pattern AFTERNOON = Pattern.compile("下午|晚上|午後|오후");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final String LANGUAGES = "en de fr es it pt nl sv da nb fi pl cs sk hu ro tr ru uk el ca id";
    private static final Map<String, Integer> MONTHS = months();

    /** Which of two numbers is the day in a date like 3/5/2026. */
    enum Order {
        UNKNOWN,
        DAY_FIRST,
        MONTH_FIRST
    }

    private Times() {}

    /** The order that these dates can all be read in, if there is only one. */
    static Order orderOf(List<String> cells) {
        List<String> dates = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        List<Order> fitting = Stream.of(Order.DAY_FIRST, Order.MONTH_FIRST)
                .filter(order -> dates.stream()
                        .allMatch(date -> read(date, order, "23:59").isPresent()))
                .toList();
        return fitting.size() == 1 ? fitting.get(0) : Order.UNKNOWN;
    }

    /** A time that is written out in full, in the form of {@link Person}. */
    static Optional<String> read(String cell) {
        return read(cell, Order.UNKNOWN, "");
    }

    /** The same, where a date that stands alone has the time {@code otherwise}, unless that is empty. */
    static Optional<String> read(String cell, Order order, String otherwise) {
        String text = Normalizer.normalize(cell, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("(?<=\\d)t(?=\\d)", " ")
                .strip();
        Matcher clock = CLOCK.matcher(text);
        try {
            if (!clock.find()) {
                return date(text, order).filter(day -> !otherwise.isEmpty()).map(day -> day + " " + otherwise);
            }
            // Letters after the time may be a zone, such as "EST", which means different things in different countries.
            if (text.substring(clock.end()).matches("\\W*(?!uhr|uur)[a-z]{2,}(/.*|\\W*)")) {
                return Optional.empty();
            }
            String time = time(clock, AFTERNOON.matcher(text).find());
            return date(text.substring(0, clock.start()) + " " + text.substring(clock.end()), order)
                    .map(day -> day + " " + time);
        } catch (DateTimeException | NumberFormatException impossible) {
            return Optional.empty();
        }
    }

    private static String time(Matcher clock, boolean afternoon) {
        int hour = Integer.parseInt(clock.group(1));
        if (hour <= 12 && (clock.group(3) != null || afternoon)) {
            hour = hour % 12 + ("a".equals(clock.group(3)) ? 0 : 12);
        }
        String offset =
                clock.group(5) != null ? ZoneOffset.of(clock.group(5)).getId() : clock.group(4) != null ? "Z" : "";
        return LocalTime.of(hour, Integer.parseInt(Objects.toString(clock.group(2), "0"))) + offset;
    }

    private static Optional<LocalDate> date(String text, Order order) {
        List<Integer> numbers = NUMBER.matcher(text)
                .results()
                .map(number -> Integer.parseInt(number.group()))
                .toList();
        List<Integer> months = Stream.of(text.split("\\P{L}+"))
                .filter(MONTHS::containsKey)
                .map(MONTHS::get)
                .distinct()
                .toList();
        if (numbers.size() == 2 && months.size() == 1 && months.get(0) > 0) {
            int year = numbers.get(0) > 31 ? 0 : 1;
            return day(numbers.get(year), months.get(0), numbers.get(1 - year));
        } else if (numbers.size() != 3) {
            return Optional.empty();
        } else if (numbers.get(0) > 31) {
            return day(numbers.get(0), numbers.get(1), numbers.get(2));
        }
        int first = numbers.get(0);
        int second = numbers.get(1);
        if (first > 12
                || first == second
                || text.matches(".*\\d\\. ?\\d+\\..*")
                || (order == Order.DAY_FIRST && second <= 12)) {
            return order == Order.MONTH_FIRST && first > 12 ? Optional.empty() : day(numbers.get(2), second, first);
        }
        return order == Order.MONTH_FIRST || (second > 12 && order == Order.UNKNOWN)
                ? day(numbers.get(2), first, second)
                : Optional.empty();
    }

    private static Optional<LocalDate> day(int year, int month, int day) {
        return Optional.of(LocalDate.of(year < 100 ? 2000 + year : year, month, day))
                .filter(date -> date.getYear() >= 2000 && date.getYear() < 2100);
    }

    /** A word that names different months in different languages stands for month 0. */
    private static Map<String, Integer> months() {
        Map<String, Integer> months = new HashMap<>();
        for (Month month : Month.values()) {
            List<String> names = new ArrayList<>(List.of(month.getDisplayName(TextStyle.SHORT, Locale.US)));
            for (String language : LANGUAGES.split(" ")) {
                names.add(month.getDisplayName(TextStyle.FULL, Locale.forLanguageTag(language)));
                names.add(month.getDisplayName(TextStyle.FULL_STANDALONE, Locale.forLanguageTag(language)));
            }
            names.forEach(name -> months.merge(
                    name.toLowerCase(Locale.ROOT).replaceFirst(".*\\P{L}", ""),
                    month.getValue(),
                    (one, other) -> one.equals(other) ? one : 0));
        }
        months.remove("");
        months.put("sept", 9);
        return months;
    }
}
