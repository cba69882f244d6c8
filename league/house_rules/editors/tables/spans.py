"""The numbers that each row of a table covers, as its editor shows and checks them."""

from collections.abc import Iterator, Sequence

from rules.engine.pack.scales import Scale, describe_span


def lows_of(scale: Scale, highs: Sequence[int]) -> list[int]:
    """Return where each row begins, given where each ends."""
    return list(map(scale.start_after, [scale.numbers[0] - 1, *highs], highs))


def check_spans(scale: Scale, spans: Sequence[tuple[int, int]]) -> Iterator[tuple[int, str]]:
    """Yield each row's place with what is wrong with its range. Rows out of order would only add noise to that."""
    starts = [low for low, _ in spans]
    if late := [place for place in range(1, len(spans)) if starts[place] < starts[place - 1]]:
        for place in late:
            above = describe_span(*spans[place - 1])
            yield place, f"{describe_span(*spans[place])} comes after {above}. Rows go from lowest to highest."
        return
    reached = scale.numbers[0] - 1
    for place, (low, high) in enumerate(spans):
        if low <= reached:
            yield place, f"Two rows cover {describe_span(low, min(high, reached))}."
        elif gap := scale.gap(reached, low):
            yield place, f"No row covers {describe_span(*gap)}."
        reached = max(reached, high)
    if scale.last is not None and (gap := scale.gap(reached, scale.last + 1)):
        yield len(spans) - 1, f"No row covers {describe_span(*gap)}."
