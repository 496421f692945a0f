"""Every form on every page of each sample: sent as it stands, with each box emptied, and twice at once."""

import re
from zlib import crc32

import pytest
from improvising import Improviser
from screens import Screens

from forebode.campaign import adventures, seats
from forebode.campaign.file import CampaignFile, Order
from forebode.core.command import COMMANDS

# One form of each shape, as its place among the page's forms and its boxes' names.
SHAPES = """() => Object.values(Object.fromEntries([...document.forms].map((form, place) => {
    const boxes = [...form.querySelectorAll("textarea[name], input[name]:not([type=checkbox], [type=radio])")];
    const does = form.dataset.command ?? form.dataset.post, names = [...new Set(boxes.map((box) => box.name))];
    return [does + names, does && { place, does, names, edits: form.matches("[data-auto], [data-changes]") }];
}).filter(([, shape]) => shape).reverse()))"""

SEND = """async ([place, how, stale]) => {
    const [{ send, whenSent }, { fieldsOf, fixedOf }, { refresh }] = await Promise.all(
        ["outbox", "forms", "refresh"].map((name) => import(`/static/js/${name}.js`)));
    for (const open of document.querySelectorAll("dialog[open]")) open.close();
    if (stale) await refresh();
    const form = document.forms[place];
    for (let fold = form; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    form.closest("dialog")?.showModal();
    for (const name of ["then", "confirm"]) delete form.dataset[name];
    const agree = setInterval(() => document.querySelector("#question-first[open] .primary")?.click(), 5);
    const submit = () => form.requestSubmit(form.querySelector("button:not([type=button])"));
    let refusal = null;
    if (how.whole) {
        const { command, post } = form.dataset;
        refusal = (await send({ command, post, fields: { ...fixedOf(form), ...fieldsOf(form) }, label: "" }))?.error;
    } else {
        for (const box of form.querySelectorAll("[required]")) box.value ||= box.placeholder || "Test";
        if (how.empty) form.querySelector(`[name="${how.empty}"]`).value = "";
        submit();
        if (how.twice) submit();
    }
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve)), await whenSent();
    clearInterval(agree);
    if (form.matches("[data-sending]")) await refresh();
    const said = [...document.querySelectorAll(".error, .alert, #toast")].map((one) => one.textContent).join(" ");
    for (const button of document.querySelectorAll(".error button, .alert button")) button.click();
    form.reset();
    return { refusal, said };
}"""
SHARES = 2
# These leave the campaign, and have tests of their own.
ELSEWHERE = ("ui/open", "ui/restore")


def furnish(campaign):
    """Add one of everything, and draw a card, so that the forms for changing them are there too."""
    seats.claim(campaign, "Sam", "a phone's secret")
    improviser = Improviser(campaign, 1)
    for name in [name for name in COMMANDS if name.endswith(" add") and not name.startswith("wagon")]:
        improviser.attempt(name)
    for name in ("night start", "journey hazard", "table roll"):
        improviser.attempt(name)


class Trial:
    def __init__(self, sample, folder, serve, visit):
        adventure = adventures.sample(sample)
        self.campaign = CampaignFile.create(folder / f"{sample}.forebode", adventure.title, *adventure.moves(), seed=1)
        furnish(self.campaign)
        self.server, self.screens = serve("--campaign", self.campaign.path), Screens(self.campaign)
        self.page, self.stale, self.before = visit(self.server.gm + "start"), False, self.campaign.status()
        # The page is brought up to date once for each try, rather than at every change.
        self.page.route_web_socket(re.compile("live"), lambda socket: None)

    def shapes(self):
        for path in self.screens.pages():
            self.page.goto(self.server.gm + path)
            yield from self.page.evaluate(SHAPES)

    def send(self, shape, how):
        where, revision = f"{shape['does']} on {self.page.url}, {how}", self.campaign.revision()
        outcome = self.page.evaluate(SEND, [shape["place"], how, self.stale])
        assert not re.search("bug|Internal Server Error", f"{outcome['said']} {outcome['refusal']}"), where
        self.stale = self.campaign.revision() > revision
        if self.stale:
            after = self.campaign.status()
            assert after["revision"] == revision + 1, where
            assert not self.page.locator("#refused").count(), where
            # Sending what is shown changes nothing, though it may bring in what Forebode ships.
            changed = [key for key, old in self.before["state"].items() if old and old != after["state"][key]]
            assert not (changed and "whole" in how), where
            self.screens.get("play")
            self.campaign.perform(Order("undo"))


@pytest.mark.long
@pytest.mark.parametrize("share", range(SHARES))
def test_no_form_spoils_the_campaign_or_counts_twice(share, tmp_path, serve, visit):
    """A form is sent as it stands on each sample, and in every other way on the first that has it."""
    tried = set()
    for sample in adventures.samples():
        trial, seen = Trial(sample, tmp_path, serve, visit), set()
        for shape in trial.shapes():
            key = " ".join([shape["does"], *shape["names"]])
            if shape["does"] in ELSEWHERE or key in seen or crc32(key.encode()) % SHARES != share:
                continue
            ways = [] if key in tried else [*({"empty": name} for name in shape["names"]), {"twice": True}]
            for how in [{"whole": True} if shape["edits"] else {}, *ways]:
                trial.send(shape, how)
            seen.add(key)
        tried |= seen
        assert trial.screens.pages()
        trial.page.close()
    assert len(tried) > 60 / SHARES
