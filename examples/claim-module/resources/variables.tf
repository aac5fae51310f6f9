# Generated from the schema. Generate it again instead of editing it.

variable "persistent_volume_claim" {
  description = "The kubernetes_persistent_volume_claim_v1 resources to manage, by key."
  type = map(object({
    metadata = object({
      name         = optional(string)
      generateName = optional(string)
      namespace    = optional(string)
      labels       = optional(map(string))
      annotations  = optional(map(string))
    })
    spec = object({
      accessModes = list(string)
      resources = object({
        requests = optional(map(string))
        limits   = optional(map(string))
      })
      selector = optional(object({
        matchLabels = optional(map(string))
        matchExpressions = optional(list(object({
          key      = optional(string)
          operator = optional(string)
          values   = optional(list(string))
        })))
      }))
      storageClassName = optional(string)
      volumeMode       = optional(string)
      volumeName       = optional(string)
    })
    waitUntilBound = optional(bool)
    timeouts = optional(object({
      create = optional(string)
    }))
  }))
  nullable = false

  validation {
    condition = length(flatten([
      for k0, v0 in var.persistent_volume_claim : [
        v0 == null ? [k0] : [],
        [
          for v1 in v0[*] : [
            v1.metadata == null ? ["${k0}.metadata"] : [],
            v1.spec == null ? ["${k0}.spec"] : [],
            [
              for v2 in v1.spec[*] : [
                v2.accessModes == null ? ["${k0}.spec.accessModes"] : [],
                [
                  for k3, v3 in coalesce(v2.accessModes, []) :
                  v3 == null ? ["${k0}.spec.accessModes[${k3}]"] : []
                ],
                v2.resources == null ? ["${k0}.spec.resources"] : [],
                [
                  for v3 in v2.selector[*] : [
                    for k4, v4 in coalesce(v3.matchExpressions, []) : [
                      v4 == null ? ["${k0}.spec.selector.matchExpressions[${k4}]"] : [],
                      [
                        for v5 in v4[*] : [
                          for k6, v6 in coalesce(v5.values, []) :
                          v6 == null ? [
                            "${k0}.spec.selector.matchExpressions[${k4}].values[${k6}]",
                          ] : []
                        ]
                      ],
                    ]
                  ]
                ],
              ]
            ],
          ]
        ],
      ]
    ])) == 0
    error_message = nonsensitive(sensitive(join("\n  ", concat(
      ["These keys in `persistent_volume_claim` are null. Give each a value:"],
      flatten([
        for k0, v0 in var.persistent_volume_claim : [
          v0 == null ? [k0] : [],
          [
            for v1 in v0[*] : [
              v1.metadata == null ? ["${k0}.metadata"] : [],
              v1.spec == null ? ["${k0}.spec"] : [],
              [
                for v2 in v1.spec[*] : [
                  v2.accessModes == null ? ["${k0}.spec.accessModes"] : [],
                  [
                    for k3, v3 in coalesce(v2.accessModes, []) :
                    v3 == null ? ["${k0}.spec.accessModes[${k3}]"] : []
                  ],
                  v2.resources == null ? ["${k0}.spec.resources"] : [],
                  [
                    for v3 in v2.selector[*] : [
                      for k4, v4 in coalesce(v3.matchExpressions, []) : [
                        v4 == null ? ["${k0}.spec.selector.matchExpressions[${k4}]"] : [],
                        [
                          for v5 in v4[*] : [
                            for k6, v6 in coalesce(v5.values, []) :
                            v6 == null ? [
                              "${k0}.spec.selector.matchExpressions[${k4}].values[${k6}]",
                            ] : []
                          ]
                        ],
                      ]
                    ]
                  ],
                ]
              ],
            ]
          ],
        ]
      ]),
    ))))
  }

  validation {
    condition = length(flatten([
      for k0, v0 in var.persistent_volume_claim : [
        for v1 in v0[*] : [
          for v2 in v1.spec[*] :
          v2.storageClassName == "" ? ["${k0}.spec.storageClassName"] : []
        ]
      ]
    ])) == 0
    error_message = nonsensitive(sensitive(join("\n  ", concat(
      [
        "The provider does not send an empty storageClassName, so a new claim gets the cluster's default class; name a class, or create it with kubectl:",
      ],
      flatten([
        for k0, v0 in var.persistent_volume_claim : [
          for v1 in v0[*] : [
            for v2 in v1.spec[*] :
            v2.storageClassName == "" ? ["${k0}.spec.storageClassName"] : []
          ]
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
