packages:
  - apt-listchanges
