import pytest
import redis
import trustme

from gridmill_db.errors import OutageError
from gridmill_workers.broker import Broker
from tests.support.servers import Redis

pytestmark = pytest.mark.server

AUTHORITY = trustme.CA()


@pytest.fixture
def ca(tmp_path):
    """The option that names the private CA."""
    AUTHORITY.cert_pem.write_to_path(tmp_path / "c@.pem")
    return f"ssl_ca_certs={tmp_path}/c@.pem"


@pytest.fixture
def server():
    with Redis("--requirepass", "hunter2", certificate=AUTHORITY.issue_cert("127.0.0.1")) as server:
        yield server


def url(server, options="", host="127.0.0.1", scheme="rediss"):
    return f"{scheme}://:hunter2@{host}:{server.tls_port}/0?{options}"


def logins(server):
    """How many times the password has been sent, this time included."""
    with redis.Redis("127.0.0.1", server.port, password="hunter2") as client:
        stats = client.info("commandstats")
    return sum(stats.get(f"cmdstat_{name}", {}).get("calls", 0) for name in ("auth", "hello"))


def test_an_unproven_server_never_gets_the_password(server, ca, start_worker, gridmill):
    # No other broker may borrow this one's connection.
    Broker(url(server, "ssl_cert_reqs=none"), "test").check()
    before = logins(server)
    for refused, reason in [
        (url(server), "issuer"),
        (url(server, "ssl_cert_reqs=optional"), "issuer"),
        (url(server, ca, host="localhost"), "Hostname mismatch"),
    ]:
        with pytest.raises(OutageError, match=f"{reason}.*ssl_ca_certs="):
            Broker(refused, "test").check()
    start_worker(url(server, ca, host="localhost"), until="Hostname mismatch")
    line = gridmill.error("worker", env={"GRIDMILL_BROKER_URL": url(server)}, status=3)
    assert "ssl_ca_certs=" in line
    assert "hunter2" not in line
    assert logins(server) == before + 1


def test_a_private_ca_or_opting_out(server, ca):
    for accepted in (
        url(server, ca),
        url(server, ca, scheme="redis"),
        url(server, f"{ca}&ssl_cert_reqs=required"),
        url(server, f"{ca}&ssl_cert_reqs=CERT_REQUIRED"),
        url(server, f"{ca}&ssl_check_hostname=false", host="localhost"),
        url(server, "ssl_cert_reqs=none", host="localhost"),
        url(server, "ssl_cert_reqs=CERT_NONE"),
    ):
        Broker(accepted, "test").check()


def test_a_message_passes_with_a_client_certificate(ca, tmp_path, start_worker):
    AUTHORITY.issue_cert("client").private_key_and_cert_chain_pem.write_to_path(tmp_path / "me.pem")
    options = ("--tls-auth-clients", "yes", "--tls-ca-cert-file", ca.partition("=")[2])
    certificate = AUTHORITY.issue_cert("127.0.0.1")
    with Redis("--requirepass", "hunter2", *options, certificate=certificate) as server:
        with pytest.raises(OutageError):
            Broker(url(server, ca), "test").check()
        proven = url(server, f"{ca}&ssl_certfile={tmp_path}/me.pem")
        Broker(proven, "test").app.send_task("nap", ["it"])
        start_worker(proven, until="it ended")
