#!/usr/bin/env bash
# Writes `src` anew from `definitions`. The Cargo.toml here is the workspace's, and stays.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
cargo run -p kops-types -- mirror definitions --out "$fresh" --provider custom
rm -rf src
cp -r "$fresh/src" src
