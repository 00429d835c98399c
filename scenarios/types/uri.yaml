format: 1
about: >-
  URI takes conditions on the parts, as a hash or as a URI. A port written in a URI is a string, which no port equals.
files:
  data/common.yaml: |
    lookup_options:
      site: {convert_to: URI}
      odd_port: {convert_to: URI}
      relative: {convert_to: URI}
      download: {convert_to: URI}
    text: https://example.com/a
    site: https://Example.com/a?q=1
    odd_port: http://example.com:8080/
    relative: ../a
    download: ftp://example.com/pub/a
queries:
  - {name: uri-takes-relative, args: [relative, --type, 'URI'], expect: found}
  - {name: uri-refuses-text, args: [text, --type, 'URI'], expect: error}
  - {name: uri-https-example-com-takes-site, args: [site, --type, 'URI[''https://example.com'']'], expect: found}
  - {name: uri-https-example-com-refuses-odd-port, expect: error,
     args: [odd_port, --type, 'URI[''https://example.com'']']}
  - {name: uri-http-example-com-8080-refuses-odd-port, expect: error,
     args: [odd_port, --type, 'URI[''http://example.com:8080/'']']}
  - {name: uri-a-refuses-relative, args: [relative, --type, 'URI[''a'']'], expect: error}
  - {name: uri-port-8080-takes-odd-port, args: [odd_port, --type, 'URI[{port => 8080}]'], expect: found}
  - {name: uri-port-8080-refuses-site, args: [site, --type, 'URI[{port => 8080}]'], expect: error}
  - {name: uri-scheme-enum-http-https-host-com-takes-site, expect: found,
     args: [site, --type, 'URI[{scheme => Enum[http, https], host => /\.com$/}]']}
  - {name: uri-scheme-enum-http-https-host-com-refuses-download, expect: error,
     args: [download, --type, 'URI[{scheme => Enum[http, https], host => /\.com$/}]']}
  - {name: uri-query-notundef-takes-site, args: [site, --type, 'URI[{query => NotUndef}]'], expect: found}
  - {name: uri-query-notundef-refuses-odd-port, args: [odd_port, --type, 'URI[{query => NotUndef}]'], expect: error}
  - {name: uri-scheme-undef-takes-relative, args: [relative, --type, 'URI[{scheme => Undef}]'], expect: found}
  - {name: uri-path-pub-a-takes-download, args: [download, --type, 'URI[{path => ''pub/a''}]'], expect: found}
  - {name: uri-colour-red-refuses-site, args: [site, --type, 'URI[{colour => red}]'], expect: error}
  - {name: uri-takes-site, args: [site, --type, 'URI[{}]'], expect: found}
