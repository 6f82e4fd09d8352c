"""The world, its changes and its tree, and the schedule that runs a frame over them."""
