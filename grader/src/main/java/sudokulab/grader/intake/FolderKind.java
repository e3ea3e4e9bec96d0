package sudokulab.grader.intake;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudokulab.grader.intake.archives.ArchiveFormat;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.download.NamingScheme;

/** Tells a folder that holds a class from one that holds a single student's project. */
record FolderKind(NamingScheme naming) {
    /** What stands at the top of one student's project, and never at the top of a class. */
    private static final Pattern PROJECT = Pattern.compile(
            "(?i)name\\.txt|essay\\.txt|pom\\.xml|build\\.gradle(\\.kts)?|\\.classpath|META-INF|src|.*\\.class");

    /** What a folder holds if it is one student's rather than a wrapper around a class. */
    private static final Pattern PROJECT_PART = Pattern.compile(
            "(?i).*\\.java|.*(essay|solution).*\\.(txt|docx|pdf)"
                    + "|(bin|out|libs?|tests?|target|build|code|sources?|main|docs?|old|backup|essay|solutions?|puzzles|data)(\\.zip)?");

    private static final Pattern ESSAY = Pattern.compile("(?is).*essay.*\\.(txt|docx|pdf)");

    /** Did an LMS name any of its entries? */
    boolean isLmsDownload(FileNode folder) throws IOException {
        return !naming.uploadsAmong(folder.children()).isEmpty();
    }

    /** The folder's only entry, not counting documents. A zip beside its own unzipped folder counts as that folder. */
    static Optional<FileNode> onlyEntry(FileNode folder) throws IOException {
        List<FileNode> entries = entries(folder);
        if (entries.size() == 1) {
            return Optional.of(entries.get(0));
        }
        boolean oneName =
                entries.stream().map(DownloadIndex::plainId).distinct().count() == 1;
        return entries.stream()
                .filter(entry -> oneName && entry.type() == FileNode.Type.FOLDER)
                .findFirst();
    }

    /** Does it clearly hold several students? */
    boolean isClass(FileNode folder) throws IOException {
        return isLmsDownload(folder) || (entries(folder).size() > 1 && !isProject(folder) && !holdsOneProgram(folder));
    }

    /** Does it have the files that mark the top of a project, and little else? */
    boolean isProject(FileNode folder) throws IOException {
        List<FileNode> children = folder.children();
        // A stray essay.txt among many submissions does not make the class one student's project.
        return children.stream().anyMatch(child -> PROJECT.matcher(child.name()).matches())
                && naming.uploadsAmong(children).isEmpty()
                && children.stream()
                                .filter(child ->
                                        child.type() == FileNode.Type.FOLDER || ArchiveFormat.claimedBy(child.name()))
                                .filter(child -> !child.name().startsWith(".")
                                        && !PROJECT.matcher(child.name()).matches()
                                        && !PROJECT_PART.matcher(child.name()).matches())
                                .count()
                        <= 3;
    }

    /** Do at least half of its entries look like parts of one program? */
    boolean holdsOneProgram(FileNode folder) throws IOException {
        List<FileNode> entries = entries(folder);
        Set<String> ids = entries.stream().map(DownloadIndex::plainId).collect(Collectors.toSet());
        Map<Boolean, Long> parts = folder.children().stream()
                .filter(child -> PROJECT_PART.matcher(child.name()).matches())
                .filter(child -> !DownloadIndex.isDocument(child)
                        || DownloadIndex.owner(child, ids).isEmpty())
                .collect(Collectors.partitioningBy(
                        child -> ESSAY.matcher(child.name()).matches(), Collectors.counting()));
        // One student writes one essay, so a pile of them is no sign of one project.
        long count = parts.getOrDefault(false, 0L) + Math.min(1, parts.getOrDefault(true, 0L));
        return count > 0 && 2 * count >= entries.size() && !isLmsDownload(folder);
    }

    private static List<FileNode> entries(FileNode folder) throws IOException {
        return folder.children().stream()
                .filter(child -> !DownloadIndex.isDocument(child))
                .toList();
    }
}
