from decimal import Decimal
from math import comb

n, faces = 3, 6  # @dice
dp: dict[int, int] = {}  # @base
for s in range(n, faces * n + 1):  # @enter
    dp[s] = 0
    for j in range((s - n) // faces + 1):
        rest = comb(s - j * faces - 1, n - 1)
        dp[s] += (-1) ** j * comb(n, j) * rest  # @term @set
        # % dp[s] += (-1) ** j * comb(n, j) * rest / faces**n

total = faces**n
for s in range(n, faces * n + 1):
    count = dp[s]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
