"""The preview in which a teacher checks a class list or a league before importing it.

A league is a list of names and their strategies. For example, the row "Ada, 20" means that Ada
holds at 20.
"""
