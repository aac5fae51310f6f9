variable "later" {
  type    = bool
  default = false
}

resource "kubernetes_namespace_v1" "shop" {
  metadata {
    name   = "shop"
    labels = var.later ? null : { team = "a" }
  }
  wait_for_default_service_account = true
}

resource "kubernetes_service_v1" "web" {
  metadata {
    name      = "web"
    namespace = kubernetes_namespace_v1.shop.id
  }
  spec {
    type             = var.later ? "NodePort" : "ClusterIP"
    session_affinity = "ClientIP"
    dynamic "port" {
      for_each = var.later ? { b = 90 } : { a = 80, b = 90 }
      content {
        name = port.key
        port = port.value
      }
    }
  }
}

resource "kubernetes_service_v1" "alias" {
  metadata {
    name = "alias"
  }
  spec {
    type          = var.later ? "ExternalName" : "NodePort"
    external_name = var.later ? "db.example.com" : null
    port {
      port = 5432
    }
  }
}

resource "kubernetes_config_map_v1" "settings" {
  metadata {
    name = "settings"
  }
  data = var.later ? { port = kubernetes_service_v1.web.spec[0].port[0].node_port } : { old = "1" }
}

resource "kubernetes_config_map_v1" "frozen" {
  metadata {
    name = "frozen"
  }
  immutable = true
  data      = { later = var.later }
}

resource "kubernetes_role_binding_v1" "readers" {
  metadata {
    name = "who? #1"
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = "view"
  }
  subject {
    kind = var.later ? "ServiceAccount" : "User"
    name = "reader"
  }
}

resource "kubernetes_storage_class_v1" "disks" {
  metadata {
    name = "disks"
  }
  storage_provisioner = "example.com/disks"
  reclaim_policy      = var.later ? "Retain" : null
}

resource "kubernetes_persistent_volume_claim_v1" "respelled" {
  metadata {
    name   = "respelled"
    labels = { later = var.later }
  }
  spec {
    access_modes = ["ReadWriteOnce", "ReadOnlyMany"]
    resources {
      requests = { storage = var.later ? "1024Mi" : "1Gi" }
    }
  }
  wait_until_bound = false
}

resource "kubernetes_persistent_volume_claim_v1" "shrunk" {
  metadata {
    name = "shrunk"
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources {
      requests = { storage = var.later ? "1G" : "1Gi" }
    }
  }
  wait_until_bound = false
}

data "kubernetes_service_v1" "api" {
  metadata {
    name = "kubernetes"
  }
}

output "api_address" {
  value = data.kubernetes_service_v1.api.spec[0].cluster_ip
}
