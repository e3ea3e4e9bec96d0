package sudokulab.formats.files;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/**
 * Names files to a child JVM. On Windows, java.exe reads its command line in the system's code page, and loses every
 * other letter. Its working folder, and the URLs in a manifest, reach it whole.
 */
public final class ChildPaths {
    private ChildPaths() {}

    /** A name that any command line and class path can carry, as seen from a working folder, if the file has one. */
    public static Optional<String> plain(Path file, Path workingFolder) {
        return Optional.of(file.toString())
                .filter(ChildPaths::isPlain)
                .or(() -> relative(file, workingFolder).filter(ChildPaths::isPlain))
                .or(() -> byShortName(file).filter(ChildPaths::isPlain));
    }

    /** The {@link #plain} name, or else the full one, which the system's code page may still be able to carry. */
    public static String name(Path file, Path workingFolder) {
        return plain(file, workingFolder).orElse(file.toString());
    }

    /** The URL of a jar, a folder or any file, in ASCII and without "!", so that any command line can carry it. */
    public static String address(Path file) {
        // URI.toASCIIString would also compose a letter and its accent, and so name another file.
        StringBuilder address = new StringBuilder();
        for (byte unit : file.toUri().toString().getBytes(StandardCharsets.UTF_8)) {
            address.append(unit < 0 || unit == '!' ? "%%%02X".formatted(unit) : (char) unit);
        }
        return address.toString();
    }

    /** Writes a jar that holds nothing but a class path, and so stands for these jars and folders wherever they are. */
    public static Path pointTo(List<Path> classPath, Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        classPath.stream().map(ChildPaths::address).collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }

    private static Optional<String> relative(Path file, Path folder) {
        return file.isAbsolute() && file.getRoot().equals(folder.getRoot())
                ? Optional.of(
                        file.equals(folder) ? "." : folder.relativize(file).toString())
                : Optional.empty();
    }

    /** Windows often gives the temporary folder by a short name, such as C:\Users\UKASZ~1\AppData\Local\Temp. */
    private static Optional<String> byShortName(Path file) {
        try {
            Path given = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
            Path real = given.toRealPath();
            return Optional.of(file)
                    .filter(path -> path.startsWith(real))
                    .map(real::relativize)
                    .map(given::resolve)
                    .map(Path::toString);
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    private static boolean isPlain(String name) {
        return name.matches("[ -~]+") && !name.contains(File.pathSeparator);
    }
}
