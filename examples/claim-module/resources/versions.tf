# Generated from the schema. Generate it again instead of editing it.

terraform {
  required_providers {
    kubernetes = {
      source = "hashicorp/kubernetes"
    }
  }
}
