# Generated from the schema. Generate it again instead of editing it.

output "persistent_volume_claim" {
  description = "The kubernetes_persistent_volume_claim_v1 resources, by key."
  value       = module.resources.persistent_volume_claim
}
