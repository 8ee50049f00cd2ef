name: CI
on: [push, pull_request]
jobs:
  ci:
    runs-on: ubuntu-latest
    # The Android build takes its tools from Debian.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && bash .ci/run
