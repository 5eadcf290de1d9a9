name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages. Ubuntu has Chromium only as a snap.
    container:
      image: node:20-bookworm
      # The tests need an init to reap processes, and bubblewrap needs user namespaces.
      options: --init --privileged
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      # The forge's tests install Gitea with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
