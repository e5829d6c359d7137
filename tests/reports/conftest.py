import json
import os
import shutil

import pytest

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


class Page:
    """A report open in Chromium."""

    def __init__(self, driver, file, html, width=1100, scripts=True, scheme="light"):
        self.driver, self.address = driver, file.as_uri()
        file.write_text(html, encoding="utf-8")
        self.requests(), self.errors()  # reading a log clears it
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        driver.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        media = {"features": [{"name": "prefers-color-scheme", "value": scheme}]}
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
        driver.get(self.address)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def value(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def visible(self, selector):
        """The text of each match that the reader can see."""
        matches = "[...document.querySelectorAll(arguments[0])]"
        return self.value(f"{matches}.filter(e => e.checkVisibility()).map(e => e.textContent.trim())", selector)

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]

    def requests(self):
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        sent = [event["params"] for event in events if event["method"] == "Network.requestWillBeSent"]
        return [request["request"]["url"] for request in sent if request["documentURL"] == self.address]


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    browser, driver = shutil.which("chromium") or shutil.which("chromium-browser"), shutil.which("chromedriver")
    if not (browser and driver):
        pytest.skip("chromium and chromedriver are not both on PATH")
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in (*FLAGS.split(), f"--user-data-dir={tmp_path_factory.mktemp('profile')}", *as_root):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        started = webdriver.Chrome(options, webdriver.ChromeService(driver))
    yield started
    started.quit()


@pytest.fixture
def open_page(chromium, tmp_path):
    return lambda html, **options: Page(chromium, tmp_path / "report.html", html, **options)
