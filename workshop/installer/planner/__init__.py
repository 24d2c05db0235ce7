"""Decides what an install does. It opens no file, and runs on CPython and the page's MicroPython.

So it keeps to what both have. MicroPython's dicts and sets have no order, its sort is not stable,
and its `re` has no flags, counts or lookahead; it has no dataclasses, pathlib or `[*spread]`.
"""
