package sudokulab.grader.intake.archives;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.objectweb.asm.Type;

/** An entry of a download that is still zipped. Many threads may read one zip at once. */
public record ZipNode(String name, Type type, ZipFile zip, ZipArchiveEntry entry, Map<String, ZipNode> inside)
        implements FileNode {
    /** The zip's entries as a tree. Only its table of contents is read. */
    public static ZipNode root(String name, ZipFile zip) {
        ZipNode root = folder(name, zip);
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            MemberName path = MemberName.of(entry);
            if (path.parts().isEmpty()) {
                continue;
            }
            ZipNode parent = root;
            for (String part : path.parts().subList(0, path.parts().size() - (path.folder() ? 0 : 1))) {
                parent = parent.inside.computeIfAbsent(part + "/", key -> folder(part, zip));
            }
            if (!path.folder()) {
                String last = path.parts().get(path.parts().size() - 1);
                parent.inside.put(last, new ZipNode(last, Zips.type(entry), zip, entry, Map.of()));
            }
        }
        return root;
    }

    private static ZipNode folder(String name, ZipFile zip) {
        return new ZipNode(name, Type.FOLDER, zip, new ZipArchiveEntry("folder/"), new TreeMap<>());
    }

    @Override
    public long size() {
        return Math.max(0, entry.getSize());
    }

    @Override
    public long modified() {
        return Math.max(0, entry.getTime());
    }

    @Override
    public List<FileNode> children() {
        return inside.values().stream()
                .filter(child -> !JunkFiles.is(child.name))
                .map(FileNode.class::cast)
                .toList();
    }

    /** The file or folder of this name, even if it counts as junk. */
    public Optional<ZipNode> child(String wanted) {
        return Optional.ofNullable(inside.getOrDefault(wanted + "/", inside.get(wanted)));
    }

    /** Writes it to the disk, with its junk and without its links. */
    public void copyTo(Path target, UnpackBudget budget) throws IOException {
        budget.countEntry();
        if (type == Type.FILE) {
            budget.spend(size());
            try (InputStream in = open()) {
                Files.copy(in, target);
            }
        } else if (type == Type.FOLDER) {
            Files.createDirectory(target);
            for (ZipNode child : inside.values()) {
                // On Windows, a name such as "D:" would lead elsewhere.
                if (target.equals(target.resolve(child.name).getParent())) {
                    child.copyTo(target.resolve(child.name), budget);
                }
            }
        }
    }

    @Override
    public InputStream open() throws IOException {
        return Zips.content(zip, entry);
    }

    @Override
    public String checksum() {
        return entry.getSize() + ":" + entry.getCrc();
    }
}
