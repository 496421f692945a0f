"""What reaches the channel, and when."""

import re

import pytest
from markdown_it import MarkdownIt

from forebode.discord.herald import BACKLOG
from forebode.discord.posts import escaped


def reveal(gm, text):
    gm("table new Omens", "table roll Omens --seed 1", f"card reword '{text}'", "reveal")


def test_commands_close_together_make_one_post_that_ends_with_the_bowl(gm, evening):
    gm("timer add Torch 1h --owner Ada", "turn")
    assert evening.passes(3) == []
    gm("reckless --dice 1")
    assert evening.passes(3) == []
    assert evening.passes(20) == [
        "Timer started: Torch (Ada), 1h.\n"
        "The party takes time. 1 of 6 dice.\n"
        "The party does something reckless. Rolled 1d6: 1.\n"
        "**A complication!**\n"
        "Day 1, 08:10 · ■□□□□□ 1 of 6 dice · Torch (Ada) 50m"
    ]


def test_an_undo_catches_a_post_and_a_redo_sends_it_after_all(gm, evening):
    reveal(gm, "The duke did it")
    evening.passes(3)
    gm("undo")
    assert evening.passes(10) == []
    gm("redo")
    assert evening.passes(10) == ["> Revealed: The duke did it\nDay 1, 08:00 · □□□□□□ 0 of 6 dice"]


def test_a_late_undo_is_announced_with_the_bowl_as_it_now_stands(gm, evening):
    gm("turn", "turn")
    evening.passes(10)
    gm("undo")
    assert evening.passes(10) == ["*The GM takes that back.*\nDay 1, 08:10 · ■□□□□□ 1 of 6 dice"]
    gm("undo", "wait 1h")
    assert evening.passes(10) == ["*The GM takes that back.*\nTime passes: 1h.\nDay 1, 09:00 · □□□□□□ 0 of 6 dice"]


def test_a_secret_move_makes_no_post_and_what_is_vague_stays_vague(gm, evening):
    gm("note SECRET", "timer add SECRET 1h --hidden", "tension set SECRET 4 --shown hidden", "undo", "redo")
    assert evening.passes(10) == []
    gm("pool set --shown vague", "timer add Torch 1h --shown vague", "tension set City 7 --shown vague", "turn")
    (post,) = evening.passes(10)
    assert post.splitlines()[-1] == "Day 1, 08:10 · Something stirs · City is tense · Torch burning bright"
    assert not re.search(r"SECRET|\d", post.replace("Day 1, 08:10", ""))


def test_nothing_from_before_the_webhook_or_the_server_is_posted(gm, discord, start_evening):
    evening = start_evening()
    gm("wait 1h", f"discord set {discord.address}", "wait 2h")
    assert [post.splitlines()[:-1] for post in evening.passes(10)] == [["Time passes: 2h."]]
    evening.herald.let_go()
    gm("wait 3h")
    assert start_evening().passes(10) == []


def test_two_servers_on_one_campaign_post_once_and_the_second_takes_over(gm, discord, start_evening):
    gm(f"discord set {discord.address}")
    first, second = start_evening(), start_evening()
    gm("turn")
    assert (len(first.passes(10)), len(second.passes(10))) == (1, 0)
    first.herald.let_go()
    gm("wait 1h")
    assert [post.splitlines()[:-1] for post in second.passes(10)] == [["Time passes: 1h."]]


@pytest.mark.parametrize("text", ["word " * 1900, "*" * 10_000, "🎲" * 5000], ids=["words", "stars", "emoji"])
def test_a_long_text_is_split_over_posts_and_nothing_is_lost(gm, evening, text):
    gm(*(f"timer add {'_' * 100}{n} 1h" for n in range(5)))
    evening.passes(10)
    reveal(gm, text)
    posts = evening.passes(30)
    assert all(post.splitlines()[-1].startswith("Day 1, 08:00 · □") for post in posts)
    told = "".join(line for post in posts for line in post.splitlines()[:-1])
    assert re.sub(r"[>\\ ]", "", told) == f"Revealed:{text.replace(' ', '')}"


@pytest.mark.parametrize(
    "text", ["1d4*10 gp, 2d6*10 sp", "# big", "> no", "- a", "1. b", "[a](http://b.example)", "`x` _y_ ~~z~~", "a\\*"]
)
def test_users_text_reads_back_as_itself_through_a_markdown_parser(text):
    _, inline, _ = MarkdownIt().enable("strikethrough").parse(escaped(text))
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_discords_own_marks_are_escaped_too():
    assert escaped("-# ||a|| <@1> @everyone :skull: at 08:20") == r"\-# \|\|a\|\| \<\@1> \@everyone \:skull: at 08:20"


@pytest.mark.parametrize("answer", [(429, {"retry_after": 59.5}), (429, "<html>", ("Retry-After", "59"))])
def test_a_pause_is_kept_even_by_the_test_button_and_an_undo_still_catches_the_post(gm, discord, evening, answer):
    discord.answers = [answer]
    gm("wait 1h", "wait 2h")
    evening.passes(50)
    gm("undo")
    assert "asked for a pause" in gm.refused("discord test")
    assert (evening.passes(10), len(discord.queries)) == ([], 1)
    assert [post.splitlines()[:-1] for post in evening.passes(60)] == [["Time passes: 1h."]]


def test_a_deleted_webhook_is_never_used_again(gm, discord, evening, start_evening):
    discord.answers = [(404, {"message": "Unknown Webhook"})]
    for tonight in (evening, evening, start_evening()):
        gm("turn")
        tonight.passes(20)
    assert "no longer takes posts" in gm.refused("discord test")
    assert len(discord.queries) == 1


def test_posts_wait_out_an_outage_and_one_that_discord_rejects_holds_up_no_other(gm, discord, evening):
    discord.answers = [(None, "hangs up"), (502, "Bad gateway"), (200, {}), (400, {})]
    gm("wait 1h")
    assert len(evening.passes(40)) == 1
    gm("wait 2h")
    assert evening.passes(20) == []
    gm("wait 3h")
    assert [post.splitlines()[:-1] for post in evening.passes(10)] == [["Time passes: 3h."]]


def test_after_a_long_outage_only_the_latest_commands_are_caught_up_on(gm, evening):
    gm("turn")
    evening.passes(10)
    gm(*["wait 1m"] * (BACKLOG + 1))
    assert [line for post in evening.passes(10) for line in post.splitlines()[:-1]] == ["Time passes: 1m."] * BACKLOG


def test_the_server_posts_a_terminals_commands_and_plays_on_while_discord_hangs(gm, discord, server):
    discord.answering.clear()
    gm(f"discord set {discord.address}", "turn")
    assert discord.arrivals.get(timeout=60).endswith("1 of 6 dice")
    assert server.post("api/turn").json()["state"]["pool"]["dice"] == 2
