from plain_main import Row


def solve(n: int, faces: int) -> Row:  # @begin
    dp: Row = {0: 1}  # @base
    for i in range(1, n + 1):
        old, dp = dp, {}
        for s in range(i, faces * i + 1):  # @enter
            left = dp.get(s - 1, 0)
            enters = old.get(s - 1, 0)
            leaves = old.get(s - 1 - faces, 0)
            dp[s] = left + enters - leaves  # @term @set
            # % dp[s] = left + (enters - leaves) / faces
    return dp  # @result @end
