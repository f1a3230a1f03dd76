"""Sweep down the ladder, keeping the fewest added rungs for each order of the travellers.

Three rungs reach only some thousands of orders, however many ways there are to place them.
"""

import sys

MAX_ADDED = 3

Order = tuple[int, ...]
Costs = dict[Order, int]


def crossed(order: Order, gap: int) -> Order:
    return order[: gap - 1] + (order[gap], order[gap - 1]) + order[gap + 1 :]


def after_row(costs: Costs, given: set[int], lines: int) -> Costs:
    for gap in given:
        costs = {crossed(order, gap): cost for order, cost in costs.items()}

    # A new rung may only follow a choice that left the previous gap empty.
    previous_empty = costs
    for gap in range(1, lines):
        extended = dict(costs)
        if given.isdisjoint((gap - 1, gap, gap + 1)):
            for order, cost in previous_empty.items():
                if cost < MAX_ADDED:
                    new_order = crossed(order, gap)
                    extended[new_order] = min(cost + 1, extended.get(new_order, MAX_ADDED))
        previous_empty, costs = costs, extended
    return costs


def main() -> None:
    lines, _, rows, *numbers = map(int, sys.stdin.read().split())
    gaps_by_row: list[set[int]] = [set() for _ in range(rows)]
    for row, gap in zip(numbers[::2], numbers[1::2]):
        gaps_by_row[row - 1].add(gap)

    start = tuple(range(lines))
    costs = {start: 0}
    for given in gaps_by_row:
        costs = after_row(costs, given, lines)
    print(costs.get(start, -1))


if __name__ == "__main__":
    main()
