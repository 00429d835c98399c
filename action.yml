name: hierax
description: Shows what a change does to each node's Hiera data, and fails on faults in it.
branding:
  icon: layers
  color: orange

inputs:
  archive:
    description: The path or URL of an archive from scripts/package. Without one, hierax is built from source.
    default: ''
  sha256:
    description: The archive's checksum. Without one, it is read from the .sha256 file beside the archive.
    default: ''
  gate:
    description: With "false", hierax is only installed and put on the PATH.
    default: 'true'
  base:
    description: The revision to compare with. By default it is a pull request's target, or the commit before a push.
    default: ''
  fail-on:
    description: What the diff fails for. "unknown" is a change whose effect cannot be computed; or "change" or "error".
    default: unknown
  flags:
    description: More flags for both diff and check, such as "--nodes facts". They are split at white space.
    default: ''
  working-directory:
    description: The folder of the site.
    default: .

runs:
  using: composite
  steps:
    - name: Install hierax
      shell: bash
      env:
        HIERAX_ARCHIVE: ${{ inputs.archive }}
        HIERAX_SHA256: ${{ inputs.sha256 }}
      run: |
        prefix=$(mktemp -d "$RUNNER_TEMP/hierax.XXXXXX")
        "$GITHUB_ACTION_PATH/scripts/install" "$prefix" "$HIERAX_ARCHIVE" "$HIERAX_SHA256"
        echo "$prefix/bin" >>"$GITHUB_PATH"
    - name: Gate the Hiera data
      if: inputs.gate != 'false'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        HIERAX_BASE: ${{ inputs.base }}
        HIERAX_BEFORE_PUSH: ${{ github.event.merge_group.base_sha || github.event.before }}
        HIERAX_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        HIERAX_FAIL_ON: ${{ inputs.fail-on }}
        HIERAX_FLAGS: ${{ inputs.flags }}
      run: '"$GITHUB_ACTION_PATH/scripts/github-gate"'
