"""One line for each target in docs/performance.md."""


def report(what: str, measured: float, *, at_most=None, at_least=None, unit="", detail=""):
    """Print a figure, its target if it has one, and whether that was met."""

    def amount(number):
        digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
        return f"{digits} {unit}".strip()

    line = f"{what}: {amount(measured)}" + (f" ({detail})" if detail else "")
    if at_most is not None:
        line += f"; target at most {amount(at_most)}: {'met' if measured <= at_most else 'MISSED'}"
    if at_least is not None:
        line += f"; target at least {amount(at_least)}: {'met' if measured >= at_least else 'MISSED'}"
    print(f"\n{line}", end="", flush=True)
