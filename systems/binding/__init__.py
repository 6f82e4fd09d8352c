"""The step that copies the host's values into components."""
