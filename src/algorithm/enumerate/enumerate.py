from collections import defaultdict
from decimal import Decimal
from itertools import product
from math import prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
dice = [die for count, die in pool for _ in range(count)]
tally: dict[int, int] = defaultdict(int)  # @base
for roll in product(*(d.items() for d in dice)):  # @enter
    s = start + sum(k for k, _ in roll)
    tally[s] += prod(w for _, w in roll)  # @term @set
    # % tally[s] += prod(w / sum(d.values()) for (_, w), d in zip(roll, dice))

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in sorted(tally.items()):
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
