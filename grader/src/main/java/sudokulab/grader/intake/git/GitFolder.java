package sudokulab.grader.intake.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import sudokulab.grader.intake.archives.DiskNode;
import sudokulab.grader.intake.archives.FileNode;
import sudokulab.grader.intake.archives.UnpackBudget;
import sudokulab.grader.intake.archives.ZipNode;
import sudokulab.kit.TextFile;

/** The folder in which git keeps a repository: a clone's {@code .git}, or the whole of a bare clone. */
public record GitFolder(Path path) {
    /** The files by which a repository borrows from another. */
    private static final List<String> POINTERS = List.of("objects/info/alternates", "commondir");

    /** The files whose content JGit takes for the path of another. */
    private static final Pattern NAMES_FILES = Pattern.compile("(?is)HEAD|refs/.*|reftable/tables\\.list");

    /** Is this entry of a download a clone, bare or not? It may yet turn out to be unreadable. */
    public static boolean isIn(FileNode folder) {
        return has(folder, ".git") || isBare(folder);
    }

    /** A zip may lack the folder {@code refs}, which is empty in a fresh clone. */
    public static boolean isBare(FileNode folder) {
        return !has(folder, ".git")
                && has(folder, "HEAD")
                && has(folder, "objects")
                && (has(folder, "refs") || has(folder, "packed-refs"));
    }

    /** That of a clone on the disk. */
    public static GitFolder of(DiskNode clone) {
        return new GitFolder(isBare(clone) ? clone.path() : clone.path().resolve(".git"));
    }

    /** That of a zipped clone, as a copy in an empty folder. */
    public static GitFolder copied(ZipNode clone, Path folder) throws IOException {
        Path copy = folder.resolve(isBare(clone) ? "bare" : ".git");
        try {
            clone.child(".git").orElse(clone).copyTo(copy, new UnpackBudget());
        } catch (UnpackBudget.Exceeded limit) {
            throw new IOException("it " + limit.getMessage(), limit);
        }
        return new GitFolder(copy);
    }

    private static boolean has(FileNode folder, String name) {
        return folder instanceof DiskNode disk
                ? disk.type() == FileNode.Type.FOLDER
                        && Files.exists(disk.path().resolve(name), LinkOption.NOFOLLOW_LINKS)
                : folder instanceof ZipNode zipped && zipped.child(name).isPresent();
    }

    boolean isBare() {
        return !path.endsWith(".git");
    }

    /** Opens it without a working tree, once it is known that nothing in it leads outside. */
    public Repository open() throws IOException {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException("its .git only points to another place");
        }
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : (Iterable<Path>) files::iterator) {
                refuseIfItLeadsOutside(file);
            }
        }
        for (String pointer : POINTERS) {
            if (Files.exists(path.resolve(pointer))) {
                throw new IOException("its " + pointer + " refers to another repository");
            }
        }
        if (config().getSections().stream().anyMatch("include"::equalsIgnoreCase)) {
            throw new IOException("its config includes another file");
        }
        FixedSettings.install();
        return new FileRepositoryBuilder()
                .setGitDir(path.toFile())
                .setBare()
                .setMustExist(true)
                .build();
    }

    private void refuseIfItLeadsOutside(Path file) throws IOException {
        String name = path.relativize(file).toString().replace(File.separatorChar, '/');
        // JGit never reads the hooks, which a template of the instructor's may have made links.
        if (name.startsWith("hooks") || Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
            return;
        } else if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException("its " + name + " is a link, a pipe or a device");
        } else if (NAMES_FILES.matcher(name).matches() && TextFile.read(file, 1).contains("..")) {
            throw new IOException("its " + name + " names a file outside it");
        }
    }

    /** Unlike the configuration that JGit reads for itself, this follows no include. */
    private Config config() throws IOException {
        Config config = new Config();
        Path file = path.resolve("config");
        try {
            config.fromText(Files.exists(file) ? TextFile.read(file, 1) : "");
            return config;
        } catch (ConfigInvalidException malformed) {
            throw new IOException("its config is damaged", malformed);
        }
    }
}
