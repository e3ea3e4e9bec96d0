package sudokulab.grader.commands.grade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import sudokulab.grader.store.Fields;

/** What a term's grades should be, said as simply as possible. {@link RandomTermsTest} holds the grader to it. */
final class TermModel {
    static final String ESSAY = Fields.ESSAY;
    static final String LEVEL = "essay: Argument";

    final Map<String, Submission> submissions = new TreeMap<>();
    double programPoints = 10;
    double vaguePoints = 12;
    int seconds = 5;

    /** One hand-in. The code of version 0 is broken. */
    record Work(int code, int essay) {}

    /** A field's value, the work that it was given for, how many attempts there were, and a rival value if any. */
    record Value(String text, Work about, int attempts, String rival) {
        static final Value NONE = new Value("", new Work(-1, -1), 0, "");
    }

    /** What a form, a file or an offline page showed when it was made. */
    record Copy(Map<String, Value> values, Work work) {
        String text(String field) {
            return values.getOrDefault(field, Value.NONE).text();
        }
    }

    static final class Submission {
        final List<Work> handIns = new ArrayList<>();
        final Map<String, Value> values = new TreeMap<>();
        /** What each hand-in was last run with. */
        final Map<Work, String> ranWith = new HashMap<>();

        Value value(String field) {
            return values.getOrDefault(field, Value.NONE);
        }

        Work counting() {
            String chosen = value(Fields.ATTEMPT).text();
            return handIns.get(chosen.isEmpty() ? handIns.size() - 1 : Integer.parseInt(chosen) - 1);
        }

        Copy copy() {
            return new Copy(Map.copyOf(values), counting());
        }

        /** Files that were seen before do not become the newest again. */
        void handIn(Work work) {
            if (!handIns.contains(work)) {
                handIns.add(work);
            }
        }

        void set(String field, String text, Work about) {
            values.put(field, new Value(text, about, handIns.size(), ""));
        }

        /** Has someone else changed the field since the copy was made? */
        boolean changedSince(Copy copy, String field) {
            return !value(field).text().equals(copy.text(field));
        }

        /** Is this a new value, for a field on which nobody differs yet? */
        boolean mayPropose(Copy copy, String field, String text) {
            Value now = value(field);
            return !text.isEmpty()
                    && !text.equals(copy.text(field))
                    && !text.equals(now.text())
                    && now.rival().isEmpty();
        }

        /** A change by someone who cannot be asked: where another came first, both stand until a person chooses. */
        void propose(Copy copy, String field, String text) {
            Value now = value(field);
            if (!changedSince(copy, field)) {
                set(field, text, copy.work());
            } else if (!now.text().equals(text)) {
                values.put(field, new Value(now.text(), now.about(), now.attempts(), text));
            }
        }

        /** A save that changes no points says that those which its form showed hold for the work that it showed. */
        void confirm(Copy copy, Predicate<String> covered) {
            copy.values().forEach((field, value) -> {
                if (covered.test(field)
                        && copy.work().equals(counting())
                        && value == value(field)
                        && value.rival().isEmpty()
                        && needsPerson(field)) {
                    set(field, value.text(), counting());
                }
            });
        }

        /** Is a decision about other work than counts now, or contested? */
        boolean needsPerson(String field) {
            Value value = value(field);
            boolean otherEssay = value.about().essay() != counting().essay();
            boolean otherCode = value.about().code() != counting().code();
            return !value.rival().isEmpty()
                    || (!value.text().isEmpty()
                            && switch (field) {
                                case ESSAY, LEVEL -> otherEssay;
                                case Fields.ADJUSTMENT -> otherEssay || otherCode;
                                case Fields.SCORE, Fields.EXCLUDE, Fields.NEAR_MISS -> otherCode;
                                case Fields.ATTEMPT -> value.attempts() != handIns.size();
                                default -> Fields.isLine(field) && otherCode;
                            });
        }
    }

    /** All that a run depends on, beside the hand-in. */
    String conditions(Submission submission) {
        return seconds + submission.value(Fields.EXCLUDE).text();
    }

    /** The grade to export; empty where it must be withheld. */
    Optional<Double> grade(String id) {
        Submission submission = submissions.get(id);
        Function<String, String> text = field -> submission.value(field).text();
        boolean unmarked = text.apply(ESSAY).isEmpty() && text.apply(LEVEL).isEmpty();
        if (unmarked
                || !conditions(submission).equals(submission.ranWith.get(submission.counting()))
                || submission.values.keySet().stream().anyMatch(submission::needsPerson)) {
            return Optional.empty();
        }
        boolean works =
                submission.counting().code() > 0 && text.apply(Fields.EXCLUDE).isEmpty();
        double share = number(text.apply(Fields.NEAR_MISS).replace("%", ""), 0) / 100;
        double program = number(text.apply(Fields.SCORE), works ? programPoints : share * programPoints);
        double essay = number(text.apply(ESSAY), text.apply(LEVEL).equals("Clear") ? 20 : vaguePoints);
        return Optional.of(Math.max(0, program + essay + number(text.apply(Fields.ADJUSTMENT), 0)));
    }

    private static double number(String text, double otherwise) {
        return text.isEmpty() ? otherwise : Double.parseDouble(text);
    }
}
