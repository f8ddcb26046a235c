name: resilvet
description: Stop unsafe retries, missing timeouts and misordered resilience policies before they merge.
branding:
  icon: shield
  color: blue

inputs:
  working-directory:
    description: The folder to run in. Every Go module under it is analysed.
    default: .
  since:
    description: >-
      Fail only on findings that the merge base with this revision does not have. "auto" takes the base of a pull
      request or merge queue, or the commit before a push. "none" fails on every finding.
    default: auto
  args:
    description: Further flags and packages, separated by spaces, such as "-tags integration ./services/...".
    default: ""
  sarif-file:
    description: Also write a SARIF log of all findings, old and new, to this file.
    default: ""

runs:
  using: composite
  steps:
    - id: key
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh" key

    # One entry holds the binary and its results. A new one is saved for each
    # commit that passes, and starts from the latest.
    - uses: actions/cache@v5
      with:
        path: ${{ runner.temp }}/resilvet
        key: ${{ steps.key.outputs.key }}-${{ github.job }}-${{ github.sha }}
        restore-keys: |
          ${{ steps.key.outputs.key }}-${{ github.job }}-
          ${{ steps.key.outputs.key }}-

    # Inputs reach the script through the environment, so they stay text.
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        KEY: ${{ steps.key.outputs.key }}
        SINCE: ${{ inputs.since }}
        INPUT_ARGS: ${{ inputs.args }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        BEFORE: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action.sh" run
