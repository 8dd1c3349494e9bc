from decimal import Decimal

n, faces = 3, 6  # @dice
Poly = list[int]


def times(a: Poly, b: Poly) -> Poly:
    c = [0] * (len(a) + len(b) - 1)
    for s in range(len(c)):  # @enter
        for t in range(len(a)):
            if 0 <= s - t < len(b):
                c[s] += a[t] * b[s - t]  # @term @set
    return c


dp = [1]  # @base
for digit in f"{n:b}":
    dp = times(dp, dp)
    if digit == "1":
        dp = times(dp, [0] + [1] * faces)
        # % dp = times(dp, [0] + [1 / faces] * faces)

total = faces**n
for s in range(n, faces * n + 1):
    count = dp[s]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
