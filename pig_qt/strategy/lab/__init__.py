"""Exact results for fixed strategies: what a turn scores, and which of two strategies wins."""
