"""The grammar: a predicate is a conjunction of up to four conditions on facts."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from stacks.errors import StackError
from stacks.facts.fact import EVERYDAY, Fact, Levels, suggestion
from stacks.facts.vocabulary import FACTS

MAX_CONDITIONS = 4
BOOST_BITS = 6.0  # a sign, and a size to about a tenth of a bit

_CONDITION = re.compile(r"(not )?([a-z_][a-z0-9_]*) ?(?:(>=|<=|!=|==|=|>|<) ?(.+))?")
_TYPOGRAPHY = str.maketrans({"≥": ">=", "≤": "<=", "≠": "!=", "−": "-"})
_SIGNS_OF_QUALITY = ("engine_loss", "engine_choice")
_ORDER = {fact: place for place, fact in enumerate(FACTS.values())}
_TOTAL_FAMILIARITY = sum(fact.familiarity for fact in FACTS.values())


class Condition(NamedTuple):
    fact: Fact
    levels: Levels

    @classmethod
    def parse(cls, text: str) -> "Condition":
        if not (parts := _CONDITION.fullmatch(" ".join(text.translate(_TYPOGRAPHY).lower().split()))):
            raise StackError(f"{text!r} is not a condition. Write one like captures, not checks or exchange >= 0")
        negated, name, operator, value = parts.groups("")
        if name not in FACTS:
            hint = suggestion(name, list(FACTS)) or " `foible facts` lists them."
            raise StackError(f"there is no fact called {name}.{hint}")
        fact = FACTS[name]
        levels = fact.parse(operator.replace("==", "="), value)
        return cls(fact, fact.negate(levels) if negated else levels)

    def __str__(self) -> str:
        return self.fact.text(self.levels)


@dataclass(frozen=True)
class Predicate:
    """Build one with `of` or `parse`, which give the canonical form: one condition a fact, in a fixed order."""

    conditions: tuple[Condition, ...]

    @classmethod
    def of(cls, conditions: Iterable[Condition]) -> "Predicate":
        merged: dict[Fact, Levels] = {}
        for fact, levels in conditions:
            merged[fact] = merged.get(fact, fact.everything) & levels
        kept = (Condition(fact, levels) for fact, levels in merged.items() if levels != fact.everything)
        return cls(tuple(sorted(kept, key=lambda condition: _ORDER[condition.fact])))

    @classmethod
    def parse(cls, texts: Iterable[str]) -> "Predicate":
        predicate = cls.of(map(Condition.parse, texts))
        if flaw := predicate.flaw:
            raise StackError(flaw)
        return predicate

    @property
    def flaw(self) -> str | None:
        """Why this cannot be a heuristic's predicate, if it cannot."""
        for fact, levels in self.conditions:
            if not levels:
                return f"the conditions on {fact.name} can never hold"
        if not any(fact.about_move for fact, _ in self.conditions):
            return "it needs a condition on the move: one on the position alone favours all moves equally"
        if len(self.conditions) > MAX_CONDITIONS:
            return f"it has {len(self.conditions)} conditions, and the most is {MAX_CONDITIONS}"
        return None

    @cached_property
    def clauses(self) -> int:
        """The conditions as a reader counts them: a range is two."""
        return sum(fact.clauses(levels) for fact, levels in self.conditions)

    @cached_property
    def bits(self) -> float:
        """The length of a heuristic with this predicate, its boost included."""
        return BOOST_BITS + math.log2(MAX_CONDITIONS) + sum(map(condition_bits, self.conditions))

    @cached_property
    def effort(self) -> float:
        """How hard it is to read, in everyday conditions."""
        return sum(map(condition_effort, self.conditions))

    @property
    def needs_engine(self) -> bool:
        return any(fact.needs_engine for fact, _ in self.conditions)

    @property
    def names_a_pattern(self) -> bool:
        """Whether it says something about the move that can be seen without an engine."""
        return any(
            fact.about_move and not fact.needs_engine and not fact.is_denial(levels) for fact, levels in self.conditions
        )

    def texts(self) -> list[str]:
        return [str(condition) for condition in self.conditions]

    def and_also(self, condition: Condition) -> "Predicate":
        return Predicate.of((*self.conditions, condition))

    def without(self, condition: Condition) -> "Predicate":
        return Predicate(tuple(other for other in self.conditions if other != condition))

    def __str__(self) -> str:
        return ", ".join(self.texts())


@cache
def condition_bits(condition: Condition) -> float:
    return math.log2(_TOTAL_FAMILIARITY / condition.fact.familiarity) + condition.fact.bits(condition.levels)


@cache
def condition_effort(condition: Condition) -> float:
    fact, levels = condition
    if fact.name in _SIGNS_OF_QUALITY and levels >> fact.size - 1 and not levels & 1:
        return 0.5  # "even when it is bad" and "even when it is best" are what a reader has come for
    strangeness = max(0.0, math.log2(EVERYDAY / fact.familiarity)) / 4
    return fact.clauses(levels) + strangeness + fact.is_denial(levels) + (fact.values_named(levels) - 1) / 2
