package sudokulab.grader.build;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What a class file says of itself. It is read as data, and never loaded.
 *
 * @param name with slashes, whatever folder the file stood in
 * @param java the oldest Java that can run it
 * @param mainFrom the oldest Java whose launcher can start it, or {@link #NO_MAIN}
 */
record ClassFile(String name, int java, int mainFrom, boolean readsStdin, boolean opensWindows) {
    static final int NO_MAIN = Integer.MAX_VALUE;

    /** From this Java on, a main need be neither public nor static, and need take no arguments. */
    static final int INSTANCE_MAIN = 25;

    private static final int MAJOR_OF_JAVA_0 = 44;
    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

    /** Nothing, if the bytes are no class file. */
    static Optional<ClassFile> read(byte[] bytes) {
        try {
            ClassNode type = new ClassNode();
            reader(bytes).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
            String constants = new String(bytes, StandardCharsets.ISO_8859_1);
            boolean stdin = constants.contains("java/lang/IO")
                    || (constants.contains("java/lang/System") && constants.contains("\1\0\2in"));
            boolean windows =
                    constants.contains("javax/swing/J") || constants.matches("(?s).*java/awt/(Frame|FileD).*");
            int main = type.methods.stream().mapToInt(ClassFile::mainFrom).min().orElse(NO_MAIN);
            return Optional.of(new ClassFile(
                            type.name, ByteBuffer.wrap(bytes).getShort(6) - MAJOR_OF_JAVA_0, main, stdin, windows))
                    .filter(file -> file.name != null && ByteBuffer.wrap(bytes).getInt(0) == 0xCAFEBABE);
        } catch (RuntimeException | StackOverflowError malformed) {
            return Optional.empty();
        }
    }

    /** ASM refuses versions that are newer than itself, though what is read here has not changed since Java 17. */
    static ClassReader reader(byte[] bytes) {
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

    private static int mainFrom(MethodNode method) {
        boolean takesArguments = method.desc.equals("([Ljava/lang/String;)V");
        if (!method.name.equals("main") || (method.access & Opcodes.ACC_PRIVATE) != 0) {
            return NO_MAIN;
        } else if (takesArguments && (method.access & PUBLIC_STATIC) == PUBLIC_STATIC) {
            return 1;
        }
        return takesArguments || method.desc.equals("()V") ? INSTANCE_MAIN : NO_MAIN;
    }
}
