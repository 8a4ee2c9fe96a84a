"""The list of features that extend the main window, in the order of their menu items."""

from pig_qt.classroom.feature import Classroom
from pig_qt.coach.feature import Coaching
from pig_qt.phones.feature import Phones
from pig_qt.records.feature import Records
from pig_qt.solo.feature import Solo

FEATURES = (Coaching, Solo, Records, Phones, Classroom)
