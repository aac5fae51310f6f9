# Each wait, with what a controller writes to end it `well` and, unless only time can, `badly`.
# The error then holds the `words`.
- resource: deployment_v1
  config: {spec: {selector: &selector {match_labels: {app: a}}, template: &template {metadata: {labels: {app: a}}, spec: &pod {container: [{name: a, image: a}]}}}}
  well: {status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}}
  badly:
    status:
      observedGeneration: 1
      conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded, message: Too slow}]
  words: [failed to roll out, "Progressing is False: ProgressDeadlineExceeded: Too slow"]
- resource: daemon_set_v1
  config: {spec: {selector: *selector, template: *template}}
  well: {status: {observedGeneration: 1, desiredNumberScheduled: 2, numberReady: 2}}
  words: [to roll out, numberReady 0, wait_for_rollout = false]
- resource: stateful_set_v1
  config: {spec: {service_name: a, selector: *selector, template: *template}}
  well: {status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}}
  words: [to roll out, wait_for_rollout = false]
- resource: replication_controller_v1
  config: {spec: {selector: {app: a}, template: *template}}
  well: {status: {replicas: 1, fullyLabeledReplicas: 1}}
  words: [to have its pods, replicas 0]
- resource: job_v1
  config: {spec: {template: *template}}
  well:
    status:
      startTime: &then "2026-01-01T00:00:00Z"
      completionTime: *then
      conditions: [{type: SuccessCriteriaMet, status: "True"}, {type: Complete, status: "True"}]
  badly:
    status:
      startTime: *then
      conditions: [{type: FailureTarget, status: "True"}, {type: Failed, status: "True", reason: BackoffLimitExceeded}]
  words: [failed to complete, BackoffLimitExceeded]
- resource: pod_v1
  config: {spec: *pod}
  well: {status: {phase: Running}}
  badly:
    status:
      phase: Failed
      containerStatuses: [{name: a, image: a, imageID: a, ready: false, restartCount: 0, state: {terminated: {exitCode: 137, reason: OOMKilled}}}]
  words: [failed to reach its target state, 'Container "a" is terminated: OOMKilled']
- resource: pod_v1
  config: {spec: *pod, target_state: [Succeeded]}
  well: {status: {phase: Succeeded}}
  words: [to reach its target state, 'phase "Pending"']
- resource: service_v1
  config: {spec: {type: LoadBalancer, port: [{port: 80}]}}
  well: &address {status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}}
  state: {/status/0/load_balancer/0/ingress/0/ip: 192.0.2.1}
  words: [to get a load balancer, wait_for_load_balancer = false]
- resource: ingress_v1
  config: {wait_for_load_balancer: true, spec: {default_backend: {service: {name: a, port: {number: 80}}}}}
  well: *address
  state: {/status/0/load_balancer/0/ingress/0/ip: 192.0.2.1}
  words: [to get a load balancer]
- resource: persistent_volume_claim_v1
  config: {spec: {access_modes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  well: {status: {phase: Bound}}
  badly: {status: {phase: Lost}}
  words: [failed to get a volume, 'phase "Lost"']
- resource: persistent_volume_v1
  config: {spec: {access_modes: [ReadWriteOnce], capacity: {storage: 1Gi}, persistent_volume_source: {host_path: {path: /a}}}}
  well: {status: {phase: Available}}
  badly: {status: {phase: Failed, message: No recycler}}
  words: [failed to become available, No recycler]
- resource: resource_quota_v1
  config: {spec: {hard: {count/leases.coordination.k8s.io: 1}}}
  well: {status: {hard: {count/leases.coordination.k8s.io: "1"}}}
  words: [to come into force]
- resource: secret_v1
  config: {type: kubernetes.io/service-account-token, metadata: {annotations: {kubernetes.io/service-account.name: default}}}
  well: {data: {token: aGk=}}
  state: {/data/token: hi}
  words: [to get its token, wait_for_service_account_token = false]
- resource: certificate_signing_request_v1
  config: {}
  well: {status: {certificate: CERTIFICATE}}
  words: [to get its certificate, Approved is True]
