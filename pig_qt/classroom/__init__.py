"""The teacher's tools: classes, lists, the class game, its results and the lab."""
