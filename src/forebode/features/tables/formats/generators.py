"""What the formats of text generators share: named lists of weighted lines, some of which are script."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction

from forebode.core.sentences import some
from forebode.features.tables.formats.building import weighted_table
from forebode.features.tables.formats.found import Findings, Found, as_name
from forebode.features.tables.rules.cells import LINK
from forebode.refusal import quoted

Lists = Mapping[str, list[tuple[Fraction | int, str]]]
SCRIPT = re.compile(r"[\[{][^\[\]{}]*[\]}]")
BRACES = re.compile(r"\{([^{}]+)\}")


def tables_of(lists: Lists, words: Callable[[str], str], program: str) -> Findings:
    """`words` puts a line's links and dice as we write them. What it leaves in brackets is script."""
    findings = Findings()
    for name, lines in lists.items():
        with findings.skipping(""):
            found = weighted_table(name, [(weight, [words(line)]) for weight, line in lines])
            findings.tables.append(with_script_told(found, program))
    return findings


def comments_told(text: str, comment: re.Pattern[str], program: str) -> list[str]:
    """The program may be a wrong guess, and its comments a GM's words."""
    comments = [found[0] for line in text.split("\n") if (found := comment.search(line.strip()))]
    return [f"{program}'s comments are left out: {some([*map(quoted, comments[:4])], 3)}."] if comments else []


def stands_apart(dice: re.Match[str]) -> bool:
    """Not so {1d6}00, which is hundreds, and without its brackets would be a die of 600 sides."""
    before, after = dice.string[max(0, dice.start() - 1) : dice.start()], dice.string[dice.end() : dice.end() + 1]
    return not re.match(r"[\d\]}]", before) and not re.match(r"[\d\[{]", after)


def link_braces(findings: Findings) -> Findings:
    """Many home-made generators call another of their lists as {name}."""
    names = {found.name for found in findings.tables}
    for found in findings.tables if len(names) > 1 else ():
        found.rewrite(
            lambda cell: BRACES.sub(lambda one: f"[[{as_name(one[1])}]]" if one[1] in names else one[0], cell)
        )
    return findings


def with_script_told(found: Found, program: str) -> Found:
    scripts = dict.fromkeys(script for row in found.rows for script in SCRIPT.findall(LINK.sub("…", row.entry)))
    if scripts:
        found.warnings.append(
            f"{program}'s scripting is not run, and stays as text: {some([*map(quoted, scripts)], 3)}."
        )
    return found
