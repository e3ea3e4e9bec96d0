package sudokulab.grader.report.review.marking;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudokulab.grader.model.Member;
import sudokulab.grader.model.Result;
import sudokulab.grader.report.Templates;

/**
 * Hides a student's name in their own text, in any capitals and with or without accents. A name that is also an ordinary
 * word, such as Will, is hidden only where it is used as a name. Names within identifiers, logins and all mail
 * addresses are hidden too.
 */
public final class NameMask implements UnaryOperator<String> {
    /** What stands in the place of a name. */
    public static final String MASK = "[name]";

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    /** A word, or one hump of an identifier such as {@code GarciaSudoku} or {@code MGarcia}. */
    private static final Pattern HUMP =
            Pattern.compile("(?:\\p{Lu}\\p{M}*)?[\\p{L}\\p{M}&&[^\\p{Lu}]]+|(?:\\p{Lu}\\p{M}*+(?!\\p{Ll}))+");

    private static final String ADDRESS =
            "(?<![\\p{L}\\p{N}._%+-])[\\p{L}\\p{N}._%+-]++@[\\p{L}\\p{N}-]++(?:\\.[\\p{L}\\p{N}-]++){1,8}";
    private static final Pattern PROGRAM = Pattern.compile("(?i)_?(sudoku|solver)");

    /** From this length on, a name that begins or ends a longer word is hardly there by chance. */
    private static final int DISTINCTIVE = 5;

    private static final Pattern ACCENT = Pattern.compile("\\p{M}");
    private static final Pattern UNSPACED =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]{2,}");
    private static final Pattern BETWEEN_NAMES = Pattern.compile("[ \\t,_-]*(\\p{Lu}\\.? )?");
    private static final Pattern INTRODUCTION =
            Pattern.compile("(?is).*\\b(by|name is|name:|author:?|student:|I am|I'm|dear|regards,?|from:)\\s*");
    private static final Set<String> ORDINARY =
            Set.of(Templates.resource(NameMask.class, "ordinary-words.txt").split("\\s+"));
    private static final Map<String, String> PLAIN_LETTERS = Map.of(
            "\u00DF", "ss", "\u00F8", "o", "\u0142", "l", "\u0111", "d", "\u00E6", "ae", "\u0153", "oe", "\u0131", "i");
    private static final Map<String, String> SPELT_OUT =
            Map.of("\u00E4", "ae", "\u00F6", "oe", "\u00FC", "ue", "\u00E5", "aa", "\u00F8", "oe");

    private final Set<String> names = new HashSet<>();
    private final List<String> literals = new ArrayList<>(List.of(ADDRESS));

    /** The mask for everyone whose work this is. */
    public static NameMask of(Result student, String nameInFile) {
        List<String> ids = new ArrayList<>(List.of(student.id()));
        student.members().forEach(member -> ids.add(member.id()));
        List<String> fullNames = new ArrayList<>(namesOf(student));
        fullNames.add(nameInFile);
        return new NameMask(ids, fullNames);
    }

    /** The names of those whose work this is. */
    public static List<String> namesOf(Result student) {
        return student.members().stream().map(Member::name).toList();
    }

    public NameMask(List<String> ids, List<String> fullNames) {
        for (String name : fullNames) {
            List<String> words = WORD.matcher(Normalizer.normalize(name, Normalizer.Form.NFC))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            for (String word : words) {
                names.addAll(List.of(fold(word), fold(replaceAll(word.toLowerCase(Locale.ROOT), SPELT_OUT))));
                HUMP.matcher(word)
                        .results()
                        .filter(hump -> hump.group().length() > 2)
                        .forEach(hump -> names.add(fold(hump.group())));
                words.stream()
                        .filter(other -> !other.equals(word))
                        .forEach(other -> addLogins(fold(word), fold(other)));
            }
            UNSPACED.matcher(name.replace(" ", "")).results().forEach(run -> literals.add(Pattern.quote(run.group())));
            UNSPACED.matcher(name).results().forEach(run -> literals.add(Pattern.quote(run.group())));
        }
        names.removeIf(name -> name.length() < 2);
        ids.stream()
                .filter(id -> id.length() >= DISTINCTIVE && !ORDINARY.contains(fold(id)))
                .forEach(id -> literals.add("(?iu:(?<![\\p{L}\\p{N}])" + Pattern.quote(id) + "(?![\\p{L}\\p{N}]))"));
    }

    /** The forms that logins take: mariagarcia, garciam and mgarcia. */
    private void addLogins(String name, String other) {
        names.add(name + other);
        if (name.length() > 3 && !other.isEmpty() && !ORDINARY.contains(name)) {
            names.addAll(List.of(name + other.charAt(0), other.charAt(0) + name));
        }
    }

    /** Hides the names in what staff wrote. There an ordinary word with a capital is a name too: "Nice work, Will!". */
    public String inRemark(String remark) {
        return mask(remark, true);
    }

    /** The words that are names, and within other words, the humps that are. */
    private List<MatchResult> find(String text) {
        Matcher humps = HUMP.matcher(text);
        List<MatchResult> found = new ArrayList<>();
        for (MatchResult word : WORD.matcher(text).results().toList()) {
            if (names.contains(fold(word.group()))) {
                found.add(word);
                continue;
            }
            humps.region(word.start(), word.end());
            while (humps.find()) {
                if (isName(fold(humps.group()))) {
                    found.add(humps.toMatchResult());
                }
            }
        }
        return found;
    }

    private boolean isName(String word) {
        return names.contains(word)
                || names.stream()
                        .filter(name -> name.length() >= DISTINCTIVE && !ORDINARY.contains(name))
                        .anyMatch(name -> word.startsWith(name) || word.endsWith(name));
    }

    @Override
    public String apply(String work) {
        return mask(work, false);
    }

    private String mask(String original, boolean everyCapital) {
        String text = original.replaceAll(String.join("|", literals), MASK);
        List<MatchResult> found = find(text);
        StringBuilder masked = new StringBuilder();
        int copied = 0;
        for (int index = 0; index < found.size(); index++) {
            MatchResult word = found.get(index);
            boolean inFullName = (index > 0 && adjacent(text, found.get(index - 1), word))
                    || (index + 1 < found.size() && adjacent(text, word, found.get(index + 1)));
            boolean namesProgram =
                    PROGRAM.matcher(text).region(word.end(), text.length()).lookingAt();
            boolean capital = everyCapital && Character.isUpperCase(word.group().charAt(0));
            if (inFullName
                    || namesProgram
                    || capital
                    || !ORDINARY.contains(fold(word.group()))
                    || isSignature(text, word)) {
                masked.append(text, copied, word.start()).append(MASK);
                copied = word.end();
            }
        }
        return masked.append(text, copied, text.length()).toString();
    }

    private static boolean adjacent(String text, MatchResult first, MatchResult second) {
        return !fold(first.group()).equals(fold(second.group()))
                && BETWEEN_NAMES
                        .matcher(text)
                        .region(first.end(), second.start())
                        .matches();
    }

    /** Does the word stand alone on its line, or with a capital after "by" or the like? */
    private static boolean isSignature(String text, MatchResult word) {
        String before = text.substring(text.lastIndexOf('\n', word.start()) + 1, word.start());
        int end = text.indexOf('\n', word.end());
        String after = text.substring(word.end(), end < 0 ? text.length() : end);
        return !WORD.matcher(before + after).find()
                || (Character.isUpperCase(word.group().charAt(0))
                        && INTRODUCTION
                                .matcher(before.substring(Math.max(0, before.length() - 20)))
                                .matches());
    }

    private static String fold(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return lower.chars().allMatch(letter -> letter < 128)
                ? lower
                : replaceAll(
                        ACCENT.matcher(Normalizer.normalize(lower, Normalizer.Form.NFKD))
                                .replaceAll(""),
                        PLAIN_LETTERS);
    }

    private static String replaceAll(String text, Map<String, String> replacements) {
        String replaced = text;
        for (Map.Entry<String, String> replacement : replacements.entrySet()) {
            replaced = replaced.replace(replacement.getKey(), replacement.getValue());
        }
        return replaced;
    }
}
