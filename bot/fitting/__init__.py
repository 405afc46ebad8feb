"""Fitting a computer's weights by self-play. Only this package needs the `fit` extra."""
