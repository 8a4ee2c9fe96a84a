"""Solves in a thread and a process, and keeps slow results."""
