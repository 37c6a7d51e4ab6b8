# Sitrep's own tests. A change to the campaign alone does not wait for them.
name: Tests

on:
  pull_request:
    paths-ignore: ["results/**", campaign.yaml]
  push:
    branches: [main]
    paths-ignore: ["results/**", campaign.yaml]

permissions: {}

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    name: Tests
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      found: ${{ steps.look.outputs.found }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - name: Run the tests and the linters
        if: hashFiles('.ci/run') != '' # Start campaign removes the tests, but cannot remove this file.
        run: .ci/run
      - name: Note that there are tests
        id: look
        if: hashFiles('tests/conftest.py') != '' # An upgraded campaign may keep a .ci/run, but no tests.
        run: echo found=true >> "$GITHUB_OUTPUT"

  # These machines cost more, so they start only once the tests have passed on Linux.
  elsewhere:
    name: Tests on ${{ matrix.system }}
    needs: tests
    if: needs.tests.outputs.found == 'true'
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - name: Run the tests
        run: python run.py test
