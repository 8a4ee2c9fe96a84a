"""The odds, and the help that is built on them."""
