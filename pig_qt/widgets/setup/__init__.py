"""The setup dialogs: who plays, and by which rules."""
