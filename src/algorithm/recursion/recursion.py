import sys
from decimal import Decimal
from itertools import accumulate
from math import gcd, prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
low = list(accumulate(map(min, dice), initial=start))
high = list(accumulate(map(max, dice), initial=start))
n = len(dice)
sys.setrecursionlimit(n + 100)


def ways(i: int, s: int) -> int:  # @enter
    if not low[i] <= s <= high[i]:
        return 0  # @out
    if i == 0:
        return 1  # @base
    count = 0
    for k, w in dice[i - 1].items():
        count += w * ways(i - 1, s - k)  # @term
        # % count += ways(i - 1, s - k) * w / sum(dice[i - 1].values())
    return count  # @set


step = gcd(*(k - min(die) for _, die in pool for k in die)) or 1
sums = range(low[n], high[n] + 1, step)
total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in ((s, ways(n, s)) for s in sums):
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
