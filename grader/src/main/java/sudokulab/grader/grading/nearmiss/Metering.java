package sudokulab.grader.grading.nearmiss;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sudokulab.grader.execution.child.Steps;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.bytecode.StepMeter;

/**
 * Rewrites a program's classes so that it can run many times in one JVM. It pays {@link Steps} for each call and each
 * turn of a loop, it cannot exit, and a class sets up its static fields afresh at its first use in each try. A new class
 * loader would do the last, but the {@code jvm} level of isolation rightly forbids one.
 */
final class Metering {
    private static final StepMeter STEPS = new StepMeter(Steps.class);
    private static final String RENEW = "sudokulab$renew";
    private static final String SET_UP = "sudokulab$setUp";
    private static final String SERIAL = "sudokulab$serial";
    private static final int OWN = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

    private final Map<String, ClassNode> classes = new LinkedHashMap<>();

    private Metering() {}

    /** Takes and gives classes by their names in a jar. */
    static Map<String, byte[]> addTo(Map<String, byte[]> entries) {
        Metering program = new Metering();
        for (byte[] bytes : entries.values()) {
            ClassNode type = JarClasses.parse(bytes, 0);
            program.classes.put(type.name, type);
        }
        program.classes.values().forEach(program::rewrite);
        return JarClasses.packed(program.classes.values());
    }

    private void rewrite(ClassNode type) {
        boolean renewed = renewed(type.name);
        for (MethodNode method : type.methods) {
            boolean initialiser = method.name.equals("<clinit>");
            if (method.instructions.size() > 0 && (renewed || !initialiser)) {
                meter(type, method);
                if (renewed && initialiser) {
                    method.name = SET_UP;
                } else if (renewed && ((method.access & Opcodes.ACC_STATIC) != 0 || method.name.equals("<init>"))) {
                    method.instructions.insert(call(type.name, RENEW, "()V"));
                }
            }
        }
        if (renewed) {
            addRenewal(type);
        }
    }

    /** Not an enum or an interface, whose constants must stay the same objects, nor one of javac's own. */
    private boolean renewed(String name) {
        ClassNode type = classes.get(name);
        return type != null && (type.access & (Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE | Opcodes.ACC_SYNTHETIC)) == 0;
    }

    private void meter(ClassNode type, MethodNode method) {
        InsnList code = method.instructions;
        Set<LabelNode> behind = new HashSet<>();
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LabelNode label) {
                behind.add(label);
            } else if (instruction instanceof JumpInsnNode jump && behind.contains(jump.label)) {
                code.insertBefore(jump, STEPS.take(1));
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                code.insertBefore(instruction, STEPS.call("leave", "()V"));
            } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
                if ((call.owner + "." + call.name).equals("java/lang/StringBuilder.toString")) {
                    code.insert(call, STEPS.call("made", "(Ljava/lang/String;)Ljava/lang/String;"));
                }
                STEPS.charge(code, call);
            } else if (instruction instanceof FieldInsnNode field
                    && opcode <= Opcodes.PUTSTATIC
                    && !field.owner.equals(type.name)
                    && renewed(field.owner)) {
                code.insertBefore(field, call(field.owner, RENEW, "()V"));
            }
        }
        code.insert(STEPS.call("enter", "()V"));
    }

    /** {@code if (serial != Steps.serial()) { serial = Steps.serial(); Super.renew(); fields = 0; setUp(); }} */
    private void addRenewal(ClassNode type) {
        MethodNode renew = new MethodNode(Opcodes.ACC_PUBLIC | OWN, RENEW, "()V", null, null);
        Label done = new Label();
        renew.visitFieldInsn(Opcodes.GETSTATIC, type.name, SERIAL, "I");
        renew.instructions.add(STEPS.call("serial", "()I"));
        renew.visitJumpInsn(Opcodes.IF_ICMPEQ, done);
        renew.instructions.add(STEPS.call("serial", "()I"));
        renew.visitFieldInsn(Opcodes.PUTSTATIC, type.name, SERIAL, "I");
        if (renewed(type.superName)) {
            renew.instructions.add(call(type.superName, RENEW, "()V"));
        }
        for (FieldNode field : type.fields) {
            if ((field.access & Opcodes.ACC_STATIC) != 0 && field.value == null) {
                field.access &= ~Opcodes.ACC_FINAL;
                renew.visitInsn(zero(field.desc));
                renew.visitFieldInsn(Opcodes.PUTSTATIC, type.name, field.name, field.desc);
            }
        }
        if (type.methods.stream().anyMatch(method -> method.name.equals(SET_UP))) {
            renew.instructions.add(call(type.name, SET_UP, "()V"));
        }
        renew.visitLabel(done);
        renew.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        renew.visitInsn(Opcodes.RETURN);
        type.methods.add(renew);
        type.fields.add(new FieldNode(Opcodes.ACC_PRIVATE | OWN, SERIAL, "I", null, null));
    }

    private static int zero(String descriptor) {
        return switch (descriptor.charAt(0)) {
            case 'L', '[' -> Opcodes.ACONST_NULL;
            case 'J' -> Opcodes.LCONST_0;
            case 'F' -> Opcodes.FCONST_0;
            case 'D' -> Opcodes.DCONST_0;
            default -> Opcodes.ICONST_0;
        };
    }

    private static MethodInsnNode call(String owner, String name, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, owner, name, descriptor);
    }
}
