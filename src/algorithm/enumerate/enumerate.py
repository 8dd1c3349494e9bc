from collections import defaultdict
from itertools import product

from pool_main import Die, Pool, Row


def solve(pool: Pool, start: int) -> Row:  # @begin
    dice: list[Die] = []
    for n, die in pool:
        dice += [die] * n
    tally: Row = defaultdict(int)  # @base
    for roll in product(*dice):  # @enter
        s = start + sum(roll)
        w = 1
        for die, k in zip(dice, roll):
            w *= die[k]
            # % w *= die[k] / sum(die.values())
        tally[s] += w  # @term @set
    return dict(sorted(tally.items()))  # @result @end
