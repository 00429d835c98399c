format: 1
about: One file past each default limit that a small file can reach. Puppet works through them all.
deviation: resource-limits
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: yaml, datadir: environments, path: "%{environment}/case.yaml"}
      - {name: hocon, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/aliases/case.yaml: |
    a0: &a0 [x, x, x, x, x, x, x, x, x, x]
    a1: &a1 [*a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0, *a0]
    a2: &a2 [*a1, *a1, *a1, *a1, *a1, *a1, *a1, *a1, *a1, *a1]
    a3: &a3 [*a2, *a2, *a2, *a2, *a2, *a2, *a2, *a2, *a2, *a2]
    a4: &a4 [*a3, *a3, *a3, *a3, *a3, *a3, *a3, *a3, *a3, *a3]
    a5: &a5 [*a4, *a4, *a4, *a4, *a4, *a4, *a4, *a4, *a4, *a4]
    a6: &a6 [*a5, *a5, *a5, *a5, *a5, *a5, *a5, *a5, *a5, *a5]
    k: v
  environments/interpolation/case.yaml: |
    lookup_options:
      wide: {convert_to: [String, "%900000s"]}
    wide: x
    k: "%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}%{lookup('wide')}"
  environments/retries/case.yaml: |
    k: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  environments/directives/case.yaml: |
    %TAG !t0! tag:0
    %TAG !t1! tag:1
    %TAG !t2! tag:2
    %TAG !t3! tag:3
    %TAG !t4! tag:4
    %TAG !t5! tag:5
    %TAG !t6! tag:6
    %TAG !t7! tag:7
    %TAG !t8! tag:8
    %TAG !t9! tag:9
    %TAG !t10! tag:10
    %TAG !t11! tag:11
    %TAG !t12! tag:12
    %TAG !t13! tag:13
    %TAG !t14! tag:14
    %TAG !t15! tag:15
    %TAG !t16! tag:16
    %TAG !t17! tag:17
    %TAG !t18! tag:18
    %TAG !t19! tag:19
    %TAG !t20! tag:20
    %TAG !t21! tag:21
    %TAG !t22! tag:22
    %TAG !t23! tag:23
    %TAG !t24! tag:24
    %TAG !t25! tag:25
    %TAG !t26! tag:26
    %TAG !t27! tag:27
    %TAG !t28! tag:28
    %TAG !t29! tag:29
    %TAG !t30! tag:30
    %TAG !t31! tag:31
    %TAG !t32! tag:32
    %TAG !t33! tag:33
    %TAG !t34! tag:34
    %TAG !t35! tag:35
    %TAG !t36! tag:36
    %TAG !t37! tag:37
    %TAG !t38! tag:38
    %TAG !t39! tag:39
    %TAG !t40! tag:40
    %TAG !t41! tag:41
    %TAG !t42! tag:42
    %TAG !t43! tag:43
    %TAG !t44! tag:44
    %TAG !t45! tag:45
    %TAG !t46! tag:46
    %TAG !t47! tag:47
    %TAG !t48! tag:48
    %TAG !t49! tag:49
    %TAG !t50! tag:50
    %TAG !t51! tag:51
    %TAG !t52! tag:52
    %TAG !t53! tag:53
    %TAG !t54! tag:54
    %TAG !t55! tag:55
    %TAG !t56! tag:56
    %TAG !t57! tag:57
    %TAG !t58! tag:58
    %TAG !t59! tag:59
    %TAG !t60! tag:60
    %TAG !t61! tag:61
    %TAG !t62! tag:62
    %TAG !t63! tag:63
    %TAG !t64! tag:64
    %TAG !t65! tag:65
    %TAG !t66! tag:66
    %TAG !t67! tag:67
    %TAG !t68! tag:68
    %TAG !t69! tag:69
    %TAG !t70! tag:70
    %TAG !t71! tag:71
    %TAG !t72! tag:72
    %TAG !t73! tag:73
    %TAG !t74! tag:74
    %TAG !t75! tag:75
    %TAG !t76! tag:76
    %TAG !t77! tag:77
    %TAG !t78! tag:78
    %TAG !t79! tag:79
    %TAG !t80! tag:80
    %TAG !t81! tag:81
    %TAG !t82! tag:82
    %TAG !t83! tag:83
    %TAG !t84! tag:84
    %TAG !t85! tag:85
    %TAG !t86! tag:86
    %TAG !t87! tag:87
    %TAG !t88! tag:88
    %TAG !t89! tag:89
    %TAG !t90! tag:90
    %TAG !t91! tag:91
    %TAG !t92! tag:92
    %TAG !t93! tag:93
    %TAG !t94! tag:94
    %TAG !t95! tag:95
    %TAG !t96! tag:96
    %TAG !t97! tag:97
    %TAG !t98! tag:98
    %TAG !t99! tag:99
    %TAG !t100! tag:100
    ---
    k: v
  environments/digits/case.yaml: |
    k: v
    long: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
  environments/small/case.yaml: |
    k: "%{lookup('a')}"
    a: "%{lookup('b')}"
    b: "%{lookup('c')}"
    c: v
  environments/small/case.conf: |
    list = [1, 2, 3]
    again = ${list}
queries:
  - {name: aliases, args: [k, --environment, aliases], expect: found,
     puppet: {output: '"v"'}, ours: {outcome: error, contains: 'yaml_alias_nodes'}}
  - {name: directives, args: [k, --environment, directives], expect: found,
     puppet: {output: '"v"'}, ours: {outcome: error, contains: 'yaml_tag_directives'}}
  - {name: digits, args: [k, --environment, digits], expect: found,
     puppet: {output: '"v"'}, ours: {outcome: error, contains: 'the limit is 10000'}}
  - {name: interpolation, args: [k, --environment, interpolation, --type, 'String[0, 1]'], expect: error,
     puppet: {contains: Found value has wrong type}, ours: {outcome: error, contains: interpolated_size}}
  # The other defaults need a file too large to keep, or more than Puppet survives, so these lower the limit.
  - {name: small, args: [k, --environment, small], expect: found}
  - {name: file_size, args: [k, --environment, small, --limit, file_size=60], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: error, contains: 'limit file_size=60'}}
  - {name: file_values, args: [k, --environment, small, --limit, file_values=7], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: error, contains: 'limit file_values=7'}}
  - {name: file_tokens, args: [k, --environment, small, --limit, file_tokens=5], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: error, contains: 'limit file_tokens=5'}}
  - {name: lookup_chain, args: [k, --environment, small, --limit, lookup_chain=2], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: error, contains: 'limit lookup_chain=2'}}
  - {name: hocon_substitution_size, args: [k, --environment, small, --limit, hocon_substitution_size=2], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: error, contains: 'limit hocon_substitution_size=2'}}
  - {name: regex_retries, args: [k, --environment, retries, --type, 'Pattern[/(?:a|b)+[cd]/]', --limit, regex_retries=50], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: error, contains: 'limit regex_retries=50'}}
  - {name: raised, args: [k, --environment, directives, --limit, yaml_tag_directives=101], expect: error,
     puppet: {contains: 'invalid option: --limit'}, ours: {outcome: found, output: '"v"'}}
