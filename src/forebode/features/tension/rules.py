"""Moving a tension, and asking it a question."""

from msgspec.structs import replace

from forebode.core.cues import cue_move
from forebode.core.game import Game
from forebode.dice.readings import Dice, Face
from forebode.features.tension.things import (
    HIGHEST,
    HISTORY_KEPT,
    LOWEST,
    Answer,
    Lifted,
    Tension,
    TensionMoved,
    Threshold,
)


def move(game: Game, tension: Tension, to: int, why: str) -> None:
    before, value = tension.value, max(LOWEST, min(to, HIGHEST))
    game[Tension].put(replace(tension, value=value, earlier=(*tension.earlier, before)[-HISTORY_KEPT:]))
    passed = [Threshold(tension.name, mark.text) for mark in tension.thresholds if before < mark.value <= value]
    lifted = [Lifted(tension.name, mark.text) for mark in tension.thresholds[::-1] if value < mark.value <= before]
    for event in (TensionMoved(tension.name, before, value, why), *passed, *lifted):
        game.tell(event, tension.sight)
    cue_move(game, "tension", tension.name, before, value, (LOWEST, HIGHEST))


def ask(tension: Tension, question: str, dice: Dice) -> Answer:
    """Yes, the dangerous answer, comes on a d12 at or under the tension."""
    return Answer(tension.name, question, dice.read(Face(tension.name, 1, 12)) <= tension.value)
