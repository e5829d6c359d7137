"""The settings files that ship with foible: quick, default and deep."""
