"""What a teacher would make of the odds: a rule, a grade, a habit, the luck, and a drill."""
