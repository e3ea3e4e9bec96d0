package sudokulab.grader.grading.tasks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.TypeInsnNode;
import sudokulab.grader.execution.Executable;
import sudokulab.grader.execution.compile.Program;
import sudokulab.grader.execution.java.JavaProgram;
import sudokulab.grader.grading.bytecode.JarClasses;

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
    static List<Executable> of(TaskClasses work, JavaProgram host, List<JavaProgram> own) throws IOException {
        Lab lab = work.lab();
        List<Lab.Solver> started = lab.solvers().stream().filter(work::started).toList();
        List<Lab.Solver> alreadyRun = new ArrayList<>();
        for (JavaProgram program : own) {
            if (program.name().equals(lab.packageName() + ".Main")) {
                firstListed(lab, started, program).ifPresent(alreadyRun::add);
            }
        }
        List<Executable> programs = new ArrayList<>();
        for (Lab.Solver solver : started) {
            // Where Main runs this solver and no other is started, a second try could only repeat the first.
            if (work.finished(solver) && !(alreadyRun.contains(solver) && started.size() == 1)) {
                String name = className(lab, solver);
                Program alone =
                        host.program().withMain(name, main(name.replace('.', '/'), lab.path(solver.className())));
                programs.add(new SolverAlone(
                        new JavaProgram(alone, host.sandbox(), host.traces()),
                        alreadyRun.contains(solver) ? 0 : solver.upToSize()));
            }
        }
        return programs;
    }

    /** The first of these solvers that the program's main class makes, which is the one that the given Main runs. */
    private static Optional<Lab.Solver> firstListed(Lab lab, List<Lab.Solver> solvers, JavaProgram program)
            throws IOException {
        Path jar = program.program().classPath(false).get(0);
        return JarClasses.in(jar, (program.name().replace('.', '/') + ".class")::equals).stream()
                .flatMap(main -> main.methods.stream())
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .flatMap(step -> solvers.stream()
                        .filter(solver ->
                                step instanceof TypeInsnNode made && made.desc.equals(lab.path(solver.className()))))
                .findFirst();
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
