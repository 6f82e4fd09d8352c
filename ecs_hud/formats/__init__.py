"""Bytes to plain data and back, one module a format. Knows no entities."""
