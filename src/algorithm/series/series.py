from collections import Counter
from decimal import Decimal
from math import gcd, prod

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
Poly = dict[int, int]


def times(a: Poly, b: Poly) -> Poly:
    c: Poly = {}
    for i in a:
        for j in b:
            c[i + j] = c.get(i + j, 0) + a[i] * b[j]
    return {j: c[j] for j in sorted(c) if c[j]}


step = gcd(*(k - min(die) for _, die in pool for k in die)) or 1
low, top, first, symmetric = start, 0, 1, True
factors: Counter[tuple[tuple[int, int], ...]] = Counter()
for count, die in pool:
    poly = {(k - min(die)) // step: w for k, w in die.items()}
    low, top = low + count * min(die), top + count * max(poly)
    first *= poly[0] ** count
    symmetric &= list(poly.items()) == sorted((max(poly) - j, w) for j, w in poly.items())
    edges = times(poly, {0: 1, 1: -1})
    if len(edges) <= len(poly):  # poly = edges / (1 - x)
        factors[(0, 1), (1, -1)] -= count
        poly = edges
    factors[tuple(poly.items())] += count

q: Poly = {0: 1}
r: Poly = {}  # x * R, where Q * A' = R * A
for factor, e in factors.items():
    r, extra = times(r, dict(factor)), times(q, {j: e * j * c for j, c in factor})
    r = {j: r.get(j, 0) + extra.get(j, 0) for j in r | extra}
    q = times(q, dict(factor))

a = [first]  # @base
# % a = [first / prod(sum(die.values()) ** count for count, die in pool)]
for k in range(1, top + 1):  # @enter
    if symmetric and 2 * k > top:
        a.append(a[top - k])  # @known
        continue
    t = 0
    for j in (j for j in q | r if 1 <= j <= k):
        by = r.get(j, 0) - (k - j) * q.get(j, 0)
        t += by * a[k - j]  # @term
    a.append(t // (k * q[0]))  # @set
    # % a.append(t / (k * q[0]))

total = prod(sum(die.values()) ** count for count, die in pool)
for s, count in ((low + k * step, c) for k, c in enumerate(a)):
    if count:
        p = Decimal(count) / total  # @result
        print(s, Decimal(count), f"{p:.15g}")
