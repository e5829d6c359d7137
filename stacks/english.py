"""A predicate in plain English."""

from collections import defaultdict

from stacks.facts.phrases import Phrase, Slot, listed
from stacks.predicate import Predicate


def moves(predicate: Predicate) -> str:
    """Such as "backward knight moves that attack the queen, when they are behind in material"."""
    said = _by_slot(predicate, short=False)
    situation = listed(said[Slot.SITUATION])
    return _moves(said) + (f", when {situation}" if situation else "")


def name(predicate: Predicate) -> str:
    said = _by_slot(predicate, short=True)
    situation = ", ".join(said[Slot.SITUATION])
    text = _moves(said) + (f" ({situation})" if situation else "")
    return text[0].upper() + text[1:]


def _by_slot(predicate: Predicate, *, short: bool) -> dict[Slot, list[str]]:
    phrases: list[Phrase] = [said for fact, levels in predicate.conditions for said in fact.phrases(levels)]
    by_slot = defaultdict(list)
    # What a move does reads better before what it does not, and "from" before "to".
    for said in sorted(
        phrases, key=lambda said: (said.text.startswith("do not"), said.text.startswith(("to", "onto")))
    ):
        by_slot[said.slot].append(said.short if short else said.text)
    return by_slot


def _moves(said: dict[Slot, list[str]]) -> str:
    words = [*said[Slot.ADJECTIVE], *said[Slot.PIECE], *(said[Slot.NOUN] or ["moves"]), *said[Slot.PLACE]]
    return " ".join(words) + (f" that {listed(said[Slot.EFFECT])}" if said[Slot.EFFECT] else "")
