from decimal import Decimal
from itertools import product

n, faces = 3, 6  # @dice
tally = [0] * (faces * n + 1)  # @base
die = range(1, faces + 1)
for roll in product(die, repeat=n):  # @enter
    s = sum(roll)
    tally[s] += 1  # @term @set
    # % tally[s] += 1 / faces**n

total = faces**n
for s in range(n, faces * n + 1):
    count = tally[s]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
