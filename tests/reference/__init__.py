"""Slow, plain python-chess to hold the compiled kernels to. It shares no code with them."""
