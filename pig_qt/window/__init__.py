"""The main window: its pages, its menus, the home screen, preferences and help."""
