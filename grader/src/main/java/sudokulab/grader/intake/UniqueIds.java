package sudokulab.grader.intake;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokulab.formats.text.Ids;

/**
 * Gives each student an id that cannot be mixed up with another's. Marks and overrides are stored by id, so an entry
 * keeps the id that it had in an earlier grading, whoever has joined the class since.
 */
final class UniqueIds {
    private final List<Submission> all;
    private final Map<String, String> earlier;
    private final Map<Submission, String> given = new IdentityHashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Long> shortNames;
    private final Map<String, Long> fullNames;

    private UniqueIds(List<Submission> all, Map<String, String> earlier) {
        this.all = all;
        this.earlier = earlier;
        this.shortNames = count(all.stream().map(one -> Ids.loose(one.student().id())));
        this.fullNames = count(all.stream().map(one -> Ids.loose(one.entry())));
    }

    /**
     * The students with their ids, sorted by them.
     *
     * @param earlier the ids of earlier gradings, each with its entry, or with an empty text if that was not recorded
     */
    static List<Submission> assign(List<Submission> all, Map<String, String> earlier) {
        UniqueIds ids = new UniqueIds(all, earlier);
        ids.keepLmsIds();
        ids.keepRecorded();
        ids.keepUnrecorded();
        List<Submission> named = new ArrayList<>();
        for (Submission one : all) {
            String id = ids.given.get(one);
            named.add(one.withId(id == null ? ids.give(one, ids.fresh(one)) : id));
        }
        named.sort(Comparator.comparing(one -> one.student().id()));
        return List.copyOf(named);
    }

    /** Exports find a student by the LMS's id, so a stray entry of that name must not take it away. */
    private void keepLmsIds() {
        List<Submission> fromLms =
                all.stream().filter(one -> !one.student().lms().isEmpty()).toList();
        Map<String, Long> lmsIds = count(fromLms.stream().map(one -> Ids.loose(one.entry())));
        fromLms.stream().filter(one -> isOnly(lmsIds, one.entry())).forEach(one -> give(one, one.entry()));
    }

    private void keepRecorded() {
        Map<String, String> byEntry = new HashMap<>();
        earlier.keySet().stream()
                .filter(id -> !given.containsValue(id))
                .forEach(id -> byEntry.put(earlier.get(id), id));
        for (Submission one : all) {
            String id = given.containsKey(one) ? null : byEntry.remove(one.entry());
            if (id != null) {
                give(one, id);
            }
        }
    }

    /** The first release recorded no entries. Its ids were the short name, the full name, or that and a number. */
    private void keepUnrecorded() {
        Map<String, Long> cells = count(earlier.keySet().stream().map(Ids::trimmed));
        Map<String, Long> exactNames =
                count(all.stream().map(one -> one.student().id()));
        Set<String> free = earlier.keySet().stream()
                .filter(id -> "".equals(earlier.get(id)) && cells.getOrDefault(id, 0L) == 1 && !given.containsValue(id))
                .collect(Collectors.toCollection(HashSet::new));
        for (Submission one : all) {
            String shortName = one.student().id();
            Stream.of(exactNames.getOrDefault(shortName, 0L) == 1 ? shortName : "", one.entry(), one.entry() + "-2")
                    .filter(id -> !given.containsKey(one) && free.remove(id))
                    .findFirst()
                    .ifPresent(id -> give(one, id));
        }
    }

    /** Tries the name without its extension, then with it, then with a number, until it is like no other. */
    private String fresh(Submission one) {
        String shortName = one.student().id();
        if (isOnly(shortNames, shortName) && !taken.contains(Ids.loose(shortName))) {
            return shortName;
        }
        String fullName = Ids.trimmed(one.entry());
        boolean othersShortName = !fullName.equals(shortName) && shortNames.containsKey(Ids.loose(fullName));
        if (isOnly(fullNames, fullName) && !othersShortName && !taken.contains(Ids.loose(fullName))) {
            return fullName;
        }
        // Not a hyphen: a spreadsheet would turn 7-2 into a date.
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> fullName + "_" + number)
                .filter(id -> !earlier.containsKey(id) && !taken.contains(Ids.loose(id)))
                .filter(id -> !shortNames.containsKey(Ids.loose(id)))
                .findFirst()
                .orElseThrow();
    }

    private String give(Submission one, String id) {
        given.put(one, id);
        taken.add(Ids.loose(id));
        return id;
    }

    private static boolean isOnly(Map<String, Long> names, String name) {
        return names.getOrDefault(Ids.loose(name), 0L) == 1;
    }

    private static Map<String, Long> count(Stream<String> names) {
        return names.collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    }
}
