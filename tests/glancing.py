"""Short ways to set a table up, and to read a command's result."""

QUIET = "2,3,4,5,6,2"
ONE_HIT = "1,3,4,5,6,2"


def table(gm, name, rows=None, formula=None):
    """Import a table. Rows are a list, or entries by range; with none it is a d6 of "Name 1" to "Name 6"."""
    rows = rows or [f"{name} {face}" for face in range(1, 7)]
    ranged = rows if isinstance(rows, dict) else dict(enumerate(rows, 1))
    lines = "".join(f"| {totals} | {entry} |\n" for totals, entry in ranged.items())
    return gm.imports(f"# {name}\n\n| {formula or f'd{len(rows)}'} | Entry |\n|---|---|\n{lines}")


def held(result):
    return result.state["pool"]["dice"]


def elapsed(result):
    return result.state["clock"]["elapsed"]


def left(result):
    return {timer["name"]: timer["left"] for timer in result.state["timers"]}


def ended(result):
    return [event["name"] for event in result.events("expired")]


def drawn(result):
    return [event["text"] for event in result.events("draw")]


def troubles(result):
    return result.kinds.count("complication")


def logged(gm):
    return " ".join(line["text"] for line in gm("log --last 1000")["log"])
