package sudokulab.grader.execution.matlab;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the names in a program stand for. */
final class Identifiers {
    /** Functions of MATLAB that Octave 7 lacks, and that a first course meets. Any other unknown name may be one too. */
    static final Set<String> ONLY_IN_MATLAB =
            words("allunique anynan array2table categorical cell2table combinations compose contains count"
                    + " convertCharsToStrings convertStringsToChars datetime dictionary discretize erase extractAfter"
                    + " extractBefore extractBetween fillmissing groupcounts height histcounts ismissing isbetween join"
                    + " matches maxk mink numunique pad readcell readlines readmatrix readtable replace reverse"
                    + " rmmissing split splitlines string strings strip strlength table table2array width writecell"
                    + " writelines writematrix writetable");

    /** Identifiers that both have, and that a slip of the finger may have been meant for. */
    private static final Set<String> COMMON = words("break ceil continue disp false find floor fprintf isempty isequal"
            + " ismember length numel ones reshape return setdiff size sprintf true union unique zeros");

    private static final Pattern ASSIGNED = Pattern.compile(
            "(?m)(?:^|[;,]|\\bfor\\b[\\h(]*+)\\h*+(\\[[\\w\\h,~]*+]|[A-Za-z]\\w*+)(?:[({.][^=\\n;]*+)?\\h*+=(?!=)");

    /** As {@code S = solve(M)} or {@code [S, passes] = solve(M)} or {@code S = M}. */
    private static final Pattern DERIVED = Pattern.compile(
            "(?m)(?:^|[;,])\\h*+\\[?\\h*+(\\w++)(?:[\\w\\h,~]*+])?\\h*+=\\h*+(?:(\\w++)\\h*+\\(\\h*+)?(\\w++)\\h*+(?:[,);]|$)");

    private static final Pattern GIVEN = Pattern.compile(
            "(\\w++)\\h*+=\\h*+(?:(?:\\w++\\h*+\\(\\h*+)?sudokulab_puzzle|load|dlmread|csvread|importdata)\\b");

    private Identifiers() {}

    static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }

    /** The variables, parameters and functions that a file defines. */
    static Set<String> definedIn(MFile file) {
        Set<String> names = ASSIGNED.matcher(file.code())
                .results()
                .flatMap(target -> MFile.NAME.matcher(target.group(1)).results())
                .map(MatchResult::group)
                .collect(Collectors.toCollection(HashSet::new));
        for (Outline.Function function : file.outline().functions()) {
            names.add(function.name());
            names.addAll(function.parameters());
            names.addAll(function.outputs());
        }
        return names;
    }

    /** Is a name that Octave does not know surely the student's own mistake, and nothing that MATLAB would know? */
    static boolean isMistake(String name, List<MFile> files) {
        Set<String> known = new HashSet<>(COMMON);
        files.forEach(file -> known.addAll(definedIn(file)));
        boolean called = files.stream()
                .anyMatch(file -> Pattern.compile("\\b" + name + "\\h*\\(")
                        .matcher(file.code())
                        .find());
        if (ONLY_IN_MATLAB.contains(name) && (called || !known.contains(name))) {
            return false;
        }
        return name.length() == 1 || known.stream().anyMatch(meant -> isSlipFor(name, meant));
    }

    /** The variables of a rewritten script that are given the puzzle, or what a function makes of it. */
    static Set<String> boardVariables(String code) {
        Set<String> names = GIVEN.matcher(code)
                .results()
                .map(given -> given.group(1))
                .collect(Collectors.toCollection(HashSet::new));
        List<MatchResult> derived = DERIVED.matcher(code).results().toList();
        int before = -1;
        while (names.size() > before) {
            before = names.size();
            derived.stream()
                    .filter(statement -> names.contains(statement.group(3)))
                    .map(statement -> statement.group(1))
                    // Such a -1 may as well mean "stuck".
                    .filter(name -> !name.matches("(?i).*(status|flag|code|state).*"))
                    .toList()
                    .forEach(names::add);
        }
        return names;
    }

    /** Do the two names differ only in case, or, if they are longer, in one letter or in two that are swapped? */
    private static boolean isSlipFor(String typed, String meant) {
        String a = typed.toLowerCase(Locale.ROOT);
        String b = meant.toLowerCase(Locale.ROOT);
        while (!a.isEmpty() && !b.isEmpty() && a.charAt(0) == b.charAt(0)) {
            a = a.substring(1);
            b = b.substring(1);
        }
        while (!a.isEmpty() && !b.isEmpty() && a.endsWith(b.substring(b.length() - 1))) {
            a = a.substring(0, a.length() - 1);
            b = b.substring(0, b.length() - 1);
        }
        boolean swapped =
                a.length() == 2 && new StringBuilder(a).reverse().toString().equals(b);
        return (a + b).isEmpty() || (meant.length() >= 4 && (swapped || Math.max(a.length(), b.length()) == 1));
    }
}
