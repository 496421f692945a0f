"""A GM's own pacing system. The pool keeps its own copy of the text, so no later change to a file can alter a game."""

from collections import Counter
from itertools import takewhile
from typing import Annotated, Self

from msgspec.structs import replace

from forebode.core.sentences import counted
from forebode.core.values import DIE, number, or_none, within
from forebode.dice.notation import parse
from forebode.dice.readings import Dice
from forebode.dice.ways import Script
from forebode.features.pacing.systems.acts import RECKLESS, STEPS, TURN, Act
from forebode.features.pacing.systems.recipe.phrases import FARTHEST_COUNT, MOST_HELD, SIZES
from forebode.features.pacing.systems.recipe.playing import FOR_A_TOKEN, LADDER, Playing, Rules, rules_of
from forebode.features.pacing.systems.recipe.reading import turns_among
from forebode.features.pacing.systems.recipe.sheet import OCCASIONS, START, USUAL_ACTS, Part
from forebode.features.pacing.systems.system import Button, Gauge, Marked, Outcome, System
from forebode.features.tables.things.cards import DECK
from forebode.refusal import Refusal

MOST_NOTCHES = 60
# The buttons of the usual acts that a recipe leaves out.
MADE = (
    Button("reckless", "Reckless", "As a turn, in no time"),
    Button("turn+reckless", "Both", "A turn, then reckless"),
    Button("rest", "Short rest", "Six turns"),
)


class Recipe(System, frozen=True, tag="recipe"):
    """A system of your own.

    die: The die of a recipe that has only one size, if not its own.
    size: How many fill the pool, if not as many as its recipe says.
    """

    grave_option = "disaster_table"

    text: str = "Takes time (turn): pass a turn"
    die: Annotated[int | None, or_none(DIE)] = None
    size: Annotated[int | None, or_none(number(1, MOST_HELD)).usually(3, 4, 5, 6, 7, 8, 10, 12)] = None
    held: tuple[int, ...] = ()
    count: int = 0
    marks: tuple[str, ...] = ()
    table: Marked = Marked()

    def __post_init__(self) -> None:
        """So that one is read as it is decoded, wherever it stands in a stranger's file."""
        try:
            rules_of(self.text), parse(self.table.formula)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    @property
    def rules(self) -> Rules:
        return rules_of(self.text)

    @property
    def title(self) -> str:  # type: ignore[override]
        return self.rules.sheet.title

    @property
    def credit(self) -> str:  # type: ignore[override]
        return self.rules.sheet.credit

    @property
    def buttons(self) -> tuple[Button, ...]:  # type: ignore[override]
        own = [Button(key, part.label, _hint(part)) for key, part in self.rules.parts.items() if key not in OCCASIONS]
        every = [*own, *(button for button in MADE if button.step not in self.rules.parts)]
        return tuple(sorted(every, key=lambda one: (*USUAL_ACTS, one.step).index(one.step)))

    def about(self) -> str:
        return self.rules.sheet.about

    def chosen_by(self) -> dict[str, str]:
        return {"recipe": " | ".join(line.strip() for line in self.text.splitlines() if line)}

    def acts(self) -> dict[str, Act]:
        own = (key for key in self.rules.parts if key not in STEPS and key not in OCCASIONS)
        return STEPS | {key: Act("own", name=key) for key in own}

    def labelled(self, act: Act) -> str:
        return self.rules.parts[act.name].label if act.name else ""

    def moves(self, act: Act) -> list[Act]:
        parts = self.rules.parts
        if act.verb == "own" or (act.verb in ("slow", "rest") and act.verb in parts):
            return [Act(act.verb, name=act.name)]
        moves = super().moves(act)
        if act.slow and "slow" in parts:  # A slow act that takes time is itself the turn.
            return [*moves[: not _turns(parts["slow"], self.rules)], STEPS["slow"], *moves[1:]]
        return (
            [*moves[:-2], STEPS["turn+reckless"]]
            if moves[-2:] == [TURN, RECKLESS] and "turn+reckless" in parts
            else moves
        )

    def _part(self, move: Act) -> Part | None:
        return self.rules.parts.get(move.name or ("turn+reckless" if move.reckless else move.verb))

    def play(self, move: Act, dice: Dice) -> Outcome[Self]:
        playing, part = self._playing(dice), self._part(move)
        playing.timeless = not part
        yield from playing.act(part or self.rules.parts["turn"])
        return self._after(playing)

    def _playing(self, dice: Dice) -> Playing:
        playing = Playing(self.rules, self.size or self.rules.sheet.full, self.die, self.table, dice)
        playing.held, playing.count, playing.marks = list(self.held), self.count, frozenset(self.marks)
        return playing

    def _after(self, playing: Playing) -> Self:
        return replace(self, held=tuple(playing.held), count=playing.count, marks=tuple(sorted(playing.marks)))

    def turns_in(self, act: Act) -> int:
        return sum(_turns(part, self.rules) for part in map(self._part, self.moves(act)) if part)

    def fresh(self) -> Self:
        playing = replace(self, held=(), count=0, marks=())._playing(Script(()))
        list(playing.follow(self.rules.parts.get(START, Part(START, "", ()))))
        return self._after(playing)

    def takes(self, option: str) -> bool:
        if option == self.grave_option:
            return any("grave" in step.words[0] for step in self.rules.sheet.said("bring"))
        return {"die": self.rules.one_size, "size": bool(self.rules.sheet.full)}.get(option, True)

    def effort(self) -> int:
        return 1 + self.rules.longest_act * (len(self.held) + 5) // 200

    def reads_table(self) -> bool:
        return self.rules.reads_table

    def draws_from(self) -> list[str]:
        return [DECK for step in self.rules.sheet.said("bring") if "deck" in step.words[0]]

    def check(self) -> None:
        if self.die and not self.takes("die"):
            raise Refusal(f"{self.title} has no one size of die to change. Change its recipe instead.", "die")
        if self.size and not self.takes("size"):
            raise Refusal(f"{self.title} is never full, so it has no size.", "size")
        if len(self.held) > MOST_HELD or any(sides and f"d{sides}" not in SIZES for sides in self.held):
            raise Refusal(f"A recipe's pool holds up to {MOST_HELD} dice, of these sizes: {', '.join(SIZES)}.")
        within(self.count, -FARTHEST_COUNT, FARTHEST_COUNT, "the count")

    def corrected(self, number: int) -> Self:
        if not self.rules.holds_dice:
            return replace(self, count=number)
        if self.rules.sheet.said("resize"):
            raise Refusal(
                f"The dice of {self.title} change their size, so no number can correct it. Undo, or reset it."
            )
        size = self.size or self.rules.sheet.full
        more = within(number, 0, size - 1 if size else MOST_HELD, "the number of dice") - len(self.held)
        usual = next(step.words[1] for step in self.rules.sheet.said("add"))
        added = [0 if usual == "tokens" else int(usual[1:])] * more
        return replace(self, held=tuple(sorted([*self.held[:number], *added])))

    def gauge(self) -> Gauge:
        rules, size = self.rules, self.size or self.rules.sheet.full
        sides = self.die or next(filter(None, rules.sizes), FOR_A_TOKEN)
        counts = bool(rules.sheet.said("count", "explode", "recount"))
        if counts and not rules.holds_dice:
            start, marks = self.fresh().count, [int(one.words[1]) for one in rules.sheet.said("counted")]
            size = size or (max(marks) if marks and max(marks) > start else None)  # It is what the count rises to.
            gone = (self.count - start) / max(1, size - start - 1) if size else (start - self.count) / max(1, start - 1)
            caption = f"The count is {self.count}{f' of {size}' if size else ''}"
            notches = max(1, min(MOST_NOTCHES, size or start))
            return Gauge("countdown", 0, sides, caption, max(0, min(1, gone)), notches, self.count)
        sizes = tuple(one and (self.die or one) for one in self.held)
        dread = min(1, len(sizes) / max(1, (size or 10) - 1))
        if not size and sizes and rules.sheet.said("resize"):
            dread = min(1, sum(rung > sizes[0] for rung in LADDER) / (len(LADDER) - 1))
        caption = _caption(sizes, size, rules) + (f", count {self.count}" if counts else "")
        gold = any(step.words == ("the gold die",) for step in rules.sheet.said("pick"))
        bowl = Gauge("bowl", len(sizes), sides, caption, dread, size, sizes=sizes, gold=gold)
        return replace(bowl, picture="tower") if rules.sheet.picture == "a tower" else bowl


def _caption(sizes: tuple[int, ...], size: int | None, rules: Rules) -> str:
    nouns = (
        ("token", "tokens") if all(step.words[1] == "tokens" for step in rules.sheet.said("add")) else ("die", "dice")
    )
    many = f"{len(sizes)} of {size} {nouns[1]}" if size else counted(len(sizes), *nouns)
    each = [f"{n}d{sides}" if sides else counted(n, "token", "tokens") for sides, n in Counter(sizes).items()]
    if not rules.holds_dice:
        return rules.sheet.title
    alike = len({step.words[1] for step in rules.sheet.said("add")}) == 1 and not rules.sheet.said("resize")
    return many if alike or not sizes else f"{many}: {', '.join(each)}" if size else ", ".join(each)


def _turns(part: Part, rules: Rules) -> int:
    """Those that it always passes."""
    steps = [step for line in part.lines if not (line.otherwise or line.conditions) for step in line.steps]
    within_others = sum(_turns(rules.labelled[step.words[0]], rules) for step in steps if step.kind == "do")
    return within_others + turns_among(steps)


def _hint(part: Part) -> str:
    """What it does as a rule, besides passing time. What comes after a line that may stop it is no rule."""
    reached = takewhile(lambda line: all(step.kind != "stop" for step in line.steps), part.lines)
    usually = [line for line in reached if all(one.kind == "full" for one in line.conditions)] or part.lines[:1]
    steps = [step for line in usually for step in line.steps]
    said = ", ".join(
        map(str, [step for step in steps if step.kind not in ("time", "sleep", "mark", "unmark")][:2] or steps[:1])
    )
    return said[0].upper() + said[1:]
