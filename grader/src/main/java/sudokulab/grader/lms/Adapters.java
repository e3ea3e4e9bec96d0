package sudokulab.grader.lms;

import java.util.Comparator;
import java.util.List;
import sudokulab.grader.intake.download.NamingScheme;
import sudokulab.grader.intake.download.Upload;
import sudokulab.grader.model.Rosters;

/** The systems that the grader knows. To add one, extend {@link Lms} and list it here. */
public final class Adapters {
    /** In the order in which they are tried on a roster, and shown in the help. */
    public static final List<Lms> ALL = List.of(new Moodle(), new Canvas(), new Blackboard(), new Brightspace());

    private Adapters() {}

    /** A download comes from one LMS: the one whose form fits the most names. A student's own file name may look like any. */
    public static NamingScheme naming(Rosters rosters) {
        // On a tie, the outer form is the LMS's: it leaves the longer part of the name to the student.
        Comparator<List<Upload>> best = Comparator.<List<Upload>>comparingInt(List::size)
                .thenComparingInt(uploads -> uploads.stream()
                        .mapToInt(upload -> upload.original().length())
                        .sum());
        return entries ->
                ALL.stream().map(lms -> lms.uploads(entries, rosters)).max(best).orElseThrow();
    }
}
