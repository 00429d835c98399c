packages:
  - nginx
users:
  deploy:
    groups: [www-data]
app::port: 443
