"""Runs tests against one mutant at a time, each in a fork."""

import ast
import gc
import hashlib
import os
import pickle
import resource
import signal
import sys
import time
import traceback
from collections import Counter, defaultdict
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from itertools import accumulate, pairwise
from types import CodeType, FunctionType

import coverage
import pytest
from _pytest.runner import runtestprotocol
from hypothesis import Phase, settings

COLD_SECONDS = 200
MOST_BYTES = 3 * 2**30
LOADING = ""  # coverage's name for what runs outside any test
# One starts a process and the other reads the source, so neither would meet the mutant.
LEFT_OUT = ("test_the_program_stores_nothing", "test_the_engine_names_no_faction_unit_or_item")
LRU_CACHE = type(cache(int))


def forked(work, *arguments):
    """Return what `work` returns in a silent child, or None if the child runs out of time."""
    reader, writer = os.pipe()
    sys.stdout.flush()
    if child := os.fork():
        os.close(writer)
        with os.fdopen(reader, "rb") as pipe:
            answer = pipe.read()
        if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) not in (0, -signal.SIGPROF):
            raise RuntimeError("A trial broke down outside any test.")
        return pickle.loads(answer) if answer else None
    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        with os.fdopen(writer, "wb") as pipe:
            pickle.dump(work(*arguments), pipe)
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def run_pytest(paths, plugin):
    # A failing example need not be made smaller.
    settings.register_profile("mutation", phases=[Phase.explicit, Phase.generate])
    settings.load_profile("mutation")
    return pytest.main(["-n0", "-qq", "-x", "-s", "--tb=no", "--assert=plain", *paths], [plugin])


def set_limits(seconds):
    """A mutant may loop for ever, and fill a list as it goes."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.setitimer(signal.ITIMER_PROF, seconds)


class Quick:
    """Keeps the tests that need no database and no other process. Of Hypothesis's, it keeps the league's."""

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if self.is_quick(item)]

    def is_quick(self, item):
        marks = {mark.name for mark in item.iter_markers()}
        if item.originalname in LEFT_OUT or ("hypothesis" in marks and item.nodeid.startswith("tests/rules")):
            return False
        return not (marks & {"slow", "django_db"} or {"db", "transactional_db"} & set(item.fixturenames))


def run_cold(mutant, files):
    """Import everything afresh with the mutant in place, so that packs are loaded under it."""
    path, usual = str(mutant.path.resolve()), SourceFileLoader.get_code
    code = compile(mutant.source(), path, "exec")
    SourceFileLoader.get_code = lambda loader, name: code if loader.path == path else usual(loader, name)
    set_limits(COLD_SECONDS)
    return run_pytest(files, Quick()) in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)


class Warm(Quick):
    """Collects once, notes which tests run each line, and gives each mutant only those."""

    def __init__(self, mutants, report, sources, allowance, folder):
        self.mutants, self.report, self.allowance = mutants, report, allowance
        self.coverage = coverage.Coverage(data_file=None, include=[str(path) for path in sources])
        digest = hashlib.sha256(repr([(path.resolve(), path.read_text()) for path in sources]).encode()).hexdigest()
        self.kept = folder / f"survey-{digest[:12]}.pickle"
        self.retrials = {}  # the test files for each survivor whose code also runs on loading, by its name

    def pytest_collection(self):
        self.coverage.start()

    def pytest_collectreport(self, report):
        if report.failed:
            print(report.longreprtext, file=sys.stderr)

    def pytest_runtestloop(self, session):
        from rules.files.armies import list_rules
        from rules.files.library import shipped_index

        for mutant in self.mutants:
            import_module(mutant.module)
        # These are built once in a process, so they count as loading.
        list_rules()
        shipped_index()
        self.coverage.stop()
        gc.unfreeze()
        alive = [each for each in gc.get_objects() if type(each) in (FunctionType, LRU_CACHE)]
        gc.freeze()
        self.functions = defaultdict(list)
        for each in alive:
            if type(each) is FunctionType:
                self.functions[_place(each.__code__)].append(each)
        self.caches = [
            each
            for each in alive
            if type(each) is LRU_CACHE and each.__module__.startswith(("rules.engine", "league.standings"))
        ]
        self.items = {item.nodeid: item for item in session.items}
        if session.testsfailed or not (survey := forked(self.survey)):
            pytest.exit("The tests fail with no mutant.")
        self.seconds, self.tests_by_line = survey
        gc.freeze()
        # This sets the session's fixtures up once for every fork, and tears down all else.
        runtestprotocol(session.items[0], log=False, nextitem=session)
        for mutant in self.mutants:
            self.judge(mutant)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item):
        """Describing a failure takes longer than most tests."""
        item.repr_failure = lambda error: "failed"

    def passes(self, test, following):
        for each in self.caches:
            each.cache_clear()
        reports = runtestprotocol(self.items[test], log=False, nextitem=self.items.get(following))
        return not any(report.failed for report in reports)

    def survey(self):
        """Return each test's seconds, and the tests that run each line. Both are kept until a source file changes."""
        seconds, by_line = pickle.loads(self.kept.read_bytes()) if self.kept.exists() else ({}, defaultdict(set))
        tests = [test for test in self.items if test not in seconds]
        self.coverage.start()
        for test, following in pairwise([*tests, None]):
            self.coverage.switch_context(test)
            began = time.process_time()
            if not self.passes(test, following):
                print(test, "fails.", file=sys.stderr)
                return None
            seconds[test] = time.process_time() - began
        self.coverage.stop()
        data = self.coverage.get_data()
        for path in data.measured_files():
            for line, contexts in data.contexts_by_lineno(path).items():
                by_line[path, line].update(map(sys.intern, contexts))
        self.kept.write_bytes(pickle.dumps((seconds, by_line)))
        return seconds, by_line

    def judge(self, mutant):
        path = str(mutant.path.resolve())
        reaching = {test for line in mutant.lines for test in self.tests_by_line[path, line]}
        beside = "/".join(("tests", *[part for part in mutant.path.parent.parts if part != "engine"][:2]))
        tests = self.affordable(reaching & self.items.keys(), beside)
        if tests and not forked(self.survives, mutant, tests):
            self.report(mutant, "killed")
            return
        self.report(mutant, "survived" if reaching else "unreached")
        if LOADING in reaching:
            self.retrials[mutant.name] = sorted({t.partition("::")[0] for t in self.items if t.startswith(beside)})

    def affordable(self, tests, beside):
        """Share the allowance among the files, and then a file's tests. The mutant's own folder gets more."""
        on_test, on_file, before, turns = Counter(), Counter(), {}, {}
        for test in sorted(tests, key=lambda test: (self.seconds[test], test)):
            on_test[function := test.partition("[")[0]] += self.seconds[test]
            before[test] = on_test[function]
        for test in sorted(before, key=before.get):
            on_file[file := test.partition("::")[0]] += self.seconds[test]
            turns[test] = on_file[file] / (3 if test.startswith(beside) else 1)
        order = sorted(turns, key=turns.get)
        spent = accumulate(self.seconds[test] for test in order)
        return [test for test, total in zip(order, spent, strict=True) if total <= self.allowance] or order[:1]

    def survives(self, mutant, tests):
        self.install(mutant)
        set_limits(5 + 3 * sum(self.seconds[test] for test in tests))
        return all(self.passes(*pair) for pair in pairwise([*tests, None]))

    def install(self, mutant):
        """Change the function in place, which reaches it inside a property, a cache or a table of handlers."""
        path, source = str(mutant.path.resolve()), mutant.source()
        start = min(node.lineno for node in (mutant.function, *mutant.function.decorator_list))
        place = (path, start, mutant.function.name)
        (code,) = (each for each in _codes(compile(source, path, "exec")) if _place(each) == place)
        defined = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
        arguments = next(node.args for node in defined if node.lineno == mutant.function.lineno)
        for function in self.functions[place]:
            function.__code__ = code
            if ast.dump(arguments) != ast.dump(mutant.function.args):
                model = eval(ast.unparse(ast.Lambda(_untyped(arguments), ast.Constant(0))), function.__globals__)
                function.__defaults__, function.__kwdefaults__ = model.__defaults__, model.__kwdefaults__
        assert self.functions[place], f"Nothing was changed for {mutant.name}."


def _place(code):
    return code.co_filename, code.co_firstlineno, code.co_name


def _codes(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _untyped(arguments):
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return arguments
