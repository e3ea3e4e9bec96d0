# Runs "check" on each push. Open the run's summary, under Actions, to read the result.
name: check

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - name: Install what Python and MATLAB programs need
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends bubblewrap python3 octave
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Check
        run: sh sudokulab check --full --markdown "$GITHUB_STEP_SUMMARY"
