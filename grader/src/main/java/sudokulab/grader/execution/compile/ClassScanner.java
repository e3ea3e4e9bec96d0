package sudokulab.grader.execution.compile;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import sudokulab.grader.execution.Use;

/** Visits a class to find its main method, and the parts of the JDK that decide how it must be run. */
final class ClassScanner extends ClassVisitor {
    private static final int PUBLIC_STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;

    private final Set<Use> uses = EnumSet.noneOf(Use.class);
    private int mainFrom = ClassFile.NO_MAIN;

    ClassScanner() {
        super(Opcodes.ASM9);
    }

    Set<Use> uses() {
        return uses;
    }

    /** The oldest Java whose launcher can start the class. */
    int mainFrom() {
        return mainFrom;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        boolean takesArguments = descriptor.equals("([Ljava/lang/String;)V");
        if (name.equals("main")
                && (access & Opcodes.ACC_PRIVATE) == 0
                && (takesArguments || descriptor.equals("()V"))) {
            boolean classic = takesArguments && (access & PUBLIC_STATIC) == PUBLIC_STATIC;
            mainFrom = Math.min(mainFrom, classic ? 1 : ClassFile.INSTANCE_MAIN);
        }
        int arguments = (access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        return new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitVarInsn(int opcode, int variable) {
                if (name.equals("main") && takesArguments && variable == arguments) {
                    uses.add(Use.READS_ARGUMENTS);
                }
            }

            @Override
            public void visitLdcInsn(Object constant) {
                if (constant instanceof String text && text.matches("\\\\+")) {
                    uses.add(Use.DEPENDS_ON_SYSTEM);
                }
            }

            @Override
            public void visitFieldInsn(int opcode, String owner, String field, String type) {
                note(owner + "." + field);
            }

            @Override
            public void visitMethodInsn(int opcode, String owner, String method, String type, boolean onInterface) {
                note(owner + "." + method);
            }
        };
    }

    private void note(String member) {
        switch (member) {
            case "java/lang/System.in",
                    "java/lang/System.console",
                    "java/lang/IO.readln",
                    "java/io/FileDescriptor.in" -> uses.add(Use.READS_STDIN);
            case "java/lang/ProcessBuilder.start", "java/lang/Runtime.exec" -> uses.add(Use.STARTS_PROCESSES);
            case "java/lang/System.getProperty",
                    "java/lang/System.getenv",
                    "java/io/File.getAbsolutePath",
                    "java/io/File.getCanonicalPath",
                    "java/nio/file/Path.toAbsolutePath",
                    "java/nio/file/Path.toRealPath",
                    "java/nio/file/Files.getFileAttributeView" -> uses.add(Use.DEPENDS_ON_SYSTEM);
            default -> {
                if (Stream.of("javax/swing/J", "java/awt/Frame.", "java/awt/FileDialog.")
                        .anyMatch(member::startsWith)) {
                    uses.add(Use.OPENS_WINDOWS);
                }
            }
        }
    }
}
