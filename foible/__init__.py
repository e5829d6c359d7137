"""foible finds the rules of thumb that people follow at the chess board."""
