"""The preview in which a class list or a league is checked before it is imported."""
