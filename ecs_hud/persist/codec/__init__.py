"""One codec between dataclasses and TOML- and JSON-safe data, for saves, layouts and recordings.

Annotations decide what plain data means. Where they cannot, a table with a `$` key says what it
holds. Types are only ever looked up in a registry: nothing that data names is imported or run.
"""
