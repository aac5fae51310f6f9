terraform {
  required_providers {
    kops = { source = "example/kops" }
  }
}

provider "kops" {
  state_store = "file://store"
}

resource "kops_cluster" "demo" {
  name               = "demo.example.com"
  kubernetes_version = "1.34.1"

  cloud_provider {
    aws {}
  }

  etcd_cluster {
    name = "main"

    member {
      name           = "a"
      instance_group = "control-plane"
    }
  }

  networking {
    network_cidr = "10.0.0.0/16"

    subnet {
      name = "a"
      zone = "eu-west-1a"
      type = "Public"
    }

    topology {
      dns = "None"
    }

    kindnet {}
  }

  cluster_autoscaler {
    enabled                       = false
    memory_request                = "1024Mi"
    skip_nodes_with_system_pods   = true
    skip_nodes_with_local_storage = true
  }
}

resource "kops_instance_group" "control_plane" {
  cluster_name = kops_cluster.demo.name
  name         = "control-plane"
  role         = "ControlPlane"
  machine_type = "t3.medium"
  min_size     = 1
  max_size     = 1
  subnets      = ["a"]

  kubelet {
    read_only_port = 0

    anonymous_auth {
      value = false
    }
  }
}

data "kops_instance_group" "control_plane" {
  cluster_name = kops_instance_group.control_plane.cluster_name
  name         = kops_instance_group.control_plane.name
}

output "machine_type" {
  value = data.kops_instance_group.control_plane.machine_type
}
