package sudokulab.grader.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.TypeInsnNode;
import sudokulab.grader.toolchain.Executable;
import sudokulab.grader.toolchain.java.JavaProgram;

/**
 * Makes each finished solver of the starter a program of its own. The given Main runs the best solver that is started,
 * so without these a bug in the extra credit would cost the required points too.
 */
final class SolverMains {
    private static final String LOOP = "sudokulab/kit/MainLoop";
    private static final String SOLVER = "sudokulab/kit/Solver";

    private SolverMains() {}

    static String className(Lab lab, Lab.Solver solver) {
        return lab.packageName() + "." + solver.className() + "Alone";
    }

    /** The programs to try after the student's own. {@code host} is the one that {@code work} was read from. */
    static List<Executable> of(Work work, JavaProgram host, List<JavaProgram> own) throws IOException {
        Lab lab = work.lab();
        List<Executable> programs = new ArrayList<>();
        for (Lab.Solver solver : lab.solvers()) {
            if (work.finished(solver) && !(work.startedOnly(solver) && isRunBy(own, lab.path(solver.className())))) {
                String name = className(lab, solver);
                byte[] main = main(name.replace('.', '/'), lab.path(solver.className()));
                programs.add(new JavaProgram(host.program().withMain(name, main), host.sandbox(), host.traces()));
            }
        }
        return programs;
    }

    private static boolean isRunBy(List<JavaProgram> programs, String solver) throws IOException {
        for (JavaProgram program : programs) {
            Path jar = program.program().classPath(false).get(0);
            for (ClassNode main : ClassFiles.in(jar, (program.name().replace('.', '/') + ".class")::equals)) {
                if (main.methods.stream()
                        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                        .anyMatch(step -> step instanceof TypeInsnNode made && made.desc.equals(solver))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** {@code System.exit(new MainLoop(System.out, new TheSolver()).run(args, ""))}, with no compiler to wait for. */
    private static byte[] main(String name, String solver) {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor main =
                type.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "main", "([Ljava/lang/String;)V", null, null);
        main.visitTypeInsn(Opcodes.NEW, LOOP);
        main.visitInsn(Opcodes.DUP);
        main.visitFieldInsn(Opcodes.GETSTATIC, "java/lang/System", "out", "Ljava/io/PrintStream;");
        main.visitInsn(Opcodes.ICONST_1);
        main.visitTypeInsn(Opcodes.ANEWARRAY, SOLVER);
        main.visitInsn(Opcodes.DUP);
        main.visitInsn(Opcodes.ICONST_0);
        main.visitTypeInsn(Opcodes.NEW, solver);
        main.visitInsn(Opcodes.DUP);
        main.visitMethodInsn(Opcodes.INVOKESPECIAL, solver, "<init>", "()V", false);
        main.visitInsn(Opcodes.AASTORE);
        main.visitMethodInsn(Opcodes.INVOKESPECIAL, LOOP, "<init>", "(Ljava/io/PrintStream;[L" + SOLVER + ";)V", false);
        main.visitVarInsn(Opcodes.ALOAD, 0);
        main.visitLdcInsn("");
        main.visitMethodInsn(Opcodes.INVOKEVIRTUAL, LOOP, "run", "([Ljava/lang/String;Ljava/lang/String;)I", false);
        main.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/System", "exit", "(I)V", false);
        main.visitInsn(Opcodes.RETURN);
        main.visitMaxs(0, 0);
        return type.toByteArray();
    }
}
