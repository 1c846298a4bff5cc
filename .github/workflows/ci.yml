# Tests wayout's own code. A level repository gets only levels.yml and pages.yml.
name: Test wayout

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: ['20.20', '24']
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm test
        env:
          # The runners have Chrome but not these, which the other job installs.
          WAYOUT_MAY_LACK: Tiled,actionlint

  # The checks, the real installs and the three browsers. This runner has Chrome and Firefox with their drivers.
  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: '20.20'
          cache: npm
      - run: .ci/run
        env:
          WAYOUT_CHROMIUM: google-chrome
