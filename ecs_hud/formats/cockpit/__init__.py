"""The cockpit kit's files: gauge configs and PCC pictures."""
