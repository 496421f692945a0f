"""From a plan's cells to each room's outline, by tracing the corridors between the rooms."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from forebode.core.sentences import some
from forebode.core.uploads import TooBig
from forebode.features.sites.formats.survey import Join, Survey
from forebode.features.sites.things.plan import Door, Outline, Patch

MOST_CELLS = 500_000
MOST_DOORS = 100
# A corridor joins up to so many rooms each to each. With more, a door leads only to its neighbours.
FEW_ROOMS = 4

Cell = tuple[int, int]


class Mouth(NamedTuple):
    """Where a corridor meets a room."""

    key: str
    cell: Cell


class Step(NamedTuple):
    """A cell that a walk from some `start` has reached, and the step before it."""

    cell: Cell
    start: int
    before: "Step | None"

    def trail(self) -> list[Cell]:
        cells, step = [self.cell], self
        while step.before:
            step = step.before
            cells.append(step.cell)
        return cells


class Floor:
    """`rooms` gives the key of each cell in a room. The other cells that can be walked are `passages`."""

    def __init__(self, rooms: dict[Cell, str], passages: set[Cell], doors: Iterable[Door]) -> None:
        self.rooms, self.passages = rooms, passages
        self.doors = {(door.x, door.y): door for door in doors if (door.x, door.y) in passages}
        self.secrets = {cell for cell, door in self.doors.items() if door.secret}

    def draw(self, survey: Survey, *, ways_in: set[Cell], ways_out: set[Cell], rounds: set[str]) -> None:
        """Give the survey its joins, and its places their outlines."""
        floors, gaps = defaultdict[str, list[Cell]](list), defaultdict[str, list[Door]](list)
        routes = defaultdict[str, dict[str, list[list[Cell]]]](lambda: defaultdict(list))
        for cell, key in self.rooms.items():
            floors[key].append(cell)
            for beside in _around(cell):
                if self.rooms.get(beside, key) != key:
                    routes[key][self.rooms[beside]].append([])
        stairs, nowhere = ways_in | ways_out, set[str]()
        entrances = {self.rooms[cell] for cell in ways_in if cell in self.rooms}
        for cells, mouths in self._networks():
            leads = defaultdict[Mouth, set[str]](set)
            for one, other, route in self._routes(mouths):
                for here, there in (one, other), (other, one):
                    routes[here.key][there.key].append(route)
                    leads[here].add(there.key)
            for mouth in mouths:
                gaps[mouth.key].append(self._door(mouth, leads[mouth]))
            if len(mouths) == 1 and not cells & stairs and cells & self.doors.keys():
                nowhere.add(mouths[0].key)
            if inward := cells & ways_in:
                nearest = {step.cell: mouths[step.start].key for step in self._walk(mouths)}
                entrances |= {nearest[cell] for cell in inward if cell in nearest}
        unused, joins = set(self.passages), dict[frozenset[str], Join]()
        for place in survey.places:
            key, corridors = place.key, {}
            for to, ways in routes[key].items():
                # Where there is an open way, its corridor must not give away a secret one beside it.
                plain = [way for way in ways if self.secrets.isdisjoint(way)]
                cells = {cell for way in plain or ways for cell in way}
                corridors[to] = patches(cells)
                joins.setdefault(frozenset((key, to)), Join(key, to, secret=not plain))
                unused -= cells
            place.entrance = key in entrances
            if floors[key]:
                floor = (_bounds(floors[key]),) if key in rounds else patches(floors[key])
                place.outline = Outline(0, key, floor, key in rounds, tuple(gaps[key]), corridors)
        survey.joins, survey.dead_ends = [*joins.values()], patches(unused)
        if keys := [place.key for place in survey.places if place.key in nowhere]:
            survey.warnings.append(f"A door leads to no other place from {some(keys, 20)}.")

    def _beside(self, cell: Cell) -> list[Cell]:
        return [other for other in _around(cell) if self._faces(cell, other) and self._faces(other, cell)]

    def _faces(self, cell: Cell, other: Cell) -> bool:
        return cell not in self.doors or self.doors[cell].sideways == (cell[1] == other[1])

    def _door(self, mouth: Mouth, keys: set[str]) -> Door:
        x, y = mouth.cell
        sideways = mouth.key in (self.rooms.get((x - 1, y)), self.rooms.get((x + 1, y)))
        door = self.doors.get(mouth.cell) or Door(x, y, sideways, "open")
        return Door(x, y, door.sideways, door.kind, door.secret, tuple(sorted(keys)))

    def _networks(self) -> Iterator[tuple[set[Cell], list[Mouth]]]:
        """Each stretch of corridors that can be walked without crossing a room."""
        seen, doors = set[Cell](), defaultdict[str, int](int)
        for first in sorted(self.passages):
            if first not in seen:
                cells = {step.cell for step in self._walk([Mouth("", first)])}
                seen |= cells
                mouths = {
                    Mouth(self.rooms[by], cell) for cell in cells for by in self._beside(cell) if by in self.rooms
                }
                for key, _ in mouths:
                    doors[key] += 1
                    if doors[key] > MOST_DOORS:
                        raise TooBig(f"Room {key} has more than {MOST_DOORS} doors.")
                yield cells, sorted(mouths)

    def _walk(self, starts: list[Mouth]) -> Iterator[Step]:
        """Out from all the starts at once, nearest first. A secret door is passed only when nothing else is left."""
        ahead, held = deque(Step(mouth.cell, number, None) for number, mouth in enumerate(starts)), deque[Step]()
        seen = {mouth.cell for mouth in starts}
        while ahead or held:
            if ahead:
                yield (step := ahead.popleft())
                if step.cell in self.secrets:
                    held.append(step)
                    continue
            else:
                step = held.popleft()
            for cell in self._beside(step.cell):
                if cell in self.passages and cell not in seen:
                    seen.add(cell)
                    ahead.append(Step(cell, step.start, step))

    def _routes(self, mouths: list[Mouth]) -> Iterator[tuple[Mouth, Mouth, list[Cell]]]:
        rooms = len({mouth.key for mouth in mouths})
        at = defaultdict[Cell, list[Mouth]](list)
        for mouth in mouths:
            at[mouth.cell].append(mouth)
        for mouth in mouths if rooms > 1 else ():
            reached = {mouth.key}
            for step in self._walk([mouth]):
                for other in at.get(step.cell, ()):
                    if other.key not in reached:
                        reached.add(other.key)
                        yield mouth, other, step.trail()
                if len(reached) >= (rooms if rooms <= FEW_ROOMS else 2):
                    break
        if rooms > FEW_ROOMS:
            yield from self._neighbours(mouths)

    def _neighbours(self, mouths: list[Mouth]) -> Iterator[tuple[Mouth, Mouth, list[Cell]]]:
        """Doors whose nearest stretches of corridor touch. That keeps all the rooms joined, by few exits."""
        steps, met = dict[Cell, Step](), set[frozenset[int]]()
        for step in self._walk(mouths):
            steps[step.cell] = step
            for facing in (steps[cell] for cell in self._beside(step.cell) if cell in steps):
                one, other, pair = mouths[step.start], mouths[facing.start], frozenset((step.start, facing.start))
                if one.key != other.key and pair not in met:
                    met.add(pair)
                    yield one, other, step.trail() + facing.trail()


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise TooBig(f"Its plan has {count:,} cells, and one can have at most {MOST_CELLS:,}.")


def patches(cells: Iterable[Cell]) -> tuple[Patch, ...]:
    """Runs along each row, each joined to a like one above it."""
    growing: dict[tuple[int, int, int], int] = {}
    for (y, _), run in groupby(enumerate(sorted((y, x) for x, y in cells)), lambda n: (n[1][0], n[1][1] - n[0])):
        xs = [x for _, (_, x) in run]
        growing[xs[0], len(xs), y] = growing.pop((xs[0], len(xs), y - 1), 0) + 1
    return tuple(Patch(x, bottom - tall + 1, wide, tall) for (x, wide, bottom), tall in growing.items())


def _around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def _bounds(cells: list[Cell]) -> Patch:
    xs, ys = zip(*cells, strict=True)
    return Patch(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
