"""Chromium as a phone."""

import os
import shutil
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By

from tests.support.desktop import poll as poll_desktop

TOOLS = ("chromium", "chromedriver")

_FLAGS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-quic", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    # Parts of the address bar that Chromium would load in advance, though nobody sees them.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
    # 127.0.0.1 counts as secure, which would hide what a page lacks on a phone.
    "--host-resolver-rules=MAP pig.test 127.0.0.1, MAP * ~NOTFOUND",
)
_PAGE_CHANGED = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
"""What a tap can raise if the page changes between finding a button and tapping it."""


def chromium(width=320, height=568, language="en"):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in (*_FLAGS, f"--accept-lang={language}", *(["--no-sandbox"] if root else [])):
        options.add_argument(flag)
    size = {"width": width, "height": height, "pixelRatio": 2, "touch": True}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": size})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


class Browser:
    def __init__(self, driver, poll=poll_desktop):
        """Against a window in this process, `poll` has to keep its events going."""
        self.driver, self._poll = driver, poll
        self._origins = set()

    def open(self, link):
        link = link.replace("127.0.0.1", "pig.test")
        self._origins.add(f"http://{urlsplit(link).netloc}")
        self.driver.get(link)

    def find(self, name):
        return self.driver.find_element(By.ID, name)

    def text(self, name):
        return self.find(name).text.replace("\u2068", "").replace("\u2069", "")

    def sees(self, name, text):
        self._poll(lambda: text in self.text(name), f"“{text}” in {name}")

    def can(self, name):
        """Whether a button is shown and enabled. One script is quicker than three questions."""
        return self.driver.execute_script(
            """const button = document.getElementById(arguments[0]);
            return button.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
              && button.offsetHeight > 0 && button.getAttribute("aria-disabled") !== "true";""",
            name,
        )

    def tap(self, name):
        self._poll(lambda: self.can(name), name)
        self.find(name).click()

    def take(self, name):
        def tapped():
            try:
                buttons = self.driver.find_elements(By.CSS_SELECTOR, "#seats button")
                for button in (each for each in buttons if each.text == name):
                    button.click()
            except _PAGE_CHANGED:
                pass
            return name in self.text("who")

        self._poll(tapped, f"the seat of {name}")

    def ask_for(self, name):
        buttons = lambda: self.driver.find_elements(By.XPATH, f'//*[@id="seats"]/*[.="{name}"]')  # noqa: E731
        self._until_free(lambda: buttons() and buttons()[0].is_displayed())
        buttons()[0].click()

    def type_name(self, name, animal=None):
        field, not_listed = self.find("name"), self.find("notListed")
        self._until_free(lambda: field.is_displayed() or not_listed.is_displayed())
        if not_listed.is_displayed():
            not_listed.click()
        if animal:
            self.driver.find_element(By.CSS_SELECTOR, f"#animals img[src*={animal}]").click()
        self.find("name").clear()
        self.find("name").send_keys(f"{name}\n")

    def join(self, name, animal=None):
        self.type_name(name, animal)
        self.sees("who", name)

    def _until_free(self, shown):
        """The page takes two taps within 0.4 seconds for one."""
        end = time.monotonic() + 0.45
        self._poll(lambda: shown() and time.monotonic() > end, "the choice of a seat")

    def in_view(self, name):
        return self.driver.execute_script(
            """const part = arguments[0], box = part.getBoundingClientRect();
            return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.left >= 0
              && box.right <= innerWidth && part.scrollWidth <= part.clientWidth + 1;""",
            self.find(name),
        )

    def fits(self):
        """Whether nothing is off the screen."""
        page = "document.documentElement"
        script = f"return {page}.scrollWidth <= innerWidth && {page}.scrollHeight <= innerHeight"
        return self.driver.execute_script(script)

    def forget_everything(self):
        """Leave one new tab, and nothing of the pages that were opened."""
        driver = self.driver
        old_tabs = driver.window_handles
        driver.switch_to.new_window("tab")
        new_tab = driver.current_window_handle
        for tab in old_tabs:
            driver.switch_to.window(tab)
            driver.close()
        driver.switch_to.window(new_tab)
        driver.execute_cdp_cmd("Network.clearBrowserCookies", {})
        for origin in self._origins:
            what = {"origin": origin, "storageTypes": "local_storage"}
            driver.execute_cdp_cmd("Storage.clearDataForOrigin", what)
        # Reading the log empties it.
        driver.get_log("browser")


class BrowserPool:
    """Lends browsers to tests and keeps them running in between, because starting one is slow."""

    MOST_IDLE = 4

    def __init__(self):
        self._idle = []
        """Pairs of a driver's size and language, and the driver. The last used comes last."""

    @contextmanager
    def lend(self, width=320, height=568, language="en", poll=poll_desktop):
        """Give a `Browser` that behaves like a phone that has never seen Pig."""
        kind = width, height, language
        browser = Browser(self._take(kind) or chromium(*kind), poll)
        with ExitStack() as unless_reusable:
            unless_reusable.callback(browser.driver.quit)
            yield browser
            browser.forget_everything()
            unless_reusable.pop_all()
        self._idle.append((kind, browser.driver))
        self._keep_at_most(self.MOST_IDLE)

    def close(self):
        self._keep_at_most(0)

    def _take(self, kind):
        kinds = [each for each, _ in self._idle]
        return self._idle.pop(kinds.index(kind))[1] if kind in kinds else None

    def _keep_at_most(self, count):
        while len(self._idle) > count:
            _, driver = self._idle.pop(0)
            driver.quit()
