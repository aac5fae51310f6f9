# All that a definition may hold and Rust or Terraform would rather it did not.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: options.example.com
spec:
  group: example.com
  scope: Cluster
  names: {kind: Option, plural: options}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        description: |
          A kind with no spec, <b>marks</b>, [brackets] and ${braces}. See https://example.com/a_b.

              panic!("an indented line is no test");

          ```
          panic!("nor is a fenced one");
          ```
          * A list
          that goes on
        type: object
        required: [count, self, none]
        properties:
          count: {type: integer}
          id: {type: string}
          provider: {type: string}
          timeouts: {type: object, properties: {create: {type: string}}}
          self: {type: boolean}
          type: {type: string, enum: ["", a]}
          for: {type: object, properties: {for: {type: string}, "null": {type: string}}}
          3d: {type: number, minimum: -0.5, maximum: 2.50, exclusiveMaximum: true, default: 1}
          $ref: {type: string, pattern: '^[\w-.]+{x}\Q.*\E$'}
          a.b-c: {type: integer, enum: [-1, 2], default: -1}
          fooBar: {type: string}
          foo_bar: {type: string}
          foo-bar: {type: string}
          none: {type: string, nullable: true}
          holes: {type: array, items: {type: integer, nullable: true}}
          empty: {type: object}
          grid: {type: array, items: {type: array, maxItems: 2, items: {type: integer, minimum: 0}}}
          byName:
            type: object
            maxProperties: 4
            additionalProperties:
              type: object
              properties:
                weight: {type: integer, default: 5}
                since: {type: string, format: date-time}
          listsByName:
            type: object
            additionalProperties:
              type: array
              items: {type: object, properties: {a: {type: string}, b: {type: integer, default: 2}}}
          distinct:
            type: array
            x-kubernetes-list-type: set
            items:
              type: object
              x-kubernetes-map-type: atomic
              properties: {a: {type: string}, b: {type: integer, default: 2}}
          narrowed:
            type: object
            properties: {a: {type: string}, b: {type: integer}}
            allOf: [{required: [a]}, {properties: {b: {minimum: 1, exclusiveMinimum: true}}}]
            not: {required: [c]}
          anything: {x-kubernetes-preserve-unknown-fields: true, default: {a: [1]}}
          template:
            type: object
            x-kubernetes-embedded-resource: true
            x-kubernetes-preserve-unknown-fields: true
          port: {x-kubernetes-int-or-string: true, default: "80"}
          password: {type: string, format: password}
          address: {type: string, format: ipv4}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: mains.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Main, plural: mains}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
