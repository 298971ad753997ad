# Everything is in the scripts, so that it can be run on any Debian machine too.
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
    container:
      image: debian:12
      options: --init  # Tests wait for engines that they have killed, which something must reap.
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  package:
    needs: check
    strategy:
      matrix:
        system: [debian, windows]
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package-${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            build/*.deb
            build/windows/*.zip
            build/windows/*.exe
