# A pod spec that sets each field, with a value that is not its default where the server allows one.
serviceAccountName: runner
automountServiceAccountToken: false
imagePullSecrets: [{name: registry}]
restartPolicy: Always
terminationGracePeriodSeconds: 0
readinessGates: [{conditionType: example.com/warm}]
nodeName: node-1
nodeSelector: {disk: ssd}
schedulerName: packer
priorityClassName: full
runtimeClassName: full
os: {name: linux}
hostname: first
subdomain: peers
hostAliases: [{ip: 192.0.2.7, hostnames: [b.example.com, a.example.com]}]
dnsPolicy: None
dnsConfig:
  nameservers: [192.0.2.53]
  searches: [example.com]
  options: [{name: ndots, value: "2"}, {name: edns0}]
enableServiceLinks: false
hostNetwork: true
hostIPC: true
hostPID: false
shareProcessNamespace: true
securityContext:
  runAsUser: 0
  runAsGroup: 0
  runAsNonRoot: false
  supplementalGroups: [5, 4]
  fsGroup: 2000
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: Localhost, localhostProfile: strict.json}
  seLinuxOptions: {user: u, role: r, type: t, level: s0}
  sysctls: [{name: vm.swappiness, value: "0"}]
tolerations:
- {key: gpu, operator: Equal, value: a100, effect: NoExecute, tolerationSeconds: 0}
- {key: spot, operator: Exists}
topologySpreadConstraints:
- topologyKey: zone
  labelSelector: {matchLabels: {tier: web}}
  matchLabelKeys: [revision]
  maxSkew: 2
  minDomains: 3
  whenUnsatisfiable: DoNotSchedule
  nodeAffinityPolicy: Ignore
  nodeTaintsPolicy: Honor
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]
        matchFields: [{key: metadata.name, operator: In, values: [node-1]}]
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 5, preference: {matchExpressions: [{key: quiet, operator: Exists}]}}
  podAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - topologyKey: zone
      labelSelector: {matchExpressions: [{key: app, operator: In, values: [db, cache]}]}
      namespaces: [default]
      namespaceSelector: {}
  podAntiAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - {weight: 100, podAffinityTerm: {topologyKey: host, labelSelector: {}}}
initContainers:
- {name: sidecar, image: "proxy:1", restartPolicy: Always, readinessProbe: {httpGet: {port: 9000}}}
containers:
- name: main
  image: "shop:1"
  imagePullPolicy: Never
  command: [serve]
  args: ["--name=${name}", ""]
  workingDir: /srv
  stdin: true
  stdinOnce: true
  tty: true
  terminationMessagePath: /tmp/last
  terminationMessagePolicy: FallbackToLogsOnError
  ports:
  - {name: dns, containerPort: 53, protocol: UDP, hostPort: 53, hostIP: 192.0.2.8}
  - {containerPort: 8080}
  resources: {requests: {cpu: 0.5}, limits: {cpu: 2000m, memory: 1024Mi}}
  env:
  - {name: PLAIN, value: "1"}
  - {name: EMPTY, value: ""}
  - {name: SETTING, valueFrom: {configMapKeyRef: {name: settings, key: a, optional: true}}}
  - {name: TOKEN, valueFrom: {secretKeyRef: {name: login, key: b, optional: false}}}
  - {name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
  - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, containerName: main, divisor: 1m}}}
  - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory}}}
  envFrom:
  - {prefix: APP_, configMapRef: {name: settings, optional: true}}
  - {secretRef: {name: login}}
  volumeMounts:
  - {name: scratch, mountPath: /a, readOnly: true, subPath: a, mountPropagation: Bidirectional}
  - {name: scratch, mountPath: /b, subPathExpr: $(POD)}
  volumeDevices: [{name: claim, devicePath: /dev/data}]
  startupProbe:
    httpGet: {path: /up, port: dns, host: example.com, scheme: HTTPS, httpHeaders: [{name: X-A, value: b}]}
    initialDelaySeconds: 1
    periodSeconds: 2
    timeoutSeconds: 3
    failureThreshold: 4
  livenessProbe: {grpc: {port: 9090, service: shop}}
  readinessProbe: {exec: {command: [ready]}, successThreshold: 2}
  lifecycle: {postStart: {exec: {command: [hello]}}, preStop: {httpGet: {port: 80}}}
  securityContext:
    runAsUser: 4294967
    runAsGroup: 0
    runAsNonRoot: true
    privileged: true
    allowPrivilegeEscalation: true
    readOnlyRootFilesystem: true
    capabilities: {add: [NET_ADMIN], drop: [ALL]}
    seccompProfile: {type: RuntimeDefault}
    seLinuxOptions: {type: spc_t}
- name: second
  image: "helper:1"
  livenessProbe: {tcpSocket: {port: 81}}
  lifecycle: {preStop: {tcpSocket: {port: 81}}}
volumes:
- {name: scratch, emptyDir: {medium: Memory, sizeLimit: 1024Mi}}
- {name: claim, persistentVolumeClaim: {claimName: data, readOnly: true}}
- name: settings
  configMap: {name: settings, defaultMode: 0, optional: true, items: [{key: a, path: a, mode: 256}]}
- name: login
  secret: {secretName: login, defaultMode: 511, optional: true, items: [{key: b, path: b}]}
- name: facts
  downwardAPI: {defaultMode: 288, items: [{path: name, fieldRef: {fieldPath: metadata.name}, mode: 8}]}
- name: all
  projected:
    defaultMode: 292
    sources:
    - serviceAccountToken: {path: token, audience: vault, expirationSeconds: 600}
    - secret: {name: login, optional: true, items: [{key: b, path: b}]}
    - configMap: {name: settings}
    - downwardAPI: {items: [{path: cpu, resourceFieldRef: {containerName: main, resource: limits.cpu}}]}
- name: own
  ephemeral:
    volumeClaimTemplate:
      metadata: {labels: {a: b}, annotations: {c: d}}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
- name: csi
  csi: {driver: full.example.com, volumeAttributes: {a: b}, nodePublishSecretRef: {name: login}, fsType: xfs, readOnly: true}
- {name: git, gitRepo: {repository: "https://example.com/shop.git", revision: main, directory: src}}
