package sudokulab.grader.execution.compile;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import sudokulab.grader.execution.Use;

/**
 * What a class file says of itself. It is read as data, and never loaded.
 *
 * @param name with slashes, whatever folder the file stood in
 * @param java the oldest Java that can run it
 * @param mainFrom the oldest Java whose launcher can start it, or {@link #NO_MAIN}
 */
public record ClassFile(String name, int java, int mainFrom, Set<Use> uses) {
    static final int NO_MAIN = Integer.MAX_VALUE;

    /** From this Java on, a main need be neither public nor static, and need take no arguments. */
    static final int INSTANCE_MAIN = 25;

    private static final int MAJOR_OF_JAVA_0 = 44;

    /** Nothing, if the bytes are no class file. */
    static Optional<ClassFile> read(byte[] bytes) {
        try {
            ClassScanner scanner = new ClassScanner();
            ClassReader reader = reader(bytes);
            reader.accept(scanner, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            ByteBuffer header = ByteBuffer.wrap(bytes);
            int java = header.getShort(6) - MAJOR_OF_JAVA_0;
            return Optional.of(new ClassFile(reader.getClassName(), java, scanner.mainFrom(), scanner.uses()))
                    .filter(file -> file.name != null && header.getInt(0) == 0xCAFEBABE);
        } catch (RuntimeException | StackOverflowError malformed) {
            return Optional.empty();
        }
    }

    /** ASM refuses versions that are newer than itself, though what is read here has not changed since Java 17. */
    public static ClassReader reader(byte[] bytes) {
        ByteBuffer copy = ByteBuffer.wrap(bytes.clone());
        copy.putShort(6, (short) Math.min(copy.getShort(6), Opcodes.V17));
        return new ClassReader(copy.array());
    }

    String entry() {
        return name + ".class";
    }

    /** With dots, as the launcher takes it. */
    String className() {
        return name.replace('/', '.');
    }

    /** The class of the source that it came from. */
    String topLevel() {
        return className().replaceFirst("(?<=[^.])\\$.*", "");
    }

    boolean startsOn(int jdk) {
        // A name that begins like an option must never reach the launcher's command line.
        return mainFrom <= jdk && java <= jdk && name.matches("[\\p{L}_$][\\p{L}\\p{N}_$/]*");
    }
}
