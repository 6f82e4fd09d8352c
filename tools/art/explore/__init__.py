"""Draws the explore kit's bundled pictures: python -m tools.art.explore"""
