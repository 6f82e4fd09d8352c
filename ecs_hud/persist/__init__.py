"""What is stored: saves, layouts and recordings, and the codec that they share."""
