from plain_main import Row


def solve(n: int, faces: int) -> Row:  # @begin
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
    return {n + k: a[k] for k in a}  # @result @end
