"""Starts one of a submission's programs, as `python3 FILE ARGUMENTS` would on the student's own computer.

Usage: grader_launch.py ROOT FILE ENTRY STACK_MB UNUSED PUZZLE END_AT_PROMPT WATCHED ARGUMENTS...

ENTRY is empty for a file that runs by itself; grader_entries names the others. UNUSED lists the missing modules that
are imported and never used. PUZZLE is empty for a run without hooks. A WATCHED run ends at the first refusal.
"""
import os
import resource
import site
import sys
import types

import grader_hooks

FRAMES_PER_MEGABYTE = 400
FRAMES_SHOWN = 30
# Plain python3 has these before it looks at the script's folder.
LOADED_AT_START = {"__main__", "abc", "codecs", "encodings", "genericpath", "io", "os", "posixpath", "site", "stat"}
SHADOWED = set()


def allow_recursion(megabytes):
    """Python's own limit of 1,000 calls is less than one call for each cell of a large board."""
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    size = megabytes << 20 if hard == resource.RLIM_INFINITY else min(megabytes << 20, hard)
    resource.setrlimit(resource.RLIMIT_STACK, (size, hard))
    sys.setrecursionlimit(max(1000, min(size >> 20, 100) * FRAMES_PER_MEGABYTE))


def fake_module(name):
    module = types.ModuleType(name)
    module.__path__ = []
    module.__getattr__ = lambda attribute: None
    sys.modules[name] = module


def become_main(root, path):
    """Makes the file's module. Its imports may start at its own folder, or at any above it, as an IDE allows."""
    folders = [os.path.dirname(path)]
    while folders[-1] != root:
        folders.append(os.path.dirname(folders[-1]))
    sys.path[:] = folders[:1] + sys.path[1:] + folders[1:]
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    module.__package__ = os.path.relpath(folders[0], root).replace("/", ".") if len(folders) > 1 else None
    return module


def forget_shadowed():
    """A file beside the script hides a standard module of its name, even one that the grader has loaded for itself."""
    for name, module in list(sys.modules.items()):
        if name.split(".")[0] in SHADOWED and hasattr(module, "__file__"):
            del sys.modules[name]


def end_at_refusal(root):
    """Tells of the first error of the system that reaches the student's code, before that code can catch it."""
    def in_own_code(frame, event, raised):
        if event == "exception" and isinstance(raised[1], OSError) and not isinstance(raised[1], FileExistsError):
            report(*raised)
            os._exit(1)
        return in_own_code

    def on_call(frame, event, nothing):
        frame.f_trace_lines = False
        return in_own_code if frame.f_code.co_filename.startswith(root + "/") else None

    sys.settrace(on_call)


def main(root, file, entry, stack, unused, puzzle, end_at_prompt, watched, *arguments):
    path = os.path.join(root, file)
    with open(path, encoding="utf-8") as source:
        text = source.read()
    if entry:
        import grader_entries
    SHADOWED.update({name.removesuffix(".py") for name in os.listdir(os.path.dirname(path))} - LOADED_AT_START)
    allow_recursion(int(stack))
    site.setquit()
    sys.stdout.reconfigure(line_buffering=True)
    for name in unused.split():
        fake_module(name)
    grader_hooks.offer_terminal()
    if puzzle:
        grader_hooks.install(puzzle, end_at_prompt == "true")
    sys.argv = [path, *arguments]
    forget_shadowed()
    module = become_main(root, path)
    if watched == "true":
        end_at_refusal(root)
    if entry:
        grader_entries.run(entry, text, module)
    else:
        exec(compile(text, path, "exec"), vars(module))


def report(kind, error, trace):
    """The usual traceback, without the grader's own frames at its start."""
    sys.path[:] = SYSTEM_PATH
    forget_shadowed()
    import traceback

    while trace and os.path.dirname(trace.tb_frame.f_code.co_filename) == SYSTEM_PATH[0]:
        trace = trace.tb_next
    traceback.print_exception(kind, error.with_traceback(trace), trace, -FRAMES_SHOWN, sys.__stderr__)


SYSTEM_PATH = list(sys.path)
sys.excepthook = report
main(*sys.argv[1:])
