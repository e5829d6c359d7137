"""Reviewing played moves: what each cost, why it looked good, and why it fails."""
