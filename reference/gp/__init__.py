"""Gaussian processes on geometric spaces: `Matern(space, nu, kappa)`, then `GaussianProcess(kernel, ...)`.

A kernel is the function (2 nu / kappa^2 + L)^(-nu - dimension / 2) of the space's Laplacian L, or
exp(-kappa^2 L / 2) for infinite nu, scaled to a mean variance of 1. Graphs have dimension 0.
"""

from reference.gp.compact import Rotations, Sphere, TangentFields, Torus
from reference.gp.discrete import EdgeFlows, Graph, Mesh, MetricGraph, SampledManifold
from reference.gp.euclidean import Euclidean
from reference.gp.hypercube import GraphClasses, Hypercube
from reference.gp.noncompact import HyperbolicPlane, PositiveMatrices
from reference.gp.regression import GaussianProcess, maximise
from reference.gp.spectral import Matern

__all__ = [
    "EdgeFlows",
    "Euclidean",
    "GaussianProcess",
    "Graph",
    "GraphClasses",
    "HyperbolicPlane",
    "Hypercube",
    "Matern",
    "Mesh",
    "MetricGraph",
    "PositiveMatrices",
    "Rotations",
    "SampledManifold",
    "Sphere",
    "TangentFields",
    "Torus",
    "maximise",
]
