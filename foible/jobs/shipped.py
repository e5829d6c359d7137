"""Listing the shipped stacks, which needs none of them loaded."""

from stacks.shipped import list_stacks

__all__ = ["list_stacks"]
