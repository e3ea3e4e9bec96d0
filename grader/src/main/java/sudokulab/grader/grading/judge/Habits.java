package sudokulab.grader.grading.judge;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import sudokulab.grader.execution.sandbox.Facts;

/**
 * What a program does even on puzzles that have an answer, and which therefore says nothing about one that has none.
 *
 * @param chatter lines that read as "there is no solution". Two lines that differ only in numbers are the same.
 * @param neverEnds whether it goes on after its final answer, as one does that asks for the next puzzle for ever
 */
public record Habits(Set<String> chatter, boolean neverEnds) {
    /** Of a program that has solved nothing yet. */
    public static final Habits NONE = new Habits(Set.of(), false);

    private static final int MAX_FORM = 200;

    /** Had a run that solved its puzzle to be stopped? */
    public static boolean neverEnds(Facts solving) {
        return Endings.limit(solving).isPresent();
    }

    /** Does this text, as a file's whole content, say that there is no solution? */
    public static boolean isClaim(String text, int size) {
        return Answer.inFile(text, size).claim().isPresent();
    }

    /** These habits, with more lines that the program says anyway. */
    public Habits with(List<String> claims) {
        Set<String> all = new TreeSet<>(chatter);
        all.addAll(claims);
        return new Habits(all, neverEnds);
    }

    /** Tells whether a claim is one that the program makes anyway. */
    Predicate<String> habitual() {
        Set<String> forms = chatter.stream().map(Habits::form).collect(Collectors.toSet());
        return claim -> forms.contains(form(claim));
    }

    /** A claim without what changes from puzzle to puzzle: numbers, words that hold one, plurals and punctuation. */
    public static String form(String claim) {
        String form = Arrays.stream(claim.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(word -> word.chars().noneMatch(Character::isDigit))
                .map(word -> word.replaceFirst("s++$", ""))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
        return form.length() <= MAX_FORM ? form : form(form.substring(0, MAX_FORM));
    }
}
