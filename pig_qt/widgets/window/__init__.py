"""The main window, its menus, and what they open. Only this sees the whole session."""
