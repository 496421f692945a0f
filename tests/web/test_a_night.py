"""A game night in a real browser, with the GM's page and the players' pages."""

import httpx
from playwright.sync_api import expect
from serving import PHONE, tap, tap_faces

TABLE = "## Trouble\n\n1. SECRET crabs\n2. SECRET bats\n"


def test_a_night_from_the_first_page_to_next_week(serve, visit):
    server = serve()
    gm = visit(server.gm)
    tv, phone = visit(server.player), visit(server.player, PHONE)
    expect(tv.get_by_text("Waiting for the GM")).to_be_visible()
    gm.get_by_label("Name").fill("The Mine")
    tap(gm, "Start")

    gm.get_by_role("link", name="Tables").click()
    gm.locator("#paste textarea").fill(TABLE)
    tap(gm, "Look at it")
    tap(gm, "Import the ticked tables")
    gm.locator("#table-Trouble").get_by_text("Use for complications").click()
    expect(gm.locator("#table-Trouble .badge")).to_be_visible()
    gm.get_by_role("link", name="Play").click()

    tap(gm, "+ Torch")
    tap(gm, "+ Timer…")
    gm.locator("#new-timer [name=name]").fill("SECRET flood")
    gm.locator("#new-timer [name=duration]").fill("5h")
    gm.locator("#new-timer [name=shown]").select_option("hidden")
    tap(gm, "Start it")
    gm.locator("#note").fill("SECRET plan")
    gm.locator("#note").press("Enter")
    expect(gm.locator("#note")).to_have_value("")
    gm.locator("#note").blur()
    for _ in range(5):
        gm.keyboard.press("1")
    for page in (gm, tv, phone):
        expect(page.locator(".held .die")).to_have_count(5)
        expect(page.locator("#timer-Torch")).to_contain_text("One turn left")
    assert gm.evaluate("document.documentElement.scrollHeight") == 720

    gm.get_by_label("Real dice").check()
    tap(gm, "Takes time")
    tap_faces(gm, 3, 1, 4, 4, 6, 1)
    expect(gm.locator("#real-dice h2")).to_have_text("Roll 1d2: Trouble")
    tap_faces(gm, 1)
    expect(gm.locator(".hand textarea")).to_have_value("SECRET crabs")
    for page in (tv, phone):
        expect(page.locator(".verdict")).to_have_text("Trouble")
        expect(page.locator(".die.lit")).to_have_count(2)
        expect(page.locator(".log")).to_contain_text("Time is up: Torch")
    heard = "".join(
        [*tv.heard, *phone.heard, httpx.get(server.player + "api/status").text, httpx.get(server.player).text]
    )
    assert "Time is up: Torch" in heard
    assert "SECRET" not in heard

    gm.locator(".hand textarea").fill("Pale crabs")
    tap(gm, "Reveal")
    expect(phone.locator(".parchment")).to_have_text("Pale crabs")
    tap(gm, "Undo")
    expect(phone.locator("body")).not_to_contain_text("Pale crabs")

    server.kill()
    expect(phone.locator("#offline")).to_be_visible()
    server.start()
    expect(phone.locator("#offline")).to_be_hidden()
    gm.goto(server.gm + "start")
    tap(gm, "Continue The Mine")
    expect(gm.locator(".clock time")).to_have_text("09:00")
    tap(gm, "Takes time")
    expect(phone.locator(".when time")).to_have_text("09:10")


def test_the_sample_is_one_click_from_the_first_page(serve, visit):
    gm = visit(serve().gm)
    tap(gm, "Try the sample")
    expect(gm.locator(".timers")).to_contain_text("The bell is poured")
    expect(gm.locator("#room")).to_contain_text("The porch")


def test_a_terminal_command_shows_on_both_screens_and_spares_a_half_typed_note(gm, server, visit):
    screen, tv = visit(server.gm), visit(server.player)
    screen.locator("#note").press_sequentially("They for")
    gm("turn", "timer add Lamp 2h")
    for page in (screen, tv):
        expect(page.locator("#timer-Lamp")).to_contain_text("2h")
    screen.keyboard.type("got")
    expect(screen.locator("#note")).to_have_value("They forgot")


def test_a_timer_that_runs_out_is_marked_until_the_party_acts_and_a_hidden_one_only_for_the_gm(gm, server, visit):
    screen, tv = visit(server.gm), visit(server.player)
    gm("timer add Torch 10m --owner Ada", "timer add SECRET 10m --hidden", "turn")
    expect(screen.locator("#run-out")).to_contain_text("Time is up: SECRET")
    expect(tv.locator("#run-out")).to_have_text("Torch (Ada) goes out. It is dark.")
    tap(screen, "Light another")
    expect(tv.locator("#timer-Torch")).to_contain_text("Ada")
    expect(tv.locator("#run-out")).to_have_count(0)
    tap(screen, "Reckless")
    expect(screen.locator("#run-out")).to_have_count(0)
    assert "SECRET" not in "".join(tv.heard)


def test_on_a_phone_the_big_buttons_stay_put_when_a_card_comes(gm, server, visit):
    page = visit(server.gm, PHONE)
    before = page.locator("#acts").bounding_box()
    gm("timer light torch", "reckless --dice 1")
    for shown in (".hand .card", ".clock time", "#timer-Torch", "#acts"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=0.99)
    assert page.locator("#acts").bounding_box() == before


def test_a_secret_move_sends_the_players_nothing(gm, server, visit):
    tv = visit(server.player)
    gm("turn")
    expect(tv.locator(".held .die")).to_have_count(1)
    before = len([frame for frame in tv.heard if frame])
    screen = visit(server.gm)
    gm("timer add Doom 5h --hidden", "note hush")
    expect(screen.locator(".log")).to_contain_text("hush")
    gm("turn")
    expect(tv.locator(".held .die")).to_have_count(2)
    assert len([frame for frame in tv.heard if frame]) == before + 1


def test_a_roll_tumbles_and_holds_before_its_verdict_shows(gm, server, visit):
    tv = visit(server.player, motion="no-preference")
    tv.evaluate("""() => {
        window.phases = [];
        const root = document.documentElement;
        const verdict = () => getComputedStyle(document.querySelector(".verdict")).visibility;
        const note = () => phases.push([root.dataset.phase, verdict()]);
        new MutationObserver(note).observe(root, {attributeFilter: ["data-phase"]});
    }""")
    gm("reckless --dice 4")
    expect(tv.locator("html")).to_have_attribute("data-phase", "verdict")
    assert tv.evaluate("phases")[:3] == [["tumble", "hidden"], ["hold", "hidden"], ["verdict", "visible"]]
    expect(tv.locator(".verdict")).to_have_text("All quiet")


def test_any_number_can_be_corrected_and_a_bad_one_is_named_beside_its_field(gm, server, visit):
    gm("timer add Torch 1h")
    page = visit(server.gm)
    for opener, field, value in [
        ("0 of 6 dice", "number", "4"),
        ("Correct Torch", "left", "25m"),
        ("08:00", "time", "21:30"),
    ]:
        tap(page, opener)
        box = page.locator(f"dialog[open] [name={field}]")
        box.fill("soon")
        box.press("Enter")
        expect(page.locator(f"dialog[open] .field:has([name={field}]) .error")).to_contain_text("“soon”")
        box.fill(value)
        box.press("Enter")
        expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator(".log")).to_contain_text("The GM corrects Torch from 1h to 25m.")
    assert (gm.state["pool"]["dice"], gm.state["clock"]["time"]) == (4, "21:30")


def test_a_fight_freezes_the_pool_with_one_tap(server, visit):
    page, tv = visit(server.gm), visit(server.player)
    tap(page, "Fight")
    expect(tv.locator(".caption")).to_contain_text("Fight!")
    expect(page.locator("[data-act]")).to_have_count(0)
    tap(page, "End the fight")
    expect(tv.locator(".caption")).to_have_text("0 of 6 dice")


def test_no_ones_is_one_tap_and_invents_no_faces(gm, server, visit):
    page = visit(server.gm)
    page.get_by_label("Real dice").check()
    tap(page, "Short rest")
    tap(page, "No 1s")
    expect(page.locator(".log")).to_contain_text("Rolled real dice: no 1s.")
    expect(page.locator(".throw")).to_have_count(0)


def test_markup_in_a_name_or_a_table_stays_text(gm, server, visit):
    markup = """<img src=x onerror="window.ran=1">'"""
    assert server.post("api/table/new", name=markup).is_success
    for route, fields in {
        "row/set": {"table": markup, "row": 1, "text": f"</textarea>{markup}"},
        "timer/add": {"name": markup, "duration": "1h", "owner": markup},
        "party/add": {"name": markup},
        "pool/new": {"name": markup},
        "place/add": {"name": markup},
        "tension/set": {"name": markup, "value": 3},
        "campaign/set": {"title": markup, "key": markup},
        "table/roll": {"name": markup, "row": 1},
        "reveal": {},
    }.items():
        assert server.post(f"api/{route}", **fields).is_success
    page = visit(server.player)
    expect(page.locator(".parchment")).to_have_text(f"</textarea>{markup}")
    for url in (server.player, *(server.gm + name for name in ("", "start", "tables", "pools", "party", "places"))):
        page.goto(url)
        expect(page.locator("body")).to_contain_text(markup)
        expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_new_campaign_shows_no_more_than_the_first_release_did(gm, server, visit):
    page = visit(server.gm)
    assert page.locator("a[href], button, input, select, textarea, summary").filter(visible=True).count() <= 35
    menu = page.locator(".bar nav a").all_inner_texts()
    gm("calendar use earth", "site add Mine", "kit apply old-school", "downtime 1d")
    expect(page.locator("#idle")).to_be_visible()
    assert page.locator(".bar nav a").all_inner_texts() == menu
    assert len(menu) == 8
