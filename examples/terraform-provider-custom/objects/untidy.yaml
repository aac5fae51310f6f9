apiVersion: example.com/v1
kind: Option
metadata: {name: full}
count: 0
id: "${text}"
provider: ""
timeouts: {create: soon}
self: false
type: ""
for: {for: a, "null": b}
3d: -0.25
$ref: a-b.c{x}.*
a.b-c: 2
fooBar: one
foo_bar: two
foo-bar: three
none: some
holes: [1, null]
empty: {}
grid: [[], [0, 1]]
byName: {a.b: {}, c: {weight: 0, since: "9999-12-31T23:59:59-05:00"}}
listsByName: {a: [{a: x, b: 1}], b: []}
distinct: [{a: x}, {a: z, b: 3}]
narrowed: {a: "", b: 2}
anything: 1.50
template: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "%{b}"}}
port: http
password: hunter2
address: 192.0.2.1
---
apiVersion: example.com/v1
kind: Option
metadata: {name: bare}
count: 1
self: true
none: null
---
apiVersion: example.com/v1
kind: Main
metadata: {name: open}
spec: {any: [thing, 1, null]}
data: {a: b}
level: 3
