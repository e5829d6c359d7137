"""Reports as single web pages that work offline."""

from foible.reports.html.prep import prep_page
from foible.reports.html.review import review_page
from foible.reports.html.stack import stack_page

__all__ = ["prep_page", "review_page", "stack_page"]
