package sudokulab.grader.commands.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.grader.fixtures.Repo;
import sudokulab.grader.fixtures.Tree;
import sudokulab.grader.grading.term.Grade;
import sudokulab.grader.grading.term.Term;
import sudokulab.grader.model.Result;

/** A class that hands in by git, with made-up evidence: with the essay, plain earns 60, broken 24, and tier 47 + 5. */
abstract class ClassOfClones {
    static final String DUE = "\"due\": \"2026-03-02T23:59:00[America/New_York]\",";
    static final String POLICY = DUE + "\"late\": {\"percentPerDay\": 10},";
    static final String EARLY = "2026-02-20T10:00-05:00";
    static final String ON_TIME = "2026-03-02T23:59:40-05:00";
    static final String DAY_LATE = "2026-03-03T10:00-05:00";
    static final String FIVE_DAYS_LATE = "2026-03-07T10:00-05:00";
    static final Tree PLAIN = Tree.of("plain.txt", "");
    static final Tree BROKEN = Tree.of("broken.txt", "");

    @TempDir
    Path temp;

    MadeUpTerm term;

    @BeforeEach
    void withLatePolicy() {
        term = new MadeUpTerm(temp).withFields(POLICY).reportingOnRequest();
    }

    Repo clone(String name) throws IOException {
        return new Repo(temp.resolve("clones").resolve(name));
    }

    void grade() throws IOException {
        term.grade(term.admit(List.of(), temp.resolve("clones")));
    }

    void grade(Tree download) throws IOException {
        term.grade(List.of(), download);
    }

    Result result(String id) throws IOException {
        return Grade.of(Term.read(term.folder()), id).result();
    }

    void assertGraded(String id, double score) throws IOException {
        Result result = result(id);
        assertThat(result.status() + " " + result.score())
                .as(id + ": " + result.notes())
                .isEqualTo("graded " + score);
    }

    void assertWaits(String id, String advice) throws IOException {
        Result result = result(id);
        assertThat(result.status()).as(id).isEqualTo(Result.Status.NEEDS_REVIEW);
        assertThat(result.notes()).anyMatch(note -> note.staff().contains(advice));
    }
}
