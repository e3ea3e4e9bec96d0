package sudokulab.grader.execution.compile;

import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import sudokulab.grader.execution.child.PortablePaths;

/**
 * Rewrites a method so that each path that it hands to the JDK goes through {@link PortablePaths} first. No other
 * instruction is touched. This works alike on every system, JDK and level of isolation, which planting files at the
 * paths that a program asks for could not.
 */
final class PathHooks {
    private static final String HOOKS = Type.getInternalName(PortablePaths.class);

    private static final String FILE = "java/io/File";
    private static final Set<String> PATHS = Set.of("Ljava/lang/String;", "Ljava/io/File;", "Ljava/nio/file/Path;");

    private PathHooks() {}

    static void addTo(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call) {
                if (call.owner.matches("java/lang/Class(Loader)?") && call.name.matches("getResource(AsStream)?")) {
                    String descriptor = "(Ljava/lang/Object;" + call.desc.substring(1);
                    method.instructions.set(
                            call, new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, call.name, descriptor));
                }
                hookFor(call)
                        .ifPresent(
                                hook -> method.instructions.insertBefore(call, detour(call, hook, method.maxLocals)));
            }
        }
    }

    /** The hook for a call whose first argument, or whose receiver if that is a File, is a path. */
    private static Optional<String> hookFor(MethodInsnNode call) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        boolean takesPath = arguments.length > 0 && PATHS.contains(arguments[0].getDescriptor());
        String target = call.owner.substring(call.owner.lastIndexOf('/') + 1) + "." + call.name;
        if (!call.owner.matches("java/(io|nio/file|util)/\\w+") || !(takesPath || call.owner.equals(FILE))) {
            return Optional.empty();
        } else if (target.matches("(FileReader|FileInputStream)\\.<init>|Files\\.(read(All\\w+|String)|lines"
                        + "|newBufferedReader|newInputStream)")
                || (target.equals("Scanner.<init>") && !call.desc.startsWith("(Ljava/lang/String;"))) {
            return Optional.of("reading");
        } else if (target.matches("(FileWriter|FileOutputStream|PrintWriter|PrintStream|Formatter)\\.<init>"
                + "|File\\.createNewFile|Files\\.(write(String)?|newBufferedWriter|newOutputStream|createFile)")) {
            return Optional.of("writing");
        } else if (target.matches("RandomAccessFile\\.<init>|File\\.(exists|isFile|canRead|length)"
                + "|Files\\.(exists|notExists|isRegularFile|isReadable|size)")) {
            return Optional.of("checking");
        } else if (target.matches("File\\.list(Files)?|Files\\.(list|walk|newDirectoryStream)")) {
            return Optional.of("listing");
        } else if (target.matches("Files?\\.(isDirectory|canWrite|isWritable)")) {
            return Optional.of("askingForFolder");
        }
        return Optional.of("touching")
                .filter(hook -> target.matches("Files?\\.(mkdirs?|createDirector\\w+|delete(IfExists)?)"));
    }

    /** Parks the arguments above the path in spare locals, swaps the path, and brings them back. */
    private static InsnList detour(MethodInsnNode call, String hook, int firstSpare) {
        Type[] arguments = Type.getArgumentTypes(call.desc);
        boolean onFile = call.owner.equals(FILE);
        InsnList park = new InsnList();
        InsnList fetch = new InsnList();
        int slot = firstSpare;
        for (int i = onFile ? 0 : 1; i < arguments.length; i++) {
            park.insert(new VarInsnNode(arguments[i].getOpcode(Opcodes.ISTORE), slot));
            fetch.add(new VarInsnNode(arguments[i].getOpcode(Opcodes.ILOAD), slot));
            slot += arguments[i].getSize();
        }
        park.add(new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, hook, "(Ljava/lang/Object;)Ljava/lang/Object;"));
        park.add(new TypeInsnNode(Opcodes.CHECKCAST, onFile ? FILE : arguments[0].getInternalName()));
        park.add(fetch);
        return park;
    }
}
