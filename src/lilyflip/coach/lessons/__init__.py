"""The lessons: a course of small tasks, and what Hop makes of each try."""

from lilyflip.coach.lessons.course import PASS, Lesson, Task, course, find_task
from lilyflip.coach.lessons.marking import Marking, Step, mark

__all__ = ["PASS", "Lesson", "Marking", "Step", "Task", "course", "find_task", "mark"]
