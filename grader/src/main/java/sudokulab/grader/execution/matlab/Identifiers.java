package sudokulab.grader.execution.matlab;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the names in a program stand for. */
final class Identifiers {
    private static final Pattern ASSIGNED = Pattern.compile(
            "(?m)(?:^|[;,]|\\bfor\\b[\\h(]*+)\\h*+(\\[[\\w\\h,~]*+]|[A-Za-z]\\w*+)(?:[({.][^=\\n;]*+)?\\h*+=(?!=)");

    /** As {@code S = solve(M)} or {@code [S, passes] = solve(M)} or {@code S = M}. */
    private static final Pattern DERIVED = Pattern.compile(
            "(?m)(?:^|[;,])\\h*+\\[?\\h*+(\\w++)(?:[\\w\\h,~]*+])?\\h*+=\\h*+(?:(\\w++)\\h*+\\(\\h*+)?(\\w++)\\h*+(?:[,);]|$)");

    private static final Pattern GIVEN = Pattern.compile(
            "(\\w++)\\h*+=\\h*+(?:(?:\\w++\\h*+\\(\\h*+)?sudokulab_puzzle|load|dlmread|csvread|importdata)\\b");

    private Identifiers() {}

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
}
