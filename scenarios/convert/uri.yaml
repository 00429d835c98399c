format: 1
about: URI reads RFC 3986, lowers the scheme, drops a default port, and applies Ruby's rules for a few schemes.
files:
  data/common.yaml: |
    lookup_options:
      every_part: {convert_to: URI}
      default_port: {convert_to: URI}
      empty_port: {convert_to: URI}
      ipv6: {convert_to: URI}
      future_address: {convert_to: URI}
      bad_ipv6: {convert_to: URI}
      relative: {convert_to: URI}
      no_host: {convert_to: URI}
      opaque: {convert_to: URI}
      query_is_escaped: {convert_to: URI}
      bad_escape_in_query: {convert_to: URI}
      blank_in_path: {convert_to: URI}
      accent: {convert_to: URI}
      bad_port: {convert_to: URI}
      bad_scheme: {convert_to: URI}
      empty: {convert_to: URI}
      file: {convert_to: URI}
      ftp: {convert_to: URI}
      ldap: {convert_to: URI}
      ldap_with_fragment: {convert_to: URI}
      mailto: {convert_to: URI}
      mailto_without_address: {convert_to: URI}
      from_parts: {convert_to: URI}
      ipv6_part: {convert_to: URI}
      opaque_part: {convert_to: URI}
      ftp_parts: {convert_to: URI}
      mailto_parts: {convert_to: URI}
      relative_path_with_scheme: {convert_to: URI}
      opaque_with_host: {convert_to: URI}
      unknown_part: {convert_to: URI}
    every_part: HTTPS://user:word@Example.com:8443/a%20b?q=1#top
    default_port: http://example.com:80/
    empty_port: http://example.com:/
    ipv6: "http://[::1]:8080/"
    future_address: "x://[v1.a]/"
    bad_ipv6: "http://[::g]/"
    relative: ../a?b
    no_host: puppet:///modules/a/b
    opaque: urn:isbn:123?x
    query_is_escaped: http://a/?b c'd
    bad_escape_in_query: http://a/?%zz
    blank_in_path: http://a/b c
    accent: http://a/é
    bad_port: http://a:b/
    bad_scheme: 1a://b
    empty: ""
    file: file://localhost/etc/motd
    ftp: ftp://example.com/%2Fpub
    ldap: ldap://example.com/dc=a?cn
    ldap_with_fragment: ldap://example.com/dc=a#b
    mailto: mailto:a@example.com?subject=b&
    mailto_without_address: mailto:a
    from_parts: {scheme: https, userinfo: u, host: example.com, port: 443, path: /a, query: b c, fragment: d e}
    ipv6_part: {scheme: http, host: "::1"}
    opaque_part: {scheme: urn, opaque: "a:b"}
    ftp_parts: {scheme: ftp, host: example.com, path: /pub}
    mailto_parts: {scheme: mailto, opaque: a@example.com}
    relative_path_with_scheme: {scheme: http, path: a}
    opaque_with_host: {scheme: x, host: a, opaque: b}
    unknown_part: {user: a}
queries:
  - {name: every-part, args: [every_part], expect: found}
  - {name: default-port, args: [default_port], expect: found}
  - {name: empty-port, args: [empty_port], expect: found}
  - {name: ipv6, args: [ipv6], expect: found}
  - {name: future-address, args: [future_address], expect: found}
  - {name: bad-ipv6, args: [bad_ipv6], expect: error}
  - {name: relative, args: [relative], expect: found}
  - {name: no-host, args: [no_host], expect: found}
  - {name: opaque, args: [opaque], expect: found}
  - {name: query-is-escaped, args: [query_is_escaped], expect: found}
  - {name: bad-escape-in-query, args: [bad_escape_in_query], expect: error}
  - {name: blank-in-path, args: [blank_in_path], expect: error}
  - {name: accent, args: [accent], expect: error}
  - {name: bad-port, args: [bad_port], expect: error}
  - {name: bad-scheme, args: [bad_scheme], expect: error}
  - {name: empty, args: [empty], expect: error}
  - {name: file, args: [file], expect: found}
  - {name: ftp, args: [ftp], expect: found}
  - {name: ldap, args: [ldap], expect: found}
  - {name: ldap-with-fragment, args: [ldap_with_fragment], expect: error}
  - {name: mailto, args: [mailto], expect: found}
  - {name: mailto-without-address, args: [mailto_without_address], expect: error}
  - {name: from-parts, args: [from_parts], expect: found}
  - {name: ipv6-part, args: [ipv6_part], expect: found}
  - {name: opaque-part, args: [opaque_part], expect: found}
  - {name: ftp-parts, args: [ftp_parts], expect: found}
  - {name: mailto-parts, args: [mailto_parts], expect: error}
  - {name: relative-path-with-scheme, args: [relative_path_with_scheme], expect: error}
  - {name: opaque-with-host, args: [opaque_with_host], expect: error}
  - {name: unknown-part, args: [unknown_part], expect: error}
