"""The Results part of the Classroom."""

from pig_qt.classroom.part import ClassroomModel, Part


class ResultsPart(Part):
    def __init__(self, classroom: ClassroomModel) -> None:
        super().__init__(classroom, "resultsPart")
