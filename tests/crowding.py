"""A campaign in which every feature is in use at once, and triggers run from each into the next."""

from forebode.campaign import adventures
from forebode.campaign.file import CampaignFile
from forebode.core.command import bind
from forebode.core.lines import read_line

TOMB = '"The Bellfounder\'s Tomb"'
LINES = f"""
kit apply fifth
calendar use lantern
weather use
wagon add Patience --driver Ada
tension set Unrest 4
pool new Haven --system hazard-die --step 1d
pool new Crypts --recipe rising-danger --table "Tomb complications" --site {TOMB}
pool use main
counter add Alarm --max 4
counter add Ghouls --site {TOMB} --shown vague
faction add Cult "The gate opens" --steps 2 --every 2 --chance none
project add Sword 3 --owner Ada
task add Rubble 3 --loud
table new Omens
timer add Hourglass 3h --real --every
timer set Hourglass --left 1m
timer add Ritual 5d --site {TOMB} --runs-on --hidden
timer add Patrol 30m --every --site {TOMB}
timer add Blessing 8h --owner Dov
timer add Poison 3h --owner Bram --shown vague
timer add Tide 6h --every
timer add Parley 2d
timer add Fuse 50m --hidden
trigger add Stir complication --then "counter up Alarm"
trigger add Sand timer-ends --of Hourglass --then "counter up Alarm"
trigger add Roused counter-rises --of Alarm --then "counter set Alarm --value 0" --then "tension raise Unrest"
trigger add Riot tension-rises --of Unrest --at 6 --then "card deal '[[Omens]]'" --then reckless
trigger add Rise timer-ends --of Ritual --site {TOMB} --runs-on --then "counter up Ghouls 3"
trigger add Gate enter --of 2 --site {TOMB} --once --then "timer add Gas 20m"
trigger add Market date --at "every 3 days" --show --then "counter up Torches"
trigger add Forged task-done --of Sword --then "project add Shield 2 --owner Ada"
trigger add Gloom dark --chance 3-in-6 --then "counter up Alarm"
site enter {TOMB}
site set {TOMB} --way-out
timer light Torch --owner Cyd
go 1
"""


def crowded(path, seed=1):
    moves = [bind(*read_line(line)) for line in LINES.strip().splitlines()]
    return CampaignFile.create(path, "Everything", *adventures.sample("thornwood").moves(), *moves, seed=seed)


def campaign_of(sample, path, seed=1):
    """One of the samples, or the crowded one."""
    if sample == "crowded":
        return crowded(path, seed)
    return CampaignFile.create(path, sample, *adventures.sample(sample).moves(), seed=seed)


SAMPLES = [*adventures.samples(), "crowded"]
