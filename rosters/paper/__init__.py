"""Printing: a typst template and plain data make a PDF."""
