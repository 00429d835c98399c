packages:
  - postgresql
