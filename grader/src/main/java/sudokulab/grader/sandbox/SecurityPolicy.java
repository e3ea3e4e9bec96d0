package sudokulab.grader.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Isolation by the JVM's security manager: whatever the policy does not grant is denied. */
final class SecurityPolicy implements Confinement {
    /** JDK 24 took the security manager out. */
    private static final int LAST_JDK = 23;

    // Reflection is safe to grant: the JDK's modules stay closed to it, and no class on the class path has more rights
    // than the program itself.
    private static final String POLICY = """
            grant {
              permission java.io.FilePermission "${user.dir}", "read,write";
              permission java.io.FilePermission "${user.dir}${/}-", "read,write,delete";
              permission java.util.PropertyPermission "*", "read";
              permission java.util.PropertyPermission "user.language", "write";
              permission java.util.logging.LoggingPermission "control";
              permission java.lang.RuntimePermission "getenv.*";
              permission java.lang.RuntimePermission "setIO";
              permission java.lang.RuntimePermission "readFileDescriptor";
              permission java.lang.RuntimePermission "writeFileDescriptor";
              permission java.lang.RuntimePermission "modifyThread";
              permission java.lang.RuntimePermission "shutdownHooks";
              permission java.lang.RuntimePermission "setDefaultUncaughtExceptionHandler";
              permission java.lang.RuntimePermission "accessDeclaredMembers";
              permission java.lang.reflect.ReflectPermission "suppressAccessChecks";
            };
            """;

    private final Jdk jdk;
    private final Path policy;
    private final Path guardJar;

    SecurityPolicy(Jdk jdk, Path scratch, Path guardJar) throws IOException {
        if (jdk.version() > LAST_JDK) {
            throw new IOException("JDK " + jdk.version() + " has no security manager");
        }
        this.jdk = jdk;
        this.policy = Files.writeString(scratch.resolve("submission.policy"), POLICY);
        this.guardJar = guardJar;
    }

    @Override
    public List<String> command(Job job) {
        String classPath = Stream.concat(Stream.of(guardJar), job.classPath().stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        return List.of(
                jdk.java().toString(),
                "-cp",
                classPath,
                "-Djava.security.manager=sudokulab.grader.child.Guard",
                // The second equals sign makes this the only policy, in place of the machine's and the user's.
                "-Djava.security.policy==" + policy.toUri(),
                "-Dsudokulab.tasks=" + job.limits().tasks(),
                "-Dsudokulab.grader=" + ProcessHandle.current().pid());
    }
}
