"""Draws the adventure demo's art: python -m tools.art.adventure"""
