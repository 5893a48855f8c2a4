"""Coordinates for `roofline.svg`, on logarithmic axes."""

import math

from autograder.record.result import Roofline


class RooflinePlot:
    left, right, top, bottom = 70, 610, 15, 215

    def __init__(self, roofline: Roofline) -> None:
        self.roofline, self.ridge = roofline, roofline.peak / roofline.bandwidth
        rates = roofline.peak, roofline.bandwidth, roofline.reference, roofline.student
        self.rates = _decades(min(rates), max(rates))
        self.intensities = _decades(
            self.rates[0] / roofline.bandwidth, 4 * max(self.ridge, roofline.intensity)
        )

    def x(self, intensity: float) -> float:
        return _between(self.left, self.right, intensity, self.intensities)

    def y(self, rate: float) -> float:
        return _between(self.bottom, self.top, rate, self.rates)


def _decades(low: float, high: float) -> list[float]:
    return [10.0**power for power in range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 2)]


def _between(start: float, end: float, value: float, ticks: list[float]) -> float:
    return round(start + (end - start) * math.log(value / ticks[0]) / math.log(ticks[-1] / ticks[0]), 1)
