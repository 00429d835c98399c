format: 1
about: Triple quotes keep everything between them, and the last three quotes of a run close them.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    lines = """one
      two
    """
    no-escapes = """a\nb\"""
    inner-quotes = """say "a" and ""b"" twice"""
    extra-quotes = """a"""""
    empty = """"""
    joined = """a""" b "c"
    as-key { """a.b""" = 1 }
  environments/at_end_of_file/case.conf: "k = \"\"\"a\"\"\""
  environments/unclosed/case.conf: |
    k = """a""
queries:
  - {name: lines, args: [lines], expect: found}
  - {name: no-escapes, args: [no-escapes], expect: found}
  - {name: inner-quotes, args: [inner-quotes], expect: found}
  - {name: extra-quotes, args: [extra-quotes], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: joined, args: [joined], expect: found}
  - {name: as-key, args: [as-key], expect: found}
  - {name: at-end-of-file, args: [k, --environment, at_end_of_file], expect: found}
  - {name: unclosed, args: [k, --environment, unclosed], expect: error}
