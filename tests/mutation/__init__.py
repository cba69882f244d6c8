"""Mutation testing: mutmut's operators, run so that they reach properties and cached code. See docs/testing.md."""
