# What the configuration in differential.tf finds in the cluster.
apiVersion: v1
kind: ConfigMap
metadata: {name: shared, labels: {theirs: "1", taken: "1"}, annotations: {theirs: "1"}}
data: {theirs: "1"}
---
apiVersion: v1
kind: Secret
metadata: {name: shared}
stringData: {theirs: "1"}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: robot}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shared}
spec:
  selector: {matchLabels: {app: shared}}
  template:
    metadata: {labels: {app: shared}}
    spec:
      initContainers: [{name: setup, image: setup}]
      containers: [{name: web, image: web, env: [{name: THEIRS, value: "1"}, {name: TAKEN, value: "1"}]}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: shared}
spec:
  schedule: "@daily"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: job, image: job}]}}}}
---
apiVersion: v1
kind: Node
metadata: {name: tainted}
---
apiVersion: v1
kind: Node
metadata: {name: listed, labels: {pool: blue}}
spec: {podCIDR: 10.1.0.0/24, providerID: "test://listed", unschedulable: true}
status:
  addresses: [{type: Hostname, address: listed}]
  capacity: {cpu: "2", memory: 1Gi}
  conditions: [{type: Ready, status: "True", reason: Fine, lastHeartbeatTime: "2030-01-31T12:00:00Z"}]
  nodeInfo: {architecture: amd64, bootID: b, machineID: m, systemUUID: s, osImage: o, kubeletVersion: v1}
