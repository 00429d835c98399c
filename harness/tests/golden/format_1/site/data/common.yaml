lookup_options:
  database: {merge: deep}
  not_a_number: {convert_to: Integer}
  token: {convert_to: Sensitive}
database: {user: app}
url: "app:%{lookup('password')}@db"
url_again: "%{lookup('password')}"
as_key: {"%{lookup('password')}": 1}
token: swordfish-token
tokens: ["%{alias('token')}", public]
motd: welcome
