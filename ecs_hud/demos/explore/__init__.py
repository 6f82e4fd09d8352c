"""The explore kit's demo."""
