from decimal import Decimal

n, faces = 3, 6  # @dice
dp = [0] * (faces * n + 1)
for s in range(1, faces + 1):
    dp[s] = 1  # @base
    # % dp[s] = 1 / faces
for i in range(2, n + 1):
    for s in range(faces * i, i - 1, -1):  # @enter
        dp[s] = 0
        for k in range(1, faces + 1):
            if s - k >= i - 1:
                dp[s] += dp[s - k]  # @term @set
                # % dp[s] += dp[s - k] / faces

total = faces**n
for s in range(n, faces * n + 1):
    count = dp[s]
    p = Decimal(count) / total  # @result
    print(s, Decimal(count), f"{p:.15g}")
