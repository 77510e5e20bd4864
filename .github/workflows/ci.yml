name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The public interface is compared with that of the latest release's commit.
          fetch-depth: 0
      # A fixed toolchain, so that a new lint doesn't fail an old commit.
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome
