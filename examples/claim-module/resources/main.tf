# Generated from the schema. Generate it again instead of editing it.

locals {
  # The tools evaluate `for_each` again for every object, and sort a set each time.
  keys_of_persistent_volume_claim = {
    for key in nonsensitive(sensitive(keys(var.persistent_volume_claim))) :
    key => key
  }
}

# A request for storage that outlives the pods which use it.
resource "kubernetes_persistent_volume_claim_v1" "persistent_volume_claim" {
  for_each = local.keys_of_persistent_volume_claim

  # Type: bool, optional, default true
  # Whether creating the claim waits until it has a volume.
  wait_until_bound = var.persistent_volume_claim[each.key].waitUntilBound

  # Type: list of blocks, required, at least 1, at most 1
  # The name, labels and annotations.
  dynamic "metadata" {
    for_each = var.persistent_volume_claim[each.key].metadata[*]
    iterator = metadata_1

    content {
      # Type: string, optional, computed, forces replacement
      # Unique among the objects of its kind, within a namespace if it has one.
      name = metadata_1.value.name == "" ? null : metadata_1.value.name

      # Type: string, optional, forces replacement
      # A prefix from which the server makes a unique name, when no name is given.
      generate_name = metadata_1.value.generateName == "" ? null : metadata_1.value.generateName

      # Type: string, optional, forces replacement, default "default"
      # The namespace that holds the object.
      namespace = var.namespace == null ? (metadata_1.value.namespace == "" ? null : metadata_1.value.namespace) : var.namespace

      # Type: map(string), optional
      # Short marks by which selectors find the object.
      labels = metadata_1.value.labels == null ? null : {
        for k, v in metadata_1.value.labels :
        k => v
        if v != null
      }

      # Type: map(string), optional
      # Free text for tools and people, which selectors do not see.
      annotations = metadata_1.value.annotations == null ? null : {
        for k, v in metadata_1.value.annotations :
        k => v
        if v != null && k != "kubectl.kubernetes.io/last-applied-configuration"
      }
    }
  }

  # Type: list of blocks, required, at least 1, at most 1
  # The volume that is asked for.
  dynamic "spec" {
    for_each = var.persistent_volume_claim[each.key].spec[*]
    iterator = spec_1

    content {
      # Type: set(string), required, forces replacement
      # The ways in which it must be mountable.
      access_modes = spec_1.value.accessModes

      # Type: string, optional, computed, forces replacement
      # Its storage class: the cluster's default unless set. To Kubernetes an empty name means no
      # class at all, but the `hashicorp/kubernetes` provider does not send one.
      storage_class_name = spec_1.value.storageClassName

      # Type: string, optional, computed, forces replacement
      # Whether pods see a file system or a raw device.
      volume_mode = spec_1.value.volumeMode

      # Type: string, optional, computed, forces replacement
      # The volume that is bound. Set it to ask for that one alone.
      volume_name = spec_1.value.volumeName == "" ? null : spec_1.value.volumeName

      # Type: list of blocks, required, at least 1, at most 1
      # How large it must be.
      dynamic "resources" {
        for_each = spec_1.value.resources[*]
        iterator = resources_2

        content {
          # Type: map(string), optional, may force replacement
          # The least that will do. A volume can grow in place, but shrinking replaces the claim.
          requests = resources_2.value.requests == null ? null : {
            for k, v in resources_2.value.requests :
            k => v
            if v != null
          }

          # Type: map(string), optional, forces replacement
          # The most that is wanted.
          limits = resources_2.value.limits == null ? null : {
            for k, v in resources_2.value.limits :
            k => v
            if v != null
          }
        }
      }

      # Type: list of blocks, optional, forces replacement, at most 1
      # The labels that an existing volume must have.
      dynamic "selector" {
        for_each = spec_1.value.selector[*]
        iterator = selector_2

        content {
          # Type: map(string), optional, forces replacement
          # Labels that must have exactly these values.
          match_labels = selector_2.value.matchLabels == null ? null : {
            for k, v in selector_2.value.matchLabels :
            k => v
            if v != null
          }

          # Type: list of blocks, optional, forces replacement
          # Conditions with an operator.
          dynamic "match_expressions" {
            for_each = coalesce(selector_2.value.matchExpressions, [])
            iterator = match_expressions_3

            content {
              # Type: string, optional, forces replacement
              # The label to look at.
              key = match_expressions_3.value.key == "" ? null : match_expressions_3.value.key

              # Type: string, optional, forces replacement
              # `In`, `NotIn`, `Exists` or `DoesNotExist`.
              operator = match_expressions_3.value.operator == "" ? null : match_expressions_3.value.operator

              # Type: set(string), optional, forces replacement
              # What `In` and `NotIn` compare with.
              values = match_expressions_3.value.values
            }
          }
        }
      }
    }
  }

  # Type: single block, optional
  # How long to wait for the volume: 5 minutes unless set.
  dynamic "timeouts" {
    for_each = var.persistent_volume_claim[each.key].timeouts[*]
    iterator = timeouts_1

    content {
      # Type: string, optional
      # The longest wait for the object to become ready, such as `90s`.
      create = timeouts_1.value.create
    }
  }
}
