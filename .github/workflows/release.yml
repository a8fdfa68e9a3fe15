name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # The oldest C library on offer, so that the package installs on Debian 12.
          - { package: deb, runner: ubuntu-22.04 }
          - { package: windows, runner: ubuntu-24.04 }
          - { package: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - if: matrix.package == 'macos'
        run: brew install librsvg
      - run: bash .ci/package ${{ matrix.package }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.package }}
          path: target/packages/*
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "Sugarfall ${GITHUB_REF_NAME#v}" --notes "" ./*
        env:
          GH_TOKEN: ${{ github.token }}
