port: 8443
database:
  host: db.staging.example.com
