import sys
from decimal import Decimal

n, faces = 3, 6  # @dice
sys.setrecursionlimit(n + 100)
cache: dict[tuple[int, int], int] = {}


def ways(i: int, s: int) -> int:  # @enter
    if not i <= s <= faces * i:
        return 0  # @out
    if i == 0:
        return 1  # @base
    if (i, s) in cache:
        return cache[i, s]  # @known
    count = 0
    for k in range(1, faces + 1):
        count += ways(i - 1, s - k)  # @term
        # % count += ways(i - 1, s - k) / faces
    cache[i, s] = count  # @set
    return count


total = faces**n
for s in range(n, faces * n + 1):
    count = ways(n, s)
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
