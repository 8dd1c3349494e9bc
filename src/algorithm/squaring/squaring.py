from decimal import Decimal
from math import prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
Poly = dict[int, int]


def times(a: Poly, b: Poly) -> Poly:
    c = {}
    for s in sorted({t + u for t in a for u in b}):  # @enter
        c[s] = 0
        for t in a:
            c[s] += a[t] * b.get(s - t, 0)  # @term @set
    return c


dp = {0: 1}  # @base
most = max((count for count, _ in pool), default=0)
for place in reversed(range(most.bit_length())):
    dp = times(dp, dp)
    for count, die in pool:
        if count >> place & 1:
            dp = times(dp, die)
            # % dp = times(dp, {k: w / sum(die.values()) for k, w in die.items()})

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in ((start + s, dp[s]) for s in dp):
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
