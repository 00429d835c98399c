lookup_options:
  packages:
    merge: unique
  users:
    merge: deep

ntp::servers:
  - ntp1.example.com
  - ntp2.example.com
motd: "%{facts.networking.hostname} is a %{facts.role} server"
packages:
  - curl
users:
  deploy:
    shell: /bin/sh
    groups: [deploy]
app::port: 8080
app::workers: 2
