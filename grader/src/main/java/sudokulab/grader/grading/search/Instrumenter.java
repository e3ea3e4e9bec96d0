package sudokulab.grader.grading.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import sudokulab.grader.execution.child.search.Recorder;
import sudokulab.grader.grading.bytecode.JarClasses;
import sudokulab.grader.grading.bytecode.StepMeter;

/**
 * Makes a copy of a program that tells the {@link Recorder} what it does. The starter's code and the student's plain
 * setters get no sites, so a write through {@code board.set(...)} belongs to the line that calls it.
 */
final class Instrumenter implements Opcodes {
    private static final StepMeter RECORDER = new StepMeter(Recorder.class);
    private static final Pattern LIST = Pattern.compile("java/util/(List|ArrayList|LinkedList|Vector)");
    private static final Pattern CHANGE =
            Pattern.compile("java/util/\\w+\\.(add|remove|retain|put|push|set|clear)\\w*");

    private final Map<String, byte[]> classes = new LinkedHashMap<>();
    private final List<Site> sites = new ArrayList<>(List.of(Site.NONE));
    private final Set<String> setters = new HashSet<>();

    /**
     * Rewrites a program.
     *
     * @param entries its classes, by their names in a jar
     * @param given whether a source, named as in {@link Site}, is the starter's
     */
    Instrumenter(Map<String, byte[]> entries, Predicate<String> given) {
        Map<String, ClassNode> types = new LinkedHashMap<>();
        Set<String> starter = new HashSet<>();
        entries.forEach((entry, bytes) -> {
            ClassNode type = JarClasses.parse(bytes, ClassReader.EXPAND_FRAMES);
            types.put(entry, type);
            if (given.test(JarClasses.source(type))) {
                starter.add(type.name);
            }
            type.methods.stream()
                    .filter(method -> starter.contains(type.name) ? method.name.equals("set") : isSetter(method))
                    .forEach(method -> setters.add(type.name + "." + method.name + method.desc));
        });
        types.forEach((entry, type) -> {
            for (MethodNode method : type.methods) {
                String name = type.name + "." + method.name + method.desc;
                if (method.instructions.size() > 0) {
                    boolean own = !starter.contains(type.name) && !setters.contains(name);
                    if (own && (method.access & ACC_BRIDGE) == 0) {
                        addSites(method, JarClasses.source(type), name);
                    }
                    addHooks(method);
                }
            }
            classes.put(entry, JarClasses.bytes(type));
        });
    }

    Map<String, byte[]> classes() {
        return classes;
    }

    /** A site's number is its place in this list. */
    List<Site> sites() {
        return sites;
    }

    /** It stores, returns nothing and has no loop. Of the program it calls only what gives a number, such as an index. */
    private static boolean isSetter(MethodNode method) {
        List<AbstractInsnNode> code = Arrays.asList(method.instructions.toArray());
        return method.desc.endsWith("V")
                && !method.name.matches("<.*|main|lambda\\$.*")
                && code.stream().anyMatch(one -> isStore(method, one))
                && code.stream()
                        .noneMatch(one -> turnsBack(method, one)
                                || (one instanceof MethodInsnNode call
                                        && !call.owner.startsWith("java/")
                                        && !call.desc.endsWith("I")));
    }

    private static boolean turnsBack(MethodNode method, AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode jump
                && method.instructions.indexOf(jump.label) < method.instructions.indexOf(jump);
    }

    /** A constructor's own fields are left out: its object may not be handed on yet, and is on no board yet. */
    private static boolean isStore(MethodNode method, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof FieldInsnNode field) {
            return opcode == PUTFIELD
                    && !method.name.equals("<init>")
                    && field.desc.matches("[ISBC]|Ljava/lang/(Integer|Character|String);");
        } else if (instruction instanceof MethodInsnNode call) {
            return LIST.matcher(call.owner).matches() && call.name.matches("set|add");
        }
        return opcode >= IASTORE && opcode <= SASTORE && opcode != FASTORE && opcode != DASTORE;
    }

    private void addSites(MethodNode method, String source, String name) {
        InsnList code = method.instructions;
        int depth = method.maxLocals++;
        Map<Integer, Integer> siteOfLine = new HashMap<>();
        Map<LabelNode, Integer> lineOfLabel = new HashMap<>();
        Set<LabelNode> plainlyJumpedTo = Arrays.stream(code.toArray())
                .filter(one -> one.getOpcode() == GOTO && turnsBack(method, one))
                .map(jump -> ((JumpInsnNode) jump).label)
                .collect(Collectors.toSet());
        int line = 0;
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof FrameNode frame) {
                addLocal(frame, depth);
            } else if (instruction instanceof LabelNode label) {
                lineOfLabel.put(label, line);
            } else if (instruction instanceof LineNumberNode start) {
                line = start.line;
                lineOfLabel.put(start.start, line);
                int site = siteOfLine.computeIfAbsent(line, number -> site(source, number, name));
                // A handler of "finally" covers its own start, so it would catch the end of the run for ever.
                if (method.tryCatchBlocks.stream().noneMatch(any -> any.type == null && any.handler == start.start)) {
                    insertAtStart(code, start, hook("line", site, depth));
                }
            } else if (instruction instanceof JumpInsnNode jump && lineOfLabel.containsKey(jump.label)) {
                // Only "do" has its condition at the end, and only "do" turns back with no plain jump.
                int head = plainlyJumpedTo.contains(jump.label) ? lineOfLabel.get(jump.label) : line;
                code.insertBefore(jump, hook("turn", site(source, head, ""), depth));
            } else if (opcode >= IRETURN && opcode <= RETURN) {
                code.insertBefore(instruction, new VarInsnNode(ILOAD, depth));
                code.insertBefore(instruction, RECORDER.call("leave", "(I)V"));
            } else if (siteOfLine.containsKey(line) && (isStore(method, instruction) || callsSetter(instruction))) {
                sites.set(siteOfLine.get(line), new Site(source, line, name, true));
                code.insertBefore(instruction, RECORDER.call("change", "()V"));
            } else if (instruction instanceof MethodInsnNode call
                    && CHANGE.matcher(call.owner + "." + call.name).matches()) {
                code.insertBefore(call, RECORDER.call("change", "()V"));
            }
        }
        code.insert(new VarInsnNode(ISTORE, depth));
        code.insert(RECORDER.call("enter", "()I"));
    }

    private boolean callsSetter(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && setters.contains(call.owner + "." + call.name + call.desc);
    }

    private int site(String source, int line, String method) {
        sites.add(new Site(source, line, method, false));
        return sites.size() - 1;
    }

    private static void addLocal(FrameNode frame, int slot) {
        List<Object> locals = new ArrayList<>(frame.local);
        int used = locals.stream()
                .mapToInt(local -> LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1)
                .sum();
        for (; used < slot; used++) {
            locals.add(TOP);
        }
        locals.add(INTEGER);
        frame.local = locals;
    }

    /** Frames name an object that is being made by the label of its "new", so nothing may come between the two. */
    private static void insertAtStart(InsnList code, AbstractInsnNode line, InsnList hook) {
        AbstractInsnNode first = line;
        while (first.getOpcode() < 0) {
            first = first.getNext();
        }
        code.insert(first.getOpcode() == NEW ? first : first.getPrevious(), hook);
    }

    private static void addHooks(MethodNode method) {
        InsnList code = method.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            int opcode = instruction.getOpcode();
            if (isStore(method, instruction)) {
                InsnList hook = copyTarget(instruction);
                hook.add(RECORDER.call("store", "(Ljava/lang/Object;I)V"));
                code.insertBefore(instruction, hook);
                code.insert(instruction, RECORDER.call("stored", "()V"));
            } else if (opcode >= IALOAD && opcode <= SALOAD) {
                code.insertBefore(instruction, passContainer(opcode == AALOAD ? "reach" : "load"));
            } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
                if (LIST.matcher(call.owner).matches() && call.name.equals("get")) {
                    code.insertBefore(call, passContainer("reach"));
                }
                RECORDER.charge(code, call);
            }
        }
    }

    /** Puts a store's holder and index on the stack once more, above its value. */
    private static InsnList copyTarget(AbstractInsnNode store) {
        if (store.getOpcode() == LASTORE) {
            return instructions(DUP2_X2, POP2, DUP2_X2);
        }
        boolean indexed = store instanceof MethodInsnNode call ? call.desc.startsWith("(I") : store instanceof InsnNode;
        return indexed ? instructions(DUP_X2, POP, DUP2_X1) : instructions(DUP2, POP, ICONST_M1);
    }

    private static InsnList passContainer(String hook) {
        InsnList code = instructions(DUP2, POP);
        code.add(RECORDER.call(hook, "(Ljava/lang/Object;)V"));
        return code;
    }

    private static InsnList hook(String name, int site, int depthSlot) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(site));
        code.add(new VarInsnNode(ILOAD, depthSlot));
        code.add(RECORDER.call(name, "(II)V"));
        return code;
    }

    private static InsnList instructions(int... opcodes) {
        InsnList code = new InsnList();
        Arrays.stream(opcodes).forEach(opcode -> code.add(new InsnNode(opcode)));
        return code;
    }
}
