"""The default screen's buttons, the hint and the winner."""
