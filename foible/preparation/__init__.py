"""Preparing against one player: their habits, openings, traps and clock."""
