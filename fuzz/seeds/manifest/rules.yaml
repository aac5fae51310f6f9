apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
spec:
  cloudProvider: azure
  cloudConfig: {azure: {tenantId: t}}
  DisableSubnetTags: yes
  additionalPolicies: {master: p}
  externalDns: {disable: true}
  hooks: [{disabled: no, roles: [Master], novel: 1}]
  kubeAPIServer: {oidcGroupsClaim: 'a,b', oidcRequiredClaim: [k=v]}
  topology: {dns: {type: None}, masters: public}
