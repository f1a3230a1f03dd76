"""Go down the rungs, noting the fewest to keep for each order that the travellers can reach."""

import sys

Order = tuple[int, ...]


def crossed(order: Order, gap: int) -> Order:
    return order[: gap - 1] + (order[gap], order[gap - 1]) + order[gap + 1 :]


def main() -> None:
    lines, count, *numbers = map(int, sys.stdin.read().split())
    gaps, rows = numbers[::2], numbers[1::2]

    outcome = tuple(range(lines))
    fewest = {outcome: 0}
    for _, gap in sorted(zip(rows, gaps)):
        outcome = crossed(outcome, gap)
        for order, kept in list(fewest.items()):
            new_order = crossed(order, gap)
            fewest[new_order] = min(kept + 1, fewest.get(new_order, count))
    print(fewest[outcome])


if __name__ == "__main__":
    main()
