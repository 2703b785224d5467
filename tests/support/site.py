"""`gridmill serve` on loopback, and reading what it serves."""

import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from prometheus_client.parser import text_string_to_metric_families


def fetch(url, data=None):
    """The status and text of a response."""
    try:
        with build_opener(ProxyHandler({})).open(url, data, timeout=30) as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


class Scrape:
    def __init__(self, text):
        families = text_string_to_metric_families(text)
        self.samples = [sample for family in families for sample in family.samples]

    def total(self, name, **labels):
        """The sum of the series that have these labels. There must be some."""
        values = [
            sample.value
            for sample in self.samples
            if sample.name == f"gridmill_{name}" and labels.items() <= sample.labels.items()
        ]
        assert values, f"no series gridmill_{name} with {labels}"
        return sum(values)


class Site:
    def __init__(self, process):
        self.process = process
        process.wait_for("serving on")
        self.address = re.search(r"http://(\S+)/", process.output)[1]
        self.url = f"http://{self.address}"

    def get(self, path):
        status, text = fetch(self.url + path)
        assert status == 200, text
        return text

    def scrape(self):
        return Scrape(self.get("/metrics"))


def serve(gridmill):
    return Site(gridmill.start("serve", "--port", 0))
