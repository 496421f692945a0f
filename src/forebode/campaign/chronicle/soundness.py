"""What an imported game must be, beyond having the right types: one that the commands could have made."""

from typing import Any

from forebode.campaign.views import gm, players
from forebode.refusal import Refusal, quoted
from forebode.rules.exploration import Place
from forebode.rules.game import Game, Now
from forebode.rules.pools.pool import Pool, configure, options_of
from forebode.rules.pools.system import within
from forebode.rules.tables.deck import DECK
from forebode.rules.tables.table import Rows, Table, check_length, parse_formula
from forebode.rules.tension import HIGHEST, LOWEST, Tension
from forebode.rules.timers import Timer
from forebode.values import DIE, parse_name

MOST_DICE = 10_000


def check_thing(thing: Any) -> None:
    parse_name(thing.name)
    match thing:
        case Now():
            parse_name(thing.title)
        case Pool():
            options = options_of(type(thing.system))
            configure(thing, {name: field.value.show(thing.setting(name)) for name, field in options.items()})
            within(thing.system.gauge().dice, 0, MOST_DICE, "the number of dice")
        case Place(die=int(die)):
            DIE.parse(str(die))
        case Table():
            parse_formula(thing.formula)
        case Rows():
            check_length(len(thing.rows))
        case Tension():
            within(thing.value, LOWEST, HIGHEST, "a tension")
        case Timer() if min(thing.left, thing.length) < 1:
            raise Refusal("A timer needs at least a minute to run.")


def check_game(game: Game) -> None:
    try:
        for table in game.tables:
            if not 0 < table.rows == len(game.rows[table.name].rows):
                raise Refusal(f"The table {quoted(table.name)} does not have the {table.rows:,} rows that it claims.")
        for name in [n for pool in game.pools for n in (pool.table, pool.grave_table)] + [p.table for p in game.places]:
            if name and not (name == DECK and game.deck.held):
                game.tables[name]
        if game.now.pool:
            game.pool()
        gm.state_of(game)
        players.state_of(game)
    except Refusal as refusal:
        raise Refusal(f"The parts of that export do not fit together. {refusal}") from refusal
    except (ArithmeticError, LookupError, ValueError) as error:
        raise Refusal(f"That export holds a number that the screens cannot show ({error}).") from error
