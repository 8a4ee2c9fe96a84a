"""The preview in which a teacher checks a class list or a league before importing it.

A league is a list of names, each with the numbers of a strategy, such as "Ada, 20".
"""
