"""The blupi kit's demo."""
