"""The redguard kit's demo."""
