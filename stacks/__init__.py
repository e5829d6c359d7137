"""Board facts, predicates, the choice table, and the stack with its fitting, scoring and YAML."""
