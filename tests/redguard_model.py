"""A second, plain implementation of the play HUD, written from the rules and not from the kit.

It imports nothing of ecs_hud. Its methods have the names of the facade's.
"""

from types import SimpleNamespace

import numpy as np


class Model:
    def __init__(self, install):
        self.install, self.items = install, install.items
        self.at = install.system["system"]
        self.line_height, self.glyphs = install.fonts["redsel"]
        self.player = SimpleNamespace(
            health=100, heading=0, world=0, lockout=0, player_type=0,
            sword_drawn=False, holding_weapon=False,
        )  # fmt: skip
        self.seen = SimpleNamespace(**vars(self.player))
        self.mode = install.system["screen"]["candle_mode"]
        self.toggles = dict(install.system["cyrus"])
        self.notice_ticks = dict.fromkeys(self.toggles, 0)
        self.level, self.counter, self.candle_ticks = None, 0, 0
        self.held, self.pressed = set(), set()
        self.use_waiting = self.compass_on = False
        self.pending = self.offer = self.owner = self.scroll = None
        self.hold_off = self.override = 0
        self.new_game()

    # The host's calls.

    def new_game(self):
        self.counts = {x: item.get("player_total", 0) for x, item in self.items.items()}
        self.selected_item = None
        for x in self.install.start_items:
            self.add_item(x)
        first = self.install.start_selection
        self.selected_item = min(self.items) if first is None else first
        self.slots, self.next_slot = [None, None], 0
        self.logged = set()

    def press(self, action):
        if action not in self.held:
            self.held.add(action)
            self.pressed.add(action)
            self.use_waiting |= action == "use"

    def release(self, action):
        self.held.discard(action)

    def item_count(self, x):
        return self.counts[x]

    def add_item(self, x, count=1):
        item = self.items[x]
        count = min(count, item["total"] - self.counts[x], item["player_max"] - self.counts[x])
        if count <= 0 or not self._requirements_met(x):
            return
        for y in item.get("drop_add_item_list", ()):
            self.drop_item(y)
        for y in item.get("add_item_list", ()):
            self.add_item(y)
        if self.selected_item is None:
            self.selected_item = 1
        self.counts[x] += count

    def _requirements_met(self, x):
        needed = self.items[x].get("required_item_list", ())
        return all(self.counts[y] > 0 and self._requirements_met(y) for y in needed)

    def drop_item(self, x, count=1):
        if count <= 0:
            return
        all_at_once = self.items[x].get("flags", 0) & 1
        self.counts[x] = 0 if all_at_once else max(0, self.counts[x] - count)
        self._zero_list(x)

    def _zero_list(self, x):
        if self.counts[x] > 0:
            for y in self.items[x].get("remove_drop_item_list", ()):
                self._zero_list(y)
                self.counts[y] = 0

    def select_item(self, x):
        self.selected_item = x

    def use_item(self, x):
        player, item, before = self.player, self.items[x], self.counts[x]
        if (
            not before
            or player.lockout & 0xFFFF == 1
            or player.sword_drawn
            or player.holding_weapon
        ):
            return
        if x == 0:
            self.compass_on = not self.compass_on
            return
        for y in item.get("drop_use_item_list", ()):
            self.drop_item(y)
        if self.counts[x] != before:
            if item["flags"] & 2:
                self.drop_item(x)
            if item["flags"] & 4:
                self.counts[x] = 0

    def activate(self, label, owner=None):
        player = self.player
        if (
            label not in self.install.texts
            or 1 in (player.lockout & 0xFFFF, player.player_type)
            or player.sword_drawn
            or player.holding_weapon
            or self.owner not in (None, owner)
            or self.hold_off > 0
            or (self.pending is not None and self.offer != (label, owner))
        ):
            return False
        self.pending, self.offer = label, (label, owner)
        if not self._down("use"):
            return False
        self.hold_off, self.owner, self.use_waiting, self.offer = 22, owner, False, None
        return True

    def deactivate(self, owner=None):
        self.hold_off = 0
        if owner == self.owner:
            self.owner = None

    def show_bitmap(self, id, frame):
        self._notice_world()
        if any(slot and slot[1] == frame for slot in self.slots):
            return
        chosen = self.slots.index(None) if None in self.slots else self.next_slot
        self.slots[chosen], self.next_slot = (id, frame), 1 - chosen

    def unshow_bitmap(self, id):
        for place, slot in enumerate(self.slots):
            if slot and slot[0] == id:
                self.slots[place] = None
                return

    def add_log(self, label):
        if label not in self.logged:
            self.logged.add(label)
            if label in self.install.texts and self.scroll is None:
                self.scroll = 0

    def _down(self, action):
        return action in self.held or action in self.pressed

    def _notice_world(self):
        if self.player.world != self.seen.world:
            self.seen.world, self.next_slot = self.player.world, 0

    # One frame, in draw order.

    def step(self, ticks):
        self.display_list, self._layers = [], []
        player = self.player
        player.health = min(100, max(0, int(player.health // 1)))
        lockout = player.lockout & 0xFFFF
        self._notice_world()
        if lockout != self.seen.lockout and lockout != 1:
            self.override = 0
        self.seen.lockout = lockout
        self.use_waiting &= self._down("use")
        if self.use_waiting and lockout != 1:
            self.use_waiting = False
            if self.owner is None and self.selected_item is not None:
                self.use_item(self.selected_item)
        if lockout != 1 and player.player_type != 1 and self.counts[0] and self.compass_on:
            bearing = int(player.heading // 1) + self.install.compass_offsets.get(player.world, 0)
            self._bitmap("compass", "compass2", (-bearing % 2048) >> 6, "compass_xco")
        self._candle(lockout, ticks)
        if self.scroll is not None:
            self._bitmap("logbook", "scroll", self.scroll, "logbook_xco", offsets=False)
            self.scroll = self.scroll + 1 if self.scroll < 31 else None
        self._notice("walk_notice", "walk_mode", "#w", 10, ticks)
        self._notice("defend_notice", "auto_defend", "#d", 30, ticks)
        for n, slot in enumerate(self.slots, 1):
            if slot and lockout == 0:
                self._bitmap(f"powerup_{n}", "powerup", slot[1], f"game_xco{n}", offsets=False)
        self._prompt_or_item(lockout, ticks)
        self.pressed, self.offer = set(), None

    def _candle(self, lockout, ticks):
        player, seen = self.player, self.seen
        if "candle_mode" in self.pressed:
            self.mode = {0: 1, 1: 2}.get(self.mode, 0)
        if player.health != seen.health and self.candle_ticks < 50:
            self.candle_ticks = 25
        if player.sword_drawn != seen.sword_drawn:
            self.candle_ticks = 25
        seen.health, seen.sword_drawn = player.health, player.sword_drawn
        if player.sword_drawn and lockout == 0:
            self.candle_ticks = 50
        frame = self._candle_frame((((100 - player.health) * 256 // 100) * 11) >> 8)
        if lockout == 0 and (self.mode != 0 or self.candle_ticks):
            art = self._bitmap("candle", "snuff", frame, "candle_xco")
            if self.mode == 2:
                x, y = self.at["candle_xco"] + art.width // 2 - 5, self.at["candle_yco"]
                self._text("health", b"%d" % player.health, x, y + art.height, centred=True)
            if self.candle_ticks < 50:
                self.candle_ticks = max(0, self.candle_ticks - ticks)

    def _candle_frame(self, level):
        if self.level is None:
            self.level = level
        if level == 11:
            self.counter = min(14, self.counter + 1) if self.level == 11 else 0
            self.level = 11
            return 66 + self.counter
        self.counter = 0 if self.counter >= 4 else self.counter + 1
        if self.level == level:
            return 6 * level + self.counter
        before, self.counter = self.level, 4
        self.level += 1 if before < level else -1
        return 6 * min(before, self.level) + 5

    def _notice(self, name, action, prefix, y, ticks):
        if action in self.pressed:
            self.toggles[action], self.notice_ticks[action] = not self.toggles[action], 24
        if self.notice_ticks[action] > 0:
            label = prefix + ("on" if self.toggles[action] else "of")
            self._text(name, self.install.texts[label], 320, y, centred=True)
            self.notice_ticks[action] -= ticks

    def _prompt_or_item(self, lockout, ticks):
        if self.pending is None:
            self.override = 0
        if lockout == 1:
            return
        if self.hold_off > 0:
            self.hold_off = max(0, self.hold_off - ticks)
        elif self.override > 0:
            self.override = max(0, self.override - ticks)
            self._item()
        elif self.pending is not None:
            self._line("prompt", self.pending)
            self.pending = None
            if self._down("prev_item") or self._down("next_item"):
                self.override = self.install.system["game"]["rtx_pickup_override_time"]
        else:
            self._item()

    def _item(self):
        if self.player.player_type == 1:
            return
        if not (self.player.sword_drawn or self.player.holding_weapon):
            for action, way in ("prev_item", -1), ("next_item", 1):
                if action in self.pressed:
                    self._cycle(way)
        if self.selected_item is not None and self.counts[self.selected_item] < 1:
            self._cycle(1)
        if self.selected_item is None:
            return
        item, count = self.items[self.selected_item], self.counts[self.selected_item]
        if item.get("bitmap") is None:
            self._line("item_name", item["name"])
            return
        art = self._bitmap("item", "pickups", item["bitmap"], "pickup_xco")
        if count > 1:
            _, x, y, _ = self.display_list[-1]
            self._text("item_count", b"%d" % count, x + art.width - 32, y + 8)

    def _cycle(self, way):
        ids = sorted(self.items)[::way]
        after = 0 if self.selected_item is None else ids.index(self.selected_item) + 1
        valid = (
            x for x in ids[after:] + ids[:after] if self.counts[x] and not self.items[x].get("hide")
        )
        owned = self.counts.get(self.selected_item)
        self.selected_item = next(valid, self.selected_item if owned else None)

    # Drawing.

    def _bitmap(self, name, stem, frame, x_key, offsets=True):
        art = self.install.atlases[stem][frame]
        x, y = self.at[x_key], self.at[x_key.replace("xco", "yco")]
        if offsets:
            x, y = x + art.left, y + art.top
        self.display_list.append((name, x, y, frame))
        self._layers.append((art, x, y, self.install.palettes[stem] << 2, 255))
        return art

    def _line(self, name, label):
        self._text(
            name, self.install.texts[label], self.at["pickup_xco"], self.at["pickup_text_yco"]
        )

    def _glyph(self, code):
        known = 0 <= code - 32 < len(self.glyphs)
        return self.glyphs[code - 32] if known and self.glyphs[code - 32].enabled else None

    def _advance(self, code):
        glyph = self._glyph(code)
        return 0 if glyph is None else glyph.width + 1 + (code == 32) * self.glyphs[1].width

    def _text(self, name, text, left, y, centred=False):
        if centred:
            left -= max(sum(map(self._advance, line)) for line in text.split(b"\n")) // 2
        self.display_list.append((name, left, y, text.decode("cp437")))
        brightness, alpha = self.install.system["3dfx"]["font_sel"]
        colours = ((self.install.palettes["redsel"].astype(int) << 2) * brightness + 127) // 255
        x = left
        for code in text:
            glyph = self._glyph(code)
            if code == 10 or (glyph and x + glyph.width > 640):
                x, y = left, y + self.line_height
            if glyph:
                gx, gy = x + glyph.left, y + glyph.top
                self._layers.append((glyph, gx + 1, gy + 1, colours * 0, alpha * 200 // 256))
                self._layers.append((glyph, gx, gy, colours, 255 if alpha >= 254 else alpha))
                x += self._advance(code)

    def picture(self, background):
        screen = np.full((480, 640, 3), background, float)
        for art, x, y, colours, alpha in self._layers:
            rows, columns = np.nonzero(art.pixels)
            inside = (rows + y >= 0) & (rows + y < 480) & (columns + x >= 0) & (columns + x < 640)
            rows, columns = rows[inside], columns[inside]
            under = screen[rows + y, columns + x]
            over = colours[art.pixels[rows, columns]]
            screen[rows + y, columns + x] = under + (over - under) * (alpha / 255)
        return screen.round().astype(int)
