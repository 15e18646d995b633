name: Benchmarks

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

# A group keeps one waiting run and cancels the rest, so each push to main has a group of its own.
concurrency:
  group: bench-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  gate:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # HEAD is the pull request merged into its base, so the first parent is that base.
      - run: npm run bench:compare -- HEAD^1 --json .cache/gate/gate.json --markdown .cache/gate/gate.md
      - if: ${{ !cancelled() && hashFiles('.cache/gate/gate.md') != '' }}
        run: cat .cache/gate/gate.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && hashFiles('.cache/gate/gate.md') != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: gate
          path: .cache/gate/
          include-hidden-files: true

  # A job of its own, so that the pull request's code never runs beside a token that can write.
  # A fork gets no such token, and has the job summary instead.
  comment:
    needs: gate
    continue-on-error: true
    if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: gate
      - run: gh pr comment "$PULL_REQUEST" --body-file gate.md --edit-last --create-if-none
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}

  record:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run bench:record -- --time 240
      # A push made with the workflow's own token starts no further run. Another may land first.
      - name: Commit the run
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add dashboard/data
          git commit --message "Record the benchmarks of ${GITHUB_SHA::7}"
          for attempt in 1 2 3 4 5 6 7 8; do
            git pull --rebase origin main && git push origin HEAD:main && exit 0
            sleep $((attempt * 3 + RANDOM % 10))
          done
          exit 1

  # It publishes the newest main, so a waiting job that a later one replaces loses nothing.
  publish:
    needs: record
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: main
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run build -- dashboard
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/dashboard
      - id: pages
        uses: actions/deploy-pages@v5
