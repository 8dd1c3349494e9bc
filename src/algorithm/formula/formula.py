from decimal import Decimal
from math import comb, prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
n, faces = len(dice), max(map(len, dice), default=1)
low = start + sum(map(min, dice))
scale = prod(die[min(die)] for die in dice)
dp: dict[int, int] = {}  # @base
for m in range(n * (faces - 1) + 1):  # @enter
    ways = 0
    for j in range(m // faces + 1):
        rest = comb(m - j * faces + n - 1, n - 1) if n else 1
        ways += (-1) ** j * comb(n, j) * rest  # @term
        # % ways += (-1) ** j * comb(n, j) * rest / faces**n
    dp[low + m] = scale * ways  # @set
    # % dp[low + m] = ways

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in dp.items():
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
