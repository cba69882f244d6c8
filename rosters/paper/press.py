"""A program of its own: given a template and a root folder, it reads a job as JSON and writes a PDF.

typst never gives its memory back, so it stays out of the process that serves.
"""

import sys

import typst

if __name__ == "__main__":
    template, root = sys.argv[1:]
    inputs = {"job": sys.stdin.read()}
    sys.stdout.buffer.write(typst.compile(template, root=root, ignore_system_fonts=True, sys_inputs=inputs))
