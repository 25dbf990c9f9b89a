"""Checks that every library builds without a warning with no feature, and with each feature alone."""

import json
import subprocess

metadata: bytes = subprocess.check_output(["cargo", "metadata", "--no-deps", "--format-version", "1"])
for package in json.loads(metadata)["packages"]:
    features: list[str] = sorted(set(package["features"]) - {"default"})
    if package["publish"] == [] or not features:
        continue
    for feature in ["", *features]:
        print(package["name"], feature or "(none)", flush=True)
        selection: list[str] = ["-p", package["name"], "--no-default-features", "--features", feature]
        subprocess.run(["cargo", "clippy", "-q", "--locked", *selection, "--", "-D", "warnings"], check=True)
