import java.util.Scanner;

/**
 * Two rungs at which the same two travellers cross can both go, so one rung stays for each pair
 * that crosses an odd number of times.
 */
public class Solution {
    private static final int ROWS = 15;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int lines = in.nextInt();
        int rungs = in.nextInt();
        boolean[][] hasRung = new boolean[ROWS][lines];
        for (int i = 0; i < rungs; i++) {
            int gap = in.nextInt();
            int row = in.nextInt();
            hasRung[row - 1][gap] = true;
        }

        int[] travellerOn = new int[lines];
        for (int line = 0; line < lines; line++) {
            travellerOn[line] = line;
        }
        int kept = 0;
        for (boolean[] row : hasRung) {
            for (int gap = 1; gap < lines; gap++) {
                if (row[gap]) {
                    int left = travellerOn[gap - 1];
                    int right = travellerOn[gap];
                    // A pair is out of order exactly when it has crossed an odd number of times.
                    kept += left < right ? 1 : -1;
                    travellerOn[gap - 1] = right;
                    travellerOn[gap] = left;
                }
            }
        }
        System.out.println(kept);
    }
}
