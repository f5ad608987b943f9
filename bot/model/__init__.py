"""Frozen values that services return and `render` reads. They know neither SQL nor Discord."""
