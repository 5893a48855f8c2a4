"""Times 2,000 by 2,000 Matérn kernel matrices beside GeometricKernels, with its conventions matched.

The first matrix includes setting up the space; the target is for each further one, as in fitting a kernel.
That library needs an older NumPy, so `make benchmark` gives this script an environment of its own.
"""

import functools
import sys
import time
from collections.abc import Callable

import networkx as nx
import numpy as np
from geometric_kernels import spaces
from geometric_kernels.kernels import MaternGeometricKernel

from reference import gp

TARGET, SIZE, NU, KAPPA = 2, 2000, 1.5, 2.0
Task = Callable[[], np.ndarray]


def ours(space: object, points: np.ndarray, nu: float = NU, kappa: float = KAPPA) -> Task:
    return lambda: gp.Matern(space, nu, kappa, tolerance=0)(points)


def theirs(space: object, points: np.ndarray, levels: int) -> Task:
    settings = {"nu": np.array([NU]), "lengthscale": np.array([KAPPA])}
    return functools.partial(MaternGeometricKernel(space, num=levels).K, settings, points)


def timed(set_up: Callable[[], Task]) -> tuple[float, float, np.ndarray]:
    times = []
    for _ in range(3):
        start, task, ready = time.perf_counter(), set_up(), time.perf_counter()
        matrix = task()
        times.append([time.perf_counter() - start, time.perf_counter() - ready])
    return *np.min(times, axis=0), matrix


def hypercube(rng: np.random.Generator, d: int) -> tuple[Callable[[], Task], ...]:
    bits, nu = rng.random((SIZE, d)) < 0.2, NU + d / 2
    return (
        lambda: ours(gp.Hypercube(d), bits, nu, KAPPA * (nu / (d * NU)) ** 0.5),
        lambda: theirs(spaces.HypercubeGraph(d), bits, d + 1),
    )


def main() -> None:
    rng, nodes = np.random.default_rng(0), np.arange(SIZE)
    points = rng.normal(size=(SIZE, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    weights = nx.to_numpy_array(nx.connected_watts_strogatz_graph(SIZE, 6, 0.1, seed=0))
    cases = {
        "Sphere, 25 levels": (
            lambda: ours(gp.Sphere(25), points),
            lambda: theirs(spaces.Hypersphere(2), points, 25),
        ),
        "Hypercube, d = 15": hypercube(rng, 15),
        "Hypercube, d = 45": hypercube(rng, 45),
        "Graph": (
            lambda: ours(gp.Graph(weights), nodes),
            lambda: theirs(spaces.Graph(weights), nodes[:, None], SIZE),
        ),
    }
    print("| Space | Reference (s) | GeometricKernels (s) | Ratio | With set-up | Largest difference |")
    met = True
    for name, set_ups in cases.items():
        (first, each, matrix), (peer_first, peer_each, expected) = map(timed, set_ups)
        ratio, difference = peer_each / each, abs(matrix - expected).max()
        print(
            f"| {name} | {each:.3f} | {peer_each:.2f} | {ratio:.1f} | {peer_first / first:.1f} "
            f"| {difference:.0e} |"
        )
        met &= ratio >= TARGET and difference < 1e-8
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
