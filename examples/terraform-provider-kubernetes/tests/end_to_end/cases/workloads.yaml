- resource: deployment_v1
  config:
    wait_for_rollout: false
    spec:
      selector: &selector {match_labels: {app: a}}
      template: &least
        metadata: &labelled {labels: {app: a}}
        spec: {container: [&main {name: main, image: "shop:1"}]}
  change:
    /metadata/labels: {team: shop}
    /spec/replicas: 3
    /spec/template/spec/container/0/image: "shop:2"
    /spec/template/spec/container/0/resources: {limits: {cpu: "0.5", memory: 1024Mi}}
- resource: deployment_v1
  config:
    wait_for_rollout: false
    timeouts: {create: 1m}
    metadata: {labels: {a: b, c: d}, annotations: {example.kubernetes.io/mine: "1"}}
    spec:
      replicas: 0
      min_ready_seconds: 5
      revision_history_limit: 0
      selector: {match_labels: {app: a}, match_expressions: [{key: old, operator: DoesNotExist}]}
      strategy: {rolling_update: {max_surge: 0}}
      template:
        metadata: {labels: {app: a}, annotations: {restarted: never}}
        spec: &rich
          service_account_name: default
          automount_service_account_token: false
          image_pull_secrets: [{name: registry}]
          readiness_gate: [{condition_type: example.com/warm}]
          node_selector: {disk: ssd}
          hostname: first
          subdomain: peers
          os: {name: linux}
          host_aliases: [{ip: 192.0.2.7, hostnames: [b.example.com, a.example.com]}]
          dns_policy: None
          dns_config: {nameservers: [192.0.2.53], option: [{name: ndots, value: 2}, {name: edns0}]}
          security_context:
            run_as_user: 0
            supplemental_groups: [5, 4]
            seccomp_profile: {type: Localhost, localhost_profile: ""}
            se_linux_options: {level: s0}
            sysctl: [{name: vm.swappiness, value: "0"}]
          toleration:
          - {key: gpu, value: a100, effect: NoExecute, toleration_seconds: 0}
          - {operator: Exists}
          - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoSchedule}
          topology_spread_constraint: [{topology_key: zone, label_selector: *selector, match_label_keys: []}]
          affinity:
            node_affinity:
              required_during_scheduling_ignored_during_execution:
                node_selector_term: [{match_expressions: [{key: zone, operator: In, values: [b, a]}]}]
              preferred_during_scheduling_ignored_during_execution:
              - {weight: 5, preference: {match_expressions: [{key: quiet, operator: Exists}]}}
            pod_anti_affinity:
              preferred_during_scheduling_ignored_during_execution:
              - {weight: 100, pod_affinity_term: {topology_key: host, label_selector: *selector}}
          init_container:
          - {name: prepare, image: "shop:1", command: [prepare], resources: {}}
          - {name: proxy, image: proxy, restart_policy: Always}
          container:
          - name: main
            image: "shop:1"
            args: [serve, ""]
            port: [{container_port: 53, protocol: UDP, name: dns}, {container_port: 53}]
            resources: {requests: {cpu: "0.5"}, limits: {cpu: 2000m, memory: 1024Mi}}
            env:
            - {name: PLAIN, value: "1"}
            - {name: EMPTY, value: ""}
            - {name: SETTING, value_from: {config_map_key_ref: {name: settings, key: a}}}
            - {name: TOKEN, value_from: {secret_key_ref: {name: login, key: b, optional: true}}}
            - {name: POD, value_from: {field_ref: {field_path: metadata.name}}}
            - {name: MEMORY, value_from: {resource_field_ref: {resource: limits.memory}}}
            env_from: [{prefix: APP_, config_map_ref: {name: settings}}, {secret_ref: {name: login}}]
            volume_mount: [{name: scratch, mount_path: /a, sub_path: a}, {name: scratch, mount_path: /b}]
            startup_probe: {http_get: {path: /up, port: dns, http_header: [{name: X-A, value: b}]}}
            liveness_probe: {grpc: {port: 9090}, initial_delay_seconds: 3}
            readiness_probe: {tcp_socket: {port: 8080}}
            lifecycle: {post_start: {exec: {command: [hello]}}, pre_stop: {exec: {command: [bye]}}}
            security_context: {run_as_user: 1, capabilities: {drop: [ALL]}}
          - {name: second, image: "helper:1", security_context: {}}
          volume:
          - {name: scratch, empty_dir: {}}
          - {name: memory, empty_dir: {medium: Memory, size_limit: 1024Mi}}
          - {name: claim, persistent_volume_claim: {claim_name: data}}
          - {name: settings, config_map: {name: settings, items: [{key: a, path: a}, {key: b, path: b, mode: "0400"}]}}
          - {name: login, secret: {secret_name: login, default_mode: "0777"}}
          - {name: facts, downward_api: {items: [{path: name, field_ref: {field_path: metadata.name}}]}}
          - name: all
            projected:
              sources:
              - service_account_token: {path: token}
              - secret: {name: login}
              - config_map: {name: settings}
              - downward_api: {items: [{path: cpu, resource_field_ref: {container_name: main, resource: limits.cpu}}]}
          - name: own
            ephemeral:
              volume_claim_template:
                spec: &claim {access_modes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
          - {name: csi, csi: {driver: disks.example.com}}
          - {name: host, host_path: {path: /data}}
          - {name: files, nfs: {server: files.example.com, path: /data}}
  change:
    /metadata/labels/a: null
    /metadata/annotations: null
    /spec/strategy: {type: Recreate}
    /spec/template/metadata/annotations: null
    /spec/template/spec/affinity: null
    /spec/template/spec/dns_config/option: null
    /spec/template/spec/security_context: null
    /spec/template/spec/toleration/0: null
    /spec/template/spec/container/0/env/0: null
    /spec/template/spec/container/0/port/0/container_port: 54
    /spec/template/spec/container/0/liveness_probe: {exec: {command: [alive]}}
    /spec/template/spec/container/0/resources/limits: {cpu: 3}
    /spec/template/spec/container/1: null
    /spec/template/spec/volume/0: {name: scratch, secret: {secret_name: scratch}}
- resource: deployment_v1
  config: {wait_for_rollout: false, spec: {selector: *selector, strategy: {type: Recreate}, template: *least}}
  change: {/spec/strategy: {type: RollingUpdate, rolling_update: {max_unavailable: 1}}, /spec/template/spec: *rich}
- resource: deployment_v1
  config:
    wait_for_rollout: false
    spec:
      replicas: ""
      selector: *selector
      template:
        metadata: *labelled
        spec: {container: [{name: a, image: "a:1", resources: {limits: {cpu: 1}, requests: {cpu: 1}}}]}
  change: {/spec/template/spec/container/0/resources: {limits: {}, requests: {}}}

- resource: daemon_set_v1
  config: {wait_for_rollout: false, spec: {selector: *selector, template: *least}}
  change: {/spec/strategy: {rolling_update: {max_surge: 1, max_unavailable: 0}}, /spec/template/spec: *rich}
- resource: daemon_set_v1
  config: {wait_for_rollout: false, spec: {selector: *selector, strategy: {type: OnDelete}, template: *least}}
  change: {/spec/min_ready_seconds: 4, /spec/template/spec/host_network: true}

- resource: stateful_set_v1
  config: {wait_for_rollout: false, spec: {service_name: peers, selector: *selector, template: *least}}
  change: {/spec/replicas: 2, /spec/template/spec/container/0/env: [{name: A, value: b}]}
- resource: stateful_set_v1
  config:
    wait_for_rollout: false
    spec:
      service_name: peers
      selector: *selector
      pod_management_policy: Parallel
      revision_history_limit: 3
      update_strategy: {rolling_update: {partition: 1}}
      persistent_volume_claim_retention_policy: {when_deleted: Delete}
      template: {metadata: *labelled, spec: *rich}
      volume_claim_template: [{metadata: {name: data}, spec: *claim}]
  change:
    /spec/min_ready_seconds: 5
    /spec/update_strategy: {type: OnDelete}
    /spec/persistent_volume_claim_retention_policy: {when_scaled: Delete}

- resource: replication_controller_v1
  config: {metadata: *labelled, spec: {replicas: 0, selector: {app: a}, template: *least}}
  change: {/spec/min_ready_seconds: 3, /metadata/annotations: {a: b}}
- resource: replication_controller_v1
  config: {metadata: *labelled, spec: {replicas: 0, selector: {app: a}, template: {metadata: *labelled, spec: *rich}}}
  change: {/spec/template/metadata/annotations: {a: b}}

- resource: pod_v1
  config: {target_state: [Pending], spec: {container: [*main]}}
  change: {/metadata/labels: {a: b}}
- resource: pod_v1
  config:
    target_state: [Pending]
    spec: {active_deadline_seconds: 60, container: [{name: a, image: a, resources: {limits: {cpu: 1}}}]}
  change: {/spec/active_deadline_seconds: 30}
- resource: pod_v1
  config: {target_state: [Pending], spec: *rich, lifecycle: {ignore_changes: ["spec[0].toleration"]}}
  change: {/metadata/annotations: {a: b}}

- resource: job_v1
  config: {wait_for_completion: false, spec: &job {template: {metadata: {}, spec: {container: [*main]}}}}
  change: {/spec/parallelism: 2, /spec/backoff_limit: 0, /spec/active_deadline_seconds: 60}
- resource: job_v1
  config:
    wait_for_completion: false
    metadata: {labels: {a: b}}
    spec:
      completion_mode: Indexed
      completions: 4
      ttl_seconds_after_finished: 60
      pod_failure_policy:
        rule:
        - {action: FailJob, on_exit_codes: {container_name: main, operator: In, values: [1, 42]}}
        - {action: Ignore, on_pod_condition: [{type: DisruptionTarget}]}
      template: {metadata: *labelled, spec: *rich}
  change: {/metadata/labels: {c: d}}
- resource: job_v1
  config: {wait_for_completion: false, spec: {manual_selector: true, selector: *selector, template: *least}}
  change: {/spec/template/spec/container/0/image: "shop:2"}

- resource: cron_job_v1
  config: {spec: {schedule: "@daily", job_template: {metadata: {}, spec: *job}}}
  change: {/spec/schedule: 0 6 * * *, /spec/suspend: true, /spec/job_template/spec/parallelism: 2}
- resource: cron_job_v1
  config:
    spec:
      schedule: 1 0 * * *
      timezone: Etc/UTC
      concurrency_policy: Replace
      starting_deadline_seconds: 10
      failed_jobs_history_limit: 0
      job_template:
        metadata: {annotations: {a: b}}
        spec: {completion_mode: Indexed, backoff_limit_per_index: 2, template: {metadata: {}, spec: *rich}}
  change: {/spec/timezone: null, /spec/starting_deadline_seconds: null, /spec/failed_jobs_history_limit: null}

- resource: horizontal_pod_autoscaler_v1
  config: {spec: {max_replicas: 3, scale_target_ref: &target {kind: Deployment, name: web, api_version: apps/v1}}}
  change: {/spec/min_replicas: 2, /spec/target_cpu_utilization_percentage: 50}
- resource: horizontal_pod_autoscaler
  config: {spec: {max_replicas: 3, scale_target_ref: *target, target_cpu_utilization_percentage: 50}}
  change: {/spec/target_cpu_utilization_percentage: 60}
  alone: true
- resource: horizontal_pod_autoscaler_v2
  config: {spec: {max_replicas: 3, scale_target_ref: *target}}
  change: {/spec/max_replicas: 4}
  alone: true
- resource: horizontal_pod_autoscaler_v2
  config:
    spec:
      max_replicas: 3
      scale_target_ref: *target
      metric:
      - {type: Resource, resource: {name: cpu, target: {type: Utilization, average_utilization: 50}}}
      - {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, average_value: 1k}}}
      - {type: Object, object: {described_object: *target, metric: {name: hits}, target: {type: Value, value: 2}}}
      - {type: External, external: {metric: {name: queue, selector: *selector}, target: {type: Value, value: 30}}}
      behavior: {scale_down: &rules {select_policy: Min, policy: [{type: Pods, value: 1, period_seconds: 60}]}}
  change: {/spec/metric/0: null, /spec/behavior/scale_up: *rules}

- resource: pod_disruption_budget_v1
  config: {spec: {max_unavailable: 1, selector: *selector}}
  change: {/spec: {min_available: 50%, selector: {}}}
- resource: pod_disruption_budget_v1
  config: {metadata: {generate_name: generated-}, spec: {min_available: 0, selector: {match_expressions: [{key: a, operator: Exists}]}}}
  change: {/metadata/labels: {a: b}}

# Zeros, empty blocks and what a module's unused variables leave.
- resource: deployment_v1
  config:
    metadata: {generate_name: generated-, annotations: {}}
    wait_for_rollout: false
    spec:
      selector: *selector
      strategy: {}
      template:
        metadata: {labels: {app: a}, annotations: {}, name: pod, namespace: other}
        spec: &hollow
          service_account_name: ""
          priority_class_name: ""
          runtime_class_name: ""
          node_name: ""
          hostname: ""
          node_selector: {}
          termination_grace_period_seconds: 0
          enable_service_links: false
          security_context: {fs_group: "", run_as_group: 0, run_as_non_root: false, supplemental_groups: []}
          toleration: [{key: a, value: "", toleration_seconds: ""}]
          topology_spread_constraint: [{topology_key: a, label_selector: {}}]
          affinity:
            pod_affinity:
              required_during_scheduling_ignored_during_execution:
              - {topology_key: a, namespaces: [], namespace_selector: {}, label_selector: {match_labels: {}}}
          container:
          - name: main
            image: a
            image_pull_policy: ""
            command: []
            working_dir: ""
            port: [{container_port: 80, host_ip: ""}]
            env: [{name: A}, {name: A, value: again}, {name: B, value: "", value_from: {field_ref: {field_path: status.podIP}}}]
            resources: {requests: {cpu: 0}}
            lifecycle: {}
            liveness_probe: {http_get: {path: /, port: "80", host: "", http_header: [{name: A}]}, initial_delay_seconds: 0}
            security_context: {capabilities: {add: []}, run_as_user: "", se_linux_options: {}, seccomp_profile: {}}
            volume_mount: [{name: a, mount_path: /a, sub_path: "", read_only: false}]
          volume:
          - {name: a, empty_dir: {medium: ""}}
          - {name: b, host_path: {path: /b, type: ""}}
          - {name: c, config_map: {name: c, default_mode: "0", optional: false}}
          - {name: d, downward_api: {}}
          - {name: e, git_repo: {repository: e}}
  change: {/spec/template/spec/container/0/env/0: null, /spec/template/metadata/name: pod, /spec/template/spec/volume/1: null}
- resource: pod_v1
  config: {target_state: [Pending], spec: *hollow}
  change: {/target_state: [Pending, Running]}
- resource: job_v1
  config:
    metadata: {generate_name: generated-}
    wait_for_completion: false
    spec: {parallelism: 0, ttl_seconds_after_finished: 0, template: {metadata: {annotations: {a: b}}, spec: *hollow}}
  change: {/spec/parallelism: 1, /metadata/annotations: {a: b}}
- resource: cron_job_v1
  config:
    metadata: {generate_name: generated-}
    spec:
      schedule: "*/5 * * * *"
      timezone: ""
      starting_deadline_seconds: 0
      successful_jobs_history_limit: 0
      job_template: {metadata: {labels: {a: b}}, spec: {backoff_limit: 0, template: {metadata: {}, spec: *hollow}}}
  change: {/spec/job_template/spec/ttl_seconds_after_finished: 5, /spec/job_template/spec/active_deadline_seconds: 9}
- resource: replication_controller_v1
  config: {metadata: {generate_name: generated-, labels: {b: c}}, spec: {replicas: 0, selector: {app: a}, template: {metadata: *labelled, spec: *hollow}}}
  change: {/spec/template/spec/container/0/image: b}

# Blocks that say nothing, which the real provider does not read back.
- resource: deployment_v1
  config:
    wait_for_rollout: false
    spec:
      paused: true
      selector: *selector
      template:
        metadata: *labelled
        spec: {container: [*main], security_context: {}, affinity: {node_affinity: {}}, dns_config: {}, volume: [{name: a}]}
  change: {/spec/paused: false}
  differs: [spec.template.spec.securityContext.runAsNonRoot]
  misread: true
- resource: daemon_set_v1
  config:
    wait_for_rollout: false
    spec:
      selector: *selector
      template:
        metadata: *labelled
        spec:
          container: [{name: a, image: a, readiness_probe: {http_get: {port: 80}}}]
          volume:
          - {name: a, projected: {sources: [{config_map: {name: a, optional: true}, secret: {name: b}}]}}
          - {name: b, azure_disk: {caching_mode: None, disk_name: a, data_disk_uri: "https://example.com/a.vhd"}}
          - {name: c, rbd: {ceph_monitors: [a], rbd_image: a, secret_ref: {name: a}}}
          - {name: d, iscsi: {target_portal: 192.0.2.9, iqn: "iqn.2001-04.com.example:a"}}
          - {name: e, flex_volume: {driver: a/b, secret_ref: {name: a}}}
  change: {/spec/revision_history_limit: 0}
  misread: true

- resource: stateful_set_v1
  config:
    metadata: {generate_name: generated-}
    wait_for_rollout: false
    spec:
      replicas: 0
      service_name: peers
      selector: *selector
      update_strategy: {type: RollingUpdate}
      template: *least
      volume_claim_template:
      - {metadata: {name: a, labels: {a: b}, annotations: {volume.beta.kubernetes.io/storage-class: a}}, spec: *claim}
      - {metadata: {name: b, namespace: other}, spec: {access_modes: [ReadWriteMany], storage_class_name: b, volume_mode: Block, resources: {requests: {storage: 1024Mi}}}}
  change: {/spec/replicas: "", /spec/update_strategy/rolling_update: {partition: 2}}
- resource: stateful_set_v1
  config:
    wait_for_rollout: false
    spec:
      replicas: 1
      service_name: peers
      selector: *selector
      template: *least
      volume_claim_template:
      - {metadata: {name: a}, spec: {access_modes: [ReadWriteOnce], storage_class_name: "", resources: {requests: {storage: 1Gi}}}}
  change: {/spec/replicas: 2}
  differs: [spec.volumeClaimTemplates.spec.storageClassName]
- resource: pod_v1
  config:
    target_state: [Pending]
    spec:
      automount_service_account_token: false
      host_network: true
      dns_policy: ClusterFirstWithHostNet
      scheduler_name: other
      restart_policy: Never
      toleration: [{key: a, operator: Exists, effect: NoSchedule}]
      init_container: [{name: first, image: a, resources: {limits: {memory: 1Gi}, requests: {memory: 1Mi}}}]
      container: [{name: a, image: a, stdin: true, tty: true, port: [{container_port: 80, host_port: 80}], termination_message_policy: FallbackToLogsOnError}]
  change: {/spec/container/0/image: b}
- resource: horizontal_pod_autoscaler_v2
  config:
    metadata: {generate_name: generated-}
    spec:
      min_replicas: 2
      max_replicas: 3
      scale_target_ref: {kind: Deployment, name: web, api_version: apps/v1}
      metric:
      - {type: ContainerResource, container_resource: {name: cpu, container: a, target: {type: Utilization, average_utilization: 75}}}
      - {type: Resource, resource: {name: memory, target: {type: AverageValue, average_value: 1Gi}}}
      behavior:
        scale_up: {stabilization_window_seconds: 600, select_policy: Max, policy: [{type: Percent, value: 100, period_seconds: 180}, {type: Pods, value: 5, period_seconds: 600}]}
        scale_down: {stabilization_window_seconds: 300, select_policy: Disabled, policy: [{type: Pods, value: 1, period_seconds: 1}]}
  change: {/spec/metric/1/resource/target: {type: Utilization, average_utilization: 10}, /spec/behavior/scale_up/policy/0: null}
