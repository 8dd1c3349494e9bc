from decimal import Decimal

n, faces = 3, 6  # @dice
top = faces * n
dp = [[0] * (top + 1) for _ in range(n + 1)]
dp[0][0] = 1  # @base
for i in range(1, n + 1):
    for s in range(i, faces * i + 1):  # @enter
        for k in range(1, faces + 1):
            if i - 1 <= s - k <= faces * (i - 1):
                dp[i][s] += dp[i - 1][s - k]  # @term @set
                # % dp[i][s] += dp[i - 1][s - k] / faces

total = faces**n
for s in range(n, faces * n + 1):
    count = dp[n][s]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
