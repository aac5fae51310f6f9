# Generated from the schema. Generate it again instead of editing it.

# A typed variable drops unknown keys in silence. So this module checks the keys of
# untyped variables, and the one below gives them their types and holds the resources.
module "resources" {
  source = "./resources"

  persistent_volume_claim = var.persistent_volume_claim
  namespace               = var.namespace
}
