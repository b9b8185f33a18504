# Tests the site, and puts main on GitHub Pages. In the repository's settings, set the source of Pages to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - run: rustup update stable
      - run: CHROMIUM=$(command -v google-chrome) ./run test
      - name: Set the public address and the relays
        env:
          SITE_URL: ${{ vars.SITE_URL }}
          RELAYS: ${{ vars.RELAYS }}
        run: |
          jq --arg site "$SITE_URL" --arg relays "$RELAYS" '
            (if $site == "" then . else .site = $site end) | .relays += [$relays | scan("[^,\\s]+")]
          ' web/app/static/config.json > dist/config.json
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
