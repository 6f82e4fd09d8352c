"""The string table: a game's own texts, under the host's and mods', under the chosen language."""

from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from typing import Any

from ecs_hud.assets.markup import escape_markup
from ecs_hud.assets.translation import (
    ENGLISH_PLURAL,
    Entry,
    Language,
    checked_entry,
    fill_in,
    plural_form,
)
from ecs_hud.errors import HudError, blamed_on, brief, require_known, unknown

_NO_LANGUAGE = Language()


class Strings(MutableMapping[str, str]):
    """Texts by label, in any letter case. Deleting an override brings the original back."""

    def __init__(self) -> None:
        #: Goes up with each change, so that drawn text follows.
        self.revision = 0
        #: What the host and mods have set, by lower-case label.
        self.overrides: dict[str, Entry] = {}
        #: The translations, by name.
        self.languages: dict[str, Language] = {}
        self._language: str | None = None
        self._originals: Mapping[str, str] = {}

    @property
    def language(self) -> str | None:
        """The language whose texts come first; None for the HUD's own."""
        return self._language if self._language in self.languages else None

    @language.setter
    def language(self, name: str | None) -> None:
        if name is not None:
            require_known("language", name, self.languages)
        if name != self._language:
            self._language = name
            self.revision += 1

    def add_language(self, name: str, language: Language) -> None:
        """Add a language, or more texts to one that is there."""
        self.languages[name] = language.over(self.languages.get(name))
        self.revision += 1

    def set_originals(self, originals: Mapping[str, str]) -> None:
        """Set the game's own texts, by lower-case label. The mapping may load them lazily."""
        self._originals = originals
        self.revision += 1

    def is_original(self, label: str) -> bool:
        """Whether the label's text is the game's own, and not an override."""
        is_translated = self._language is not None and self._chosen.find(label) is not None
        return not is_translated and label.lower() not in self.overrides

    def translate(self, label: str, /, **values: object) -> str:
        """A label's text, or else the label, with values for each `{name}`. `n` picks a plural."""
        return self.fill(label, label, values)

    def fill(
        self, label: str | None, default: str, values: Mapping[str, object], markup: bool = False
    ) -> str:
        """A label's text, or else `default`, with values put in. In markup they stay text."""
        entry, plural = (None, "") if label is None else self.find(label)
        text = default if entry is None else plural_form(entry, plural, values)
        return fill_in(text, values, escape_markup if markup else str)

    def __contains__(self, label: object) -> bool:
        """Whether a label has a text."""
        return isinstance(label, str) and (
            not self.is_original(label) or label.lower() in self._originals
        )

    def __getitem__(self, label: str) -> str:
        """A label's text, or a HudError."""
        text: str | None = self.get(label)
        if text is None:
            raise unknown("string label", label, self)
        return text

    def get(self, label: str, default: Any = None) -> Any:
        """The label's text, or `default`. Unlike a mapping's own, a miss builds no error."""
        entry = self.find(label)[0] if isinstance(label, str) else None
        return default if entry is None else entry if isinstance(entry, str) else entry[0]

    def __setitem__(self, label: str, text: str | Sequence[str]) -> None:
        if not isinstance(label, str):
            raise HudError(f"A label is a str, not {brief(label)}.")
        with blamed_on(f"The label {brief(label)}"):
            entry = checked_entry(text)
        if self.overrides.get(label.lower()) != entry:
            self.overrides[label.lower()] = entry
            self.revision += 1

    def __delitem__(self, label: str) -> None:
        if self.overrides.pop(label.lower(), None) is None:
            raise unknown("overridden label", label, self.overrides)
        self.revision += 1

    def __iter__(self) -> Iterator[str]:
        """The labels."""
        translated = map(str.lower, self._chosen.entries)
        return iter(dict.fromkeys((*self.overrides, *self._originals, *translated)))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def _chosen(self) -> Language:
        return self.languages.get(self._language or "", _NO_LANGUAGE)

    def find(self, label: str) -> tuple[Entry | None, str]:
        """A label's entry, and the plural rule of the table that has it."""
        if self._language is not None and (entry := self._chosen.find(label)) is not None:
            return entry, self._chosen.plural
        key = label.lower()
        if key in self.overrides:
            return self.overrides[key], ENGLISH_PLURAL
        return self._originals[key] if key in self._originals else None, ENGLISH_PLURAL  # noqa: SIM401
