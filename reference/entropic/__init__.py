"""Entropic optimal transport, for the cost C = |x - y|^2 / 2:

    OT_eps = min over P of  <P, C> + eps KL(P | a x b)  [ + rho KL(P 1 | a) + rho KL(P^T 1 | b) ]

Without rho the marginals are exact. KL(p | q) is sum p log(p / q) - p + q.
"""

from reference.entropic.costs import Transport, entropic_cost, sinkhorn, sinkhorn_divergence

__all__ = ["Transport", "entropic_cost", "sinkhorn", "sinkhorn_divergence"]
