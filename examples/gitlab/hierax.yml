# Gates a merge request's Hiera data. Include this file, and set one of HIERAX_ARCHIVE and HIERAX_SOURCE.
#
#   HIERAX_ARCHIVE  The path or URL of an archive from scripts/package.
#   HIERAX_SHA256   Its checksum. Without one, it is read from the .sha256 file beside the archive.
#   HIERAX_SOURCE   The URL of hierax's git repository, to build from. HIERAX_REF names a branch or tag.
#   HIERAX_FAIL_ON  What the diff fails for: "unknown" (the default), "change" or "error".
#   HIERAX_FLAGS    More flags for both diff and check, such as "--nodes facts". They are split at white space.
#   HIERAX_FOLDER   The folder of the site, if that is not the top of the repository.

# Extend this in a job of your own to have both programs on its PATH.
.hierax:
  image: buildpack-deps:bookworm-scm
  before_script:
    - |
      prefix=$(mktemp -d)
      fetch() { case $1 in *://*) curl --fail --silent --show-error --location --retry 3 --url "$1" ;; *) cat -- "$1" ;; esac; }
      if [ -n "${HIERAX_ARCHIVE:-}" ]; then
        fetch "$HIERAX_ARCHIVE" >"$prefix/archive"
        wanted=${HIERAX_SHA256:-$(fetch "$HIERAX_ARCHIVE.sha256")}
        echo "${wanted%%[!0-9a-fA-F]*}  $prefix/archive" | sha256sum --check --quiet --strict
        tar --extract --gzip --file "$prefix/archive" --directory "$prefix" --strip-components 1 --no-same-owner
      else
        git clone --quiet --depth 1 ${HIERAX_REF:+--branch "$HIERAX_REF"} -- "${HIERAX_SOURCE:?set HIERAX_ARCHIVE or HIERAX_SOURCE}" "$prefix/source"
        "$prefix/source/scripts/install" "$prefix"
      fi
      export PATH="$prefix/bin:$PATH"

hierax:
  extends: .hierax
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # The diff needs the commit at which the branch began.
    GIT_DEPTH: '0'
  script:
    - |
      cd "${HIERAX_FOLDER:-.}" || exit
      reports=$(mktemp -d)
      status=0
      set -f
      # shellcheck disable=SC2086 # the flags are meant to be split
      run() { hierax "$@" ${HIERAX_FLAGS:-} || status=1; }
      # In a pipeline for merged results, the checkout also has what the target gained since the branch began.
      base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
      run diff --format markdown --fail-on "${HIERAX_FAIL_ON:-unknown}" "$base..." . >"$reports/hiera-diff.md"
      cat "$reports/hiera-diff.md"
      run check
      run check --format gitlab >"$reports/gl-code-quality-report.json" 2>/dev/null
      mv "$reports/hiera-diff.md" "$reports/gl-code-quality-report.json" "$CI_PROJECT_DIR"
      [ "$status" = 0 ]
  artifacts:
    when: always
    expose_as: Hiera changes
    paths: [hiera-diff.md]
    reports:
      codequality: gl-code-quality-report.json
