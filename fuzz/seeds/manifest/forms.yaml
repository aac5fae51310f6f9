%YAML 1.1
---
apiVersion: v1
kind: ConfigMapList
items:
- metadata: {name: a, labels: &l {1: on, b: !!str 1.30}}
  data:
    <<: [*l]
    c: >-
      folded
    ? d
    : !!binary aGk=
...
---
{"apiVersion": "v1", "kind": "Secret", "data": {"a": "aGk="}}{"a": "\u00e9"}
