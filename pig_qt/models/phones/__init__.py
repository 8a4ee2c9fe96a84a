"""Phones that take seats. A game without an invitation loads none of this."""
