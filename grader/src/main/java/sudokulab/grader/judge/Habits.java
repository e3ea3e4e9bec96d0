package sudokulab.grader.judge;

import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokulab.grader.sandbox.Facts;

/**
 * What a program does even when it has solved its puzzle, and which therefore says nothing about another.
 *
 * @param chatter lines that read as "there is no solution"
 * @param neverEnds whether it had to be stopped, as one does that asks for the next puzzle for ever
 */
public record Habits(Set<String> chatter, boolean neverEnds) {
    /** Of a program that has solved nothing yet. */
    public static final Habits NONE = new Habits(Set.of(), false);

    /** As shown by a run that solved its puzzle. */
    public static Habits of(Facts solving) {
        Set<String> chatter = Stream.concat(
                        solving.stdout().lines(), solving.stderr().lines())
                .map(String::strip)
                .filter(Answer::isClaim)
                .collect(Collectors.toCollection(TreeSet::new));
        return new Habits(chatter, Endings.limit(solving).isPresent());
    }
}
