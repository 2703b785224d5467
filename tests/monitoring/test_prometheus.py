"""The shipped alerts and Grafana dashboard, against a real Prometheus."""

import json
import math
import re
import subprocess
from urllib.parse import urlencode

import pytest
import yaml

from gridmill_db.database import connect
from tests.support.command import wait_until
from tests.support.nights import DAY, age, write_plan
from tests.support.programs import ROOT, program
from tests.support.servers import Server
from tests.support.site import fetch, serve

pytestmark = pytest.mark.server

CONFIG = ROOT / "config"
ALERTS = CONFIG / "prometheus/alerts.yml"
RULES = yaml.safe_load(ALERTS.read_text())["groups"][0]["rules"]
DASHBOARD = json.loads((CONFIG / "grafana/dashboards/gridmill.json").read_text())
GRAFANA_VARIABLES = {"$__range": "1d", "$__rate_interval": "10m"} | {
    f"${variable['name']}": variable["allValue"] for variable in DASHBOARD["templating"]["list"]
}


class Prometheus(Server):
    """The shipped configuration, with a local target and a faster pace."""

    def __init__(self, target):
        super().__init__()
        config = yaml.safe_load((CONFIG / "prometheus/prometheus.yml").read_text())
        config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
        config["rule_files"] = [str(ALERTS.with_name(name)) for name in config["rule_files"]]
        config["scrape_configs"][0]["static_configs"] = [{"targets": [target]}]
        (self.folder / "prometheus.yml").write_text(yaml.safe_dump(config))

    def command(self):
        return [
            program("prometheus"),
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=data",
            f"--web.listen-address=127.0.0.1:{self.port}",
        ]

    def answers(self):
        try:
            return fetch(f"http://127.0.0.1:{self.port}/-/ready")[0] == 200
        except OSError:
            return False

    def values(self, query):
        status, text = fetch(
            f"http://127.0.0.1:{self.port}/api/v1/query?{urlencode({'query': query})}"
        )
        assert status == 200, (query, text)
        return [float(series["value"][1]) for series in json.loads(text)["data"]["result"]]

    def wait_for(self, query):
        return wait_until(lambda: self.values(query), query)


def test_each_alert_passes_promtool_and_has_its_advice():
    cases = ALERTS.with_name("alerts_test.yml")
    subprocess.run([program("promtool"), "test", "rules", cases], check=True)
    checks = [
        check for t in yaml.safe_load(cases.read_text())["tests"] for check in t["alert_rule_test"]
    ]
    advice = (ROOT / "docs/operations.md").read_text()
    for rule in RULES:
        own = [check for check in checks if check["alertname"] == rule["alert"]]
        assert {"exp_alerts" in check for check in own} == {True, False}, rule["alert"]
        assert rule["alert"] in advice


def test_grafana_is_provisioned_with_the_source_that_its_panels_name():
    provisioned = CONFIG / "grafana/provisioning/datasources/prometheus.yml"
    [source] = yaml.safe_load(provisioned.read_text())["datasources"]
    users = DASHBOARD["panels"] + DASHBOARD["templating"]["list"]
    assert {user["datasource"]["uid"] for user in users} == {source["uid"]}


def test_prometheus_scrapes_a_night_and_every_query_has_data(gridmill):
    path = write_plan(
        gridmill.folder,
        {"kind": "numberlink", "size": "8x8", "cap": 1, "keep": 150},
        {"kind": "slitherlink", "size": "6x6", "keep": 50},
        schedule="30 2 * * *",
    )
    site = serve(gridmill)
    with Prometheus(site.address) as prometheus:
        # A run with no time registers the plan, so its counters are seen at zero, as under beat.
        gridmill("run", path, "--time-limit", 1e-9, status=1)
        prometheus.wait_for('ALERTS{alertname="GridmillNightFellShort", plan="nightly"}')
        prometheus.wait_for('ALERTS{alertname="GridmillStockLow"}')
        gridmill("run", path, "--jobs", 1)
        prometheus.wait_for("gridmill_nightly_last_success_timestamp_seconds > 0")
        assert prometheus.values('sum(gridmill_candidates_total{outcome="accepted"})') == [200]

        for panel in DASHBOARD["panels"]:
            for target in panel["targets"]:
                query = re.sub(r"\$\w+", lambda name: GRAFANA_VARIABLES[name[0]], target["expr"])
                values = prometheus.values(query)
                assert values, panel["title"]
                assert all(map(math.isfinite, values)), panel["title"]
        for variable in DASHBOARD["templating"]["list"]:
            metric, label = re.fullmatch(
                r"label_values\((\w+), (\w+)\)", variable["query"]
            ).groups()
            assert len(prometheus.values(f"count by ({label}) ({metric})")) == 2

        for name in re.findall(r"gridmill_\w+", " ".join(rule["expr"] for rule in RULES)):
            assert prometheus.values(name), name
        age(connect(gridmill.database_url), 2 * DAY)
        prometheus.wait_for('ALERTS{alertname="GridmillNightMissed", alertstate="firing"}')
        prometheus.wait_for('ALERTS{alertname="GridmillProofCapHitsHigh", kind="numberlink"}')
        prometheus.wait_for('absent(ALERTS{alertname=~"Gridmill(StockLow|NightFellShort|Down)"})')
