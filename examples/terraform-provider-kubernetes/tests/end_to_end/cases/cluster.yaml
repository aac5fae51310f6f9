- resource: namespace_v1
  config: {}
  change: {/metadata/labels: {a: b}, /metadata/annotations: {c: d}}
- resource: service_account_v1
  config: {}
  change: {/secret: [{name: b}, {name: a}], /image_pull_secret: [{name: c}], /automount_service_account_token: false}
- resource: service_account_v1
  config: {secret: [{name: b}, {name: a}], image_pull_secret: [{name: c}]}
  change: {/secret/0: null, /image_pull_secret: null}

- resource: role_v1
  config: {rule: [&read {api_groups: [""], resources: [pods, services], verbs: [list, get]}]}
  change: {/rule/0/resource_names: [a], /rule/1: {api_groups: [apps], resources: [deployments], verbs: [get]}}
- resource: cluster_role_v1
  config: {rule: [*read, {non_resource_urls: [/metrics], verbs: [get]}]}
  change: {/rule/0: null}
- resource: cluster_role_v1
  config: {aggregation_rule: {cluster_role_selectors: [{match_labels: {a: b}}]}}
  change: {/aggregation_rule/cluster_role_selectors/1: {match_expressions: [{key: c, operator: Exists}]}}
- resource: role_binding_v1
  config: &binding
    role_ref: {api_group: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
    subject: [{kind: User, name: a}, {kind: ServiceAccount, name: b, api_group: ""}]
  change: {/subject/2: {kind: Group, name: c, api_group: rbac.authorization.k8s.io}}
- resource: cluster_role_binding_v1
  config: *binding
  change: {/role_ref/name: edit, /subject/1/namespace: kube-system}

- resource: limit_range_v1
  config:
    metadata: &aside {namespace: kube-public}
    spec: {limit: [{type: Container, default: {cpu: 200m}}]}
  change: {/spec/limit/0/default_request: {cpu: 100m}, /spec/limit/1: {type: Pod, max: {memory: 1Gi}}}
- resource: limit_range_v1
  config: {metadata: *aside}
  change: {/spec: {limit: [{type: PersistentVolumeClaim, min: {storage: 1Mi}}]}}
- resource: resource_quota_v1
  config: {metadata: *aside, spec: {hard: {pods: 4, limits.cpu: "0.5"}}}
  change: {/spec/hard: {pods: 5, limits.memory: 1024Mi}}
- resource: resource_quota_v1
  config:
    metadata: *aside
    spec:
      hard: {pods: 4}
      scopes: [BestEffort]
      scope_selector: {match_expression: [{scope_name: PriorityClass, operator: In, values: [a]}]}
  change: {/spec/scope_selector/match_expression/0/values: [b]}
- resource: priority_class_v1
  config: {value: 0}
  change: {/description: For all}
- resource: runtime_class_v1
  config: {handler: runc}
  change: {/metadata/labels: {a: b}}

- resource: api_service_v1
  config:
    metadata: {name: v1.NAME.example.com}
    spec: {group: NAME.example.com, version: v1, group_priority_minimum: 1, version_priority: 1}
  change: {/spec/version_priority: 2}
- resource: validating_webhook_configuration_v1
  config: &hooks
    webhook:
    - name: a.example.com
      admission_review_versions: [v1]
      side_effects: None
      client_config: {service: {namespace: default, name: a}}
      rule: [&backups {api_groups: [example.com], api_versions: [v1], resources: [backups], operations: [CREATE]}]
  change: &rehook
    /webhook/0/client_config: {url: "https://127.0.0.1:1/check", ca_bundle: PEM}
    /webhook/0/object_selector: {match_labels: {a: b}}
    /webhook/0/failure_policy: Ignore
- resource: mutating_webhook_configuration_v1
  config: *hooks
  change: *rehook
- resource: validating_admission_policy_v1
  config:
    spec:
      failure_policy: Fail
      match_constraints: {resource_rules: [*backups]}
      audit_annotations: [{key: seen, value_expression: "'yes'"}]
      validations: [{expression: "true", message: Refused}]
  change: {/metadata/labels: {a: b}, /spec/failure_policy: Ignore, /spec/variables: [{name: a, expression: "1"}]}
- resource: validating_admission_policy_v1
  config:
    metadata: {labels: {}, annotations: {a: b}}
    spec:
      failure_policy: Ignore
      param_kind: {api_version: v1, kind: ConfigMap}
      match_conditions: [{name: a, expression: "true"}]
      match_constraints:
        match_policy: Exact
        namespace_selector: {match_labels: {a: b}}
        object_selector: {label_selector: {match_expressions: [{key: a, operator: Exists}]}}
        resource_rules: [{api_groups: [example.com], api_versions: [v1], resources: [a], operations: ["*"], scope: "*", resource_names: []}]
        exclude_resource_rules: [*backups]
      audit_annotations: []
      validations: [{expression: "true", message: "", message_expression: "'no'"}]
  change: {/spec/match_constraints/namespace_selector: {}, /spec/match_constraints/match_policy: null, /spec/param_kind: null}

- resource: namespace_v1
  config: {metadata: {generate_name: generated-, labels: {}}, wait_for_default_service_account: true, timeouts: {delete: 30m}}
  change: {/metadata/annotations: {example.kubernetes.io/mine: a, Upper.Case/key: ""}}
- resource: service_account_v1
  config: {metadata: {generate_name: generated-}, automount_service_account_token: false}
  change: {/automount_service_account_token: true}
- resource: role_v1
  config: {metadata: {generate_name: generated-}, rule: [{api_groups: [""], resources: ["*"], verbs: [get], resource_names: []}]}
  change: {/rule/0/verbs: [watch, get]}
- resource: cluster_role_v1
  config: {metadata: {name: "system:NAME"}, rule: [{api_groups: [""], resources: [a], resource_names: [b, a], verbs: [get]}, *read]}
  change: {/rule/0: *read, /rule/1/verbs: [watch]}
- resource: cluster_role_v1
  config: {aggregation_rule: {cluster_role_selectors: [{match_expressions: [{key: a, operator: In, values: [b]}]}]}, rule: [*read]}
  change: {/metadata/labels: {a: b}}
- resource: role_binding_v1
  config:
    metadata: {generate_name: generated-}
    role_ref: {api_group: rbac.authorization.k8s.io, kind: Role, name: a}
    subject:
    - {kind: User, name: a, api_group: rbac.authorization.k8s.io}
    - {kind: ServiceAccount, name: default, namespace: kube-system}
    - {kind: Group, name: "system:masters", namespace: ""}
  change: {/subject/2: null, /subject/0/name: b}
- resource: limit_range_v1
  config:
    metadata: {generate_name: generated-, namespace: kube-public}
    spec:
      limit:
      - {type: Pod, min: {cpu: 10m}, max_limit_request_ratio: {cpu: 10}}
      - {type: Container, default: {cpu: 50m, memory: 24M}, max: {cpu: 1, memory: 1Gi}, min: {}}
  change: {/spec/limit/0: null}
- resource: resource_quota_v1
  config: {metadata: {generate_name: generated-, namespace: kube-public}, spec: {hard: {pods: 0}, scopes: []}}
  change: {/spec/scopes: [NotTerminating]}
- resource: priority_class_v1
  config: {metadata: {generate_name: generated-}, value: -5, description: "", preemption_policy: Never}
  change: {/value: 7}
- resource: api_service_v1
  config:
    metadata: {name: v1.NAME.example.com}
    spec: {group: NAME.example.com, version: v1, group_priority_minimum: 1, version_priority: 1, ca_bundle: ""}
  change: {/metadata/labels: {a: b}, /spec/group_priority_minimum: 100}
- resource: mutating_webhook_configuration_v1
  config:
    metadata: {generate_name: generated-}
    webhook:
    - name: a.example.com
      admission_review_versions: [v1, v1beta1]
      side_effects: NoneOnDryRun
      reinvocation_policy: IfNeeded
      timeout_seconds: 5
      match_policy: Exact
      namespace_selector: {match_expressions: [{key: a, operator: Exists}]}
      client_config: {service: {namespace: default, name: a, path: /a, port: 8443}, ca_bundle: PEM}
      rule: [*backups, {api_groups: [""], api_versions: ["*"], resources: [none], operations: ["*"], scope: Namespaced}]
    - {name: b.example.com, admission_review_versions: [v1], side_effects: None, client_config: {url: "https://127.0.0.1:1"}}
  change: {/webhook/0: null}
