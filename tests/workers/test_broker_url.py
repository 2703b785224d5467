import socket

import pytest
import redis

from gridmill.model.errors import InputError
from gridmill_db.errors import OutageError
from gridmill_workers.broker import Broker
from tests.support.servers import Redis

SECURE = "rediss://:hunter2@127.0.0.1/0"


class Credentials(redis.CredentialProvider):
    def get_credentials(self):
        return "me", "provided"


@pytest.mark.parametrize(
    ("url", "named"),
    [
        ("hunter2", "not a URL"),
        ("amqp://me:hunter2@127.0.0.1", "not a URL"),
        ("redis://:hunter2", "not a URL"),
        ("redis://:hunter2/x@127.0.0.1", "%2F"),
        ("redis://127.0.0.1:1#hunter2@127.0.0.1", "%23"),
        ("redis://127.0.0.1:1?hunter2=x@127.0.0.1", "%3F"),
        ("redis://:[hunter2@127.0.0.1", "%5B"),
        ("redis://:hunter2\udcff@127.0.0.1", "not a URL"),
        ("redis://:hunter2@127.0.0.1%00", "not a URL"),
        ("redis://:hunter2@127..1", "not a URL"),
        ("redis://:hunter2@127.0.0.1/-1", "not a URL"),
        (f"{SECURE}?sslcert=hunter2", "unknown option 'sslcert'"),
        (f"{SECURE}?socket_timeout=hunter2", "socket_timeout"),
        (f"{SECURE}?socket_connect_timeout=0", "socket_connect_timeout"),
        (f"{SECURE}?ssl_cert_reqs=hunter2", "ssl_cert_reqs"),
        (f"{SECURE}?ssl_ca_certs=/missing/hunter2", "ssl_ca_certs.*No such file"),
        (f"{SECURE}?ssl_ca_certs={__file__}", "ssl_ca_certs"),
        (f"{SECURE}?ssl_ca_path=%00", "ssl_ca_path"),
        (f"{SECURE}?ssl_ca_data=é", "ssl_ca_data"),
        (f"{SECURE}?ssl_keyfile={__file__}&ssl_password=hunter2", "ssl_certfile"),
        (f"{SECURE}?ssl_ciphers=hunter2", "ssl_ciphers"),
        (f"{SECURE}?credential_provider=hunter2", "credential_provider"),
    ],
    ids=ascii,
)
def test_a_bad_url_is_explained_but_never_quoted(url, named):
    with pytest.raises(InputError, match=f"^GRIDMILL_BROKER_URL .*{named}.*$") as caught:
        Broker(url, "test")
    assert "hunter2" not in str(caught.value)


def test_urls_that_work(redis_server, start_worker):
    address = f"127.0.0.1:{redis_server.port}"
    odd = "a;b@c:d!$&'()*+,=%"
    with redis.Redis.from_url(redis_server.url) as client:
        passwords = [f">{password}" for password in (odd, "/?#[]\0é", "provided")]
        client.execute_command("ACL", "SETUSER", "me", "on", "~*", "+@all", *passwords)
        client.config_set("requirepass", odd)
    for url in (
        f"redis://:{odd}@{address}",
        f"redis://me:%2F%3F%23%5B%5D%00é@{address}/3",
        f"redis://{address}?credential_provider={__name__}.Credentials",
        f"REDIS://me:{odd}@{address}/?socket_timeout=3&socket_connect_timeout=.5&heartbeat=9",
    ):
        Broker(url, "test").check()
    with pytest.raises(OutageError, match="invalid username-password") as caught:
        Broker(f"redis://:hunter2;hunter2@{address}", "test").check()
    assert "hunter2" not in str(caught.value)

    url = f"redis://me:{odd}@{address}/3"
    Broker(url, "test").app.send_task("nap", ["it"])
    start_worker(url, until="it ended")


@pytest.mark.server
def test_an_ipv6_host():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("no IPv6 here")
    with Redis("--bind", "127.0.0.1", "::1") as server:
        broker = Broker(f"redis://[::1]:{server.port}", "test")
        broker.check()
        assert broker.name == f"redis://[::1]:{server.port}/0"


@pytest.mark.server
def test_a_password_that_the_server_echoes_is_not_shown():
    with Redis("--rename-command", "AUTH", "", "--rename-command", "HELLO", "") as server:
        with pytest.raises(OutageError, match="unknown command") as caught:
            Broker(f"redis://:hunter2@127.0.0.1:{server.port}", "test").check()
        assert "hunter2" not in str(caught.value)
