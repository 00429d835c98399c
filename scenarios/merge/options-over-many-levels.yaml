format: 1
about: Knockouts and the options for arrays work the same at the eighteenth level as at the first.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: all, glob: "*.yaml"}
  data/00.yaml: "{knocked: [k0], unpacked: [\"a,u0\"], overwritten: [o0]}\n"
  data/01.yaml: "{knocked: [k1], unpacked: [\"a,u1\"], overwritten: [o1]}\n"
  data/02.yaml: "{knocked: [k2], unpacked: [\"a,u2\"], overwritten: [o2]}\n"
  data/03.yaml: "{knocked: [k3], unpacked: [\"a,u3\"], overwritten: [o3]}\n"
  data/04.yaml: "{knocked: [k4], unpacked: [\"a,u4\"], overwritten: [o4]}\n"
  data/05.yaml: "{knocked: [k5], unpacked: [\"a,u5\"], overwritten: [o5]}\n"
  data/06.yaml: "{knocked: [k6], unpacked: [\"a,u6\"], overwritten: [o6]}\n"
  data/07.yaml: "{knocked: [k7], unpacked: [\"a,u7\"], overwritten: [o7]}\n"
  data/08.yaml: "{knocked: [k8], unpacked: [\"a,u8\"], overwritten: [o8]}\n"
  data/09.yaml: "{knocked: [k9], unpacked: [\"a,u9\"], overwritten: [o9]}\n"
  data/10.yaml: "{knocked: [k10], unpacked: [\"a,u10\"], overwritten: [o10]}\n"
  data/11.yaml: "{knocked: [k11], unpacked: [\"a,u11\"], overwritten: [o11]}\n"
  data/12.yaml: "{knocked: [k12], unpacked: [\"a,u12\"], overwritten: [o12]}\n"
  data/13.yaml: "{knocked: [k13], unpacked: [\"a,u13\"], overwritten: [o13]}\n"
  data/14.yaml: "{knocked: [k14], unpacked: [\"a,u14\"], overwritten: [o14]}\n"
  data/15.yaml: "{knocked: [k15], unpacked: [\"a,u15\"], overwritten: [o15]}\n"
  data/16.yaml: "{knocked: [k16], unpacked: [\"a,u16\"], overwritten: [o16]}\n"
  data/17.yaml: "{knocked: [--k18, k17], unpacked: [\"a,u17\"], overwritten: [o17]}\n"
  data/18.yaml: "{knocked: [k18], unpacked: [\"a,u18\"], overwritten: [o18]}\n"
  data/19.yaml: "{knocked: [k19], unpacked: [\"a,u19\"], overwritten: [o19]}\n"
  data/options.yaml: |
    lookup_options:
      knocked: {merge: {strategy: deep, knockout_prefix: "--"}}
      unpacked: {merge: {strategy: unconstrained_deep, unpack_arrays: ","}}
      overwritten: {merge: {strategy: unconstrained_deep, overwrite_arrays: true}}
queries:
  - {name: knocked, expect: found, args: [knocked]}
  - {name: unpacked, expect: found, args: [unpacked]}
  - {name: overwritten, expect: found, args: [overwritten]}
