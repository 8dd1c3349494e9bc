from decimal import Decimal
from math import prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
dp = [{start: 1}]  # @base
for i, die in enumerate(dice, 1):
    sums = {t + k for t in dp[-1] for k in die}
    dp.append(dict.fromkeys(sorted(sums), 0))
    for s in dp[i]:  # @enter
        for k, w in die.items():
            if s - k in dp[i - 1]:
                dp[i][s] += w * dp[i - 1][s - k]  # @term @set
                # % dp[i][s] += dp[i - 1][s - k] * w / sum(die.values())

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in dp[-1].items():
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
