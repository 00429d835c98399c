format: 1
about: "Class declarations, inheritance, and the binding of parameters from declarations, data and defaults."
files:
  environments/production/functions/see.pp: |
    # Puts a value into the list of lookups.
    function see($value) {
      $text = "${[$value]}"
      lookup('seen')
    }
  data/common.yaml: |
    seen: "%{text}"
    web::port: 8080
    web::unset: null
    base::level: 2
    classes: [web, child]
    needy::text: 5
    derived::second: "%{derived::first}"
    local::second: "%{first}"
    owner::text: "%{module_name} %{title}"
  modules/web/manifests/init.pp: |
    class web (Integer $port = 80, $unset = 'default', $url = "http://host:${port}") {
      $own = 'of web'
      see([$port, $unset, $url])
    }
  modules/web/manifests/config.pp: |
    class web::config ($port = $web::port) { see(['config', $port, $module_name, $title]) }
  modules/web/types/level.pp: |
    type Web::Level = Enum['debug', 'info']
  modules/base/manifests/init.pp: |
    class base ($level = 1) { $inherited = "level ${level}" }
  modules/child/manifests/init.pp: |
    class child ($text = $base::inherited) inherits base { see([$text, $inherited, $child::level]) }
  modules/owner/manifests/init.pp: |
    class owner ($text) { see($text) }
  modules/broken/manifests/init.pp: |
    class broken { if }
  modules/own/manifests/init.pp: |
    class own ($value, $fallback) { see([$value, $fallback]) }
  modules/own/hiera.yaml: |
    version: 5
    hierarchy: [{name: common, path: common.yaml}]
    default_hierarchy: [{name: defaults, path: defaults.yaml}]
  modules/own/data/common.yaml: |
    own::value: module
  modules/own/data/defaults.yaml: |
    own::fallback: last
queries:
  - name: include
    expect: found
    compile: |
      include web
  - name: include-twice
    expect: found
    compile: |
      include web, web
      include web
  - name: include-an-array
    expect: found
    compile: |
      include(['web', ['base']])
  - name: include-with-colons-and-capitals
    expect: found
    compile: |
      include '::Web'
  - name: include-a-reference
    expect: found
    compile: |
      include Class['web']
  - name: contain
    expect: found
    compile: |
      class wrapper { contain web }
      include wrapper
  - name: require
    expect: found
    compile: |
      class wrapper { require web }
      include wrapper
  - name: include-from-data
    expect: found
    compile: |
      lookup('classes', Array[String], 'unique').include
  - name: class-that-is-not-declared
    expect: found
    compile: |
      class idle ($a = lookup('absent')) { }
      see(1)
  - name: declaration-wins
    expect: found
    compile: |
      class { 'web': port => 1 }
  - name: declaration-of-undef
    expect: found
    compile: |
      class { 'web': port => undef }
  - name: declaration-then-include
    expect: found
    compile: |
      class { 'web': port => 1 }
      include web
  - name: include-then-declaration
    expect: error
    compile: |
      include web
      class { 'web': port => 1 }
  - name: declaration-of-several
    expect: found
    compile: |
      class { ['web', 'base']: }
  - name: declaration-with-a-hash
    expect: found
    compile: |
      class { 'web': * => {'port' => 2, 'url' => 'u'} }
  - name: declaration-by-create-resources
    expect: found
    compile: |
      create_resources('class', {'web' => {'port' => 3}})
  - name: declarations-in-a-chain
    expect: found
    compile: |
      class { 'base': level => 5 } -> class { 'web': }
  - name: default-reads-another-class
    expect: found
    compile: |
      include web
      include web::config
  - name: default-reads-an-undeclared-class
    expect: error
    compile: |
      include web::config
  - name: default-makes-a-lookup
    expect: found
    compile: |
      class a ($port = lookup('web::port')) { see($port) }
      include a
  - name: default-is-skipped-with-data
    expect: found
    compile: |
      class base ($level = lookup('absent')) { see($level) }
      include base
  - name: null-without-a-default
    expect: found
    compile: |
      class web ($unset) { see($unset) }
      include web
  - name: inherits
    expect: found
    compile: |
      include child
  - name: inherits-a-declared-class
    expect: found
    compile: |
      class { 'base': level => 7 }
      include child
  - name: inherited-variable-is-hidden
    expect: found
    compile: |
      class a inherits base { $inherited = 'mine' see([$inherited, $base::inherited]) }
      include a
  - name: no-dynamic-scope
    expect: found
    compile: |
      $v = 'top'
      class inner { see($v) }
      class outer { $v = 'outer' include inner }
      include outer
  - name: class-variable
    expect: found
    compile: |
      include web
      see([$web::own, $::web::port, getvar('web::own'), getvar('web::absent')])
  - name: nested-definition
    expect: found
    compile: |
      class outer { class inner ($a = 1) { see($title) } }
      include outer::inner
  - name: classes-include-each-other
    expect: found
    compile: |
      class a ($x = 1) { include b see('a') }
      class b ($x = 1) { include a see('b') }
      include a
  - name: defined-class
    expect: found
    compile: |
      see(['before', defined(Class['web'])])
      include web
      see(['after', defined(Class['web']), defined('base')])
  - name: data-names-the-module
    expect: found
    compile: |
      include owner
  - name: data-of-the-module
    expect: found
    compile: |
      include own
  - name: alias-fits
    expect: found
    compile: |
      class a (Web::Level $level = 'info') { see($level) }
      include a
  - name: alias-does-not-fit
    expect: error
    compile: |
      class base (Web::Level $level) { }
      include base
  - name: wrong-type
    expect: error
    compile: |
      class needy (String $text) { }
      include needy
  - name: null-of-the-wrong-type
    expect: error
    compile: |
      class web (String $unset) { }
      include web
  - name: missing-parameter
    expect: error
    compile: |
      class needy ($absent) { }
      include needy
  - name: missing-class
    expect: error
    compile: |
      include web::absent
  - name: broken-class
    expect: error
    compile: |
      include broken
  - name: broken-class-not-needed
    expect: found
    compile: |
      include base
  - name: data-names-an-earlier-parameter
    expect: error
    compile: |
      class local ($first = 1, $second = 2) { }
      include local
