"""The Classroom: classes and their lists, the class game, and the lessons built on them."""
