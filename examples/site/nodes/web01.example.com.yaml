clientcert: web01.example.com
fqdn: web01.example.com
hostname: web01
domain: example.com
role: web
networking:
  hostname: web01
os:
  family: Debian
