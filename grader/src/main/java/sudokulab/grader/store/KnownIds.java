package sudokulab.grader.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import sudokulab.grader.files.Json;

/** Everyone who is or ever was in the class, so that the mark of one who has left is not taken for a mistyped id. */
final class KnownIds {
    private final Path file;
    private final SortedSet<String> ids = new TreeSet<>();
    private final Map<String, List<String>> byLooseForm = new HashMap<>();

    private KnownIds(Path file) {
        this.file = file;
    }

    static KnownIds read(ResultsFolder folder) throws IOException {
        KnownIds known = new KnownIds(folder.path().resolve("state").resolve("ids.json"));
        List<String> earlier =
                Files.exists(known.file) ? Json.read(known.file, Stored.class).ids() : List.of();
        folder.run().roster().forEach(student -> known.add(student.id()));
        earlier.forEach(known::add);
        return known;
    }

    /** The id that a cell stands for. A spreadsheet drops leading zeros, and a person may type other capitals. */
    Optional<String> match(String written) {
        if (ids.contains(written)) {
            return Optional.of(written);
        }
        List<String> alike = byLooseForm.getOrDefault(loose(written), List.of());
        return alike.size() == 1 && !written.isEmpty() ? Optional.of(alike.get(0)) : Optional.empty();
    }

    List<String> all() {
        return List.copyOf(ids);
    }

    void save() throws IOException {
        Json.write(file, new Stored(Json.FORMAT, all()));
    }

    private void add(String id) {
        if (ids.add(id)) {
            byLooseForm.computeIfAbsent(loose(id), form -> new ArrayList<>()).add(id);
        }
    }

    private static String loose(String id) {
        return Normalizer.normalize(Cells.text(id), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^'?0*(\\d+)([.,]0+)?$", "$1");
    }

    private record Stored(int format, List<String> ids) {}
}
