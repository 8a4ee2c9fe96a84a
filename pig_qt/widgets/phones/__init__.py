"""The host's side of an invitation. A game without one loads none of this."""
