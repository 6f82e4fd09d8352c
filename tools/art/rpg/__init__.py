"""Draws the art of examples/rpg: python -m tools.art.rpg"""
