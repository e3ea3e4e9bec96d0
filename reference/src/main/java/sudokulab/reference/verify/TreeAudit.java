package sudokulab.reference.verify;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudokulab.formats.assignment.Assignment;
import sudokulab.formats.assignment.TestData;
import sudokulab.kit.BadFile;
import sudokulab.reference.fast.Watch;
import sudokulab.reference.sections.Rubrics;

/**
 * Audits every folder of puzzles under a root, and then each whole set against its rubric.
 *
 * @param publicSet without one, hidden puzzles are compared with the bundled public ones and those beside their rubric
 */
public record TreeAudit(Rubrics rubrics, Optional<Path> publicSet, Function<Path, Watch> watches, Findings report) {
    /** Returns the number of puzzles. */
    public int run(Path root) throws IOException {
        List<SectionFolder> folders = SectionFolder.under(root, rubrics);
        KnownPuzzles known = publicSet.isPresent() ? KnownPuzzles.in(publicSet.get()) : KnownPuzzles.shipped();
        for (SectionFolder folder : folders) {
            report.folder(folder);
            Path set = setOf(folder);
            if (rubrics.ofSet(set).isPresent()
                    && rubrics.ofSection(folder.path()).isEmpty()) {
                report.warning("The rubric has no section of this name, so the grader leaves it out.");
            }
            boolean handedOut = isPublic(publicSet.isPresent() ? folder.path() : set);
            new Audit(folder, handedOut ? Optional.empty() : Optional.of(withOwn(known, set)), watches, report).run();
        }
        for (Path set : folders.stream().map(TreeAudit::setOf).distinct().toList()) {
            if (!report.anyFault() && set.startsWith(root.toAbsolutePath().normalize())) {
                readAsTheGraderWill(set);
            }
        }
        return folders.stream().mapToInt(folder -> folder.puzzles().size()).sum();
    }

    private void readAsTheGraderWill(Path set) throws IOException {
        Optional<Assignment> assignment = rubrics.ofSet(set);
        try {
            if (assignment.isPresent()) {
                TestData.read(set, assignment.get().rubric(), !isPublic(set));
            }
        } catch (BadFile refused) {
            report.fault(String.valueOf(refused.getMessage()));
        }
    }

    private KnownPuzzles withOwn(KnownPuzzles known, Path set) throws IOException {
        Optional<Path> own =
                rubrics.ofSet(set).map(assignment -> assignment.folder().resolve("public"));
        try {
            return publicSet.isEmpty() && own.filter(Files::isDirectory).isPresent()
                    ? KnownPuzzles.in(own.get()).and(known)
                    : known;
        } catch (BadFile unreadable) {
            report.warning("Not compared with the public set. " + unreadable.getMessage());
            return known;
        }
    }

    /** The public set is not warned that it stands in itself. */
    private boolean isPublic(Path folder) throws IOException {
        if (publicSet.isPresent()) {
            return folder.toRealPath().startsWith(publicSet.get().toRealPath());
        }
        String path = folder.toRealPath().toString().replace('\\', '/');
        return path.matches(".*/(public(/csse413|/easy-lab)?|testdata/public/[^/]+)");
    }

    private static Path setOf(SectionFolder folder) {
        return folder.path().toAbsolutePath().resolve("..").normalize();
    }
}
