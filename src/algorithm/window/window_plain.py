from decimal import Decimal

n, faces = 3, 6  # @dice
dp = {0: 1}  # @base
for i in range(1, n + 1):
    old, dp = dp, {}
    for s in range(i, faces * i + 1):  # @enter
        left = dp.get(s - 1, 0)
        enters = old.get(s - 1, 0)
        leaves = old.get(s - 1 - faces, 0)
        dp[s] = left + enters - leaves  # @term @set
        # % dp[s] = left + (enters - leaves) / faces

total = faces**n
for s in range(n, faces * n + 1):
    count = dp[s]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
