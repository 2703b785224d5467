"""A book's interior as a PDF, ready for Amazon KDP."""

from gridmill.packs.book.binding import check, write

__all__ = ["check", "write"]
