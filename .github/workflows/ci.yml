name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # A fixed release: the set-up needs its conda, for one fixed release of the linters.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - if: github.ref_type == 'tag'
        run: npm pack --pack-destination dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      # In one command, since an immutable release takes no file once it is published.
      - name: Release the page and the package that were tested
        run: gh release create "$GITHUB_REF_NAME" index.html hyperinvest-*.tgz --generate-notes
