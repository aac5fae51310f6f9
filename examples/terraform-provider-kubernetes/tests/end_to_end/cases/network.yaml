- resource: service_v1
  config: {spec: {port: [{port: 80}]}}
  change: {/spec/selector: {app: a}, /spec/port/0/target_port: http, /spec/external_ips: [192.0.2.2, 192.0.2.1]}
- resource: service_v1
  config: {spec: {cluster_ip: None, publish_not_ready_addresses: true}}
  change: {/spec/publish_not_ready_addresses: false}
- resource: service_v1
  config: {spec: {type: ExternalName, external_name: db.example.com}}
  change: {/spec/external_name: other.example.com}
- resource: service_v1
  config:
    spec:
      type: NodePort
      session_affinity: ClientIP
      session_affinity_config: {client_ip: {timeout_seconds: 300}}
      port: [{name: a, port: 53, protocol: UDP}, {name: b, port: 53, target_port: 5353, app_protocol: dns}]
  change: {/spec/type: ClusterIP, /spec/session_affinity_config/client_ip/timeout_seconds: 60}
- resource: service_v1
  config:
    wait_for_load_balancer: false
    spec:
      type: LoadBalancer
      allocate_load_balancer_node_ports: false
      load_balancer_ip: 192.0.2.1
      load_balancer_source_ranges: [192.0.2.0/25, 192.0.2.128/25]
      port: [{port: 443}]
  change: {/spec/allocate_load_balancer_node_ports: true, /spec/load_balancer_source_ranges: null}
- resource: service_v1
  config: {wait_for_load_balancer: false, spec: {port: [{port: 443}], internal_traffic_policy: Local}}
  change: {/spec/type: LoadBalancer, /spec/external_traffic_policy: Local}

- resource: endpoints_v1
  config: {subset: [{address: [{ip: 192.0.2.2}, {ip: 192.0.2.1, hostname: a}], port: [{port: 80}]}]}
  change:
    /subset/0/address/0: null
    /subset/1: {not_ready_address: [{ip: 192.0.2.3, node_name: b}], port: [{name: dns, port: 53, protocol: UDP}]}
- resource: endpoints_v1
  config: {}
  change: {/metadata/labels: {a: b}}
- resource: endpoint_slice_v1
  config: {address_type: IPv4, endpoint: [{addresses: [192.0.2.1]}], port: [{port: 80, app_protocol: http}]}
  change:
    /endpoint/0: {addresses: [192.0.2.2], condition: {ready: true}, hostname: a, zone: b, target_ref: {name: c}}
    /port/0/name: web

- resource: ingress_v1
  config: {spec: {default_backend: &web {service: {name: web, port: {number: 80}}}}}
  change:
    /spec/ingress_class_name: public
    /spec/tls: [{hosts: [example.com], secret_name: login}, {}]
    /spec/rule: [{host: example.com, http: {path: [{path: /a, backend: *web}]}}, {host: other.example.com}]
- resource: ingress_v1
  config:
    spec:
      default_backend: {resource: {api_group: example.com, kind: Bucket, name: assets}}
      rule: [{http: {path: [{path: /, path_type: Prefix, backend: {service: {name: web, port: {name: http}}}}]}}]
  change: {/spec/default_backend: null, /spec/rule/0/http/path/0/backend: *web}
- resource: ingress_class_v1
  config: {spec: {controller: example.com/ingress}}
  change: {/spec/parameters: {kind: Settings, name: a}}
- resource: ingress_class_v1
  config:
    spec:
      controller: example.com/ingress
      parameters: {api_group: example.com, kind: Settings, name: a, scope: Namespace, namespace: default}
  change: {/spec/parameters: null}

- resource: network_policy_v1
  config: {spec: {pod_selector: {}, policy_types: [Ingress]}}
  change: {/spec/ingress: [{}], /spec/pod_selector: {match_labels: {app: a}}}
- resource: network_policy_v1
  config:
    spec:
      pod_selector: {match_expressions: [{key: app, operator: In, values: [b, a]}]}
      policy_types: [Ingress, Egress]
      ingress: [{from: [{pod_selector: {}}, {namespace_selector: {match_labels: {a: b}}}], ports: [{port: http}, {}]}]
      egress: [{to: [{ip_block: {cidr: 192.0.2.0/24, except: [192.0.2.0/28]}}], ports: [{port: 1, end_port: 9}]}]
  change: {/spec/pod_selector: {}, /spec/ingress/0/from/0: null, /spec/egress: null}
- resource: network_policy_v1
  config:
    metadata: {generate_name: generated-}
    spec:
      pod_selector: {match_labels: {}}
      policy_types: [Egress]
      egress: [{}, {ports: [{port: "", protocol: UDP}, {port: "8125", end_port: 0}], to: [{namespace_selector: {}, pod_selector: {}}, {ip_block: {cidr: 192.0.2.0/24, except: []}}]}]
  change: {/spec/policy_types: [Ingress, Egress], /spec/egress/0: null}

- resource: service_v1
  config:
    metadata: {generate_name: generated-, annotations: {service.beta.kubernetes.io/a: b}}
    spec:
      selector: {}
      external_ips: []
      external_name: ""
      ip_families: [IPv4]
      ip_family_policy: PreferDualStack
      port: [{name: "", port: 80, target_port: "8080", app_protocol: ""}]
  change: {/spec/ip_family_policy: SingleStack, /spec/session_affinity: ClientIP, /spec/port/0/target_port: 81}
- resource: service_v1
  config:
    wait_for_load_balancer: false
    spec:
      type: LoadBalancer
      load_balancer_class: example.com/a
      external_traffic_policy: Local
      external_ips: [192.0.2.3]
      external_name: ignored
      port: [{name: a, port: 80}, {name: b, port: 81, protocol: SCTP}]
  change: {/spec/external_traffic_policy: Cluster, /spec/port/1: null}
- resource: service_v1
  config: {spec: {type: NodePort, external_traffic_policy: Local, port: [{port: 80, target_port: 80}]}}
  change: {/spec: {type: ExternalName, external_name: a.example.com}}
- resource: service_v1
  config: {spec: {type: ExternalName, external_name: a.example.com}}
  change: {/spec: {port: [{port: 80}]}}
- resource: endpoints_v1
  config:
    metadata: {generate_name: generated-}
    subset:
    - {address: [{ip: 192.0.2.1, hostname: "", node_name: ""}], not_ready_address: [{ip: 192.0.2.4}], port: [{name: b, port: 81}, {name: a, port: 80}]}
    - {address: [{ip: 192.0.2.5}], port: [{name: c, port: 443}]}
  change: {/subset/1: null}
- resource: endpoint_slice_v1
  config:
    metadata: {generate_name: generated-}
    address_type: IPv6
    endpoint: [{addresses: ["2001:db8::1"], node_name: a, condition: {ready: false, terminating: true}}, {addresses: ["2001:db8::2"]}]
    port: [{name: a, port: "90", app_protocol: a}, {name: b, port: 900, app_protocol: b}]
  change: {/port/0: null, /endpoint/0/condition: null}
- resource: ingress_v1
  config:
    metadata: {generate_name: generated-, annotations: {kubernetes.io/ingress.class: a, nginx.ingress.kubernetes.io/rewrite-target: /}}
    spec: {default_backend: *web, tls: [{hosts: [], secret_name: a}], rule: [{host: "", http: {path: [{backend: *web}]}}]}
  change: {/spec/tls: null, /metadata/annotations: {kubernetes.io/ingress.class: a}}
