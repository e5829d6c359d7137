"""Reports as single web pages that work offline."""

from foible.reports.html.review import review_page
from foible.reports.html.stack import stack_page

__all__ = ["review_page", "stack_page"]
