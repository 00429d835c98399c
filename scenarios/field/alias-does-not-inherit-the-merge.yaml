format: 1
about: An alias inside a deep-merged hash points at a key that exists on two levels.
files:
  data/nodes/web01.example.com.yaml: |
    limits: {files: 4096}
    quota: {soft: 5}
    service: {limits: "%{alias('limits')}", quota: "%{alias('quota')}"}
  data/common.yaml: |
    lookup_options:
      quota: {merge: hash}
    limits: {procs: 64}
    quota: {hard: 9}
    service: {user: daemon}
queries:
  - {name: service-merge-deep, args: [service, --merge, deep], expect: found}
  - {name: service, args: [service], expect: found}
  - {name: limits-merge-deep, args: [limits, --merge, deep], expect: found}
