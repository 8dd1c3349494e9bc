from math import comb

from plain_main import Row


def solve(n: int, faces: int) -> Row:  # @begin
    dp: Row = {}  # @base
    for s in range(n, faces * n + 1):  # @enter
        dp[s] = 0
        for j in range((s - n) // faces + 1):
            rest = comb(s - j * faces - 1, n - 1)
            term = (-1) ** j * comb(n, j) * rest
            dp[s] += term  # @term @set
            # % dp[s] += term / faces**n
    return dp  # @result @end
