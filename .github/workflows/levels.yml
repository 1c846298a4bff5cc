# Safe for pull requests from forks: it has a read-only token and no secrets, and it posts nothing.
name: Check levels

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: levels-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          # A lock file made on a newer Node may hold packages that an older one cannot run.
          node-version: 24
          package-manager-cache: false
      - name: Install
        run: npm install --no-audit --no-fund
      - name: Lint
        run: npx --no-install wayout lint --format github
      # HEAD is the pull request merged into its base. The event's base.sha can be older than that base.
      - name: Describe the change
        if: ${{ !cancelled() }}
        run: npx --no-install wayout diff --since HEAD~1 --out "$RUNNER_TEMP/review" --format markdown >> "$GITHUB_STEP_SUMMARY"
      # Add --require-replay to refuse a level that neither the bot nor its author has won.
      - name: Let the bot play
        if: ${{ !cancelled() }}
        run: npx --no-install wayout solve --hero all
      - name: Keep the pictures
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: pictures
          path: ${{ runner.temp }}/review
          if-no-files-found: ignore
