"""The cockpit kit's demo."""
