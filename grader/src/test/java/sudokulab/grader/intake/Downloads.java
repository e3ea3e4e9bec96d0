package sudokulab.grader.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.lms.Adapters;
import sudokulab.grader.model.HandedFile;
import sudokulab.grader.model.Rosters;
import sudokulab.grader.model.Student;

/** Opens downloads, and gives a row for each student: id, name, LMS, time, and the files and notes. */
abstract class Downloads {
    static final byte[] WORK = Tree.of("Sudoku.java", "class Sudoku {}").zip();
    static final byte[] OLD = Tree.of("Old.java", "class Old {}").zip();

    @TempDir
    Path temp;

    private int folders;

    /** The same roster zipped and unzipped, bare and in a wrapper folder among other files. */
    void assertRoster(Tree download, String... expected) throws IOException {
        Tree wrapped = download.with("Thumbs.db", "x")
                .under("Course-Sudoku")
                .with("Grades.csv", "a,b")
                .with("__MACOSX/._Course", "x");
        for (Tree tree : List.of(download, wrapped)) {
            assertThat(roster(tree.writeTo(fresh()))).containsExactly(expected);
            assertThat(roster(zipped(tree))).containsExactly(expected);
        }
    }

    List<String> roster(Path submissions) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Download download = open(submissions)) {
            for (Submission submission : download.submissions()) {
                Student student = submission.student();
                Unpacked unpacked = submission.unpack(fresh());
                String files =
                        unpacked.files().stream().map(HandedFile::path).sorted().collect(Collectors.joining(", "));
                String notes =
                        unpacked.notes().stream().map(note -> " " + note.code()).collect(Collectors.joining());
                String when = student.late() ? "late" : student.submitted();
                rows.add(String.join("|", student.id(), student.name(), student.lms(), when, files + notes));
            }
        }
        return rows;
    }

    static Download open(Path submissions, Path... own) throws IOException {
        return Download.open(submissions, Adapters.naming(Rosters.NONE), Set.of(own), Map.of());
    }

    Path zipped(Tree tree) throws IOException {
        return Tree.of("download.zip", tree.zip()).writeTo(fresh()).resolve("download.zip");
    }

    Path fresh() {
        return temp.resolve("folder" + folders++);
    }
}
