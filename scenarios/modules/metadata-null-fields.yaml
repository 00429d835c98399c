format: 1
about: A required field of metadata.json that is null counts as missing, so the module is ignored.
files:
  modules/app/metadata.json: "{\"name\": \"a-app\", \"version\": \"1.0.0\", \"source\": null, \"author\": \"a\", \"license\": \"l\", \"dependencies\": []}\n"
  modules/app/hiera.yaml: "version: 5\n"
  modules/app/data/common.yaml: "app::k: v\n"
queries:
  - {name: app-k, expect: miss, args: ["app::k"]}
