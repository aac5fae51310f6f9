terraform {
  required_providers {
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}

variable "changed" {
  type = bool
}

locals {
  entries = var.changed ? { kept = "new", added = "" } : { kept = "old", dropped = "1" }
}

resource "kubernetes_labels" "map" {
  api_version = "v1"
  kind        = "ConfigMap"
  metadata { name = "shared" }
  labels = merge(local.entries, { taken = "2" })
  force  = true
}

resource "kubernetes_labels" "cluster_wide" {
  api_version = "v1"
  kind        = "Namespace"
  metadata { name = "kube-public" }
  labels        = var.changed ? local.entries : {}
  field_manager = "labels"
}

resource "kubernetes_annotations" "map" {
  api_version = "v1"
  kind        = "ConfigMap"
  metadata {
    name      = "shared"
    namespace = "default"
  }
  annotations   = var.changed ? {} : local.entries
  field_manager = "annotations"
}

resource "kubernetes_annotations" "template" {
  for_each    = { Deployment = "apps/v1", CronJob = "batch/v1" }
  api_version = each.value
  kind        = each.key
  metadata { name = "shared" }
  annotations          = var.changed ? local.entries : null
  template_annotations = local.entries
  field_manager        = "annotations"
}

resource "kubernetes_config_map_v1_data" "a" {
  metadata { name = "shared" }
  data          = local.entries
  field_manager = "data"
}

resource "kubernetes_secret_v1_data" "a" {
  metadata { name = "shared" }
  data = merge(local.entries, { text = "zwölf\n" })
}

resource "kubernetes_env" "container" {
  api_version = "apps/v1"
  kind        = "Deployment"
  container   = "web"
  force       = true
  metadata { name = "shared" }
  env {
    name = "TAKEN"
    value_from {
      secret_key_ref {
        name = "shared"
        key  = "theirs"
      }
    }
  }
  dynamic "env" {
    for_each = local.entries
    content {
      name  = env.key
      value = env.value
    }
  }
}

resource "kubernetes_env" "init_container" {
  api_version    = "apps/v1"
  kind           = "Deployment"
  init_container = "setup"
  field_manager  = "setup"
  metadata { name = "shared" }
  env {
    name = "MODE"
    value_from {
      config_map_key_ref {
        name     = "shared"
        key      = local.entries.kept
        optional = true
      }
    }
  }
}

resource "kubernetes_env" "cron_job" {
  api_version = "batch/v1"
  kind        = "CronJob"
  container   = "job"
  metadata { name = "shared" }
  env {
    name  = "MODE"
    value = local.entries.kept
  }
}

resource "kubernetes_node_taint" "a" {
  metadata { name = "tainted" }
  force = true
  dynamic "taint" {
    for_each = local.entries
    content {
      key    = taint.key
      value  = taint.value
      effect = "NoSchedule"
    }
  }
}

resource "kubernetes_default_service_account_v1" "a" {
  metadata {
    namespace = "kube-public"
    labels    = local.entries
  }
  image_pull_secret { name = local.entries.kept }
  secret { name = "shared" }
  automount_service_account_token = var.changed
}

resource "kubernetes_default_service_account" "a" {
  metadata { annotations = local.entries }
}

resource "kubernetes_token_request_v1" "plain" {
  metadata { name = "robot" }
}

resource "kubernetes_token_request_v1" "bound" {
  metadata { name = "robot" }
  spec {
    audiences = [local.entries.kept]
    bound_object_ref {
      api_version = "v1"
      kind        = "Secret"
      name        = "shared"
    }
  }
}

resource "kubernetes_manifest" "map" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "made", namespace = "default", labels = { number = 1, on = true } }
    data       = local.entries
  }
  wait {
    fields = { "metadata.name" = "^m" }
  }
  timeouts { create = "1m" }
}

resource "kubernetes_manifest" "secret" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "made", namespace = "default", annotations = null }
    stringData = { word = "open" }
  }
  computed_fields = ["stringData"]
  field_manager {
    name            = "secrets"
    force_conflicts = true
  }
}

resource "kubernetes_manifest" "deployment" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "made", namespace = "default" }
    spec = {
      replicas = var.changed ? "3" : 2
      selector = { matchLabels = { app = "made" } }
      template = {
        metadata = { labels = { app = "made" } }
        spec = {
          containers = [{
            name           = "web"
            image          = "web:${local.entries.kept}"
            ports          = [{ containerPort = 80, name = "http", protocol = "TCP" }]
            resources      = { limits = { cpu = 1, memory = "1Gi" } }
            livenessProbe  = { httpGet = { port = 80 } }
            readinessProbe = { httpGet = { port = "http" } }
          }]
          volumes = [{ name = "scratch", emptyDir = {} }]
        }
      }
    }
  }
}

resource "kubernetes_manifest" "definition" {
  manifest = provider::kubernetes::manifest_decode(replace(file("definition.yaml"), "example.com", "made.example.com"))
  wait {
    condition {
      type   = "Established"
      status = "True"
    }
  }
}

resource "kubernetes_manifest" "custom" {
  manifest = {
    apiVersion = "example.com/v1"
    kind       = "Widget"
    metadata   = { name = "made", namespace = "default" }
    spec       = { size = var.changed ? 2 : 1, port = 80, free = { list = [1, "a"], map = { a = local.entries.kept } } }
  }
}

data "kubernetes_all_namespaces" "a" {}

data "kubernetes_server_version" "a" {}

data "kubernetes_nodes" "all" {}

data "kubernetes_nodes" "blue" {
  metadata { labels = { pool = "blue" } }
}

data "kubernetes_resource" "a" {
  api_version = "v1"
  kind        = "Service"
  metadata {
    name      = "fixed"
    namespace = "default"
  }
}

data "kubernetes_resources" "a" {
  api_version    = "v1"
  kind           = "Namespace"
  label_selector = "kubernetes.io/metadata.name in (default, kube-system)"
  limit          = 5
}

output "ids" {
  value = [
    for it in [
      kubernetes_labels.map, kubernetes_labels.cluster_wide, kubernetes_annotations.map,
      kubernetes_config_map_v1_data.a, kubernetes_secret_v1_data.a, kubernetes_env.container,
      kubernetes_default_service_account_v1.a, kubernetes_token_request_v1.plain,
    ] : it.id
  ]
}

output "token" {
  value = [for it in kubernetes_token_request_v1.bound.spec : [it.audiences, it.expiration_seconds]]
}

output "objects" {
  value = [for it in [kubernetes_manifest.map, kubernetes_manifest.deployment, kubernetes_manifest.custom] : it.object]
}

output "found" {
  value = {
    namespaces = data.kubernetes_all_namespaces.a
    version    = data.kubernetes_server_version.a
    all        = data.kubernetes_nodes.all.nodes[*].metadata[0].name
    blue       = [for it in data.kubernetes_nodes.blue.nodes : [it.metadata[0].labels, it.spec, it.status]]
    one        = data.kubernetes_resource.a.object
    many       = data.kubernetes_resources.a.objects
  }
}

output "functions" {
  value = [
    provider::kubernetes::manifest_decode_multi(file("targets.yaml")),
    provider::kubernetes::manifest_encode(provider::kubernetes::manifest_decode(file("definition.yaml"))),
    provider::kubernetes::manifest_encode([
      for value in [null, 1.5, "1", "on", "two\nlines\n", [], { a = [[1], { b = true }] }] :
      { apiVersion = "v1", kind = "A", metadata = {}, value = value }
    ]),
  ]
}
