# Each of these is valid, and its typed resource would store another object or never settle.
apiVersion: apps/v1
kind: Deployment
metadata: {name: paused}
spec:
  paused: true
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: "a:1"}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: optional-projection}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers: [{name: a, image: "a:1"}]
      volumes: [{name: a, projected: {sources: [{configMap: {name: a, optional: true}}]}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: no-claims}
spec:
  serviceName: a
  minReadySeconds: 5
  selector: {matchLabels: {app: a}}
  template: {metadata: {labels: {app: a}}, spec: {containers: [{name: a, image: "a:1"}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: any-container}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [1]}}]}
      template: {spec: {restartPolicy: Never, containers: [{name: a, image: "a:1"}]}}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: udp}
addressType: IPv4
endpoints: [{addresses: [192.0.2.1]}]
ports: [{name: dns, port: 53, protocol: UDP, appProtocol: dns}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: with-reason}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [""], apiVersions: [v1], resources: [pods], operations: [CREATE]}]}
  validations: [{expression: "true", reason: Forbidden}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: two-targets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: paused}
  maxReplicas: 3
  metrics:
  - type: Object
    object:
      describedObject: {apiVersion: v1, kind: Service, name: a}
      metric: {name: hits}
      target: {type: Value, value: "1", averageValue: "2"}
