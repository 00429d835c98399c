format: 1
about: A node sets a member, and a whole key, to null.
files:
  data/nodes/web01.example.com.yaml: |
    proxy: {host: ~, port: 3128}
    banner: ~
  data/common.yaml: |
    proxy: {host: gateway, port: 80}
    banner: {text: hello}
queries:
  - {name: proxy-merge-deep, args: [proxy, --merge, deep], expect: found}
  - {name: proxy-merge-hash, args: [proxy, --merge, hash], expect: found}
  - {name: banner-default-fallback, args: [banner, --default, fallback], expect: found}
  - {name: banner-merge-deep, args: [banner, --merge, deep], expect: found}
  - {name: banner-merge-hash, args: [banner, --merge, hash], expect: error}
