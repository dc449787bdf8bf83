"""A second tab, and a server that dies."""

from playwright.sync_api import expect


def test_a_card_played_while_the_server_is_dead_arrives_when_it_is_back_and_a_second_tab_follows(
    visit, start_server
):
    server = start_server()
    sam = visit(server=server)
    view = sam.api.open_table(level="easy", rules={"schedule": "3"})
    sam.api.play_until("playing")
    sam.arrive(view)
    assert sam.wanted() == "card"
    other = sam.context.new_page()
    other.goto(sam.page.url)
    expect(other.locator(".held")).to_have_count(3)

    server.kill()
    sam.play()
    sam.sees("Reconnecting")
    server.start()
    expect(other.locator(".held")).to_have_count(2)
    other.close()
    assert sam.play_hand() == "over"
    expect(sam.page.get_by_text("Reconnecting")).to_have_count(0)
