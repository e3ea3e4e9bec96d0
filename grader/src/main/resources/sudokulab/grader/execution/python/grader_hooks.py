"""Stands between a program and its files and terminal, by the rules that the hooks for Java follow.

Every path, even a Windows one, is led into the run's folder; a missing file that is read becomes the puzzle; a missing
folder that is written to is made. Each such event is logged, so that the grader can say what it did.
"""
import builtins
import io
import os
import re
import subprocess
import sys

HOME = os.getcwd()
LOG = os.path.join(HOME, ".paths")
MAX_EVENTS = 100
MAX_PLACEHOLDER_BYTES = 200
COSMETIC = (r"(?i)(\S*\b(cmd(\.exe)?|(ba)?sh) [/-]c )?\"?(\S*/)?"
            r"(cls|clear|reset|pause|(color|title|chcp|mode|tput|stty) [^&|;]*)?\"?")
NO_PUZZLE = r"(?i)so[ul]+t|solved|answer|result|out|log"
SYSTEM = ("/dev/", "/etc/", "/proc/", "/usr/share/", sys.base_prefix + "/lib", sys.base_prefix + "/share/")

real_open, real_exists, real_mkdir = io.open, os.path.exists, os.mkdir
logged = set()


def log(event, asked="", used=""):
    line = "\t".join([event, re.sub(r"[\x00-\x1f]", "?", asked), used]) + "\n"
    if len(logged) < MAX_EVENTS and line not in logged:
        logged.add(line)
        with real_open(LOG, "a", encoding="utf-8", errors="replace") as file:
            file.write(line)


def offer_terminal():
    """The terminal has a size and a user. A command that only dresses it, such as cls, does nothing and succeeds."""
    columns, lines = os.environ["COLUMNS"], os.environ["LINES"]
    sizes = {"stty size": lines + " " + columns, "tput cols": columns, "tput lines": lines}

    def unless_cosmetic(start, outcome):
        def hooked(command, *more, **options):
            words = command if isinstance(command, str) else " ".join(map(str, command))
            if not all(re.fullmatch(COSMETIC, part.strip()) for part in words.split("||")):
                return start(command, *more, **options)
            if words not in sizes:
                log("cleared-screen")
            return outcome(sizes.get(words, ""), options.get("text") or options.get("universal_newlines"))

        return hooked

    os.system = unless_cosmetic(os.system, lambda printed, text: 0)
    os.popen = unless_cosmetic(os.popen, lambda printed, text: io.StringIO(printed))
    subprocess.call = unless_cosmetic(subprocess.call, lambda printed, text: 0)
    subprocess.run = unless_cosmetic(subprocess.run, lambda printed, text: subprocess.CompletedProcess(
        "", 0, printed if text else printed.encode(), "" if text else b""))
    os.get_terminal_size = lambda descriptor=1: os.terminal_size((int(columns), int(lines)))
    os.getlogin = lambda: os.environ["USER"]


class Keyboard(io.RawIOBase):
    """Standard input as a terminal gives it: one line for each read."""

    def __init__(self, end_at_prompt):
        self.typed = sys.stdin.buffer
        self.original = sys.stdin
        self.end_at_prompt = end_at_prompt

    def readable(self):
        return True

    def readinto(self, buffer):
        line = self.typed.readline(len(buffer))
        sys.stdout.flush()
        if line:
            # The Enter key moves the cursor, so that the next line does not run on from the prompt.
            os.write(1, b"\n")
        else:
            log("end-of-input")
            if self.end_at_prompt:
                # Not sys.exit, which a loop that asks again after any error would catch.
                os._exit(0)
        buffer[:len(line)] = line
        return len(line)


class Paths:
    """Each method takes the path that the program named, and returns the one to use."""

    def __init__(self, puzzle):
        self.puzzle = puzzle

    def reading(self, asked):
        place = self.touching(asked)
        if not real_exists(place):
            with real_open(self.puzzle, "rb") as puzzle, real_open(self.with_folder(place), "wb") as copy:
                copy.write(puzzle.read())
            log("supplied", asked, place)
        elif place == self.puzzle:
            log("read" if self.same(asked, place) else "supplied", asked, place)
        return place

    def writing(self, asked):
        place = self.touching(asked)
        if real_exists(place) and 0 < os.path.getsize(place) <= MAX_PLACEHOLDER_BYTES:
            with real_open(place, encoding="utf-8", errors="replace") as before:
                log("overwrote", before.read().strip(), place)
        if not self.same(asked, place) or not real_exists(os.path.dirname(place) or "."):
            log("moved", asked, place)
        return self.with_folder(place)

    def checking(self, asked):
        """The program may be asking about the solution, which must not exist."""
        name = os.path.basename(self.touching(asked))
        puzzle = "." in name.strip(".") and not re.search(NO_PUZZLE, name)
        return self.reading(asked) if puzzle else self.asking_for_folder(asked)

    def asking_for_folder(self, asked):
        """The program may give up if it is missing."""
        place = self.touching(asked)
        if not real_exists(place) and "." not in os.path.basename(place):
            log("no-folder", asked, place)
        return place

    def listing(self, asked):
        if not real_exists(self.touching(asked)):
            self.reading(asked + "/" + self.puzzle)
        return self.touching(asked)

    def making(self, asked):
        return self.with_folder(self.touching(asked))

    @staticmethod
    def touching(asked):
        path = asked.replace("\\", "/")
        names = (path[len(HOME):] if (path + "/").startswith(HOME + "/") else path).split("/")
        return "/".join("__" if name == ".." else re.sub(r'[^ -~]|[:*?"<>|]', "_", name)
                        for name in names if name not in ("", ".")) or "."

    @staticmethod
    def same(asked, place):
        return os.path.abspath(asked) == os.path.abspath(place)

    @staticmethod
    def with_folder(place):
        names = place.split("/")
        for folder in ("/".join(names[:end]) for end in range(1, len(names))):
            if not real_exists(folder):
                real_mkdir(folder)
        return place


def led(path, rule):
    """File descriptors stay as they are, and so do the files that a library looks for, such as argparse's translations."""
    if isinstance(path, int) or os.fsdecode(path).startswith(SYSTEM):
        return path
    return path if os.fsdecode(path).endswith(".py") else rule(os.fsdecode(path))


def install(puzzle, end_at_prompt):
    import pathlib

    paths = Paths(puzzle)

    def hooked_open(file, mode="r", *more, **options):
        return real_open(led(file, paths.reading if "r" in mode else paths.writing), mode, *more, **options)

    def hook(owner, name, rule, kind=lambda path: path):
        real = getattr(owner, name)
        setattr(owner, name, lambda path=".", *more, **options: real(kind(led(path, rule)), *more, **options))

    builtins.open = io.open = hooked_open
    for function in ("exists", "isfile"):
        hook(os.path, function, paths.checking)
    hook(os.path, "isdir", paths.asking_for_folder)
    hook(os, "listdir", paths.listing)
    hook(os, "mkdir", paths.making)
    hook(os, "remove", paths.touching)
    for method in ("exists", "is_file"):
        hook(pathlib.Path, method, paths.checking, pathlib.Path)
    hook(pathlib.Path, "is_dir", paths.asking_for_folder, pathlib.Path)
    os.chdir = lambda folder: None
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(end_at_prompt)), encoding="utf-8")
