# What the app needs from examples/site. With --prefix app, the variable "port" is the key app::port.

variable "port" {
  type        = number
  nullable    = false
  description = "Where the app listens"
}

variable "workers" {
  type     = number
  nullable = false
}

variable "database" {
  type      = object({ host = string, password = optional(string) })
  default   = { host = "localhost" }
  sensitive = true
}

locals {
  url = "https://${facts.fqdn}:${var.port}"
}

module "app" {
  source   = "./service"
  name     = "app"
  settings = <<-EOT
    url = ${local.url}
    workers = ${var.workers}
  EOT
}

output "url" {
  type  = string
  value = local.url
}

output "database_host" {
  type  = string
  value = var.database.host
}

output "config" {
  type  = resource("file")
  value = module.app.config
}
