format: 1
about: An explanation shows each interpolation, the options that applied, and the error that ended it.
files:
  data/os/Debian.yaml: "{merged: [high], clash: {a: 1}}"
  data/common.yaml: |
    lookup_options:
      merged: {merge: unique}
      number: {convert_to: Integer}
      formatted: {convert_to: [String, "%x"]}
      secret: {convert_to: Sensitive}
      unconvertible: {convert_to: Integer}
      odd: {merge: all}
    merged: [low]
    clash: text
    number: "12"
    formatted: 255
    secret: hidden
    unconvertible: twelve
    odd: 1
    word: hello
    variable: "%{hostname} %{facts.os.family} %{facts.none}"
    call: "%{lookup('word')} %{hiera('absent')}"
    aliased: ["%{alias('merged')}"]
    literal: "%{literal('%')}"
    undefined: "%{nothing}"
    unknown: "%{nope('x')}"
    loop: "%{lookup('loop')}"
    misplaced: "x%{alias('word')}"
queries:
  - {name: formatted-text, args: [formatted, --explain, --render-as, s], expect: found, deviation: puppet-mutates-values, puppet: {contains: PStringType}, ours: {outcome: found, contains: '"String",'}}
  - {name: merged-text, args: [merged, --explain, --render-as, s], expect: found}
  - {name: number-text, args: [number, --explain, --render-as, s], expect: found}
  - {name: secret-text, args: [secret, --explain, --render-as, s], expect: found, deviation: explain-sensitive-redacted, ours: {outcome: found, contains: 'Found key: "secret" value: #<Sensitive [value redacted]>'}, puppet: {contains: concealed}}
  - {name: variable-text, args: [variable, --explain, --render-as, s], expect: found}
  - {name: call-text, args: [call, --explain, --render-as, s], expect: found}
  - {name: aliased-text, args: [aliased, --explain, --render-as, s], expect: found}
  - {name: literal-text, args: [literal, --explain, --render-as, s], expect: found}
  - {name: merged-json, args: [merged, --explain], expect: found}
  - {name: number-json, args: [number, --explain], expect: found}
  - {name: variable-json, args: [variable, --explain], expect: found}
  - {name: call-json, args: [call, --explain], expect: found}
  - {name: aliased-json, args: [aliased, --explain], expect: found}
  - {name: unconvertible, args: [unconvertible, --explain, --render-as, s], expect: found, deviation: error-message-text, puppet: {contains: cannot be converted}, ours: {outcome: found, contains: cannot convert}}
  - {name: unknown-error-text, args: [unknown, --explain, --render-as, s], expect: found}
  - {name: misplaced-error-text, args: [misplaced, --explain, --render-as, s], expect: found}
  - {name: word-a-error-text, args: [word.a, --explain, --render-as, s], expect: found}
  - {name: unknown-error-json, args: [unknown, --explain], expect: found}
  - {name: undefined-error, args: [undefined, --explain, --render-as, s], expect: error}
  - {name: odd-error, args: [odd, --explain, --render-as, s], expect: error}
  - {name: loop-error, args: [loop, --explain, --render-as, s], expect: error}
  - {name: undefined-under-warning, args: [undefined, --strict, warning, --explain, --render-as, s], expect: found}
  - {name: clash, args: [clash, --merge, hash, --explain, --render-as, s], expect: error}
  - {name: wrong-type, args: [word, --type, Integer, --explain, --render-as, s], expect: error}
  - {name: bad-key, args: [word..a, --explain, --render-as, s], expect: found}
  - {name: options-only, args: [merged, --explain-options, --render-as, s], expect: found}
  - {name: options-of-no-key, args: [--explain-options], expect: found}
