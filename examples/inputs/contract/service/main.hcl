variable "name" {
  type = string
}

variable "settings" {
  type = string
}

file "config" {
  path    = "/etc/${var.name}.conf"
  content = var.settings
}

service "daemon" {
  name  = var.name
  watch = [file.config]
}

output "config" {
  type  = resource("file")
  value = file.config
}
