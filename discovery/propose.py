"""Proposing predicates: a beam search on the played moves, set beside those that the model expected."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from discovery.extend import Extensions
from discovery.settings import Search
from stacks.contrast import Contrast
from stacks.facts.fact import Choice, Fact
from stacks.facts.vocabulary import FACTS, GRADES
from stacks.matching import fires_on
from stacks.predicate import Condition, Predicate
from stacks.table import Table, Words

CHILDREN = 6  # kept from each parent
_EVERY_MOVE = Predicate(())
# What the base can see of "the move is bad" and of "the move is best".
_SIGNS = [Condition.parse(text) for text in ("engine_loss >= 3", "engine_loss >= 10", "engine_choice")]
_NAME_OF_A_MOVE = FACTS["piece"], FACTS["to"]

Merits = dict[Predicate, float]


class Proposer:
    def __init__(self, table: Table, facts: Sequence[Fact], search: Search, rng: np.random.Generator) -> None:
        self.search, self.rng = search, rng
        self.extensions = Extensions(facts, search)
        self.leads: list[Predicate] = []
        singles = self.extensions.singles
        shares = fires_on(table.planes, table.layout, singles, table.chosen[:8000]).mean(0)
        self._broad = {single.conditions[0] for single, share in zip(singles, shares, strict=True) if share > 0.5}
        named = zip(*(table.levels(fact, table.chosen[:50_000]).tolist() for fact in _NAME_OF_A_MOVE), strict=True)
        self._usual_moves = [
            Predicate.of(Condition(fact, 1 << level) for fact, level in zip(_NAME_OF_A_MOVE, levels, strict=True))
            for levels, _ in Counter(named).most_common(search.beam // 2)
        ]
        self._situations = [single for single in singles if not single.facts[0].about_move]

    def is_plain(self, predicate: Predicate) -> bool:
        """Whether it names a kind of move. "Not castling and not developing" is only a disguise for "either"."""
        if predicate.flaw or predicate.clauses > self.search.max_conditions:
            return False
        return bool(predicate.per and predicate.per.fact.about_move) or any(
            fact.about_move
            and not fact.is_denial(levels)
            and (isinstance(fact, Choice) or Condition(fact, levels) not in self._broad)
            for fact, levels in predicate.conditions
        )

    def aim(self, mistakes: Contrast) -> None:
        """Note the board patterns that tell bad moves from the best ones, to try with and without the engine's sign."""
        atoms = mistakes.matches(self.extensions.singles)
        on_board = np.array([not (extension.needs_engine or extension.per) for extension in self.extensions.all])
        merits = {p: merit for p, merit in self._singles(mistakes, atoms, 1).items() if not (p.needs_engine or p.per)}
        parents = _varied(merits, self.search.beam // 2)
        for parent, gains in zip(parents, self.extensions.gains(mistakes.counts(parents, atoms)), strict=True):
            merits |= self._merits(self.extensions.best(parent, gains * on_board, CHILDREN), 1)
        patterns = [p for p in dict.fromkeys(parents + _varied(merits, self.search.beam)) if not p.per]
        signed = (pattern.and_also(sign) for pattern in patterns for sign in _SIGNS)
        self.leads = list(filter(self.is_plain, [*patterns, *signed]))

    def propose(self, contrast: Contrast, known: Sequence[Predicate], scale: float) -> list[Predicate]:
        """New predicates that look likely to pay. A saving on the contrast's positions counts `scale` times."""
        beam, atoms = self.search.beam, contrast.matches(self.extensions.singles)
        merits = self._singles(contrast, atoms, scale)
        familiar = self._familiar(list(merits), beam // 4)
        lead_gains = contrast.counts([_EVERY_MOVE], contrast.matches(self.leads)).gains[0]
        leads = _varied(self._merits(zip(self.leads, lead_gains, strict=True), scale), beam // 4)
        proposals = familiar + _varied(merits, beam // 3) + leads
        # What is already well fitted shows no gain itself, yet may hide one: so extend the stack's own predicates too.
        parts = [part for predicate in known for part in predicate.shortened()]
        seeds = [seed for seed in dict.fromkeys([*known, *parts, *familiar, *leads]) if self.is_plain(seed)]
        seeds += self._familiar(self._situations, beam // 8)

        for length in range(1, self.search.max_conditions):
            best = _varied({p: merit for p, merit in merits.items() if p.clauses == length and not p.per}, beam // 2)
            spare = [seed for seed in seeds if seed.clauses == length and not seed.per and seed not in best]
            parents = best + [spare[k] for k in self.rng.permutation(len(spare))[: beam - len(best)]]
            if length == len(_NAME_OF_A_MOVE):  # such as h3, which is played for reasons that no other move has
                parents += [self._usual_moves[k] for k in self.rng.permutation(len(self._usual_moves))[: beam // 6]]
            merits = self._merits(self._children(contrast, parents, atoms), scale) | merits
        taken = set(known)
        return proposals + _varied({p: m for p, m in merits.items() if m > 0 and p not in taken}, 2 * beam)

    def edits(self, predicate: Predicate) -> list[Predicate]:
        """With one condition dropped or adjusted."""
        edits = predicate.shortened()
        for condition in predicate.conditions:
            rest, (fact, levels) = predicate.without(condition), condition
            edits += [rest.and_also(Condition(fact, near)) for near in fact.neighbours(levels)]
            if not predicate.per and (grade := GRADES.get(fact.name)):
                edits.append(replace(rest, per=grade))
        return [edit for edit in edits if self.is_plain(edit) and edit.effort <= predicate.effort]

    def _singles(self, contrast: Contrast, atoms: Words, scale: float) -> Merits:
        gains = self.extensions.gains(contrast.counts([_EVERY_MOVE], atoms))[0]
        return self._merits(zip(self.extensions.all, gains, strict=True), scale)

    def _children(
        self, contrast: Contrast, parents: list[Predicate], atoms: Words
    ) -> Iterator[tuple[Predicate, float]]:
        counts = contrast.counts(parents, atoms, self.extensions.promising)
        for parent, gains, lead, differences in zip(parents, self.extensions.gains(counts), *counts, strict=True):
            yield from self.extensions.best(parent, gains, CHILDREN)
            yield from self.extensions.sets(parent, lead, differences)

    def _merits(self, gains: Iterable[tuple[Predicate, float]], scale: float) -> Merits:
        """Of the plain ones."""
        return {p: (scale * gain - p.bits) / self.search.handicap(p) for p, gain in gains if self.is_plain(p)}

    def _familiar(self, singles: list[Predicate], count: int) -> list[Predicate]:
        weights = np.exp2([-single.bits for single in singles])
        picks = self.rng.choice(len(singles), min(count, len(singles)), replace=False, p=weights / weights.sum())
        return [singles[k] for k in picks]


def _varied(merits: Merits, count: int) -> list[Predicate]:
    """The best few, but no fact in many of them: one strong pattern would fill the beam with its rewordings."""
    chosen: list[Predicate] = []
    uses: Counter[Fact] = Counter()
    for predicate in sorted(merits, key=merits.__getitem__, reverse=True):
        if all(uses[fact] < len(predicate.facts) * (1 + count // 24) for fact in predicate.facts):
            chosen.append(predicate)
            uses.update(predicate.facts)
            if len(chosen) >= count:
                break
    return chosen
