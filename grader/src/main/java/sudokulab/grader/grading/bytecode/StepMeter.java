package sudokulab.grader.grading.bytecode;

import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes the calls by which a program pays for its work in counted steps.
 *
 * @param counter the class that is called. It has the static methods {@code take(int steps)} and {@code exit(int status)}.
 */
public record StepMeter(Class<?> counter) {
    /** What a call into the JDK costs, in turns of a plain loop: very roughly, so that steps keep up with time. */
    private static final int CALL_STEPS = 3;

    private static final int SLOW_CALL_STEPS = 200;
    private static final Pattern SLOW_CALL =
            Pattern.compile("java/(io|nio|text|util/regex)/.*|java/util/(Scanner|Formatter)\\..*"
                    + "|java/lang/String\\.(format|formatted|split|replaceAll|matches)"
                    + "|java/lang/\\w*(Exception|Error)\\..*");

    public MethodInsnNode call(String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(counter), name, descriptor);
    }

    public InsnList take(int steps) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(steps));
        code.add(call("take", "(I)V"));
        return code;
    }

    /** Charges for a call into the JDK. An exit goes to the counter, and a sleep, which only animates a search, is left out. */
    public void charge(InsnList code, MethodInsnNode call) {
        String target = call.owner + "." + call.name;
        code.insertBefore(call, take(SLOW_CALL.matcher(target).matches() ? SLOW_CALL_STEPS : CALL_STEPS));
        boolean exits = target.matches("java/lang/(System|Runtime)\\.(exit|halt)");
        if (exits || (target + call.desc).matches("java/(lang/Thread|util/concurrent/TimeUnit)\\.sleep\\(J\\)V")) {
            if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                // The object that it was called on is still on the stack.
                code.insert(call, new InsnNode(Opcodes.POP));
            }
            code.set(call, exits ? call("exit", "(I)V") : new InsnNode(Opcodes.POP2));
        }
    }
}
