"""Saves a result through its button, and reads the file back."""

import csv


def saved(seat, path, button="saveButton"):
    seat.click(button)
    seat.pick_file(path)
    if path.suffix == ".pdf":
        return path.read_bytes()
    text = path.read_text("utf-8-sig")
    return list(csv.reader(text.splitlines(), delimiter=";" if '";' in text else ","))
