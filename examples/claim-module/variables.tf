# Generated from the schema. Generate it again instead of editing it.

variable "persistent_volume_claim" {
  description = "The kubernetes_persistent_volume_claim_v1 resources to manage: a map from a key of your choice to an object in API names. Its type is in resources/variables.tf."
  type        = any
  default     = {}
  nullable    = false

  validation {
    condition = length(flatten([
      for k0, v0 in var.persistent_volume_claim : [
        [
          for key in try(keys(v0), []) :
          "${k0}.${key}"
          if !contains(["apiVersion", "id", "kind", "metadata", "spec", "status", "timeouts", "waitUntilBound"], key)
        ],
        [
          for key in try(keys(v0.metadata), []) :
          "${k0}.metadata.${key}"
          if !contains(["annotations", "creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "finalizers", "generateName", "generation", "labels", "managedFields", "name", "namespace", "resourceVersion", "selfLink", "uid"], key)
        ],
        [
          for key in try(keys(v0.spec), []) :
          "${k0}.spec.${key}"
          if !contains(["accessModes", "resources", "selector", "storageClassName", "volumeMode", "volumeName"], key)
        ],
        [
          for key in try(keys(v0.spec.resources), []) :
          "${k0}.spec.resources.${key}"
          if !contains(["limits", "requests"], key)
        ],
        [
          for key in try(keys(v0.spec.selector), []) :
          "${k0}.spec.selector.${key}"
          if !contains(["matchExpressions", "matchLabels"], key)
        ],
        try([
          for k1, v1 in v0.spec.selector.matchExpressions[*] : [
            for key in try(keys(v1), []) :
            "${k0}.spec.selector.matchExpressions[${k1}].${key}"
            if !contains(["key", "operator", "values"], key)
          ]
        ], []),
        [
          for key in try(keys(v0.timeouts), []) :
          "${k0}.timeouts.${key}"
          if !contains(["create"], key)
        ],
      ]
    ])) == 0
    error_message = nonsensitive(sensitive(join("\n  ", concat(
      ["These keys in `persistent_volume_claim` are unknown. Correct or remove them:"],
      flatten([
        for k0, v0 in var.persistent_volume_claim : [
          [
            for key in try(keys(v0), []) :
            "${k0}.${key}"
            if !contains(["apiVersion", "id", "kind", "metadata", "spec", "status", "timeouts", "waitUntilBound"], key)
          ],
          [
            for key in try(keys(v0.metadata), []) :
            "${k0}.metadata.${key}"
            if !contains(["annotations", "creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "finalizers", "generateName", "generation", "labels", "managedFields", "name", "namespace", "resourceVersion", "selfLink", "uid"], key)
          ],
          [
            for key in try(keys(v0.spec), []) :
            "${k0}.spec.${key}"
            if !contains(["accessModes", "resources", "selector", "storageClassName", "volumeMode", "volumeName"], key)
          ],
          [
            for key in try(keys(v0.spec.resources), []) :
            "${k0}.spec.resources.${key}"
            if !contains(["limits", "requests"], key)
          ],
          [
            for key in try(keys(v0.spec.selector), []) :
            "${k0}.spec.selector.${key}"
            if !contains(["matchExpressions", "matchLabels"], key)
          ],
          try([
            for k1, v1 in v0.spec.selector.matchExpressions[*] : [
              for key in try(keys(v1), []) :
              "${k0}.spec.selector.matchExpressions[${k1}].${key}"
              if !contains(["key", "operator", "values"], key)
            ]
          ], []),
          [
            for key in try(keys(v0.timeouts), []) :
            "${k0}.timeouts.${key}"
            if !contains(["create"], key)
          ],
        ]
      ]),
    ))))
  }

  validation {
    condition = length(flatten([
      for k0, v0 in var.persistent_volume_claim : [
        !contains(["null", jsonencode("PersistentVolumeClaim")], jsonencode(try(v0.kind, null))) ? [
          "${k0}.kind (expected \"PersistentVolumeClaim\")",
        ] : [],
        [
          for index, element in try(v0.metadata.finalizers[*], []) :
          "${k0}.metadata.finalizers[${index}] (expected one of \"kubernetes\", \"kubernetes.io/pvc-protection\", \"service.kubernetes.io/load-balancer-cleanup\")"
          if !contains([
            jsonencode("kubernetes"),
            jsonencode("kubernetes.io/pvc-protection"),
            jsonencode("service.kubernetes.io/load-balancer-cleanup"),
          ], jsonencode(element))
        ],
      ]
    ])) == 0
    error_message = nonsensitive(sensitive(join("\n  ", concat(
      ["These keys in `persistent_volume_claim` hold a value that the module cannot honour:"],
      flatten([
        for k0, v0 in var.persistent_volume_claim : [
          !contains(["null", jsonencode("PersistentVolumeClaim")], jsonencode(try(v0.kind, null))) ? [
            "${k0}.kind (expected \"PersistentVolumeClaim\")",
          ] : [],
          [
            for index, element in try(v0.metadata.finalizers[*], []) :
            "${k0}.metadata.finalizers[${index}] (expected one of \"kubernetes\", \"kubernetes.io/pvc-protection\", \"service.kubernetes.io/load-balancer-cleanup\")"
            if !contains([
              jsonencode("kubernetes"),
              jsonencode("kubernetes.io/pvc-protection"),
              jsonencode("service.kubernetes.io/load-balancer-cleanup"),
            ], jsonencode(element))
          ],
        ]
      ]),
    ))))
  }

  validation {
    condition = length(flatten([
      for k0, v0 in var.persistent_volume_claim : [
        for key in ["waitUntilBound"] :
        "${k0}.${key}"
        if !can(tobool(try(v0[key], null)))
      ]
    ])) == 0
    error_message = nonsensitive(sensitive(join("\n  ", concat(
      ["These keys in `persistent_volume_claim` need a bool:"],
      flatten([
        for k0, v0 in var.persistent_volume_claim : [
          for key in ["waitUntilBound"] :
          "${k0}.${key}"
          if !can(tobool(try(v0[key], null)))
        ]
      ]),
    ))))
  }
}

variable "namespace" {
  description = "Overrides `metadata.namespace` in every object. If it is null, each object keeps its own."
  type        = string
  default     = null
}
