from decimal import Decimal
from math import prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
dp = {start: 1}  # @base
for i, die in enumerate(dice, 1):
    old, dp = dp, {}
    low, high, w = min(die), max(die), die[min(die)]
    first, last = min(old) + low, max(old) + high
    for s in range(first, last + 1):  # @enter
        left = dp.get(s - 1, 0)
        enters = old.get(s - low, 0)
        leaves = old.get(s - high - 1, 0)
        dp[s] = left + w * (enters - leaves)  # @term @set
        # % dp[s] = left + (enters - leaves) / len(die)

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in dp.items():
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
