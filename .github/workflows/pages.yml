# Needs Settings > Pages > Source set to "GitHub Actions".
name: Publish the portal

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          # The history tells when each level was added.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # A lock file made on a newer Node may hold packages that an older one cannot run.
          node-version: 24
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install
        run: npm install --no-audit --no-fund
      - name: Build
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: npx --no-install wayout build --site "$SITE" --out _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
