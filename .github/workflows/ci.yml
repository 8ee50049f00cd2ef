name: Test
on:
  push:
    branches: ["**"]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    # The Android build takes its tools from Debian.
    container:
      image: rust:bookworm
      options: --shm-size=1g
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && .ci/run
      - run: tools/test profiles
