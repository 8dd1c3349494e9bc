// Two arrays and a flag. It passes the examples in the problem, which have 1 and 2 dice. What is wrong with it?
class Solution {
    public double[] dicesProbability(int n) {
        long[][] ways = new long[2][6 * n + 1];
        int flag = 0;
        for (int face = 1; face <= 6; face++) {
            ways[flag][face] = 1;
        }
        for (int i = 2; i <= n; i++) {
            flag = 1 - flag;
            for (int s = i; s <= 6 * i; s++) {
                ways[flag][s] = 0;
                for (int k = 1; k <= 6 && k <= s; k++) {
                    ways[flag][s] += ways[1 - flag][s - k];
                }
            }
        }
        double[] result = new double[5 * n + 1];
        for (int s = n; s <= 6 * n; s++) {
            result[s - n] = ways[flag][s] / Math.pow(6, n);
        }
        return result;
    }
}
