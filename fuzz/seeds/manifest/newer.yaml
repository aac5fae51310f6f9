apiVersion: kops.k8s.io/v1alpha3
kind: Cluster
spec:
  cloudProvider: {aws: {ebsCSIDriver: {}}}
  authentication: {oidc: {groupsClaims: [a], requiredClaims: {k: v}}}
  networking: {flannel: {}, subnets: [{name: a}]}
---
apiVersion: kops.k8s.io/v1alpha3
kind: InstanceGroup
metadata: {labels: {kops.k8s.io/cluster: c}}
spec: {rootVolume: {size: 1}, role: Node}
