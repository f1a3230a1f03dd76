"""Draw the ladder on standard input, with the fewest of its rungs that keep its outcome."""

import argparse
import sys
from typing import NamedTuple

# Mid-tones, which stand out from both a white and a black page.
INK = "#7a828c"
ACCENT = "#e8590c"
MARGIN = 64
LINE_PITCH = 40
ROW_PITCH = 18

Rung = tuple[int, int]  # Row and gap: the other way round from the input, so that they sort.


class Ladder(NamedTuple):
    lines: int
    rungs: list[Rung]  # From the top down.


def read_ladder() -> Ladder:
    lines, _, *numbers = map(int, sys.stdin.read().split())
    return Ladder(lines, sorted(zip(numbers[1::2], numbers[::2])))


def sweep(ladder: Ladder) -> tuple[list[int], dict[Rung, frozenset[int]]]:
    """Return the traveller who ends on each line, and the two who cross at each rung."""
    traveller_on = list(range(1, ladder.lines + 1))
    crossings = {}
    for row, gap in ladder.rungs:
        left, right = traveller_on[gap - 1], traveller_on[gap]
        traveller_on[gap - 1], traveller_on[gap] = right, left
        crossings[row, gap] = frozenset((left, right))
    return traveller_on, crossings


def best_rungs(ladder: Ladder) -> list[Rung]:
    """Drop two rungs at which the same travellers cross, until no two cross twice."""
    first_crossing: dict[frozenset[int], Rung] = {}
    for rung, travellers in sweep(ladder)[1].items():
        if travellers in first_crossing:
            pair = (first_crossing[travellers], rung)
            return best_rungs(Ladder(ladder.lines, [r for r in ladder.rungs if r not in pair]))
        first_crossing[travellers] = rung
    return ladder.rungs


def as_text(ladder: Ladder, kept: list[Rung]) -> str:
    def numbered(caption: str, numbers: list[int]) -> str:
        return f"{caption:>6}" + "".join(f"{number:>3} " for number in numbers).rstrip()

    rows: dict[int, list[str]] = {}  # Rows without a rung change nothing, and are left out.
    for row, gap in ladder.rungs:
        cells = rows.setdefault(row, list("   ".join("│" * ladder.lines)))
        cells[4 * gap - 4:4 * gap + 1] = "╞═══╡" if (row, gap) in kept else "├╌╌╌┤"

    dropped = len(ladder.rungs) - len(kept)
    return "\n".join([
        numbered("start", list(range(1, ladder.lines + 1))),
        *(f"{row:>6}  {''.join(cells)}" for row, cells in rows.items()),
        numbered("ends", sweep(ladder)[0]),
        f"══ kept ({len(kept)}) · ╌╌ dropped ({dropped}) · below: which line ends there",
    ])


def svg_text(x: int, y: int, text: object, anchor: str = "middle", colour: str = INK) -> str:
    return f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def svg_rung(x: int, y: int, length: int, is_kept: bool) -> str:
    if is_kept:
        return f'<path d="M{x} {y}h{length}" stroke="{ACCENT}" stroke-width="5"/>'
    return f'<path d="M{x} {y}h{length}" stroke="{INK}" stroke-width="2" stroke-dasharray="3 5"/>'


def as_svg(ladder: Ladder, kept: list[Rung]) -> str:
    def x(line: int) -> int:
        return MARGIN + LINE_PITCH * (line - 1)

    def y(row: int) -> int:
        return 22 + ROW_PITCH * row

    rows = ladder.rungs[-1][0]
    bottom = y(rows) + 26
    parts = [svg_text(MARGIN - 16, 14, "start", "end")]
    parts += [svg_text(MARGIN - 16, y(row), row, "end") for row in range(1, rows + 1)]
    parts.append(svg_text(MARGIN - 16, bottom, "ends", "end"))
    for line, traveller in enumerate(sweep(ladder)[0], 1):
        parts += [
            svg_text(x(line), 14, line),
            f'<path d="M{x(line)} {y(1) - 14}V{y(rows) + 14}" stroke="{INK}" stroke-width="2"/>',
            svg_text(x(line), bottom, traveller),
        ]
    parts += [svg_rung(x(gap), y(row), LINE_PITCH, (row, gap) in kept) for row, gap in ladder.rungs]

    bottom += 26
    parts += [
        svg_rung(12, bottom, 20, True),
        svg_text(40, bottom, f"kept ({len(kept)})", "start", ACCENT),
        svg_rung(112, bottom, 20, False),
        svg_text(140, bottom, f"dropped ({len(ladder.rungs) - len(kept)})", "start"),
    ]

    width, height = max(x(ladder.lines) + 24, 240), bottom + 16
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="12"'
        ' stroke-linecap="round">',
        f"<title>A ladder of {ladder.lines} lines: keep {len(kept)} of {len(ladder.rungs)}</title>",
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
