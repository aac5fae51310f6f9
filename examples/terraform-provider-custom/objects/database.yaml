apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
  labels: {team: shop}
spec:
  engine: postgres
  replicas: 3
  paused: false
  storage: {className: fast, size: 10240Mi}
  listeners:
  - {name: sql, port: 5432}
  - {name: secure, port: 5433, protocol: TLS, hostIP: 192.0.2.1}
  extensions: [pgcrypto, postgis]
  settings: {shared_buffers: 256MB, ratio: 0.50, log: {statement: null}}
  writers:
    replicas: 2
    maxUnavailable: 1
    nodeSelector: {disk: ssd}
    limits: {cpu: 500m, memory: 1Gi}
  readers: {replicas: 0, maxUnavailable: 25%}
  backups:
  - {bucket: orders, notBefore: "2030-01-31T13:00:00.000000+01:00"}
  - {volume: spare, keepDays: 28}
  caBundle: aGk=
---
apiVersion: example.com/v1beta1
kind: Database
metadata:
  name: small
spec:
  engine: mysql
  storage: {size: 1Gi}
  backups: []
