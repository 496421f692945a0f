"""Extended tasks and rounds of actions."""

from functools import partial
from typing import Annotated

from msgspec.structs import replace

from forebode.core.command import command
from forebode.core.cues import cue
from forebode.core.editing import amend, discard, given
from forebode.core.events import Added, Changed
from forebode.core.game import Game
from forebode.core.sentences import counted
from forebode.core.values import Label, Name, Text, number
from forebode.features.clock.rules import clear_table
from forebode.features.exploration.rules import resolve
from forebode.features.exploration.things import Action, Did, Task, Worked
from forebode.features.pacing import rules as pacing
from forebode.features.pacing.rules import pool_of
from forebode.features.pacing.systems.acts import Act
from forebode.features.pacing.things import InPlay
from forebode.features.party import rules as checks
from forebode.features.party.things import DC, Character
from forebode.refusal import Refusal

LONGEST_PROJECT = 1000
Segments = Annotated[int, number(1, 100)]


@command("task add")
def add_task(
    game: Game,
    name: Name,
    turns: Segments,
    *,
    loud: bool = False,
    check: Label | None = None,
    dc: DC = 10,
    hidden: bool = False,
) -> None:
    """Start an extended task that needs a number of successful turns.

    loud: Each turn of it is reckless too.
    check: The label of a check that each turn needs.
    dc: The DC of that check.
    hidden: Keep its clock from the players.
    Example: task add "Clear the rubble" 4 --loud --check athletics --dc 12
    """
    game[Task].add(Task(name, turns, 0, loud, check, dc, hidden))
    game.tell(Added("task", name))


@command("task work")
def work(
    game: Game, name: Name, *, who: Name | None = None, helpers: Annotated[int, number(0, 100)] = 0, call: bool = False
) -> None:
    """Work on a task: its check, if it has one, and then a turn either way.

    who: Who makes the check, if not the best at it.
    helpers: How many help: +2 for one, +5 for more.
    call: If there is a roll, hand it to a player picked at random.
    Example: task work Door --who Ada
    """
    task, pool, progress = game[Task][name], pool_of(game), True
    worker, act = game[Character][who] if who else None, Act("turn", reckless=task.loud)
    if task.is_project:
        raise Refusal(f"{task.name} is a project, which moves on in downtime.", typed="forebode downtime 1d")
    if task.done >= task.turns:
        raise Refusal(f"{task.name} is already done.")
    pacing.check_act(game, pool, act)
    clear_table(game)
    if label := task.check:
        ability = partial(checks.ability, game, label=label)
        worker = worker or max(game[Character], key=ability, default=Character("The party"))
        progress = checks.roll(game, worker.name, label, ability(worker) + checks.help_bonus(helpers), task.dc).success
    game[Task].put(task := replace(task, done=task.done + progress))
    game.tell(Worked(task.name, task.done, task.turns, progress), "hidden" if task.hidden else "exact")
    pacing.play_or_call(game, pool, [(act, worker.name if worker and who else None)], call=call)
    if task.done == task.turns:
        cue(game, "task-done", task.name)


@command("task set")
def set_task(
    game: Game,
    name: Name,
    *,
    done: Annotated[int, number(0, LONGEST_PROJECT)] | None = None,
    turns: Annotated[int, number(1, LONGEST_PROJECT)] | None = None,
    hidden: bool | None = None,
) -> None:
    """Correct a task, or a project, whose turns are days.

    done: The successful turns so far.
    turns: The successful turns that it needs.
    hidden: Keep its clock from the players.
    Example: task set Door --done 2
    """
    old = game[Task][name]
    task = amend(game, game[Task], old, given(done=done, turns=turns, hidden=hidden))
    if task.done == task.turns and old.done < old.turns:
        cue(game, "task-done", task.name)
    if task.done > task.turns:
        needs = counted(task.turns, *(("day", "days") if task.is_project else ("turn", "turns")))
        raise Refusal(f"{task.name} needs {needs}, so {task.done} cannot be done.", "done")


@command("task remove")
def remove_task(game: Game, name: Name) -> None:
    """Remove a task.

    Example: task remove Door
    """
    discard(game, game[Task], name)


@command("round add")
def add_action(
    game: Game, who: Name, doing: Text = "", *, immediate: bool = False, loud: bool = False, rushed: bool = False
) -> None:
    """Note what one character does this round. Unless said otherwise, it takes minutes and is quiet.

    immediate: It takes only a moment.
    loud: It is loud or risky.
    rushed: It takes minutes, and is hurried.
    Example: round add Ada "kicks the door" --immediate --loud
    """
    if immediate and rushed:
        raise Refusal("An immediate action cannot be rushed. Make it loud if it is risky.", "rushed")
    name = game[Character][who].name if who in game[Character] else who
    game[Action].put(Action(name, doing, immediate, loud, rushed))
    game.tell(Added("action", f"{name} {doing}".strip()))


@command("round set")
def change_action(
    game: Game,
    who: Name,
    *,
    doing: Text | None = None,
    immediate: bool | None = None,
    loud: bool | None = None,
    rushed: bool | None = None,
) -> None:
    """Change one thing about what a character does this round. Erasing their words takes them out of it.

    doing: What they do.
    immediate: It takes only a moment.
    loud: It is loud or risky.
    rushed: It takes minutes, and is hurried.

    Example: round set Ada --loud
    """
    changes = given(doing=doing, immediate=immediate, loud=loud, rushed=rushed)
    old = game[Action].get(who) or Action(who)
    action = replace(old, **changes)
    if action == old:
        game.tell(Changed("action", old.name, "no change"))
    elif not action.doing and (old.doing or action == Action(old.name)):
        discard(game, game[Action], who)
    else:
        add_action(game, who, action.doing, immediate=action.immediate, loud=action.loud, rushed=action.rushed)


@command("round remove")
def remove_action(game: Game, who: Name) -> None:
    """Take one character's action out of the round.

    Example: round remove Ada
    """
    discard(game, game[Action], who)


@command("round play")
def play_round(game: Game, *, call: bool = False) -> None:
    """Resolve the round: the immediate actions first, then all the others as one turn.

    call: If there is a roll, hand it to a player picked at random.
    Example: round play
    """
    if not (actions := list(game[Action])):
        raise Refusal("Nobody is doing anything yet. Note an action first.", typed="forebode round add WHO DOING")
    clear_table(game)
    game[Action].clear()
    acts, played = [], False
    for together, act in resolve(actions):
        for action in together:
            game.tell(Did(action.name, action.doing or "acts"))
        if act:
            acts.append((act, together[0].name if len(together) == 1 else None))
        if played and not pacing.can_go_on(game, game[InPlay]().pool or ""):
            acts.clear()  # Something has followed from an earlier action, such as a fight.
        elif acts and not call:
            pacing.play(game, pool_of(game), *acts.pop())
            played = True
    if acts:
        pacing.play_or_call(game, pool_of(game), acts, call=True)
