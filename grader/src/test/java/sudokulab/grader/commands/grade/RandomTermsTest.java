package sudokulab.grader.commands.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays random terms against {@link TermModel}. After every step, each exported grade is the model's or is withheld
 * with a reason, and no decision is lost. Once all is settled, none is withheld. Give -Dseed=FIRST -Dterms=N for others.
 */
class RandomTermsTest {

    @Test
    void everyExportedGradeIsTheModels(@TempDir(factory = InMemory.class) Path temp) throws IOException {
        int first = Integer.getInteger("seed", 0);
        for (int seed = first; seed < first + Integer.getInteger("terms", 40); seed++) {
            PlayedTerm play = new PlayedTerm(new TinyCourse(temp.resolve("term")), new Random(seed));
            try {
                play.play();
            } catch (IOException | RuntimeException | AssertionError failure) {
                throw new AssertionError("Seed " + seed + ", after " + play.story(), failure);
            }
            PathUtils.deleteDirectory(temp.resolve("term"));
        }
    }
}
