- id: hierax-check
  name: hierax check
  description: Stops a commit that brings a fault into the Hiera data.
  entry: scripts/pre-commit-hook
  language: script
  # A fault can lie between two files, or come from deleting one, so the whole site is checked every time.
  pass_filenames: false
  always_run: true
