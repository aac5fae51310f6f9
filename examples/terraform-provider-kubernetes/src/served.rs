//! The kinds that this provider serves. The README says which it leaves out, and why.

use kops_types::kubernetes::{
    ClusterRole, ClusterRoleBinding, ConfigMap, KindVisitor, Namespace, PersistentVolumeClaim,
    Role, RoleBinding, Secret, Service, ServiceAccount, StorageClass,
};

pub(crate) fn visit_kinds(visitor: &mut impl KindVisitor) {
    visitor.visit::<ClusterRole>();
    visitor.visit::<ClusterRoleBinding>();
    visitor.visit::<ConfigMap>();
    visitor.visit::<Namespace>();
    visitor.visit::<PersistentVolumeClaim>();
    visitor.visit::<Role>();
    visitor.visit::<RoleBinding>();
    visitor.visit::<Secret>();
    visitor.visit::<Service>();
    visitor.visit::<ServiceAccount>();
    visitor.visit::<StorageClass>();
}
