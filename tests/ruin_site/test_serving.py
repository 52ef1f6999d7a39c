import socket
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

import pytest

from tests.processes import Ruin


class NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


def status_of(url, **headers):
    try:
        return (
            build_opener(ProxyHandler({}), NoRedirects).open(Request(url, headers=headers)).status
        )
    except HTTPError as error:
        return error.code


@pytest.mark.new_home
def test_a_new_home_gets_the_samples_and_a_link_and_answers_only_to_local_names(ruin):
    address, link = ruin.serve()
    assert address.startswith("http://127.0.0.1:")
    assert [status_of(url) for url in (link, address, f"{address}/static/ruin/site.css")] == [
        200,
        302,
        200,
    ]
    assert status_of(link, Host="elsewhere.example") == 400
    assert len(ruin.cards()) == 66


def test_a_home_started_empty_stays_empty(ruin):
    ruin.serve("--empty")
    ruin.stop()
    ruin.serve()
    assert ruin.cards() == {}


def test_on_every_address_it_answers_to_any_name(ruin):
    _, link = ruin.serve("--host", "0.0.0.0", "--empty")
    assert status_of(link, Host="kitchen-laptop.local:8000") == 200


def test_a_port_in_use_says_so(ruin):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = ruin("serve", "--port", port)
    assert (done.returncode, f"Port {port} is already in use" in done.stderr) == (2, True)


@pytest.fixture
def proxied(tmp_path):
    ruin = Ruin(tmp_path / "home", RUIN_URL="https://ruin.example")
    yield ruin
    ruin.stop()


def test_behind_an_https_proxy_the_deployment_check_is_clean(proxied):
    assert "no issues" in proxied.succeeds("check", "--deploy", "--fail-level", "WARNING")


def test_behind_an_https_proxy_links_are_public_and_plain_http_is_sent_on(proxied):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    _, link = proxied.serve("--empty", "--port", port)
    assert link.startswith("https://ruin.example/welcome/")
    local = link.replace("https://ruin.example", f"http://127.0.0.1:{port}")
    assert status_of(local, Host="ruin.example", **{"X-Forwarded-Proto": "https"}) == 200
    assert status_of(local, Host="ruin.example") == 301
