"""Every fact, in the order in which conditions are written."""

from importlib import import_module

from stacks.facts.declare import DECLARED, DECLARED_GRADES
from stacks.facts.fact import Fact

_TOPICS = (
    "geometry material relations threats tactics kings pawns endings prevention activity usual plans hunts history "
    "attention tallies setting setup opinion memory repertoire"
)
for _topic in _TOPICS.split():
    import_module(f"stacks.facts.{_topic}")

# Conditions on the move come before those on the position.
FACTS: dict[str, Fact] = {fact.name: fact for fact in sorted(DECLARED, key=lambda fact: not fact.about_move)}
GRADES = {grade.fact.name: grade for grade in DECLARED_GRADES}
for _fact in DECLARED:
    assert FACTS[_fact.name] is _fact, f"two facts are called {_fact.name}"


def vocabulary(*, with_engine: bool) -> list[Fact]:
    """What a search builds from."""
    return [fact for fact in FACTS.values() if fact.measure and (with_engine or not fact.needs_engine)]
