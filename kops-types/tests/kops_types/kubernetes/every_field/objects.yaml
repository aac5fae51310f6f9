# Objects that set each field outside a pod spec. `POD` stands for the full pod spec, with the keys beside it.
{apiVersion: v1, kind: ServiceAccount, metadata: {name: runner}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: bounded}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: full, labels: {a: b}, annotations: {c: d}}
value: 0
description: For all
globalDefault: false
preemptionPolicy: Never
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: full}, handler: runc}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: full, annotations: {a: b}}
spec:
  replicas: 0
  selector: {matchLabels: {app: full}, matchExpressions: [{key: old, operator: DoesNotExist}]}
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0, maxUnavailable: 50%}}
  minReadySeconds: 5
  progressDeadlineSeconds: 60
  revisionHistoryLimit: 0
  paused: false
  template: {metadata: {name: full, namespace: default, labels: {app: full}, annotations: {a: b}}, spec: {POD: {}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: full}
spec:
  selector: {matchLabels: {app: full}}
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}}
  minReadySeconds: 5
  revisionHistoryLimit: 0
  template: {metadata: {labels: {app: full}}, spec: {POD: {}}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: full}
spec:
  replicas: 0
  serviceName: peers
  selector: {matchLabels: {app: full}}
  podManagementPolicy: Parallel
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 2}}
  minReadySeconds: 5
  revisionHistoryLimit: 2
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}
  template: {metadata: {labels: {app: full}}, spec: {POD: {}}}
  volumeClaimTemplates:
  - metadata: {name: data, labels: {a: b}, annotations: {c: d}}
    spec:
      accessModes: [ReadWriteOnce, ReadOnlyMany]
      resources: {requests: {storage: 1Gi}, limits: {storage: 2Gi}}
      selector: {matchLabels: {a: b}, matchExpressions: [{key: c, operator: NotIn, values: [d]}]}
      storageClassName: fast
      volumeMode: Block
      volumeName: data
  - metadata: {name: logs, namespace: default}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: full}
spec:
  completions: 4
  parallelism: 0
  completionMode: Indexed
  backoffLimit: 0
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  activeDeadlineSeconds: 600
  ttlSecondsAfterFinished: 0
  manualSelector: true
  selector: {matchLabels: {app: full}}
  podFailurePolicy:
    rules:
    - {action: FailIndex, onExitCodes: {containerName: main, operator: In, values: [1, 42]}}
    - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "False"}]}
  template: {metadata: {labels: {app: full}}, spec: {POD: {restartPolicy: Never}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: full}
spec:
  schedule: "@daily"
  timeZone: Etc/UTC
  concurrencyPolicy: Replace
  startingDeadlineSeconds: 30
  suspend: true
  successfulJobsHistoryLimit: 0
  failedJobsHistoryLimit: 0
  jobTemplate:
    metadata: {labels: {a: b}}
    spec:
      backoffLimit: 1
      completions: 2
      parallelism: 2
      template: {spec: {POD: {restartPolicy: OnFailure}}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: full, labels: {app: full}}
spec:
  replicas: 0
  selector: {app: full}
  minReadySeconds: 5
  template: {metadata: {labels: {app: full}}, spec: {POD: {}}}
---
apiVersion: v1
kind: Pod
metadata: {name: full}
spec: {POD: {activeDeadlineSeconds: 60, topologySpreadConstraints: []}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: full}
rules: [{apiGroups: [""], resources: [pods], resourceNames: [full], verbs: [get]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: full}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}
rules:
- {apiGroups: [""], resources: [pods], resourceNames: [full], verbs: [get]}
- {nonResourceURLs: [/metrics], verbs: [get]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: full}
spec:
  ingressClassName: full
  defaultBackend: {resource: {apiGroup: example.com, kind: Bucket, name: assets}}
  tls: [{hosts: [example.com], secretName: login}]
  rules:
  - host: example.com
    http:
      paths:
      - {path: /a, pathType: Exact, backend: {service: {name: web, port: {name: http}}}}
      - {path: /b, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: full}
spec:
  controller: example.com/ingress
  parameters: {apiGroup: example.com, kind: Settings, name: full, scope: Namespace, namespace: default}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: full}
spec:
  podSelector: {matchLabels: {app: full}}
  policyTypes: [Egress, Ingress]
  ingress:
  - {}
  - from: [{podSelector: {}, namespaceSelector: {matchLabels: {a: b}}}, {namespaceSelector: {}}]
    ports: [{port: http}, {protocol: SCTP}]
  egress:
  - to: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/28]}}]
    ports: [{port: 1000, endPort: 2000, protocol: UDP}]
---
apiVersion: v1
kind: Endpoints
metadata: {name: full}
subsets:
- addresses: [{ip: 192.0.2.1, hostname: first, nodeName: node-1}]
  notReadyAddresses: [{ip: 192.0.2.2}]
  ports: [{name: dns, port: 53, protocol: UDP}]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: full}
addressType: IPv6
endpoints:
- addresses: ["2001:db8::1"]
  conditions: {ready: false, serving: true, terminating: true}
  hostname: first
  nodeName: node-1
  zone: north
  targetRef: {name: full, namespace: bounded, uid: "1", resourceVersion: "2", fieldPath: spec}
ports: [{name: http, port: 80, protocol: TCP, appProtocol: http}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: csi, labels: {a: b}, annotations: {c: d}}
spec:
  capacity: {storage: 1024Mi}
  accessModes: [ReadWriteOncePod]
  storageClassName: fast
  volumeMode: Block
  persistentVolumeReclaimPolicy: Delete
  mountOptions: [noatime]
  claimRef: {name: data, namespace: bounded}
  csi:
    driver: full.example.com
    volumeHandle: vol-1
    volumeAttributes: {a: b}
    controllerPublishSecretRef: {name: a, namespace: default}
    controllerExpandSecretRef: {name: b, namespace: default}
    nodeStageSecretRef: {name: c, namespace: default}
    nodePublishSecretRef: {name: d, namespace: default}
    fsType: xfs
    readOnly: true
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: local}
spec:
  storageClassName: fast
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /data}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: host, operator: In, values: [a]}]}]}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: cephfs}
spec:
  storageClassName: fast
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteMany]
  cephfs: {monitors: ["192.0.2.9:6789"], path: /data, user: shop, secretFile: /etc/key, secretRef: {name: login}, readOnly: true}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: share}
spec: {storageClassName: fast, capacity: {storage: 1Gi}, accessModes: [ReadWriteMany], azureFile: {shareName: a, secretName: b, secretNamespace: c}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: data-set}
spec: {storageClassName: fast, capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], flocker: {datasetUUID: "1"}}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: full.example.com}
spec: {attachRequired: false, podInfoOnMount: true, volumeLifecycleModes: [Ephemeral, Persistent]}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: by-cpu}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: full}
  minReplicas: 2
  maxReplicas: 3
  targetCPUUtilizationPercentage: 50
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: full}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: full}
  minReplicas: 2
  maxReplicas: 3
  metrics:
  - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}
  - type: ContainerResource
    containerResource: {container: main, name: memory, target: {type: AverageValue, averageValue: 1024Mi}}
  - {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: 1000}}}
  - type: Object
    object:
      describedObject: {apiVersion: v1, kind: Service, name: web}
      metric: {name: hits}
      target: {type: Value, value: 0.5}
  - type: External
    external: {metric: {name: queue, selector: {matchLabels: {a: b}}}, target: {type: Value, value: 30}}
  behavior:
    scaleUp: {selectPolicy: Min, stabilizationWindowSeconds: 5, policies: [{type: Pods, value: 1, periodSeconds: 60}]}
    scaleDown: {selectPolicy: Disabled, stabilizationWindowSeconds: 0, policies: [{type: Percent, value: 5, periodSeconds: 9}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: at-least}
spec: {minAvailable: 50%, selector: {}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: at-most}
spec: {maxUnavailable: 0, selector: {matchLabels: {app: full}}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: full, namespace: bounded}
spec:
  limits:
  - type: Container
    min: {cpu: 0.1, ephemeral-storage: 1Mi}
    max: {cpu: 2000m, memory: 1024Mi}
    default: {cpu: 1}
    defaultRequest: {cpu: 500m}
    maxLimitRequestRatio: {cpu: 4}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: full, namespace: bounded}
spec:
  hard: {pods: 1000, requests.cpu: 0.5}
  scopes: [NotTerminating]
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [full]}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: full}
webhooks:
- name: full.example.com
  clientConfig: {service: {namespace: default, name: checks, port: 8443, path: /check}, caBundle: UEVNCg==}
  rules: [{apiGroups: [example.com], apiVersions: ["*"], resources: [backups], operations: [UPDATE], scope: Namespaced}]
  namespaceSelector: {matchLabels: {a: b}}
  objectSelector: {matchLabels: {c: d}}
  matchPolicy: Exact
  failurePolicy: Ignore
  timeoutSeconds: 1
  admissionReviewVersions: [v1, v1beta1]
  sideEffects: NoneOnDryRun
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: full}
webhooks:
- name: full.example.com
  clientConfig: {url: "https://127.0.0.1:1/change"}
  rules: [{apiGroups: [example.com], apiVersions: [v1], resources: [backups], operations: ["*"]}]
  namespaceSelector: {}
  objectSelector: {matchLabels: {c: d}}
  matchPolicy: Exact
  failurePolicy: Ignore
  timeoutSeconds: 30
  admissionReviewVersions: [v1]
  sideEffects: None
  reinvocationPolicy: IfNeeded
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: full, labels: {a: b}, annotations: {c: d}}
spec:
  failurePolicy: Ignore
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints:
    matchPolicy: Exact
    namespaceSelector: {matchLabels: {a: b}}
    objectSelector: {matchExpressions: [{key: c, operator: In, values: [d]}]}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE], scope: Namespaced}]
    excludeResourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], resourceNames: [a], operations: [CREATE]}]
  matchConditions: [{name: always, expression: "true"}]
  variables: [{name: name, expression: object.metadata.name}]
  validations: [{expression: "variables.name != 'a'", message: Taken, messageExpression: "'Taken'"}]
  auditAnnotations: [{key: seen, valueExpression: "'yes'"}]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.full.example.com}
spec:
  group: full.example.com
  version: v1
  groupPriorityMinimum: 1
  versionPriority: 1000
  service: {namespace: default, name: reports, port: 8443}
  caBundle: UEVNCg==
  insecureSkipTLSVerify: false
