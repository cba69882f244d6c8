"""Lists the mutants of a source file."""

import ast
import re
import textwrap
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import libcst
from mutmut.mutation.file_mutation import Mutation, create_mutations

TEXT = libcst.SimpleString | libcst.FormattedString | libcst.ConcatenatedString


@dataclass(frozen=True)
class Mutant:
    path: Path
    function: ast.FunctionDef
    mutation: Mutation
    name: str  # the same after an edit elsewhere in the file

    @property
    def module(self):
        return ".".join(self.path.with_suffix("").parts).removesuffix(".__init__")

    @property
    def line(self):
        return self.mutation.source_span.start_line

    @property
    def lines(self):
        """A test that runs none of these cannot notice the change."""
        starts = [node.lineno for node in ast.walk(self.function) if isinstance(node, ast.stmt)]
        start = max(line for line in starts if line <= self.line)
        if start == self.function.lineno:
            return range(start + 1, self.function.end_lineno + 1)
        return range(start, self.mutation.source_span.end_line + 1)

    def source(self):
        """Return the whole file, with the change made."""
        function = self.mutation.contained_by_top_level_function
        changed = function.deep_replace(self.mutation.original_node, self.mutation.mutated_node)
        lines = self.path.read_text().splitlines(keepends=True)
        lines[self.function.lineno - 1 : self.function.end_lineno] = textwrap.indent(
            _code(changed.with_changes(leading_lines=())), " " * self.function.col_offset
        )
        return "".join(lines)


def mutants_of(path):
    source = path.read_text()
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    seen = Counter()
    # mutmut passes over a decorated function, so it is shown none.
    for mutation in create_mutations(str(path), re.sub(r"(?m)^( *)@", r"\1#", source))[1]:
        if isinstance(mutation.contained_by_top_level_function, libcst.FunctionDef) and not _is_wording(mutation):
            function = next(f for f in functions if f.lineno <= mutation.source_span.start_line <= f.end_lineno)
            before, after = (" ".join(_code(node).split()) for node in (mutation.original_node, mutation.mutated_node))
            name = f"{path} {function.name}: {before} => {after}"
            seen[name] += 1
            yield Mutant(path, function, mutation, f"{name} #{seen[name]}")


def _code(node):
    return libcst.Module([]).code_for_node(node)


def _is_wording(mutation):
    """Whether it only alters or removes a string that has a space in it."""
    node = mutation.original_node
    if isinstance(node, libcst.Call):
        kept = {id(argument) for argument in mutation.mutated_node.args}
        node = next((argument.value for argument in node.args if id(argument) not in kept), node)
    elif isinstance(node, libcst.Assign):
        node = node.value
    return isinstance(node, TEXT) and " " in _code(node)
