"""The cockpit kit's data: the instrument panel and the reticle."""
