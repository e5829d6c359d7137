"""Proposing predicates: a beam search on the played moves, set beside those that the model expected."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from discovery.settings import Search
from stacks.contrast import Contrast, pair_gains
from stacks.facts.fact import Choice, Fact
from stacks.predicate import Condition, Predicate, condition_bits, condition_effort
from stacks.table import Words

CHILDREN = 6  # kept from each parent
# What the base can see of "the move is bad" and of "the move is best".
_SIGNS = [Condition.parse(text) for text in ("engine_loss >= 3", "engine_loss >= 10", "engine_choice")]


class Proposer:
    def __init__(self, contrast: Contrast, facts: Sequence[Fact], search: Search, rng: np.random.Generator) -> None:
        self.search, self.rng = search, rng
        self.leads: list[Predicate] = []
        self.atoms = [Condition(fact, levels) for fact in facts for levels in fact.atoms]
        self.singles = [Predicate.of([atom]) for atom in self.atoms]
        self._bits = np.array([condition_bits(atom) for atom in self.atoms])
        self._handicaps = search.longer_must_save ** np.array([condition_effort(atom) for atom in self.atoms])
        self._broad = {
            atom for atom, share in zip(self.atoms, contrast.shares(self.singles), strict=True) if share > 0.5
        }

    def is_plain(self, predicate: Predicate) -> bool:
        """Whether it names a kind of move. "Not castling and not developing" is only a disguise for "either"."""
        return (
            not predicate.flaw
            and predicate.clauses <= self.search.max_conditions
            and any(
                fact.about_move
                and not fact.is_denial(levels)
                and (isinstance(fact, Choice) or Condition(fact, levels) not in self._broad)
                for fact, levels in predicate.conditions
            )
        )

    def aim(self, mistakes: Contrast) -> None:
        """Note the board patterns that tell bad moves from the best ones, to try with and without the engine's sign."""
        atoms = mistakes.matches(self.singles)
        on_board = np.array([not single.needs_engine for single in self.singles])
        merits = {p: merit for p, merit in self._alone(self.singles, atoms, 1).items() if not p.needs_engine}
        parents = _varied(merits, self.search.beam // 2)
        for parent, gains in zip(parents, pair_gains(mistakes.matches(parents), atoms) * on_board, strict=True):
            merits |= {child: self._merit(child, gain) for child, gain in self._children(parent, gains)}
        patterns = dict.fromkeys(parents + _varied(merits, self.search.beam))
        signed = (pattern.and_also(sign) for pattern in patterns for sign in _SIGNS)
        self.leads = list(filter(self.is_plain, [*patterns, *signed]))

    def propose(self, contrast: Contrast, known: Sequence[Predicate], scale: float) -> list[Predicate]:
        """New predicates that look likely to pay. A saving on the contrast's positions counts `scale` times."""
        beam, atom_matches = self.search.beam, contrast.matches(self.singles)
        merits = self._alone(self.singles, atom_matches, scale)
        # What is already well fitted shows no gain itself, yet may hide one: so extend the stack's own predicates too.
        parts = [predicate.without(condition) for predicate in known for condition in predicate.conditions]
        familiar = self._familiar(list(merits), beam // 3)
        leads = _varied(self._alone(self.leads, contrast.matches(self.leads), scale), beam // 2)
        seeds = [seed for seed in dict.fromkeys([*known, *parts, *familiar, *leads]) if self.is_plain(seed)]
        proposals = familiar + _varied(merits, beam // 2) + leads

        for length in range(1, self.search.max_conditions):
            best = _varied({predicate: m for predicate, m in merits.items() if predicate.clauses == length}, beam // 2)
            spare = [seed for seed in seeds if seed.clauses == length and seed not in best]
            if not (parents := best + [spare[k] for k in self.rng.permutation(len(spare))[: beam - len(best)]]):
                break
            for parent, gains in zip(parents, scale * pair_gains(contrast.matches(parents), atom_matches), strict=True):
                for child, gain in self._children(parent, gains):
                    merits.setdefault(child, self._merit(child, gain))
        taken = set(known)
        return proposals + _varied({p: m for p, m in merits.items() if m > 0 and p not in taken}, 2 * beam)

    def edits(self, predicate: Predicate) -> list[Predicate]:
        """With one condition dropped or adjusted."""
        edits = []
        for condition in predicate.conditions:
            rest, (fact, levels) = predicate.without(condition), condition
            edits += [rest, *(rest.and_also(Condition(fact, near)) for near in fact.neighbours(levels))]
        return [edit for edit in edits if self.is_plain(edit) and edit.effort <= predicate.effort]

    def _alone(self, predicates: list[Predicate], matches: Words, scale: float) -> dict[Predicate, float]:
        """The merits of the plain ones."""
        everywhere = np.full((*matches.shape[:2], 1, matches.shape[3]), -1)
        gains = zip(predicates, scale * pair_gains(everywhere, matches)[0], strict=True)
        return {predicate: self._merit(predicate, gain) for predicate, gain in gains if self.is_plain(predicate)}

    def _merit(self, predicate: Predicate, saving: float) -> float:
        return (saving - predicate.bits) / self.search.handicap(predicate)

    def _children(self, parent: Predicate, gains: np.ndarray) -> Iterable[tuple[Predicate, float]]:
        """The best few, each by another fact."""
        merits = (gains - parent.bits - self._bits).clip(0) / self._handicaps + 1e-6 * gains
        extended: set[Fact] = set()
        for k in np.argsort(-merits, kind="stable")[: 8 * CHILDREN]:
            if (fact := self.atoms[k].fact) not in extended and len(extended) < CHILDREN:
                extended.add(fact)
                if self.is_plain(child := parent.and_also(self.atoms[k])):
                    yield child, float(gains[k])

    def _familiar(self, singles: list[Predicate], count: int) -> list[Predicate]:
        weights = np.exp2([-single.bits for single in singles])
        picks = self.rng.choice(len(singles), min(count, len(singles)), replace=False, p=weights / weights.sum())
        return [singles[k] for k in picks]


def _varied(merits: dict[Predicate, float], count: int) -> list[Predicate]:
    """The best few, but no fact in many of them: one strong pattern would fill the beam with its rewordings."""
    chosen: list[Predicate] = []
    uses: Counter[Fact] = Counter()
    for predicate in sorted(merits, key=merits.__getitem__, reverse=True):
        facts = [fact for fact, _ in predicate.conditions]
        if all(uses[fact] < len(facts) * (1 + count // 24) for fact in facts):
            chosen.append(predicate)
            uses.update(facts)
            if len(chosen) >= count:
                break
    return chosen
