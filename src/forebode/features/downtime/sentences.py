"""Sentences for downtime."""

from forebode.core.events import Event
from forebode.core.sentences import Sentence, counted
from forebode.features.downtime.things import Digested, Finished, Tallied


def say(event: Event) -> Sentence | None:
    match event:
        case Finished(project, owner):
            return Sentence(f"{owner} has finished: {project}." if owner else f"Finished: {project}.", "ended")
        case Tallied(text):
            return Sentence(text)
        case Digested(()):
            return Sentence("Nothing of note happened.")
        case Digested(lines):
            return Sentence(f"The digest has {counted(len(lines), 'new line', 'new lines')}.")
    return None
