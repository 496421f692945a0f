"""Sending one post, and noting what Discord made of it. No message here may hold the webhook's address."""

import time
from contextlib import suppress
from importlib.metadata import version

import httpx

from forebode.campaign.file import CampaignFile
from forebode.campaign.views.players import state_of
from forebode.discord.posts import compose
from forebode.discord.webhook import Webhook, WebhookFile
from forebode.refusal import Refusal

PATIENCE = 10
USUAL_PAUSE = 60
LONGEST_PAUSE = 24 * 60 * 60
DISOWNED = (401, 403, 404)


def send(file: WebhookFile, webhook: Webhook, content: str, now: float) -> bool:
    """Returns whether the post is done with: delivered, or refused in such a way that sending it again is no use."""
    started = time.monotonic()
    try:
        answer = httpx.post(
            httpx.URL(webhook.address or "").copy_set_param("wait", "true"),
            json={"content": content, "allowed_mentions": {"parse": []}},
            headers={"User-Agent": f"DiscordBot (Forebode, {version('forebode')})"},
            timeout=PATIENCE,
        )
    except (httpx.HTTPError, httpx.InvalidURL):
        answer = None
    now += time.monotonic() - started

    if answer is None or answer.is_server_error:
        file.amend(webhook, trouble="Discord cannot be reached. Posts wait until it can.")
        return False
    if answer.status_code == 429:
        resume_at = now + _pause(answer)
        until = time.strftime("%H:%M:%S", time.localtime(resume_at))
        file.amend(webhook, trouble=f"Discord has asked for a pause. Posts wait until {until}.", resume_at=resume_at)
        return False
    if answer.status_code in DISOWNED:
        file.amend(webhook, address=None, trouble="Discord no longer takes posts at that webhook. Set a new one.")
    elif answer.is_success:
        file.amend(webhook, trouble="", resume_at=0)
    else:
        file.amend(webhook, trouble=f"Discord refused the last post, with status {answer.status_code}.")
    return True


def _pause(answer: httpx.Response) -> float:
    with suppress(ValueError, LookupError, TypeError):
        return min(LONGEST_PAUSE, float(answer.json()["retry_after"]))
    # The firewall in front of Discord answers with a web page.
    header = answer.headers.get("retry-after", "")
    return min(LONGEST_PAUSE, int(header)) if header.isdecimal() else USUAL_PAUSE


def send_test(file: WebhookFile, campaign: CampaignFile) -> str:
    """Post at once, or refuse with the reason why it did not arrive."""
    if not (webhook := file.read()):
        raise Refusal("This campaign has no Discord webhook. Set one first.")
    if webhook.address and webhook.resume_at <= time.time():
        with campaign.snapshot() as snapshot:
            content, _ = compose(["Forebode will post the game here."], state_of(snapshot.game))
        send(file, webhook, content, time.time())
    if (after := file.read()) and after.trouble:
        raise Refusal(after.trouble)
    return "The test post arrived."
