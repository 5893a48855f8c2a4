import math
from dataclasses import dataclass

GAUSSIAN, LAPLACE, ENERGY = 0, 1, 2  # plain integers, which Numba and Triton both take
LOG2_E = math.log2(math.e)


@dataclass(frozen=True)
class Kernel:
    """exp(-r^2 / (2 sigma^2)), exp(-r / sigma) or -r, at a distance r."""

    kind: int
    sigma: float = 1.0
    tile: int = 512

    @property
    def rate(self) -> float:
        """What multiplies r^2 or r in the exponent."""
        return 0.5 / self.sigma**2 if self.kind == GAUSSIAN else 1 / self.sigma

    @property
    def slope(self) -> float:
        """The gradient in x is this times k (y - x) for the Gaussian, k (y - x) / r for Laplace's kernel,
        and (y - x) / r for the energy."""
        return {GAUSSIAN: 2 * self.rate, LAPLACE: self.rate, ENERGY: 1.0}[self.kind]
