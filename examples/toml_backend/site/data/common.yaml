lookup_options:
  ntp: {merge: deep}
ntp:
  servers: [pool.example.com]
  iburst: true
