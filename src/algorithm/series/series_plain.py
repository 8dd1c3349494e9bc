from plain_main import Row


def solve(n: int, faces: int) -> Row:  # @begin
    f, top = faces, n * faces
    a = {n: 1}  # @base
    # % a = {n: 1 / faces**n}
    for s in range(n + 1, top + 1):  # @enter
        if 2 * s > n + top:
            a[s] = a[n + top - s]  # @known
            continue
        by = {1: s - 1, f: s - top - n - f}
        by[f + 1] = top + f + 1 - s
        t = sum(by[j] * a.get(s - j, 0) for j in by)  # @term
        a[s] = t // (s - n)  # @set
        # % a[s] = t / (s - n)
    return a  # @result @end
