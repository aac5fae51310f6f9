apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: databases.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Database, plural: databases}
  versions:
  - name: v1beta1
    served: true
    storage: true
    subresources: {status: {}}
    schema: &schema
      openAPIV3Schema:
        description: A replicated SQL database.
        type: object
        required: [spec]
        properties:
          apiVersion: {type: string}
          kind: {type: string}
          metadata: {type: object}
          spec:
            description: What the operator is to run.
            type: object
            required: [engine, storage]
            x-kubernetes-validations:
            - rule: "!has(self.readers) || self.readers.replicas <= self.replicas"
              message: there cannot be more readers than replicas
            properties:
              engine:
                description: The server program. It cannot change.
                type: string
                enum: [postgres, mysql]
                x-kubernetes-validations: [{rule: self == oldSelf}]
              replicas:
                description: How many copies hold the data.
                type: integer
                format: int32
                default: 1
                minimum: 0
                maximum: 9
              paused: {type: boolean, description: Stops the operator from acting on it.}
              storage:
                description: The disk of each replica.
                type: object
                required: [size]
                properties:
                  className: {type: string, maxLength: 63}
                  size: &quantity
                    x-kubernetes-int-or-string: true
                    anyOf: [{type: integer}, {type: string}]
                    pattern: ^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$
              listeners:
                description: Where clients connect.
                type: array
                maxItems: 8
                default: [{name: sql, port: 5432}]
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items:
                  type: object
                  required: [name, port]
                  properties:
                    name: {type: string, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
                    port: {type: integer, format: int32, minimum: 1, maximum: 65535}
                    protocol: {type: string, enum: [TCP, TLS], default: TCP}
                    hostIP:
                      type: string
                      x-kubernetes-validations: [{rule: self == oldSelf}]
                      maxLength: 45
              extensions:
                type: array
                x-kubernetes-list-type: set
                items: {type: string, minLength: 1}
              settings:
                description: Passed to the server as they are.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              writers: &pool
                description: A pool of connection proxies.
                type: object
                required: [replicas]
                properties:
                  replicas: {type: integer, format: int32, minimum: 0}
                  maxUnavailable: {x-kubernetes-int-or-string: true, pattern: '^[0-9]+%$'}
                  nodeSelector: {type: object, additionalProperties: {type: string}}
                  limits: {type: object, additionalProperties: *quantity}
              readers: *pool
              backups:
                type: array
                items:
                  description: One copy that is made again and again.
                  type: object
                  oneOf: [{required: [bucket]}, {required: [volume]}]
                  properties:
                    bucket: {type: string}
                    volume: {type: string}
                    keepDays:
                      type: integer
                      default: 7
                      x-kubernetes-validations: [{rule: self % 7 == 0, message: keep whole weeks}]
                    notBefore: {type: string, format: date-time}
              caBundle: {type: string, format: byte}
          status:
            type: object
            properties:
              phase: {type: string, enum: [Starting, Ready]}
              readySince: {type: string, format: date-time}
  - name: v1
    served: true
    storage: false
    subresources: {status: {}}
    schema: *schema
  - name: v2alpha1
    served: true
    storage: false
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
