# Generated from the schema. Generate it again instead of editing it.

output "persistent_volume_claim" {
  description = "The kubernetes_persistent_volume_claim_v1 resources, by key."
  value = {
    for k0, v0 in kubernetes_persistent_volume_claim_v1.persistent_volume_claim : k0 => {
      metadata = [
        for v1 in v0.metadata : {
          name             = v1.name
          generate_name    = v1.generate_name
          namespace        = v1.namespace
          labels           = coalesce(v1.labels, {})
          annotations      = coalesce(v1.annotations, {})
          generation       = v1.generation
          resource_version = v1.resource_version
          uid              = v1.uid
        }
      ]
    }
  }
}
