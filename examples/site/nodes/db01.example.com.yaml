clientcert: db01.example.com
fqdn: db01.example.com
hostname: db01
domain: example.com
role: db
networking:
  hostname: db01
os:
  family: RedHat
