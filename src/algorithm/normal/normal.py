from decimal import MIN_EMIN, Decimal, getcontext
from math import erfc, gcd, pi, sqrt

pool: list[tuple[int, dict[int, int]]]  # (count, {face: weight})
pool, start = [(3, {1: 1, 2: 1, 3: 2})], 0  # @dice
getcontext().Emin = MIN_EMIN


def tail(z: float) -> Decimal:
    if z < 35:
        return Decimal(erfc(z / sqrt(2)) / 2)
    series = 1 - z**-2 + 3 * z**-4 - 15 * z**-6  # erfc would underflow
    return Decimal(-z * z / 2).exp() * Decimal(series / z / sqrt(2 * pi))


step = gcd(*(k - min(die) for _, die in pool for k in die)) or 1
low, high, mean, variance = start, start, 0.0, 0.0
for count, die in pool:
    least, total = min(die), sum(die.values())
    m = sum((k - least) * w for k, w in die.items()) / total
    variance += count * sum((k - least - m) ** 2 * w for k, w in die.items()) / total
    low, high, mean = low + count * least, high + count * max(die), mean + count * m

sd = sqrt(variance)  # @base
whole = 1 - tail((mean + step / 2) / sd) - tail((high - low - mean + step / 2) / sd)
for s in range(low, high + 1, step):  # @enter
    d = abs(s - low - mean)
    near, far = d - step / 2, d + step / 2
    p = (tail(near / sd) - tail(far / sd)) / whole  # @term @set
    print(s, "-", f"{p:.15g}")  # @result
