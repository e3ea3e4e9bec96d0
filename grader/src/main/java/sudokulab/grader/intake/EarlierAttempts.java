package sudokulab.grader.intake;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sudokulab.grader.intake.archives.UnpackBudget;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Note;
import sudokulab.grader.model.NoteCode;

/**
 * Students who upload again often think that their first upload still counts. Only the latest code is graded, but
 * paperwork that the latest attempt lacks is taken from the newest earlier one that has it.
 */
final class EarlierAttempts {
    private static final String FOLDER = "earlier attempt/";

    /** Finds one kind of paperwork among an attempt's files. */
    private interface Search {
        List<HandedFile> in(List<HandedFile> files) throws IOException;
    }

    private EarlierAttempts() {}

    /** The latest attempt, with what is carried over and the notes that say so. {@code earlier} is newest first. */
    static Unpacked complete(Unpacked latest, List<Submission.Attempt> earlier, Path into) throws IOException {
        List<HandedFile> carried = latest.refused() ? List.of() : carried(latest.files(), earlier, into);
        List<HandedFile> files = new ArrayList<>(latest.files());
        carried.forEach(file -> files.add(
                new HandedFile(FOLDER + file.path(), file.content(), file.archives(), false, file.modified())));
        List<Note> notes = new ArrayList<>(latest.notes());
        notes.add(notGraded(latest, earlier));
        if (!carried.isEmpty()) {
            String names =
                    UnpackProblems.named(carried.stream().map(HandedFile::path).toList());
            String message = "Missing from your latest attempt, so taken from an earlier one: " + names + ".";
            notes.add(Note.of(NoteCode.CARRIED_OVER, Note.Kind.REPAIR, message, ""));
        }
        return new Unpacked(List.copyOf(files), List.copyOf(notes), latest.refused());
    }

    private static List<HandedFile> carried(List<HandedFile> latest, List<Submission.Attempt> earlier, Path into)
            throws IOException {
        List<Search> lacking = new ArrayList<>();
        for (Search search : List.<Search>of(EssayFile::fullEssay, NameFile::withName, SolutionFiles::all)) {
            if (search.in(latest).isEmpty()) {
                lacking.add(search);
            }
        }
        List<HandedFile> carried = new ArrayList<>();
        UnpackBudget shared = new UnpackBudget();
        for (int attempt = 0; attempt < earlier.size() && !lacking.isEmpty(); attempt++) {
            Unpacked unpacked = new Unpacker(into.resolve("attempt-" + attempt), shared)
                    .unpack(earlier.get(attempt).parts());
            for (Search search : List.copyOf(lacking)) {
                if (carried.addAll(search.in(unpacked.files()))) {
                    lacking.remove(search);
                }
            }
        }
        return carried;
    }

    private static Note notGraded(Unpacked latest, List<Submission.Attempt> earlier) {
        boolean noCode = latest.files().stream().noneMatch(Unpacked::isCode);
        List<String> names = earlier.stream()
                .flatMap(attempt -> attempt.parts().stream())
                .map(part -> part.node().name())
                .toList();
        return new Note(
                NoteCode.EARLIER_ATTEMPT,
                noCode ? Note.Kind.REVIEW : Note.Kind.INFO,
                noCode
                        ? "Only your latest attempt was graded, and it holds no code."
                        : "Only the code of your latest attempt was graded.",
                "Put everything into each attempt.",
                "Not graded: " + UnpackProblems.named(names) + "."
                        + (noCode ? " To count one, move its files into the latest attempt and grade again." : ""));
    }
}
