from decimal import Decimal
from math import exp, log

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
dp = {start: 0.0}  # @base
for die in dice:
    old, dp, total = dp, {}, sum(die.values())
    lp = {k: log(w / total) for k, w in die.items()}
    for s in sorted({t + k for t in old for k in die}):  # @enter
        xs = [lp[k] + old[s - k] for k in die if s - k in old]  # @term
        m = max(xs)
        dp[s] = m + log(sum(exp(x - m) for x in xs))  # @set

for s, x in dp.items():
    p = Decimal(x).exp()  # @result
    print(s, "-", f"{p:.15g}")
