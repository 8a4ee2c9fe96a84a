"""The Classroom's Strategies tab, which compares pupils' strategies, such as “hold at 20”."""
