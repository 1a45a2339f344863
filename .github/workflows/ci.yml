name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, which Ubuntu has only as snaps.
    container: node:22-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
        env:
          # Firefox will not start with another user's home, which is what a container is given.
          HOME: /root
