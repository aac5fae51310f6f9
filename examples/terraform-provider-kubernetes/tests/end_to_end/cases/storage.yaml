- resource: config_map_v1
  config: {data: {a: "1", empty: ""}, metadata: {labels: {tier: null, team: shop}}}
  change: {/data/a: null, /binary_data: {b: AAE=}, /immutable: true}
- resource: config_map_v1
  config: {data: {}, metadata: {labels: {}}}
  change: {/data/a: b}
- resource: secret_v1
  config: {data: {a: "1", b: "2"}}
  change: {/data/a: null, /binary_data: {c: AAE=}}
- resource: secret_v1
  config: {}
  change: {/metadata/annotations: {a: b}}
- resource: secret_v1
  config: {type: kubernetes.io/basic-auth, immutable: true, data: {username: a}, binary_data: {password: aGk=}}
  change: {/data/username: b}
- resource: secret_v1
  config: {data_wo: {a: "1"}, data_wo_revision: 1}
  change: {/data_wo: {b: "2"}, /data_wo_revision: 2}

- resource: persistent_volume_claim_v1
  config:
    wait_until_bound: false
    spec: {access_modes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
  change: {/metadata/labels: {a: b}}
- resource: persistent_volume_claim_v1
  config:
    wait_until_bound: false
    spec:
      access_modes: [ReadWriteOnce, ReadOnlyMany]
      storage_class_name: none
      volume_mode: Block
      selector: {match_expressions: [{key: a, operator: Exists}]}
      resources: {requests: {storage: 2Gi}, limits: {storage: 3Gi}}
  change: {/spec/resources/requests/storage: 1Gi}
- resource: persistent_volume_claim_v1
  config:
    wait_until_bound: false
    spec: {access_modes: [ReadWriteOnce], storage_class_name: "", resources: {requests: {storage: 1Gi}}}
  change: {/metadata/labels: {a: b}}
  differs: [spec.storageClassName]

- resource: persistent_volume_v1
  config:
    spec: {capacity: &small {storage: 1Mi}, access_modes: &once [ReadWriteOnce], persistent_volume_source: {host_path: {path: /a}}}
  change: {/spec/capacity/storage: 2Mi, /spec/storage_class_name: slow, /spec/persistent_volume_source/host_path/path: /b}
- resource: persistent_volume_v1
  config:
    spec:
      capacity: *small
      access_modes: *once
      mount_options: [noatime, hard]
      claim_ref: {name: absent}
      node_affinity: {required: {node_selector_term: [{match_expressions: [{key: host, operator: In, values: [a]}]}]}}
      persistent_volume_source: {local: {path: /a}}
  change: {/spec/mount_options: null, /spec/claim_ref/name: other, /spec/persistent_volume_reclaim_policy: Delete}
- resource: persistent_volume_v1
  config:
    spec:
      capacity: *small
      access_modes: *once
      persistent_volume_source: {csi: {driver: a.example.com, volume_handle: a, node_stage_secret_ref: {name: a, namespace: b}}}
  change: {/spec/persistent_volume_source: {rbd: {ceph_monitors: [b, a], rbd_image: a, read_only: true, secret_ref: {name: a}}}}
- resource: persistent_volume_v1
  config:
    spec:
      capacity: *small
      access_modes: *once
      persistent_volume_source: {azure_disk: {caching_mode: None, disk_name: a, data_disk_uri: "https://example.com/a.vhd"}}
  change: {/spec/persistent_volume_source: {iscsi: {target_portal: 192.0.2.9, iqn: "iqn.2001-04.com.example:a"}}}

- resource: storage_class_v1
  config: {storage_provisioner: example.com/disks}
  change: {/allow_volume_expansion: false}
- resource: storage_class_v1
  config:
    storage_provisioner: example.com/disks
    parameters: {type: ssd}
    reclaim_policy: Retain
    volume_binding_mode: WaitForFirstConsumer
    mount_options: [noatime, hard]
    allowed_topologies: {match_label_expressions: [{key: zone, values: [b, a]}]}
  change: {/parameters/type: hdd}
- resource: csi_driver_v1
  config: {spec: {attach_required: false}}
  change: {/spec/pod_info_on_mount: true}
- resource: csi_driver_v1
  config: {spec: {attach_required: true, volume_lifecycle_modes: [Ephemeral]}}
  change: {/metadata/labels: {a: b}}

- resource: config_map_v1
  config: {metadata: {generate_name: generated-}, binary_data: {a: AAE=, empty: ""}, data: {b: "line\n"}, immutable: false}
  change: {/binary_data: null, /data: {}}
- resource: secret_v1
  config: {metadata: {generate_name: generated-}, data: {a: "", .dockercfg: "{}"}, type: kubernetes.io/dockercfg, immutable: false}
  change: {/data/a: null, /immutable: true}
- resource: secret_v1
  config: {binary_data: {text: aGk=, bytes: /wAB}}
  change: {/binary_data/text: null}
- resource: secret_v1
  config: {data: {a: b}}
  change: {/data: {}}
- resource: secret_v1
  config: {binary_data_wo: {a: /wAB}, binary_data_wo_revision: 1}
  change: {/binary_data_wo/a: AAE=, /binary_data_wo_revision: 2}
- resource: persistent_volume_claim_v1
  config:
    metadata: {generate_name: generated-}
    wait_until_bound: false
    spec: {access_modes: [ReadWriteOncePod], volume_name: absent, selector: {match_labels: {a: b}}, resources: {requests: {storage: 0.5Gi}, limits: {}}}
  change: {/metadata/annotations: {a: b}}
- resource: storage_class_v1
  config: {metadata: {generate_name: generated-}, storage_provisioner: example.com/a, parameters: {}, mount_options: []}
  change: {/metadata/annotations: {storageclass.kubernetes.io/is-default-class: "false"}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {aws_elastic_block_store: {volume_id: vol-1}}}}
  change: {/spec/persistent_volume_source: {aws_elastic_block_store: {volume_id: vol-1, fs_type: xfs, partition: 1, read_only: true}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {gce_persistent_disk: {pd_name: a, partition: 0}}}}
  change: {/spec/persistent_volume_source: {nfs: {server: a, path: /a}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {azure_file: {share_name: a, secret_name: b}}}}
  change: {/spec/persistent_volume_source: {azure_file: {share_name: a, secret_name: b, secret_namespace: c}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {ceph_fs: {monitors: [b, a], secret_ref: {name: a}}}}}
  change: {/spec/persistent_volume_source: {cinder: {volume_id: a}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {fc: {target_ww_ns: [500a0982991b8dc5], lun: 0}}}}
  change: {/spec/persistent_volume_source: {flocker: {dataset_name: a}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {flex_volume: {driver: a/b, options: {}, secret_ref: {name: a, namespace: b}}}}}
  change: {/spec/persistent_volume_source: {glusterfs: {endpoints_name: a, path: b}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {quobyte: {registry: "a:1", volume: b}}}}
  change: {/spec/persistent_volume_source: {vsphere_volume: {volume_path: a}}}
- resource: persistent_volume_v1
  config: {spec: {capacity: *small, access_modes: *once, persistent_volume_source: {photon_persistent_disk: {pd_id: a}}}}
  change: {/spec/persistent_volume_source: {host_path: {path: /a, type: DirectoryOrCreate}}}
- resource: csi_driver_v1
  config: {spec: {attach_required: true, pod_info_on_mount: true, volume_lifecycle_modes: []}}
  change: {/spec/pod_info_on_mount: false}
