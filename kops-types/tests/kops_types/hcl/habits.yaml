# Objects as generators and people write them. Those named `whole-…` have something that only a
# kubernetes_manifest holds.
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Namespace, metadata: {name: habits, creationTimestamp: null}, spec: {}, status: {}}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: quiet, namespace: habits, labels: {}, annotations: null}
  automountServiceAccountToken: false
  imagePullSecrets: [{name: whole-login}]
- {apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: habits}, data: null}
---
apiVersion: v1
kind: Secret
metadata: {name: whole-login, namespace: habits, finalizers: [example.com/keep]}
stringData: {user: web, empty: ""}
data: {salt: /wAB}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: gathered, namespace: habits}
aggregationRule:
  clusterRoleSelectors: [{matchLabels: {example.com/gather: "true"}}]
rules: []
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: whole-nobody, namespace: habits}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: gathered}
subjects: []
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: whole-bare, namespace: habits}
spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}
status: {}
---
apiVersion: v1
kind: Service
metadata: {name: whole-near, namespace: habits}
spec:
  trafficDistribution: PreferClose
  clusterIP: ""
  publishNotReadyAddresses: false
  selector: {}
  ports: [{port: 80, targetPort: http, nodePort: null}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idle, namespace: habits, creationTimestamp: null}
spec:
  replicas: 0
  revisionHistoryLimit: 0
  minReadySeconds: 0
  strategy: {}
  selector: {matchLabels: {app: idle}}
  template:
    metadata: {creationTimestamp: null, labels: {app: idle}, annotations: {}}
    spec:
      serviceAccountName: quiet
      terminationGracePeriodSeconds: 0
      hostNetwork: false
      nodeSelector: {}
      affinity: {}
      tolerations: [{operator: Exists}, {key: slow, effect: NoExecute, tolerationSeconds: 0}]
      securityContext: {runAsNonRoot: true, fsGroup: 0}
      initContainers:
      - {name: prepare, image: busybox, resources: {}, securityContext: {runAsUser: 0, runAsNonRoot: false}}
      containers:
      - name: web
        image: web:1
        args: ["", "${HOME}", "%{x}"]
        env:
        - {name: EMPTY, value: ""}
        - {name: UNSET, value: null}
        - {name: USER, valueFrom: {secretKeyRef: {name: whole-login, key: user}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
        envFrom: [{configMapRef: {name: settings}}]
        ports: [{containerPort: 8080, name: http}]
        resources: {limits: {cpu: 1, memory: 1024Mi}, requests: {cpu: 0.5}}
        securityContext: {readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
        readinessProbe: {httpGet: {port: http}, initialDelaySeconds: 0}
        livenessProbe: {tcpSocket: {port: 8080}}
        volumeMounts: [{name: scratch, mountPath: /tmp, readOnly: false}]
      volumes:
      - {name: scratch, emptyDir: {}}
      - {name: settings, configMap: {name: settings, defaultMode: 0755}}
      - {name: login, secret: {secretName: whole-login, items: [{key: user, path: user, mode: 0400}]}}
      - {name: data, persistentVolumeClaim: {claimName: whole-bare}}
      - {name: host, hostPath: {path: /var/log, type: ""}}
status: {}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: whole-newer, namespace: habits}
spec:
  paused: false
  selector: {matchLabels: {app: newer}}
  template:
    metadata: {creationTimestamp: null, labels: {app: newer}, annotations: {}}
    spec:
      serviceAccountName: quiet
      hostUsers: false
      hostNetwork: false
      nodeSelector: {}
      tolerations: []
      containers:
      - name: web
        image: web:1
        env: [{name: EMPTY, value: ""}]
        resources: {limits: {cpu: 1000m, memory: 1024Mi}, requests: {cpu: 0.5}}
        readinessProbe: {httpGet: {port: 8080}, initialDelaySeconds: 0}
        volumeMounts: [{name: scratch, mountPath: /tmp, readOnly: false}]
      volumes:
      - {name: scratch, emptyDir: {sizeLimit: 0.5Gi}}
      - {name: settings, configMap: {name: settings, defaultMode: 0755}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store, namespace: habits}
spec:
  serviceName: whole-near
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec: {securityContext: {}, containers: [{name: store, image: store, securityContext: {}}]}
  volumeClaimTemplates:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, creationTimestamp: null}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    status: {}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: habits}
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 3600
  template:
    spec: {restartPolicy: Never, containers: [{name: migrate, image: migrate}]}
---
apiVersion: batch/v1
kind: Job
metadata: {name: whole-indexed, namespace: habits}
spec:
  completionMode: Indexed
  completions: 2
  template:
    metadata: {labels: {app: indexed}}
    spec: {restartPolicy: Never, containers: [{name: work, image: work}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly, namespace: habits}
spec:
  schedule: 0 3 * * *
  successfulJobsHistoryLimit: 0
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: OnFailure, containers: [{name: report, image: report}]}
---
apiVersion: v1
kind: Pod
metadata: {name: probe}
spec: {containers: [{name: probe, image: probe}]}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: open, namespace: habits}
spec:
  podSelector: {}
  ingress: [{}, {from: [{namespaceSelector: {}}]}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: idle, namespace: habits}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: idle}
  maxReplicas: 3
  behavior:
    scaleDown: {policies: [{type: Pods, value: 1, periodSeconds: 60}]}
---
apiVersion: example.com/v1
kind: Backup
metadata: {name: nightly, namespace: habits, labels: {}}
spec: {keep: 0, paused: false, note: "", targets: [], secretRef: {name: whole-login}, size: 1024Mi}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.example.com, creationTimestamp: null}
spec:
  group: example.com
  scope: Namespaced
  preserveUnknownFields: false
  names: {kind: Backup, plural: backups, shortNames: []}
  versions:
  - name: v1
    served: true
    storage: true
    deprecated: false
    subresources: {status: {}}
    additionalPrinterColumns: [{name: Keep, type: integer, jsonPath: .spec.keep, priority: 0}]
    schema:
      openAPIV3Schema:
        type: object
        description: ""
        required: []
        properties:
          spec:
            type: object
            properties:
              keep: {type: integer, minimum: 0, default: 0, nullable: false}
              paused: {type: boolean, default: false}
              note: {type: string, default: ""}
              size: {type: string}
              default: {type: object, properties: {}}
              targets: {type: array, items: {type: string}, default: []}
              secretRef: {type: object, properties: {name: {type: string}}}
status: {acceptedNames: {kind: "", plural: ""}, conditions: [], storedVersions: []}
