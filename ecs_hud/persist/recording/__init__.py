"""Recording all that a host feeds a HUD, and playing it back without the host.

A recording holds no calls. It holds what differs in the components from the end of one frame to
the start of the next, so every way of changing them is caught, in every kit.
"""
