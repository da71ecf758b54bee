name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      # Debian 12, whose own Node is too old.
      image: node:22-bookworm
      # Tests wait for orphaned processes to go, and browsers need shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends python3-dev python3-venv
      # Firefox will not run as root in a home that is someone else's.
      - run: HOME=/root LANG=C.UTF-8 .ci/run
