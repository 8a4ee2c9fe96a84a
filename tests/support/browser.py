"""Chromium as a phone."""

import os
import shutil

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By

from tests.support.desktop import poll

TOOLS = ("chromium", "chromedriver")

_FLAGS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-quic", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    # 127.0.0.1 counts as secure, which would hide what a page lacks on a phone.
    "--host-resolver-rules=MAP pig.test 127.0.0.1, MAP * ~NOTFOUND",
)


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
    def __init__(self, driver):
        self.driver = driver

    def open(self, link):
        self.driver.get(link.replace("127.0.0.1", "pig.test"))

    def find(self, name):
        return self.driver.find_element(By.ID, name)

    def text(self, name):
        return self.find(name).text.replace("\u2068", "").replace("\u2069", "")

    def sees(self, name, text):
        poll(lambda: text in self.text(name), f"“{text}” in {name}")

    def can(self, name):
        button = self.find(name)
        return button.is_displayed() and button.get_attribute("aria-disabled") != "true"

    def tap(self, name):
        poll(lambda: self.can(name), name)
        self.find(name).click()

    def take(self, name):
        def tapped():
            try:
                buttons = self.driver.find_elements(By.CSS_SELECTOR, "#seats button")
                for button in (each for each in buttons if each.text == name):
                    button.click()
            except StaleElementReferenceException:
                pass
            return name in self.text("who")

        poll(tapped, f"the seat of {name}")

    def join(self, name):
        poll(self.find("name").is_displayed, "the name's field")
        self.find("name").send_keys(f"{name}\n")
        self.sees("who", name)

    def fits(self):
        """Whether nothing is off the screen."""
        page = "document.documentElement"
        script = f"return {page}.scrollWidth <= innerWidth && {page}.scrollHeight <= innerHeight"
        return self.driver.execute_script(script)

    def close(self):
        self.driver.quit()
