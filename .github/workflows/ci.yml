name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    name: Checks, with @std from ${{ matrix.std }}
    strategy:
      fail-fast: false
      matrix:
        std: [stand-ins, jsr]
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # Debian, because Ubuntu has Chromium only as a snap. bubblewrap must make namespaces and mounts,
    # which takes --privileged, and --init reaps the processes that tests kill.
    container:
      image: node:20-bookworm
      options: --privileged --init --shm-size=1g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Take @std from JSR
        if: matrix.std == 'jsr'
        run: npx -y deno@2.9.6 task use-jsr
      - run: .ci/run
