packages:
  - dnf-automatic
