package sudokulab.grader.lms;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokulab.formats.text.Words;
import sudokulab.grader.commands.grade.MadeUpTerm;

/** The memory that an export asks for stands for its work, since that does not depend on the machine's load. */
class LargeSheetTest {
    @TempDir
    Path temp;

    @Test
    void tenTimesTheRowsAreTenTimesTheWork() throws IOException {
        MadeUpTerm term = new MadeUpTerm(temp).grade("Only One_1_assignsubmission_file/plain.txt");
        // The first export also loads the classes.
        work(term, 1);
        long fixed = work(term, 1);
        assertThat(work(term, 1200) - fixed).isLessThan(15 * (work(term, 120) - fixed));
    }

    private static long work(MadeUpTerm term, int rows) throws IOException {
        String sheet = "Identifier,Grade,Maximum grade,Last modified (submission),Last modified (grade)\n"
                + IntStream.rangeClosed(1, rows)
                        .mapToObj("Participant %d,,60.00,-,-\n"::formatted)
                        .collect(Collectors.joining());
        Files.deleteIfExists(term.folder().exportLog("moodle"));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(term.export("moodle", sheet, "--zero-absent").out()).contains(Words.count(rows, "grade") + " for");
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
