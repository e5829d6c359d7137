"""The English of one condition, cut so that several join into a sentence about "moves".

A wording is written "text | short form", and its first word says where it goes:
"adj backward", "piece knight", "noun captures", "that give check", "when they are in check". Anything else follows
the noun: "to the centre". "They" are the players being described, and the other side is "the enemy".
"""

import re
from enum import Enum
from typing import NamedTuple


class Slot(Enum):
    ADJECTIVE = "adj"
    PIECE = "piece"
    NOUN = "noun"
    PLACE = ""
    EFFECT = "that"
    SITUATION = "when"


class Phrase(NamedTuple):
    slot: Slot
    text: str
    short: str


def phrase(wording: str) -> Phrase:
    first, _, rest = wording.partition(" ")
    slot = next((slot for slot in Slot if slot.value == first), Slot.PLACE)
    text, _, short = (wording if slot is Slot.PLACE else rest).partition(" | ")
    return Phrase(slot, text, short or text)


def opposite(said: Phrase) -> Phrase:
    return Phrase(said.slot, _negate(said.slot, said.text), _negate(said.slot, said.short))


def _negate(slot: Slot, text: str) -> str:
    if slot is Slot.EFFECT:
        if re.match(r"(are|were|can) ", text):
            return text.replace(" ", " not ", 1).replace("can not", "cannot")
        return text.removeprefix("do not ") if text.startswith("do not ") else f"do not {text}"
    if slot is Slot.SITUATION:
        negated, found = re.subn(r"\b(is|are|was|can) ", r"\1 not ", text, count=1)
        return (
            negated.replace("can not still", "can no longer").replace("can not", "cannot") if found else f"not {text}"
        )
    return f"non-{text}" if slot is Slot.ADJECTIVE else f"not {text}"


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
