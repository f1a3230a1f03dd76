"""Draw the ladder on standard input, with the fewest added rungs that rig it."""

import argparse
import itertools
import sys
from typing import NamedTuple, Optional

MAX_ADDED = 3

# Mid-tones, which stand out from both a white and a black page.
INK = "#7a828c"
ACCENT = "#e8590c"
MARGIN = 64
LINE_PITCH = 40
ROW_PITCH = 18

Rung = tuple[int, int]  # Row and gap.


class Ladder(NamedTuple):
    lines: int
    rows: int
    rungs: set[Rung]


def read_ladder() -> Ladder:
    lines, _, rows, *numbers = map(int, sys.stdin.read().split())
    return Ladder(lines, rows, set(zip(numbers[::2], numbers[1::2])))


def sweep(ladder: Ladder) -> tuple[list[int], dict[Rung, tuple[int, int]]]:
    """Return the path that ends on each line, and the two that pass each free place, from 0."""
    path_on = list(range(ladder.lines))
    places = {}
    for row, gap in itertools.product(range(1, ladder.rows + 1), range(1, ladder.lines)):
        left, right = path_on[gap - 1], path_on[gap]
        if (row, gap) in ladder.rungs:
            path_on[gap - 1], path_on[gap] = right, left
        elif ladder.rungs.isdisjoint([(row, gap - 1), (row, gap + 1)]):
            places[row, gap] = (min(left, right), max(left, right))
    return path_on, places


def swapped(values: list[int], a: int, b: int) -> list[int]:
    result = list(values)
    result[a], result[b] = values[b], values[a]
    return result


def swaps_to_sort(values: list[int]) -> int:
    swaps = 0
    for i in range(len(values)):
        while values[i] != i:
            values = swapped(values, i, values[i])
            swaps += 1
    return swaps


def best_rungs(ladder: Ladder) -> Optional[list[Rung]]:
    """Search as the reference does: an added rung exchanges the goals of two paths."""
    outcome, places = sweep(ladder)

    def finish(goal: list[int], added: list[Rung], budget: int) -> Optional[list[Rung]]:
        needed = swaps_to_sort(goal)
        if needed == 0:
            return added
        if needed > budget:
            return None
        row, gap = added[-1] if added else (0, 0)
        tried = set()  # The first place where two paths meet leaves the most room below it.
        for place, paths in places.items():
            if place > (row, gap + 1) and paths not in tried:
                tried.add(paths)
                found = finish(swapped(goal, *paths), added + [place], budget - 1)
                if found is not None:
                    return found
        return None

    for budget in range(swaps_to_sort(outcome), MAX_ADDED + 1, 2):
        found = finish(outcome, [], budget)
        if found is not None:
            return found
    return None


def arrivals(ladder: Ladder, added: Optional[list[Rung]]) -> dict[str, list[int]]:
    """Return captioned rows that say, under each line, which line ends there."""
    given = [path + 1 for path in sweep(ladder)[0]]
    return {"before": given, "after": sorted(given)} if added else {"ends": given}


def summary(added: Optional[list[Rung]]) -> str:
    if added is None:
        return f"no way with up to {MAX_ADDED} added"
    return f"added ({len(added)})" if added else "nothing to add"


def as_text(ladder: Ladder, added: Optional[list[Rung]]) -> str:
    strokes = dict.fromkeys(ladder.rungs, "├───┤")
    strokes.update(dict.fromkeys(added or [], "╞═══╡"))

    def numbered(caption: str, numbers: list[int]) -> str:
        return f"{caption:>6}" + "".join(f"{number:>3} " for number in numbers).rstrip()

    def drawn(row: int) -> str:
        cells = list("   ".join("│" * ladder.lines))
        for gap in range(1, ladder.lines):
            if (row, gap) in strokes:
                cells[4 * gap - 4:4 * gap + 1] = strokes[row, gap]
        return "".join(cells)

    picture = [numbered("start", list(range(1, ladder.lines + 1)))]
    for cells, run in itertools.groupby(range(1, ladder.rows + 1), drawn):
        labels = [str(row) for row in run]
        if len(labels) > 1 and set(cells) == {"│", " "}:
            labels = [f"{labels[0]}-{labels[-1]}"]
        picture += [f"{label:>6}  {cells}" for label in labels]
    picture += [numbered(*row) for row in arrivals(ladder, added).items()]
    key = "══ " if added else ""
    picture.append(f"── given · {key}{summary(added)} · below: which line ends there")
    return "\n".join(picture)


def svg_text(x: int, y: int, text: object, anchor: str = "middle", colour: str = INK) -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def svg_stroke(path: str, colour: str = INK, width: int = 2) -> str:
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/>'


def as_svg(ladder: Ladder, added: Optional[list[Rung]]) -> str:
    def x(line: int) -> int:
        return MARGIN + LINE_PITCH * (line - 1)

    def y(row: int) -> int:
        return 22 + ROW_PITCH * row

    parts = [svg_text(MARGIN - 16, 14, "start", "end")]
    for line in range(1, ladder.lines + 1):
        parts.append(svg_text(x(line), 14, line))
        parts.append(svg_stroke(f"M{x(line)} {y(1) - 14}V{y(ladder.rows) + 14}"))
    parts += [svg_text(MARGIN - 16, y(row), row, "end") for row in range(1, ladder.rows + 1)]
    parts += [svg_stroke(f"M{x(gap)} {y(row)}h{LINE_PITCH}") for row, gap in sorted(ladder.rungs)]
    for row, gap in added or []:
        parts.append(svg_stroke(f"M{x(gap)} {y(row)}h{LINE_PITCH}", ACCENT, 5))

    bottom = y(ladder.rows) + 8
    for caption, numbers in arrivals(ladder, added).items():
        bottom += ROW_PITCH
        colour = ACCENT if caption == "after" else INK
        parts.append(svg_text(MARGIN - 16, bottom, caption, "end", colour))
        for line, number in enumerate(numbers, 1):
            parts.append(svg_text(x(line), bottom, number, colour=colour))

    bottom += 26
    parts += [svg_stroke(f"M12 {bottom}h20"), svg_text(38, bottom, "given", "start")]
    if added:
        parts.append(svg_stroke(f"M88 {bottom}h20", ACCENT, 5))
    parts.append(svg_text(116 if added else 88, bottom, summary(added), "start", ACCENT))

    width, height = max(x(ladder.lines) + 24, 260), bottom + 16
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="12"'
        ' stroke-linecap="round">',
        f"<title>A ladder of {ladder.lines} lines: {summary(added)}</title>",
        *parts,
        "</svg>",
    ])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["text", "svg"], default="text")
    draw = as_svg if parser.parse_args().format == "svg" else as_text
    ladder = read_ladder()
    # Bytes, so that the locale has no say in the encoding.
    sys.stdout.buffer.write(f"{draw(ladder, best_rungs(ladder))}\n".encode())


if __name__ == "__main__":
    main()
