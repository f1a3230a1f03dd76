import java.util.Scanner;

/**
 * Backtracking with a growing budget. A rung changes the destinations of only two lines, so a
 * branch is cut when more lines go astray than twice the rungs it has left.
 */
public class Solution {
    private static final int MAX_ADDED = 3;

    private final int lines;
    private final int rows;

    /** The step taken at a row from a line: -1 is left, 1 is right and 0 is straight on. */
    private final int[][] step;

    private Solution(int lines, int rows) {
        this.lines = lines;
        this.rows = rows;
        this.step = new int[rows][lines];
    }

    private void setRung(int row, int gap, boolean present) {
        step[row][gap] = present ? 1 : 0;
        step[row][gap + 1] = present ? -1 : 0;
    }

    private int countAstray() {
        int astray = 0;
        for (int start = 0; start < lines; start++) {
            int line = start;
            for (int[] row : step) {
                line += row[line];
            }
            if (line != start) {
                astray++;
            }
        }
        return astray;
    }

    private boolean search(int firstRow, int budget) {
        int astray = countAstray();
        if (astray == 0) {
            return true;
        }
        if (astray > 2 * budget) {
            return false;
        }
        for (int row = firstRow; row < rows; row++) {
            for (int gap = 0; gap + 1 < lines; gap++) {
                if (step[row][gap] != 0 || step[row][gap + 1] != 0) {
                    continue;
                }
                setRung(row, gap, true);
                boolean found = search(row, budget - 1);
                setRung(row, gap, false);
                if (found) {
                    return true;
                }
            }
        }
        return false;
    }

    private int fewestToAdd() {
        for (int budget = 0; budget <= MAX_ADDED; budget++) {
            if (search(0, budget)) {
                return budget;
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int lines = in.nextInt();
        int rungs = in.nextInt();
        int rows = in.nextInt();
        Solution ladder = new Solution(lines, rows);
        for (int i = 0; i < rungs; i++) {
            int row = in.nextInt() - 1;
            int gap = in.nextInt() - 1;
            ladder.setRung(row, gap, true);
        }
        System.out.println(ladder.fewestToAdd());
    }
}
