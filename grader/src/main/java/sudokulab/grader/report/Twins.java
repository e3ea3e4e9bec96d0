package sudokulab.grader.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import sudokulab.formats.Internal;
import sudokulab.grader.files.Digest;
import sudokulab.grader.result.Essay;
import sudokulab.grader.result.Evidence;
import sudokulab.grader.result.Result;

/**
 * Students who handed in the same source files or the same essay. It is advice, and changes no grade.
 *
 * @param what the files' names, and "the essay"
 */
public record Twins(List<Result> students, List<String> what) {
    /** Files with less own code than this are ignored: two people may well write the same small change independently. */
    private static final int OWN_CHARACTERS = 200;

    private static final int ESSAY_WORDS = 20;

    /** A fingerprint of one file that comments, layout and capitals (in an essay) do not change. */
    @Internal
    public record Print(String digest, String name) {}

    /** The fingerprints of a submission's own source files and of its essay. */
    @Internal
    public static List<Print> prints(Evidence evidence, Starter starter) {
        List<Print> prints = new ArrayList<>();
        for (Evidence.Source source : evidence.sources()) {
            List<String> code = starter.gave(source) ? List.of() : Starter.code(source.text());
            if (starter.ownLength(code) >= OWN_CHARACTERS) {
                String name = source.classPath().substring(source.classPath().lastIndexOf('/') + 1);
                prints.add(new Print(Digest.of("source", String.join("", code)), name));
            }
        }
        Essay essay = evidence.essay();
        if (essay.words() >= ESSAY_WORDS || !essay.document().isEmpty()) {
            String letters = essay.text().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "");
            prints.add(new Print(Digest.of("essay", letters, essay.words() > 0 ? "" : essay.document()), "the essay"));
        }
        return prints;
    }

    /** The groups in a class, the smallest first. A file that many students share was probably handed out to them. */
    static List<Twins> among(List<StudentSummary> entries) {
        Map<String, Set<Integer>> holders = new LinkedHashMap<>();
        Map<String, String> names = new LinkedHashMap<>();
        for (int student = 0; student < entries.size(); student++) {
            for (Print print : entries.get(student).prints()) {
                holders.computeIfAbsent(print.digest(), digest -> new TreeSet<>())
                        .add(student);
                names.putIfAbsent(print.digest(), print.name());
            }
        }
        Map<Set<Integer>, Set<String>> groups = new LinkedHashMap<>();
        holders.forEach((digest, students) -> {
            if (students.size() > 1) {
                groups.computeIfAbsent(students, group -> new LinkedHashSet<>()).add(names.get(digest));
            }
        });
        return groups.entrySet().stream()
                .map(group -> new Twins(
                        group.getKey().stream()
                                .map(at -> entries.get(at).result())
                                .toList(),
                        List.copyOf(group.getValue())))
                .sorted(Comparator.comparingInt(twins -> twins.students().size()))
                .toList();
    }
}
