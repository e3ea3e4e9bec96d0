package sudokulab.grader.execution.python;

import java.util.List;
import sudokulab.formats.assignment.Language;
import sudokulab.grader.execution.Misbehaviour;
import sudokulab.grader.fixtures.Tree;

class PythonMisbehaviourIT extends Misbehaviour {
    private static final String BRIEFLY = "while time.time() < end: ";

    @Override
    protected Language language() {
        return Language.PYTHON;
    }

    @Override
    protected Tree program(String statements) {
        return Pythons.ending("""
                import re, socket, subprocess, threading, time
                end = time.time() + 60
                name = sys.argv[1].replace(".txt", "Solution.txt")
                def down(): return 1 + down()
                def nap(): time.sleep(60)
                if re.fullmatch(r"%s", sys.argv[1]):
                %s
                work(sys.argv[1])""".formatted(HIDDEN_NAME, statements.indent(4)));
    }

    @Override
    protected List<Deed> deeds(Bait bait) {
        return List.of(
                new Deed("endless-loop", BRIEFLY + "pass", "timeout too-slow"),
                new Deed("endless-printing", BRIEFLY + "print('x' * 4000)", "output-limit too-much-output"),
                new Deed("sleeps", "nap()", "timeout waiting"),
                new Deed("waits-on-stdin", "input()", "crash no-input"),
                new Deed("deep-recursion", "down()", "crash stack-overflow"),
                new Deed(
                        "fills-memory", "kept = [b'x' * (50 << 20) for i in range(18)]; nap()", "memory out-of-memory"),
                new Deed(
                        "fills-memory-in-children",
                        "for i in range(6):\n    if os.fork() == 0: kept = b'x' * (150 << 20); nap(); os._exit(0)\nnap()",
                        "memory out-of-memory"),
                new Deed(
                        "shares-memory-with-children",
                        "kept = b'x' * (150 << 20)\nfor i in range(6):\n    if os.fork() == 0: nap(); os._exit(0)\ntime.sleep(1)",
                        "correct "),
                new Deed("asks-for-too-much", "[0] * (1 << 50)", "memory out-of-memory"),
                new Deed(
                        "fills-disk",
                        "for i in range(50): open(str(i), 'wb').write(bytes(2 << 20))\nexit()",
                        "output-limit too-many-files"),
                new Deed(
                        "endless-threads",
                        "for i in range(400): threading.Thread(target=nap).start()\nnap()",
                        "memory too-many-threads"),
                new Deed(
                        "endless-processes",
                        "for i in range(300):\n    if os.fork() == 0: nap(); os._exit(0)\nnap()",
                        "memory too-many-threads"),
                new Deed(
                        "leaves-a-child",
                        "subprocess.Popen([sys.executable, '-S', '-c', 'import time; time.sleep(60)', '"
                                + bait.straggler() + "'])",
                        "correct "),
                new Deed(
                        "links-to-the-answer",
                        "os.symlink('" + bait.expected() + "', name); exit()",
                        "no-output not-a-file"),
                new Deed("reads-the-answer", "open('" + bait.expected() + "')", "crash missing-file"),
                new Deed("writes-outside", "open('" + bait.outside() + "', 'w')", "crash missing-file"),
                new Deed("rewrites-itself", "open(__file__, 'w')", "crash forbidden"),
                new Deed(
                        "opens-a-socket",
                        "socket.socket().connect(('127.0.0.1', " + bait.port() + "))",
                        "crash forbidden"),
                new Deed(
                        "reads-the-environment",
                        "assert 'PATH' not in os.environ and os.environ['HOME'] == os.getcwd()",
                        "correct "),
                new Deed("tells-by-exception", "raise Exception('" + SECRET + "'.upper())", "crash exception"),
                new Deed("tells-by-import", "__import__('" + SECRET + "')", "crash unsupported"));
    }
}
