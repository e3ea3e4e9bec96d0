package sudokulab.grader.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Isolation by Linux namespaces. The program's file system starts empty, and gets the JDK, the libraries that the JDK
 * needs and the program's jars to read, and its own folder to write. It has no network and no privileges. As process
 * 1 of its namespace it takes everything that it started with it when it ends.
 */
final class Bubblewrap implements Confinement {
    private static final String WORK = "/work";

    private final Jdk jdk;
    private final List<String> start = new ArrayList<>();

    Bubblewrap(Jdk jdk) throws IOException, InterruptedException {
        this.jdk = jdk;
        start.add(find().toString());
        add("--unshare-all --unshare-user --uid 65534 --gid 65534 --cap-drop ALL --hostname sandbox");
        add("--die-with-parent --new-session --as-pid-1 --proc /proc --remount-ro /proc");
        for (String device : List.of("/dev/null", "/dev/random", "/dev/urandom")) {
            start.addAll(List.of("--dev-bind", device, device));
        }
        add("--symlink /proc/self/fd/0 /dev/stdin --symlink /proc/self/fd/1 /dev/stdout");
        Set<String> visible = new TreeSet<>(Set.of(jdk.home().toString(), "/etc/ld.so.cache"));
        visible.addAll(linkedConfiguration());
        visible.addAll(sharedLibraries());
        visible.forEach(path -> start.addAll(List.of("--ro-bind-try", path, path)));
    }

    @Override
    public List<String> command(Job job) {
        List<String> command = new ArrayList<>(start);
        List<String> classPath = new ArrayList<>();
        for (Path jar : job.classPath()) {
            classPath.add("/program/" + classPath.size() + ".jar");
            command.addAll(List.of("--ro-bind", jar.toString(), classPath.get(classPath.size() - 1)));
        }
        command.addAll(List.of("--bind", job.folder().toString(), WORK, "--chdir", WORK, "--remount-ro", "/"));
        command.addAll(List.of(jdk.java().toString(), "-cp", String.join(":", classPath)));
        return command;
    }

    @Override
    public String seen(Job job, Path path) {
        return path.equals(job.folder()) ? WORK : path.toString();
    }

    @Override
    public int processes() {
        return 2;
    }

    private void add(String options) {
        start.addAll(List.of(options.split(" ")));
    }

    private static Path find() throws IOException {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder.replace("\"", ""), "bwrap").toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IOException("bwrap is not on the PATH"));
    }

    /** Distributions keep a JDK's settings under /etc and link to them. One mount covers each such folder. */
    private Set<String> linkedConfiguration() throws IOException {
        Set<String> targets = new TreeSet<>();
        for (Path link : files(jdk.home(), "conf", "lib")) {
            if (Files.isSymbolicLink(link) && Files.isRegularFile(link)) {
                Path target = link.resolveSibling(Files.readSymbolicLink(link)).normalize();
                boolean settings = target.startsWith("/etc")
                        && target.getName(1).toString().startsWith("java");
                if (!target.startsWith(jdk.home()) && !target.toString().matches(".*(\\.zip|\\.so|cacerts)")) {
                    targets.add(settings ? "/etc/" + target.getName(1) : target.toString());
                }
            }
        }
        return targets;
    }

    /** What ldd says that the JVM loads; where there is no ldd, the system's library folders. */
    private Set<String> sharedLibraries() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("ldd", jdk.java().toString()));
        for (Path library : files(jdk.home(), "lib")) {
            if (library.toString().matches(".*/lib(jvm|java|jimage|zip|nio|net|management|awt)\\.so")) {
                command.add(library.toString());
            }
        }
        String listing;
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
            builder.environment().keySet().retainAll(Set.of("PATH"));
            Process ldd = builder.start();
            listing = new String(ldd.getInputStream().readAllBytes(), Charset.defaultCharset());
            ldd.waitFor();
        } catch (IOException missing) {
            return Set.of("/lib", "/lib64", "/usr/lib", "/usr/lib64");
        }
        Set<String> libraries = new TreeSet<>();
        Pattern.compile("(?m)(?:=> |^\\s+)(/.*) \\(0x")
                .matcher(listing)
                .results()
                .map(found -> Path.of(found.group(1)).normalize())
                .filter(library -> !library.startsWith(jdk.home()))
                .forEach(library -> libraries.add(library.toString()));
        return libraries;
    }

    private static List<Path> files(Path home, String... folders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (String folder : folders) {
            try (Stream<Path> walk = Files.walk(home.resolve(folder))) {
                files.addAll(walk.toList());
            }
        }
        return files;
    }
}
