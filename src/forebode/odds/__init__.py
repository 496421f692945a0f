"""Forecasts, computed by playing the rules themselves with every way that the dice could fall."""
