"""Sentences for sites."""

from forebode.core.durations import DAY, format_duration
from forebode.core.events import Event
from forebode.core.sentences import Sentence, counted
from forebode.features.sites.things.site import CameOut, Returned, SiteImported, WentIn


def say(event: Event) -> Sentence | None:
    match event:
        case SiteImported(name, places, warnings):
            return Sentence(
                " ".join([f"Brought in {name}, with {counted(places, 'keyed place', 'keyed places')}.", *warnings])
            )
        case WentIn(site):
            return Sentence(f"The party goes into {site}.")
        case CameOut(site):
            return Sentence(f"The party leaves {site}.")
        case Returned(_, minutes) if minutes:
            away = counted(minutes // DAY, "day", "days") if minutes >= 2 * DAY else format_duration(minutes)
            return Sentence(f"It has been {away} since the party was here.", "note")
    return None
