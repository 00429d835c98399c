port: "8443"
worker: 4
database:
  password: 1234
