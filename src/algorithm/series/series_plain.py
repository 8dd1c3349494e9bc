from decimal import Decimal

n, faces = 3, 6  # @dice
f, top = faces, n * (faces - 1)
a = {0: 1}  # @base
# % a = {0: 1 / faces**n}
for k in range(1, top + 1):  # @enter
    if 2 * k > top:
        a[k] = a[top - k]  # @known
        continue
    by = {1: n + k - 1, f: k - f - n * f}
    by[f + 1] = top + f + 1 - k
    t = sum(by[j] * a.get(k - j, 0) for j in by)  # @term
    a[k] = t // k  # @set
    # % a[k] = t / k

total = faces**n
for s in range(n, faces * n + 1):
    count = a[s - n]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
