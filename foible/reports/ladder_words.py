"""A ladder in plain words."""

from discovery.trends import Course
from foible.reports.words import percent
from foible.results import Change

COURSES: dict[Course, tuple[str, str]] = {
    "learned": ("Learned", "stronger players have more of it"),
    "dropped": ("Dropped", "stronger players have less of it"),
    "persists": ("Persisting", "it is there from the lowest band to the highest, with no clear change"),
}


def change_line(change: Change) -> str:
    return f"{change.name} (from {percent(change.here)} of the time to {percent(change.next)})."
