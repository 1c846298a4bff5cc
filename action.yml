# Safe for pull requests from forks: it needs only a read-only token, and it posts nothing.
name: wayout
description: Lint plain-text levels, describe what a change does to them, and make thumbnails.
branding:
  icon: map
  color: yellow

inputs:
  pack:
    description: The folder of the levels. Left out, it is the "pack" of wayout.config.json, or else levels.
    default: ''
  since:
    description: The git ref to describe the change from. Empty skips the description.
    default: HEAD~1
  thumbnails:
    description: The folder to write thumbnails to. Left out, it is one outside the repository.
    default: ''
  thumbnail-size:
    description: Their width and height in pixels.
    default: 320x200
  artifact:
    description: The name under which the pictures are kept with the run. Empty keeps none.
    default: level-pictures

outputs:
  thumbnails:
    description: The folder that holds a thumbnail of each level, as <id>.png.
    value: ${{ steps.thumbnails.outputs.folder }}

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        package-manager-cache: false

    # In the action's own folder, so the repository needs no package.json. The site is not needed.
    - name: Install wayout
      id: install
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run --silent build:code

    - name: Lint
      shell: bash
      env:
        PACK: ${{ inputs.pack }}
      run: node "$GITHUB_ACTION_PATH/dist/wayout.js" lint --format github -- ${PACK:+"$PACK"}

    # On a pull request, HEAD is its merge into the base. A checkout holds that one commit unless it is told otherwise.
    - name: Describe the change
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.since != '' }}
      shell: bash
      env:
        PACK: ${{ inputs.pack }}
        SINCE: ${{ inputs.since }}
      run: |
        is_here() { git rev-parse --verify --quiet --end-of-options "$SINCE^{commit}" >/dev/null; }
        is_here || git fetch --quiet --deepen=1 origin "$(git rev-parse HEAD)" || true
        if ! is_here; then
          echo '::notice::The earlier commit is not in this clone, so the change is not described. Give the checkout a larger fetch-depth.'
          exit
        fi
        node "$GITHUB_ACTION_PATH/dist/wayout.js" diff --since="$SINCE" --out "$RUNNER_TEMP/wayout/changes" \
          --format markdown -- ${PACK:+"$PACK"} >> "$GITHUB_STEP_SUMMARY"

    - name: Make thumbnails
      id: thumbnails
      if: ${{ !cancelled() && steps.install.outcome == 'success' }}
      shell: bash
      env:
        PACK: ${{ inputs.pack }}
        FOLDER: ${{ inputs.thumbnails }}
        SIZE: ${{ inputs.thumbnail-size }}
      run: |
        folder=${FOLDER:-$RUNNER_TEMP/wayout/thumbnails}
        echo "folder=$folder" >> "$GITHUB_OUTPUT"
        node "$GITHUB_ACTION_PATH/dist/wayout.js" preview --thumbnail="$SIZE" --out="$folder" -- ${PACK:+"$PACK"}

    - name: Keep the pictures
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.artifact != '' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: |
          ${{ runner.temp }}/wayout/changes
          ${{ steps.thumbnails.outputs.folder }}
        if-no-files-found: ignore
