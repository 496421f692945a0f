"""The odds through triggers, against a twin that plays the real commands with every throw and merges nothing."""

from fractions import Fraction

import pytest
from twin import Scripted, Wanted, results_of

from forebode.campaign.file import CampaignFile
from forebode.core import time
from forebode.core.command import bind
from forebode.core.cues import follow_up
from forebode.dice.cup import Cup, Roll
from forebode.features.travel.odds.journeys import outlook
from forebode.features.triggers.odds import questions

TICK = "trigger add Tick complication --then 'counter up Doom'"
CLASSIC = "pool set --system classic --die d4"
GAMES = {
    "the die shrinks": (
        [CLASSIC, "pool set --die d8", TICK, "trigger add A complication --then 'pool set --die d4'"],
        "turn,turn,reckless,turn",
    ),
    "a tension pool": (
        ["pool set --size 2 --die d4", TICK, "trigger add C cleared --chance 1-in-3 --then 'counter up Doom'"],
        "turn,turn,reckless,turn,turn",
    ),
    "dice and a counted turn": (
        [CLASSIC, "trigger add T turn --every 2 --then 'counter up Doom 1d3-1'", TICK],
        "turn,turn,turn,turn",
    ),
    "it is emptied as it fills": (
        [CLASSIC, TICK, "trigger add E counter-rises --of Doom --then 'counter set Doom --value 0'"],
        "turn,turn,turn,turn",
    ),
    "a timer that trouble starts": (
        [
            CLASSIC,
            "trigger add S complication --once --then 'timer add Fuse 15m'",
            "trigger add F timer-ends --of Fuse --then 'counter up Doom 2' --then reckless",
            TICK,
        ],
        "turn,turn,turn,turn",
    ),
    "the dark": (
        [
            CLASSIC,
            "timer add Torch 15m",
            "trigger add L turn --off --then reckless",
            "trigger add D dark --then 'trigger on L'",
            TICK,
        ],
        "turn,turn,turn",
    ),
    "a time of day, in a rest": (
        [
            "pool set --size 2 --die d4",
            "trigger add N time --at 08:30 --then reckless",
            "trigger add R rest --then 'counter up Doom'",
            TICK,
        ],
        "rest,turn",
    ),
    "a usage die and a tension": (
        [
            *[
                CLASSIC,
                "counter add Oil --die d4",
                "tension add T 9",
                "trigger add U turn --then 'counter use Oil'",
                TICK,
            ],
            *[
                "trigger add G counter-falls --of Oil --then 'tension raise T'",
                "trigger add H tension-rises --of T --then 'counter up Doom 2'",
            ],
        ],
        "turn,turn",
    ),
    "a place's die": (
        [
            CLASSIC,
            "pool set --die d12",
            "place add Lair --die d4",
            "trigger add P turn --every 2 --then 'place enter Lair'",
            TICK,
        ],
        "turn,turn,turn,turn",
    ),
    "the hazard die": (
        ["pool set --system hazard-die", "timer add Torch 1h", "trigger add D dark --then 'counter up Doom 2'", TICK],
        "turn,turn,turn",
    ),
}


class ScriptedCup(Cup):
    def __init__(self, script):
        super().__init__(seed=0)
        self.script = Scripted(script)

    def roll(self, reading):
        return self.script.read(reading), Roll(reading.why, reading.sides, ())


def brute_force(game, plan, reached, script=()):
    trial = game.fork(ScriptedCup(script))
    try:
        for step in plan:
            bind(step, {})(trial)
            follow_up(trial)
    except Wanted as wanted:
        answers = results_of(wanted.args[0]).items()
        return sum(chance * brute_force(game, plan, reached, (*script, answer)) for answer, chance in answers)
    return Fraction(any(reached(happening.event) for happening in trial.happened))


@pytest.mark.parametrize(("lines", "plan"), GAMES.values(), ids=GAMES)
def test_a_counters_odds_and_each_buttons_agree_with_brute_force(gm, lines, plan):
    gm("counter add Doom --max 3", "counter add Idle", "trigger add Noise turn --then 'counter up Idle'", *lines)
    exact = gm(f"odds --counter Doom --plan {plan} --exact")["by_step"]
    steps = plan.split(",")

    def fills(event):
        return event.tag() == "counter-moved" and (event.name, event.value) == ("Doom", 3)

    with CampaignFile(gm.path).game() as game:
        assert exact == [str(brute_force(game, steps[: n + 1], fills)) for n in range(len(steps))]
    assert 0 < Fraction(exact[-1]) < 1
    assert gm(f"odds --counter Doom --plan {plan}")["chance"] == pytest.approx(float(Fraction(exact[-1])))
    for step in steps[:2]:
        with CampaignFile(gm.path).game() as game:
            trouble = brute_force(game, [step], lambda event: event.tag() == "complication")
        assert gm.state["pool"]["chances"][step] == pytest.approx(float(trouble))
        gm(f"{step} --seed 3")


def test_a_button_counts_a_die_that_shrinks_in_mid_rest_but_the_players_odds_do_not(gm):
    gm(
        "pool set --system classic",
        "campaign set --show-odds",
        "trigger add S turn --every 2 --then 'pool set --die d4'",
    )
    assert gm.state["pool"]["chances"]["rest"] == pytest.approx(1 - (5 / 6) ** 2 * (3 / 4) ** 4)
    assert gm("status --player").state["pool"]["chances"]["Short rest"] == pytest.approx(1 - (5 / 6) ** 6)


def test_past_the_budget_it_is_a_labelled_simulation_that_agrees(gm, monkeypatch):
    gm("counter add Doom --max 3", TICK, "trigger add A complication --then 'pool set --die d4'")
    monkeypatch.setattr(questions, "FOR_A_PLAN", (1, 24 * 300))
    answer = gm("odds --counter Doom --turns 24")
    assert answer["simulation"]["runs"] == 300
    assert answer["chance"] == pytest.approx(0.759908, abs=answer["simulation"]["margin"])
    assert "simulated over 300 nights" in gm.run("odds --counter Doom --turns 24")[1]
    assert "too many states" in gm.refused("odds --counter Doom --turns 24 --exact")


def test_a_button_that_is_too_hard_says_that_it_is_an_estimate(gm):
    gm("counter add Doom --max 30", "trigger add T turn --then 'counter up Doom 8d6'")
    pool = gm("trigger add F counter-rises --of Doom --then reckless").state["pool"]
    assert "turn" in pool["estimated"] and "reckless" not in pool["estimated"]
    assert pool["chances"]["turn"] == pytest.approx(0.38 / 6, abs=0.05)


@pytest.mark.parametrize(
    ("rest", "cause"), [("Idle", "no greatest"), ("Dom", "No counter"), ("Doom --die d4", "as it stands")]
)
def test_a_question_with_no_answer_is_refused(gm, rest, cause):
    gm("counter add Doom --max 3", "counter add Idle")
    assert cause in gm.refused(f"odds --counter {rest}")


def test_a_triggers_chance_is_not_taken_for_trouble_on_the_road(gm):
    gm("journey start", "trigger add T time --at 09:00 --chance 4-in-6")
    with CampaignFile(gm.path).game() as game:
        assert outlook(game)[1] == pytest.approx(1 - (5 / 6) ** 6)


def test_a_long_turn_with_a_short_timer_is_given_up_on_early(gm, monkeypatch):
    gm("pool set --system classic --step 7d", "counter add Alarm --max 4", "timer add Drip 2m --every")
    gm("trigger add Sand timer-ends --of Drip --then 'counter up Alarm'")
    gm("trigger add Riot counter-rises --of Alarm --then 'counter set Alarm --value 0' --then 'pool set --die d20'")
    stops, count = [], time.count_a_stop
    monkeypatch.setattr(time, "count_a_stop", lambda game: stops.append(count(game)))
    assert "rest" in gm.state["pool"]["estimated"]
    assert 0 < len(stops) < 1000
