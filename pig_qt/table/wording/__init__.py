"""The texts of the game screen: headings, remarks, results and the rules."""
