"""The shape of a knockout. Slot 1 is the final, and the winners of slots 2n and 2n + 1 meet in slot n."""

from collections.abc import Callable, Sequence

# Given a slot and who reaches it, or None while that is unknown: who goes on from it, or None until that is decided.
Decide = Callable[[int, tuple[int, ...] | None], tuple[int, ...] | None]


def rounds_for(size: int) -> int:
    return (size - 1).bit_length()


def rounds_after(slot: int) -> int:
    return slot.bit_length() - 1


def round_name(slot: int) -> str:
    after = rounds_after(slot)
    return ("Final", "Semi-finals", "Quarter-finals")[after] if after < 3 else f"Last {2 ** (after + 1)}"


def first_round(seeds: Sequence[int]) -> dict[int, tuple[int, ...]]:
    """By slot. The best seeds have any byes, and meet each other as late as can be."""
    places = [0]
    while len(places) < len(seeds):
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    pairs = zip(places[::2], places[1::2], strict=True)
    return {
        slot: tuple(seeds[place] for place in pair if place < len(seeds))
        for slot, pair in enumerate(pairs, len(places) // 2)
    }


def play_through(seeds: Sequence[int], decide: Decide) -> int | None:
    """Visit every slot, round by round and from the top, and return the champion if there is one."""
    opening = first_round(seeds)
    through: dict[int, tuple[int, ...] | None] = {}
    for after in reversed(range(rounds_for(len(seeds)))):
        for slot in range(2**after, 2 ** (after + 1)):
            upper, lower = through.get(2 * slot), through.get(2 * slot + 1)
            through[slot] = decide(slot, opening.get(slot) if upper is None or lower is None else upper + lower)
    return next(iter(through[1] or ()), None)
