"""Runs a row's tests: bare asserts, HumanEval's `check(candidate)`, `test_…` functions and unittest classes."""

import ast
import functools
import sys
import traceback
import types
import unittest
from collections.abc import Callable
from typing import Any

from running import DEFINITIONS, Names, Stop, clip, describe, load, new_module, run_statements

MAX_CALLS = 200


class Recorder(ast.NodeTransformer):
    """Rewrites each `f(x)` in the tests to note what the answer's functions were given and gave back."""

    def __init__(self) -> None:
        self.calls: list[Names] = []
        self.last: str | None = None
        self.rigged: str | None = None

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        watch = ast.Call(ast.Name("_luckywin_watch", ast.Load()), [node.func], [])
        node.func = ast.copy_location(watch, node.func)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        """A test written as a bare `f(1) == 2` could otherwise never fail."""
        self.generic_visit(node)
        return ast.copy_location(ast.Assert(node.value), node) if isinstance(node.value, ast.Compare) else node

    def watch(self, function: Callable[..., Any]) -> Callable[..., Any]:
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        if code is None or code.co_filename != "<answer>":
            return function

        def watched(*args: Any, **keywords: Any) -> Any:
            shown = [show(value) for value in (*args, *keywords.values())]
            result = function(*args, **keywords)
            self.last = clip(f"{code.co_name}({', '.join(shown)})") + f" returned {show(result)}"
            if len(self.calls) < MAX_CALLS:
                self.calls.append({"name": code.co_name, "args": shown, "result": show(result)})
            if equals_anything(result):
                self.rigged = code.co_name
            return result

        return watched


def show(value: object) -> str:
    try:
        return clip(repr(value))
    except Exception:
        return "…"


def equals_anything(value: object) -> bool:
    try:
        return (value == object()) is True
    except Exception:
        return False


def run_tests(job: Names) -> Names:
    recorder = Recorder()
    failure = first_failure(job, recorder)
    return {"failure": failure, "calls": recorder.calls, "rigged": recorder.rigged}


def first_failure(job: Names, recorder: Recorder) -> Names | None:
    sources = [job["setup"], *job["cases"]]
    try:
        trees = [ast.parse(source) for source in sources]
    except (SyntaxError, ValueError) as error:
        raise Stop("broken-test", f"a test is not valid Python ({describe(error)})") from None
    names = new_module("solution")
    try:
        load(job, names)
    except BaseException as error:
        return {"message": f"the code does not load ({describe(error)})", "test": None}
    defined = dict(names)
    if job["entry"] and job["entry"] not in defined:
        return {"message": f"the code does not define {job['entry']}", "test": None}
    names.update(__name__="__main__", _luckywin_watch=recorder.watch)
    sys.modules["__main__"] = sys.modules["solution"]
    vars(unittest).update(main=lambda *args, **keywords: None)
    used = {node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)}
    has_run = any(not only_defines(node) for tree in trees[1:] for node in tree.body)
    try:
        for index, tree in enumerate(trees):
            run_statements(recorder.visit(tree).body, f"<test {index}>", names)
        for test in collect(names, defined, used, job["entry"]):
            has_run = True
            try:
                test()
            except unittest.SkipTest:
                pass
    except BaseException as error:
        return failure_of(error, sources, recorder, job, used & defined.keys())
    if not has_run:
        raise Stop("broken-test", "the tests only define things, and none of them is a test that can be called")
    return None


def only_defines(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or isinstance(statement, (*DEFINITIONS, ast.Assign))


def collect(names: Names, defined: Names, used: set[str], entry: str | None) -> list[Callable[[], object]]:
    """The tests that are defined and left for a runner to call."""
    tests: list[Callable[[], object]] = []
    for name, value in list(names.items()):
        if defined.get(name) is value:
            continue
        if isinstance(value, type) and issubclass(value, unittest.TestCase):
            tests.append(unittest.defaultTestLoader.loadTestsFromTestCase(value).debug)
        elif isinstance(value, types.FunctionType) and name not in used:
            if name == "check" and entry:
                tests.append(functools.partial(value, defined[entry]))
            elif name.startswith("test") and value.__code__.co_argcount == 0:
                tests.append(value)
    return tests


def failure_of(error: BaseException, sources: list[str], recorder: Recorder, job: Names, found: set[str]) -> Names:
    message = describe(error)
    frames = traceback.extract_tb(error.__traceback__)
    frame = next((frame for frame in reversed(frames) if frame.filename.startswith("<test ")), None)
    if frame is None:
        return {"message": message, "test": None}
    test = clip(statement_at(sources[int(frame.filename[6:-1])], frame.lineno or 1))
    is_in_test = frames[-1] is frame
    if is_in_test and isinstance(error, NameError):
        name = error.name or ""
        is_asked_for = f"{name}(" in test and (not found or name in job["question"]) and not job["entry"]
        if not is_asked_for:
            raise Stop("broken-test", f"a test uses {name}, which nothing defines")
        return {"message": f"the code does not define {name}", "test": test}
    is_assertion = isinstance(error, AssertionError)
    is_in_answer = any(frame.filename in ("<answer>", __file__) and frame.name != "first_failure" for frame in frames)
    if not (is_assertion or is_in_answer or recorder.last or isinstance(error, AttributeError)):
        raise Stop("broken-test", f"a test fails before it calls the code ({message})")
    return {"message": recorder.last if is_assertion and is_in_test and recorder.last else message, "test": test}


def statement_at(source: str, line: int) -> str:
    statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    around = [node for node in statements if node.lineno <= line <= (node.end_lineno or line)]
    return (ast.get_source_segment(source, around[-1]) or "") if around else source
