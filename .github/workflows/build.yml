name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux app needs a glibc as new as its builder's, so it is built in the oldest supported system.
          - os: ubuntu-latest
            container: ubuntu:22.04
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: runner.os == 'Linux'
        name: Install the libraries that Python links to
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            ca-certificates git libexpat1 libreadline8 libsqlite3-0
      - uses: actions/checkout@v7
      - id: test-python
        uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - id: build-python
        uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - if: runner.os == 'Linux'
        name: Check, test, build and self-test
        run: .ci/run
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - if: runner.os != 'Linux'
        name: Test and build
        run: |
          "${{ steps.test-python.outputs.python-path }}" run.py test
          "${{ steps.build-python.outputs.python-path }}" run.py build
      - if: runner.os == 'Windows'
        name: Self-test
        run: dist/gmdh-desktop/gmdh-desktop.exe --self-test
      - if: runner.os == 'macOS'
        name: Self-test
        run: '"dist/GMDH Desktop.app/Contents/MacOS/gmdh-desktop" --self-test'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: Attach the packages to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
