"""The one importer of class lists and leagues. docs/classroom.md describes it."""
