# A small kops cluster on AWS, with its two instance groups.
apiVersion: kops.k8s.io/v1alpha2
kind: Cluster
metadata:
  name: shop.example.com
spec:
  api:
    loadBalancer:
      class: Network
      type: Public
  authorization:
    rbac: {}
  channel: stable
  cloudProvider: aws
  clusterAutoscaler:
    enabled: true
    balanceSimilarNodeGroups: false
    memoryRequest: 300Mi
    scaleDownDelayAfterAdd: 15m
    skipNodesWithLocalStorage: false
    skipNodesWithSystemPods: true
  configBase: s3://shop-kops-state/shop.example.com
  etcdClusters:
  - name: main
    cpuRequest: 200m
    etcdMembers:
    - name: a
      instanceGroup: control-plane
      encryptedVolume: true
  - name: events
    cpuRequest: 100m
    etcdMembers:
    - name: a
      instanceGroup: control-plane
      encryptedVolume: true
  kubelet:
    anonymousAuth: false
  kubernetesApiAccess:
  - 203.0.113.0/24
  kubernetesVersion: 1.34.3
  networkCIDR: 10.40.0.0/16
  networking:
    calico: {}
  nonMasqueradeCIDR: 100.64.0.0/10
  subnets:
  - name: eu-west-1a
    cidr: 10.40.32.0/19
    type: Private
    zone: eu-west-1a
  - name: utility-eu-west-1a
    cidr: 10.40.0.0/22
    type: Utility
    zone: eu-west-1a
  topology:
    dns:
      type: Public
---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata:
  name: control-plane
  labels:
    kops.k8s.io/cluster: shop.example.com
spec:
  role: Master
  machineType: t3.medium
  minSize: 1
  maxSize: 1
  subnets:
  - eu-west-1a
---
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
  associatePublicIp: false
  rootVolumeSize: 64
  rootVolumeType: gp3
  nodeLabels:
    shop.example.com/pool: general
  subnets:
  - eu-west-1a
