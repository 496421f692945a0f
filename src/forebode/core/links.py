"""A [[link]] to a table, which any of the GM's words may hold."""

import re
from collections.abc import Callable, Container, Mapping
from typing import Self

from forebode.core.shelf import key_of
from forebode.kept import Kept

Relink = Callable[[str], str]


class Linking(Kept, frozen=True):
    """What has words with links in them. They follow a table's rename, and outlast its removal."""

    def relinked(self, relink: Relink) -> Self:
        raise NotImplementedError


def relinked(text: str, names: Mapping[str, str], others: Container[str] = ()) -> str:
    """With its links following tables, by key, to new `names`. [[Room #1]] may name one of the `others` whole."""

    def follow(link: re.Match[str]) -> str:
        for name in (link[0], link[0].rpartition("#")[0], link[0].partition("#")[0]):
            if key_of(name) in names or key_of(name) in others:
                return names.get(key_of(name), name) + link[0].removeprefix(name)
        return link[0]

    return re.sub(r"(?<=\[\[)[^][|]+", follow, text)
