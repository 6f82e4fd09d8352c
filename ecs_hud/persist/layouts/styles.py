"""`[styles.NAME]`: components that several of a file's elements share, by `like = "NAME"`."""

from ecs_hud.errors import HudError, blamed_on, brief, require_known
from ecs_hud.limits import Budget
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.layouts.declarations import Declaration, merge, read_declaration

#: A style costs its length each time that it is used, so that a small file stays a small HUD.
MAX_STYLED_CHARACTERS = 2_000_000


class Styles:
    """Reads one file's declarations, each over the styles that it is like."""

    def __init__(self, decoder: Decoder, registry: Registry, version: int) -> None:
        self.registry, self._decoder, self._version = registry, decoder, version
        self._styles: dict[str, Declaration] = {}
        self._used = Budget(MAX_STYLED_CHARACTERS, "characters taken from styles")

    def add(self, name: str, data: object, where: str) -> None:
        self._styles[name] = self.read(data, where)

    def read(self, data: object, where: str) -> Declaration:
        layers = []
        if isinstance(data, dict) and "like" in data and "like" not in self.registry:
            data = dict(data)
            with blamed_on(f"{where}.like"):
                layers = self._named(data.pop("like"))
        layers.append(read_declaration(data, where, self._decoder, self.registry, self._version))
        return merge({"": layer} for layer in layers)[""]

    def _named(self, like: object) -> list[Declaration]:
        styles = []
        for name in like if isinstance(like, list) else [like]:
            if not isinstance(name, str):
                raise HudError(f"expected a style's name or a list of them, not {brief(like)}.")
            require_known("style", name, self._styles)
            styles.append(self._styles[name])
            self._used.spend(len(repr(styles[-1].parts)))
        return styles
