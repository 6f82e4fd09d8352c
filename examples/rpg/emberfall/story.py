"""The quest, and what the keeper says of it. The words are in lang/."""

from emberfall.things import Goal

#: For each of the keeper's lines, the hero's answers and the line that each leads to.
TALK = {
    "greeting": {"accept": "advice", "ask": "lore", "leave": None},
    "lore": {"accept": "advice", "leave": None},
    "advice": {"buy": "advice", "leave": None},
    "thanks": {"claim": "farewell"},
    "farewell": {"buy": "farewell", "leave": None},
}
#: Each stage's goals, with how many of each, and the keeper's first line.
STAGES = {
    "summons": ({"keeper": 1}, "greeting"),
    "hunt": ({"skeleton": 4, "shard": 3, "warden": 1}, "advice"),
    "return": ({"keeper": 1}, "thanks"),
    "peace": ({}, "farewell"),
}


class Quest:
    def __init__(self) -> None:
        #: What has been slain or found, even before it was asked for.
        self._tally: dict[str, int] = {}
        self.begin("summons")

    def begin(self, stage: str) -> None:
        self.stage, (needs, self.opening) = stage, STAGES[stage]
        self.name = f"quest_{stage}"
        self.goals = [Goal(name, count) for name, count in needs.items()]
        self.count("")

    def count(self, name: str) -> None:
        self._tally[name] = self._tally.get(name, 0) + 1
        for goal in self.goals:
            goal.has = min(goal.needs, self._tally.get(goal.name, 0))
        if self.stage == "hunt" and all(goal.has == goal.needs for goal in self.goals):
            self.begin("return")
