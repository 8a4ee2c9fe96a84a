"""The importer of class lists and leagues. docs/lists.md describes it for teachers.

`files` and `text_tables` turn a file or a pasted text into a table. `columns` and `odd_rows`
propose what to import, going by the headings and the shape of that table. `preview` holds the
proposal, the teacher's changes to it, and the doubts that are still open.
"""
