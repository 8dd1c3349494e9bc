from decimal import Decimal
from math import exp, log

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
dp = {start: 0.0}  # @base
for i, die in enumerate(dice, 1):
    old, dp, total = dp, {}, sum(die.values())
    lp = {k: log(die[k] / total) for k in die}
    sums = {t + k for t in old for k in die}
    for s in sorted(sums):  # @enter
        xs = []
        for k in die:
            if s - k in old:
                xs.append(old[s - k] + lp[k])  # @term
        m = max(xs)
        rest = sum(exp(x - m) for x in xs)
        dp[s] = m + log(rest)  # @set

for s, x in dp.items():
    p = Decimal(x).exp()  # @result
    print(s, "-", f"{p:.15g}")
