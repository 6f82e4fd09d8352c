"""The files of a Redguard install, as plain data."""
