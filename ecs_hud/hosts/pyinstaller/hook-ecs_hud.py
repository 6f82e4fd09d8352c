"""Bundles the fonts, art and layouts that the library reads at run time."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("ecs_hud.content")
