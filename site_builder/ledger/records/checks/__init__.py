"""Checks that need only one record: which keys go together, and what they name.

They run on faulty records too, where an unreadable field is None, so that one run reports all.
"""
