"""The explore kit's data: blocks, pieces, lamps, the party, and the rooms as they were written."""
