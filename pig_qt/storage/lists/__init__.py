"""Imports class lists and leagues. docs/lists.md describes this for teachers.

`files` and `text_tables` turn a file or a pasted text into a table. `columns` and `odd_rows` use
the table's headings and shape to propose what to import. `preview` holds that proposal, the
teacher's changes to it, and the questions that the teacher has yet to answer.
"""
