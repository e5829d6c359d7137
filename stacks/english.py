"""A predicate in plain English."""

import re
from collections import defaultdict

from stacks.facts.phrases import Phrase, Slot, listed
from stacks.predicate import Condition, Predicate

_DOUBLING = re.compile(r"[^aeiou]+[aeiou][^aeiouwxy]")  # win, stop


def moves(predicate: Predicate) -> str:
    """Such as "backward knight moves that attack the queen, when they are behind in material"."""
    said = _by_slot(predicate, short=False)
    effects, situation = listed(said[Slot.EFFECT]), listed(said[Slot.SITUATION])
    if len(said[Slot.EFFECT]) == 1 and re.match("move (a|the) ", effects):
        text = f"{_subject(said)} by {effects.removeprefix('move ')}"  # not "moves that move"
    else:
        text = f"{_subject(said)} that {effects}" if effects else _subject(said)
    text += f", when {situation}" if situation else ""
    return f"{text}, increasingly so {predicate.per.comparative}" if predicate.per else text


def liking(predicate: Predicate, boost: float) -> str:
    """Such as "They like captures, even when these look 5 or more points worse than the best move to the engine"."""
    if per := predicate.per:
        kind, way = moves(Predicate(predicate.conditions)), "more" if boost > 0 else "less"
        if not per.fact.about_move:
            text = f"{per.comparative}, the {way} they like {kind}"
        else:
            # Such a boost is on top of the base, which already dislikes what the engine does.
            verdict = (
                f"the more they {'overrate' if boost > 0 else 'underrate'}"
                if per.fact.needs_engine
                else f"the {way} they like"
            )
            among = (
                ""
                if kind == "moves"
                else f"{kind.removeprefix('moves, ')}, "
                if kind.startswith("moves, ")
                else f"among {kind}, "
            )
            text = f"{among}{per.comparative}, {verdict} it"
        return text[0].upper() + text[1:]
    for fact, levels in predicate.conditions:
        rest = predicate.without(Condition(fact, levels))
        if rest.names_a_pattern and levels == 0b10 and fact.name == "engine_choice" and boost < 0:
            return f"They miss {moves(rest)}, even when these are best"
        if rest.names_a_pattern and not levels & 1 and fact.name in ("engine_loss", "engine_rank") and boost > 0:
            return f"They like {moves(rest)}, even when these {listed([p.text for p in fact.phrases(levels)])}"
    return f"They {'like' if boost > 0 else 'avoid'} {moves(predicate)}"


def name(predicate: Predicate) -> str:
    """Such as "Backward knight moves attacking the queen (behind)"."""
    said = _by_slot(predicate, short=True)
    subject, effects = _subject(said), ", ".join(map(_gerund, said[Slot.EFFECT]))
    text = effects if subject == "moves" else f"{subject} {effects}".strip()
    if per := predicate.per:
        text = f"{text}, by {per.noun}" if text else per.noun
    situation = ", ".join(said[Slot.SITUATION])
    return text[0].upper() + text[1:] + (f" ({situation})" if situation else "")


def _by_slot(predicate: Predicate, *, short: bool) -> dict[Slot, list[str]]:
    def place(said: Phrase) -> tuple[bool, bool, bool]:
        # What a move does reads better before what it does not, and "from" before "to".
        return said.text.startswith("do not"), said.text.startswith("ending"), said.text.startswith("to ")

    by_slot = defaultdict(list)
    for said in sorted((said for fact, levels in predicate.conditions for said in fact.phrases(levels)), key=place):
        by_slot[said.slot].append(said.short if short else said.text)
    return by_slot


def _subject(said: dict[Slot, list[str]]) -> str:
    return " ".join([*said[Slot.ADJECTIVE], *said[Slot.PIECE], *(said[Slot.NOUN] or ["moves"]), *said[Slot.PLACE]])


def _gerund(effect: str) -> str:
    if effect.startswith("do not "):
        return f"not {_gerund(effect.removeprefix('do not '))}"
    verb, _, rest = effect.partition(" ")
    if verb in ("are", "were"):
        return rest
    if rest.startswith("or "):
        rest = f"or {_gerund(rest.removeprefix('or '))}"
    stem = verb + verb[-1] if _DOUBLING.fullmatch(verb) else re.sub(r"(?<=[^ey])e$", "", verb)
    return f"{stem}ing {rest}".strip()
