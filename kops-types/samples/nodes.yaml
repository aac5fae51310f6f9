apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: nodes
  labels:
    kops.k8s.io/cluster: shop.example.com
spec:
  role: Node
  machineType: m6i.large
  minSize: 0
  maxSize: 6
  subnets: [eu-west-1a]
  associatePublicIp: false
  rootVolumeSize: 64
