"""The adventure kit's demo."""
