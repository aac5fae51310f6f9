//! Mirror structs of kops and Kubernetes.
