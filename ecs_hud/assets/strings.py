"""The string table: a game's own texts, with the host's and mods' laid over them."""

from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.limits import MAX_TEXT_LENGTH


class Strings(MutableMapping[str, str]):
    """Texts by label, in any letter case. Deleting an override brings the original back."""

    def __init__(self) -> None:
        #: Goes up with each change, so that drawn text follows.
        self.revision = 0
        #: What the host and mods have set, by lower-case label.
        self.overrides: dict[str, str] = {}
        self._originals: Mapping[str, str] = {}

    def set_originals(self, originals: Mapping[str, str]) -> None:
        """Set the game's own texts, by lower-case label. The mapping may load them lazily."""
        self._originals = originals
        self.revision += 1

    def is_original(self, label: str) -> bool:
        """Whether the label's text is the game's own, and not an override."""
        return label.lower() not in self.overrides

    def __contains__(self, label: object) -> bool:
        """Whether a label has a text."""
        return isinstance(label, str) and (
            label.lower() in self.overrides or label.lower() in self._originals
        )

    def __getitem__(self, label: str) -> str:
        """A label's text, or a HudError."""
        text: str | None = self.get(label)
        if text is None:
            raise unknown("string label", label, self)
        return text

    def get(self, label: str, default: Any = None) -> Any:
        """The label's text, or `default`. Unlike a mapping's own, a miss builds no error."""
        key = label.lower() if isinstance(label, str) else ""
        if key in self.overrides:
            return self.overrides[key]
        return self._originals[key] if key in self._originals else default  # noqa: SIM401

    def __setitem__(self, label: str, text: str) -> None:
        if not isinstance(label, str) or not isinstance(text, str) or len(text) > MAX_TEXT_LENGTH:
            raise HudError(
                f"A label and its text are each a str of at most {MAX_TEXT_LENGTH:,} characters, "
                f"not {brief(label)} and {brief(text)}."
            )
        if self.overrides.get(label.lower()) != text:
            self.overrides[label.lower()] = text
            self.revision += 1

    def __delitem__(self, label: str) -> None:
        if self.overrides.pop(label.lower(), None) is None:
            raise unknown("overridden label", label, self.overrides)
        self.revision += 1

    def __iter__(self) -> Iterator[str]:
        """The labels."""
        yield from self.overrides
        yield from (label for label in self._originals if label not in self.overrides)

    def __len__(self) -> int:
        return sum(1 for _ in self)
