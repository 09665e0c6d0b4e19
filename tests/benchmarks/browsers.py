"""Headless Chromium."""

import os
import shutil
import subprocess


def chromium_command(profile):
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    return [shutil.which("chromium"), *flags, f"--user-data-dir={profile}"]


def chromium(profile, *arguments):
    return subprocess.run(
        [*chromium_command(profile), *arguments],
        capture_output=True,
        text=True,
        check=True,
        timeout=120,
    ).stdout
