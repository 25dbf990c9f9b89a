"""Checks that every combination of every library's features builds without a warning."""
import json
import subprocess
from itertools import combinations

metadata: bytes = subprocess.check_output(["cargo", "metadata", "--no-deps", "--format-version", "1"])
for package in json.loads(metadata)["packages"]:
    features: list[str] = sorted(set(package["features"]) - {"default"})
    if package["publish"] == [] or not features:
        continue
    for size in range(len(features) + 1):
        for chosen in combinations(features, size):
            print(package["name"], list(chosen), flush=True)
            selection: list[str] = ["-p", package["name"], "--no-default-features", "--features", ",".join(chosen)]
            subprocess.run(["cargo", "clippy", "-q", "--locked", *selection, "--", "-D", "warnings"], check=True)
