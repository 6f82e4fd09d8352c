"""A game in a real window. For each line of its input it runs a frame, and prints its state."""

import json
import sys

import pygame

from ecs_hud import Cancelled, Clicked, Dropped, Hud, Submitted, ValueChanged
from ecs_hud import components as c


def make_hud(game):
    hud = Hud((400, 240))
    hud.bind("game", game)
    hud.spawn("name", c.Anchor(8, 8), c.Extent(120, 24), c.TextField(label="Your name"))
    slot = [c.Extent(40, 40), c.Draggable(), c.DropTarget(), c.Tooltip(delay=0)]
    gem = [c.Anchor(to="center"), c.Panel((20, 20)), c.Bind({"panel.color": "item"})]
    hud.add_template("slot", {"box": [*slot, c.Bind({"tooltip.text": "item"})], "gem": gem})
    hud.spawn("bag", c.Anchor(8, 192), c.Stack(gap=10), c.Repeat("game.bag", "slot"))
    shown = c.Visibility(), c.Bind({"visibility.shown": "game.paused"})
    hud.spawn("pause", c.Anchor(200, 40), c.Stack("down"), c.Modal(pauses=True), *shown)
    for name, control in [
        ("resume", c.Button(label="Resume")),
        ("music", c.Toggle(label="Music")),
        ("volume", c.Slider(5, maximum=10, step=1, label="Volume")),
    ]:
        hud.spawn(name, c.Anchor(parent="pause"), c.Extent(100, 30), control)
    return hud


def play():
    pygame.display.init()
    screen = pygame.display.set_mode((800, 480))
    game = {"paused": False, "bag": ["red", "blue", "green"], "host": []}
    hud = make_hud(game)
    while sys.stdin.readline():
        for event in pygame.event.get():
            if not hud.handle_event(event):
                if event.type == pygame.KEYDOWN:
                    game["host"].append(pygame.key.name(event.key))
                    game["paused"] |= event.key == pygame.K_ESCAPE
                elif event.type == pygame.MOUSEBUTTONDOWN:
                    game["host"].append("click")
        hud.update(0)
        for event in hud.take_events():
            match event:
                case Clicked("resume") | Cancelled("pause"):
                    game["paused"] = False
                case ValueChanged(name, value):
                    game[name] = value
                case Submitted(_, value):
                    game["submitted"] = value
                case Dropped(key=start, target_key=end):
                    game["bag"][start], game["bag"][end] = game["bag"][end], game["bag"][start]
        screen.fill("#35503c")
        hud.draw(screen)
        pygame.display.flip()
        state = {"focus": hud.focus, "pointer": hud.frame.input.output_pointer}
        print(json.dumps(game | state), flush=True)
        pygame.time.wait(10)


if __name__ == "__main__":
    play()
