clientcert: web02.example.com
fqdn: web02.example.com
hostname: web02
domain: example.com
role: web
networking:
  hostname: web02
os:
  family: Debian
