"""Each pacing system, and the exploration aids, played in a real browser."""

import pytest
from playwright.sync_api import expect
from serving import PHONE, tap, tap_faces


@pytest.mark.parametrize(
    ("system", "button", "faces", "picture", "shows"),
    [
        ("Time Pool", "Loud task", [5], ".token", "1 of 6 tokens"),
        ("Suspense", "Reckless", [3, 3], ".die.lit >> nth=1", "doubles of 3"),
        ("Hazard Die", "Take a turn", [4], ".sector.up", "the place changes"),
        ("Classic check", "Take a turn", [1], ".eye", "A complication"),
        ("Underclock", "Make noise", [6, 2], ".count", "The count is 12"),
    ],
)
def test_one_tap_switches_system_and_keeps_the_timers(gm, server, visit, system, button, faces, picture, shows):
    gm("timer add Lantern 6h")
    page, tv = visit(server.gm + "pools"), visit(server.player)
    tap(page, system)
    expect(page.get_by_role("button", name=system, pressed=True)).to_be_visible()
    page.goto(server.gm)
    page.get_by_label("Real dice").check()
    tap(page, button)
    tap_faces(page, *faces)
    expect(tv.locator(".scene")).to_contain_text(shows)
    expect(tv.locator(picture)).to_be_attached()
    expect(tv.locator("#timer-Lantern")).to_be_visible()


def test_a_called_player_rolls_from_their_own_phone_or_the_gm_rolls_for_them(gm, server, visit):
    gm("pool set --system suspense")
    page, phone, tv = visit(server.gm), visit(server.player, PHONE), visit(server.player)
    tap(phone, "Claim a name")
    phone.get_by_label("Your name").fill("Sam")
    tap(phone, "Claim it")
    page.get_by_label("Players roll").check()
    tap(page, "Show cost…")
    page.locator("#flash").get_by_text("Reckless").click()
    expect(tv.locator("#flash")).to_contain_text("17% chance of trouble")

    tap(page, "New turn")
    expect(tv.locator("#called")).to_contain_text("Sam")
    expect(tv.locator("#roll")).to_be_hidden()
    phone.locator("#roll").click()
    expect(page.locator(".clock time")).to_have_text("08:10")
    tap(page, "New turn")
    tap(page, "Roll for them")
    expect(phone.locator(".when time")).to_have_text("08:20")


def test_house_rules_that_cannot_work_are_explained_beside_the_field(gm, server, visit):
    page = visit(server.gm + "pools")
    tap(page, "Slow burn")
    expect(page.locator("[name=size]")).to_have_value("8")
    page.locator("[name=floor]").fill("8")
    page.keyboard.press("Tab")
    expect(page.locator(".field:has([name=floor]) .error")).to_contain_text("must be below the size, 8")
    assert gm.state["pool"]["options"]["floor"] == "0"


def test_a_solo_player_needs_no_pool(serve, visit):
    server = serve()
    page = visit(server.gm)
    page.get_by_text("More samples").click()
    tap(page, "Saltmarket")
    tv = visit(server.player)
    tap(page, "+2 door smashed")
    expect(tv.locator(".tension")).to_contain_text("A curfew is cried")
    expect(page.locator(".picture")).to_have_count(0)
    page.locator("[name=question]").fill("Is the house watched?")
    page.get_by_label("Real dice").check()
    tap(page, "Ask")
    tap_faces(page, 6)
    expect(page.locator(".log")).to_contain_text("Is the house watched? Yes.")


def test_the_party_makes_checks_rounds_and_tasks_in_a_place(gm, server, visit):
    page, tv = visit(server.gm + "party"), visit(server.player)
    page.get_by_label("A new character").fill("Ada")
    page.get_by_label("Modifiers").fill("stealth=5, con=-1")
    tap(page, "Add")
    expect(page.locator("#character-Ada")).to_be_visible()
    page.goto(server.gm + "places")
    page.get_by_label("A new place").fill("Lair")
    page.get_by_label("Its own die").select_option("d4")
    tap(page, "Add")
    expect(page.locator("#place-Lair")).to_be_visible()

    page.goto(server.gm)
    tap(page, "Enter Lair")
    expect(page.get_by_role("button", name="Reckless")).to_contain_text("25% trouble")
    tap(page, "Check…")
    page.locator("#solo [name=label]").fill("stealth")
    tap(page, "They passed")
    expect(page.locator(".log")).to_contain_text("Ada succeeds at stealth, against DC 10.")
    tap(page, "Round…")
    page.locator("#action-Ada [name=doing]").fill("searches")
    tap(page, "Play the round")
    expect(page.locator(".clock time")).to_have_text("08:10")
    tap(page, "+ Task…")
    page.locator("#new-task [name=name]").fill("Rubble")
    page.keyboard.press("Enter")
    tap(page, "Work on Rubble")
    expect(tv.locator(".segments .on")).to_have_count(1)
