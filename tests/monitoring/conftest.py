import pytest
from playwright.sync_api import sync_playwright

from tests.support.programs import program
from tests.support.site import serve

WIDTHS = (800, 360, 1280)
SPILLING = """[...document.querySelectorAll("html, section, dl > div, .halves > *, th, td")]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.outerHTML.slice(0, 90))"""


class Dashboard:
    """`gridmill serve`, and Chromium to look at it."""

    def __init__(self, site, page):
        self.site, self.page, self.faults = site, page, []
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._check_request)

    def open(self, path="/", status=200):
        """Requires that nothing spills out of its box at any width."""
        assert self.page.goto(self.site.url + path).status == status
        assert self.page.evaluate("document.fonts.load('14px Noto Sans').then(all => all.length)")
        for width in WIDTHS:
            self.page.set_viewport_size({"width": width, "height": 800})
            assert self.page.evaluate(SPILLING) == [], (path, width)
        return self.page

    def follow(self, selector):
        address = self.page.locator(selector).first.evaluate("link => link.href")
        return self.open(address.removeprefix(self.site.url))

    def text(self, selector):
        return self.texts(selector)[0]

    def texts(self, selector):
        return [" ".join(one.split()) for one in self.page.locator(selector).all_text_contents()]

    def _check_request(self, request):
        if request.method != "GET" or not request.url.startswith(self.site.url):
            self.faults.append(request.url)


@pytest.fixture
def browse(gridmill):
    """Starts a `Dashboard`, and requires that it only reads, and only from its own server."""
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program("chromium"))
        started = []

        def browse():
            started.append(Dashboard(serve(gridmill), chromium.new_page()))
            return started[-1]

        yield browse
        assert [fault for dashboard in started for fault in dashboard.faults] == []
