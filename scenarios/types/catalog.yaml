format: 1
about: The types of resources, classes and functions can be written and compared, and no data is of them.
files:
  data/common.yaml: |
    lookup_options:
      file: {convert_to: Type}
      class: {convert_to: Type}
      function: {convert_to: Type}
      file_refuses_text: {convert_to: 'File'}
      type_file_takes_file: {convert_to: 'Type[File]'}
      type_file_refuses_class: {convert_to: 'Type[File]'}
      type_resource_file_takes_file: {convert_to: 'Type[Resource[File]]'}
    text: motd
    file: File['/etc/motd']
    class: Class[apache]
    function: Callable[String]
    file_refuses_text: "%{alias('text')}"
    type_file_takes_file: "%{alias('file')}"
    type_file_refuses_class: "%{alias('class')}"
    type_resource_file_takes_file: "%{alias('file')}"
queries:
  - {name: file-refuses-text, args: [file_refuses_text], expect: error}
  - {name: callable-refuses-text, args: [text, --type, 'Callable'], expect: error}
  - {name: type-file-takes-file, args: [type_file_takes_file], expect: found}
  - {name: type-file-refuses-class, args: [type_file_refuses_class], expect: error}
  - {name: type-resource-takes-file, args: [file, --type, 'Type[Resource]'], expect: found}
  - {name: type-resource-file-etc-motd-takes-file, expect: found,
     args: [file, --type, 'Type[Resource[file, ''/etc/motd'']]']}
  - {name: type-resource-file-takes-file, args: [type_resource_file_takes_file], expect: found}
  - {name: type-catalogentry-takes-class, args: [class, --type, 'Type[CatalogEntry]'], expect: found}
  - {name: type-catalogentry-refuses-function, args: [function, --type, 'Type[CatalogEntry]'], expect: error}
  - {name: type-class-takes-class, args: [class, --type, 'Type[Class]'], expect: found}
  - {name: type-callable-takes-function, args: [function, --type, 'Type[Callable]'], expect: found}
  - {name: optional-iterator-string-refuses-text, args: [text, --type, 'Optional[Iterator[String]]'], expect: error}
