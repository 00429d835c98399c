format: 1
about: Inside an array or hash, the s format escapes a string as Ruby's inspect does.
args: [--render-as, s]
files:
  data/common.yaml: |
    quotes-and-backslash: ["\"'\\"]
    named-controls: ["\a\b\t\n\v\f\r\e"]
    other-controls: ["\0\x01\x1f\x7f"]
    latin-1-controls: ["\x80\N\x9f"]
    ruby-interpolation: ["#{a} #$b #@c #d #"]
    printable-unicode: ["é東😀"]
    invisible-but-printable: ["\_\u00ad\u200b\ufeff"]
    line-separators: ["\L\P"]
    unassigned: ["\u0378\uffff\U000E0080\U0010FFFF"]
    private-use: ["\ue000"]
    new-in-unicode-15: ["\U0001FA77\U00011F04"]
    new-in-unicode-15-1: ["\u2ffc"]
    binary: [!!binary AH/DqSI=]
queries:
  - {name: quotes-and-backslash, args: [quotes-and-backslash], expect: found}
  - {name: named-controls, args: [named-controls], expect: found}
  - {name: other-controls, args: [other-controls], expect: found}
  - {name: latin-1-controls, args: [latin-1-controls], expect: found}
  - {name: ruby-interpolation, args: [ruby-interpolation], expect: found}
  - {name: printable-unicode, args: [printable-unicode], expect: found}
  - {name: invisible-but-printable, args: [invisible-but-printable], expect: found}
  - {name: line-separators, args: [line-separators], expect: found}
  - {name: unassigned, args: [unassigned], expect: found}
  - {name: private-use, args: [private-use], expect: found}
  - {name: new-in-unicode-15, args: [new-in-unicode-15], expect: found}
  - {name: new-in-unicode-15-1, args: [new-in-unicode-15-1], expect: found}
  - {name: binary, args: [binary], expect: found}
