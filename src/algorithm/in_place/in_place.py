from collections import defaultdict
from decimal import Decimal
from math import prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
first = dice[0] if dice else {0: 1}
dp = defaultdict(int, {start + k: w for k, w in first.items()})  # @base
# % dp = defaultdict(int, {start + k: w / sum(first.values()) for k, w in first.items()})
low, high = min(dp), max(dp)
for i, die in enumerate(dice[1:], 2):
    old_low = low
    low, high = low + min(die), high + max(die)
    for s in range(high, low - 1, -1):  # @enter
        dp[s] = 0
        for k, w in die.items():
            if s - k >= old_low:
                dp[s] += w * dp[s - k]  # @term @set
                # % dp[s] += dp[s - k] * w / sum(die.values())

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in ((s, dp[s]) for s in range(low, high + 1)):
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
