package sudokulab.grader.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Settles what an LMS's names leave open one by one, and only the whole class can tell. */
final class Uploads {
    private static final Pattern BLIND =
            Pattern.compile("(?iu)Participante?|Teilnehmer.*|Deelnemer|Partecipante|Deltagare|Deltaker|Uczestnik");
    private static final Pattern RECEIPT_NAME = Pattern.compile("^[^:\\n]+: *(.*?) *\\(([^()\\n]+)\\)");
    private static final Pattern RESUBMITTED = Pattern.compile("^([^.]*?)-\\d+(?=\\.|$)");
    private static final int RECEIPT_BYTES = 2000;

    private Uploads() {}

    /** The entries that an LMS has named, each with its student's real id and name. */
    static List<Upload> among(List<Node> entries) {
        Map<String, List<Upload>> byLms = entries.stream()
                .flatMap(entry -> Upload.of(entry).stream())
                .collect(Collectors.groupingBy(upload -> upload.student().lms(), TreeMap::new, Collectors.toList()));
        List<Upload> uploads = new ArrayList<>();
        byLms.forEach((lms, some) -> uploads.addAll(
                switch (lms) {
                    case "moodle" -> moodle(some);
                    case "blackboard" -> blackboard(some);
                    case "canvas" -> reallyCanvas(some) ? some : List.of();
                    default -> some;
                }));
        return uploads;
    }

    /** Of one student's uploads, those that count. */
    static List<Upload> latest(List<Upload> own) {
        if (own.get(0).from("canvas")) {
            return own.stream().filter(upload -> !replaced(upload, own)).toList();
        }
        String last = Collections.max(own.stream().map(Upload::attempt).toList());
        return own.stream().filter(upload -> upload.attempt().equals(last)).toList();
    }

    /** Canvas turns a second hw.zip into hw-1.zip. Without an hw.zip, hw-1.zip and hw-2.zip may be two parts. */
    private static boolean replaced(Upload upload, List<Upload> own) {
        String first = firstName(upload);
        return own.stream().anyMatch(other -> other.original().equals(first))
                && own.stream()
                        .anyMatch(other -> firstName(other).equals(first)
                                && other.attempt().compareTo(upload.attempt()) > 0);
    }

    private static String firstName(Upload upload) {
        return RESUBMITTED.matcher(upload.original()).replaceFirst("$1");
    }

    /** Under blind marking all students have one name, which is "Participant" in the teacher's language. */
    private static List<Upload> moodle(List<Upload> uploads) {
        boolean oneName = distinct(uploads, upload -> upload.student().name()) == 1
                && distinct(uploads, upload -> upload.student().id()) > 1;
        return uploads.stream()
                .map(upload -> oneName || BLIND.matcher(upload.student().name()).matches()
                        ? upload.by(upload.student().id(), "")
                        : upload)
                .toList();
    }

    /** Plain names such as hw_2026_3_ada.zip have Canvas's shape, and must not be rolled into one student. */
    private static boolean reallyCanvas(List<Upload> uploads) {
        long students = distinct(uploads, upload -> upload.student().id());
        List<Upload> archives = uploads.stream()
                .filter(upload -> upload.original().toLowerCase(Locale.ROOT).endsWith(".zip")
                        || upload.node().type() == Node.Type.FOLDER)
                .toList();
        Map<String, List<Upload>> byFile = uploads.stream()
                .filter(upload -> !upload.original().equals("onlinetext.html"))
                .collect(Collectors.groupingBy(upload -> upload.student().id() + "_" + upload.attempt()));
        return distinct(
                                uploads,
                                upload -> upload.student().id() + "_"
                                        + upload.student().name())
                        == students
                && byFile.values().stream().allMatch(same -> distinct(same, Uploads::unpackedName) == 1)
                && (students > 1 || distinct(archives, Uploads::unpackedName) <= 1);
    }

    private static String unpackedName(Upload upload) {
        return Packing.withoutExtension(firstName(upload));
    }

    private static List<Upload> blackboard(List<Upload> uploads) {
        List<String> keys =
                uploads.stream().map(upload -> upload.student().id()).toList();
        String first = keys.get(0);
        int cut = first.lastIndexOf('_') + 1;
        while (cut > 0 && !allStartWith(keys, first.substring(0, cut))) {
            cut = first.lastIndexOf('_', cut - 2) + 1;
        }
        Map<String, MatchResult> receipts = new HashMap<>();
        for (Upload upload : uploads) {
            receipt(upload).ifPresent(receipt -> receipts.put(upload.student().id(), receipt));
        }
        List<Upload> named = new ArrayList<>();
        for (Upload upload : uploads) {
            MatchResult receipt = receipts.get(upload.student().id());
            named.add(
                    receipt == null
                            ? upload.by(upload.student().id().substring(cut), "")
                            : upload.by(receipt.group(2), receipt.group(1)));
        }
        return named;
    }

    private static boolean allStartWith(List<String> keys, String prefix) {
        return keys.stream().allMatch(key -> key.startsWith(prefix));
    }

    /** A receipt begins "Name: Full Name (username)". */
    private static Optional<MatchResult> receipt(Upload upload) {
        if (!upload.isReceipt() || upload.node().type() != Node.Type.FILE) {
            return Optional.empty();
        }
        try (InputStream in = upload.node().open()) {
            String head = new String(in.readNBytes(RECEIPT_BYTES), StandardCharsets.UTF_8);
            return RECEIPT_NAME
                    .matcher(head)
                    .results()
                    .filter(name -> upload.student().id().endsWith("_" + name.group(2)))
                    .findFirst();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static long distinct(List<Upload> uploads, Function<Upload, String> key) {
        return uploads.stream().map(key).distinct().count();
    }
}
