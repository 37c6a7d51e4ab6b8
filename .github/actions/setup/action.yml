# Sitrep's own file: `sitrep upgrade` renews it.
name: Set up Sitrep
description: Installs Python, the Sitrep and libraries that requirements.txt pins, and fonts.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.11"
    - name: Install Sitrep
      shell: bash
      run: pip install -r requirements.txt
    - name: Install any font that the campaign's names need
      # These jobs draw. The first release's Publish has `build`.
      if: github.job == 'deploy' || github.job == 'announce' || github.job == 'map' || github.job == 'build'
      shell: bash
      run: sitrep workflow fonts
