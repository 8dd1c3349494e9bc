from decimal import Decimal
from math import prod

Die = dict[int, int]  # {face: weight}
Pool = list[tuple[int, Die]]  # how many of each die
Row = dict[int, int]  # {sum: count}
# % Row = dict[int, float]  # {sum: probability}


def solve(pool: Pool, start: int) -> Row:  # @stub
    raise NotImplementedError  # @stub


def main() -> None:
    pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
    total = prod(sum(die.values()) ** n for n, die in pool)
    # %
    for s, value in solve(pool, start).items():
        if value:
            count = Decimal(value)
            # %
            print(s, count, f"{count / total:.15g}")
            # % print(s, "-", f"{Decimal(value):.15g}")


main()
