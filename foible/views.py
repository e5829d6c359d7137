"""Any result as a web page, as text, as PGN or as a data frame."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Literal

from foible.games import Tally
from foible.preparation.report import Prep
from foible.reports import html, prep_terminal, terminal, toolkit_terminal
from foible.reports.drills import drills
from foible.reports.pgn import annotated
from foible.results import Audit, Comparison, Ladder, Packing
from foible.review.explanation import Review
from stacks.frames import Tabular, frame_of
from stacks.scoring import Score
from stacks.stack import Stack

if TYPE_CHECKING:
    import pandas

    from foible.jobs.score import Prediction

Result = Stack | Score | Tally | Review | Prep | Audit | Ladder | Comparison | Packing


def to_html(result: Stack | Prep | Ladder | Review | Iterable[Review]) -> str:
    """One page that works offline."""
    match result:
        case Stack():
            return html.stack_page(result)
        case Prep():
            return html.prep_page(result)
        case Ladder():
            return html.ladder_page(result)
    reviews = [result] if isinstance(result, Review) else list(result)
    return html.review_page(reviews, reviews[0].stack if reviews else Stack(heuristics=[]))


def to_text(result: Result, *, top: int = 25, by: Literal["cost", "bits"] | None = None) -> str:
    """What the command prints. `top` limits the lists of a stack, a ladder or a comparison, and `by` ranks a stack."""
    return terminal.as_text(report_of(result, top, by))


def to_pgn(result: Prep | Review | Iterable[Review]) -> str:
    """Reviewed games with notes and arrows, or a preparation's drills."""
    if isinstance(result, Prep):
        return drills(result)
    return "".join(map(annotated, [result] if isinstance(result, Review) else result))


def to_frame(results: "Tabular | Iterable[Tabular | Prediction]") -> "pandas.DataFrame":
    """Of one result, or of all that `predict` or `explain` yields."""
    return frame_of(row for result in ([results] if isinstance(results, Tabular) else results) for row in result.rows())


def framed(result: Prep | Ladder | Review) -> str:
    """For a notebook, whose own styles it must not touch."""
    style = "width: 100%; height: 40rem; border: 0"
    return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{escape(to_html(result))}"></iframe>'


def report_of(result: Result, top: int = 25, by: str | None = None) -> terminal.Report:
    match result:
        case Stack():
            return terminal.stack_report(result, top, by)
        case Score():
            return terminal.score_report(result)
        case Tally():
            return terminal.tally_report(result)
        case Review():
            return terminal.review_report(result)
        case Prep():
            return prep_terminal.prep_report(result)
        case Audit():
            return toolkit_terminal.audit_report(result)
        case Ladder():
            return toolkit_terminal.ladder_report(result, top)
        case Comparison():
            return toolkit_terminal.comparison_report(result, top)
        case Packing():
            return toolkit_terminal.packing_report(result)
    raise TypeError(f"{type(result).__name__} is not a result")
