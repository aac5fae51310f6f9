//! The resource of every kind that `kops-types` mirrors.

use kops_types::kubernetes::{CertificateSigningRequest, Kind, KindVisitor, visit_kinds};
use schema_kube::{Api, Certificates, Plain, add_resource};
use schema_provider::Server;

use crate::quirks;

type Step = fn(Server<Api>) -> Server<Api>;

pub(crate) fn add(server: Server<Api>) -> Server<Api> {
    let mut steps = Steps(Vec::new());
    visit_kinds(&mut steps);
    steps.0.into_iter().fold(server, |server, add| add(server))
}

/// For each kind, the function that adds it to a server.
struct Steps(Vec<Step>);

impl KindVisitor for Steps {
    fn visit<K: Kind>(&mut self) {
        self.0.push(match (K::KIND, K::API_VERSION) {
            ("CertificateSigningRequest", _) => |server| {
                server.resource::<Certificates>(
                    CertificateSigningRequest::DESCRIPTION.resource_name(),
                )
            },
            ("CSIDriver", _) => add_resource::<quirks::CsiDrivers>,
            ("ConfigMap", _) => add_resource::<quirks::ConfigMaps>,
            ("CronJob", _) => add_resource::<quirks::CronJobs>,
            ("DaemonSet", _) => add_resource::<quirks::DaemonSets>,
            ("Deployment", _) => add_resource::<quirks::Deployments>,
            ("HorizontalPodAutoscaler", "autoscaling/v2") => add_resource::<quirks::Autoscalers>,
            ("Job", _) => add_resource::<quirks::Jobs>,
            ("PersistentVolume", _) => add_resource::<quirks::Volumes>,
            ("Pod", _) => add_resource::<quirks::Pods>,
            ("ReplicationController", _) => add_resource::<quirks::ReplicationControllers>,
            ("Secret", _) => add_resource::<quirks::Secrets>,
            ("Service", _) => add_resource::<quirks::Services>,
            ("ServiceAccount", _) => add_resource::<quirks::ServiceAccounts>,
            ("StatefulSet", _) => add_resource::<quirks::StatefulSets>,
            ("StorageClass", _) => add_resource::<quirks::StorageClasses>,
            ("ValidatingAdmissionPolicy", _) => add_resource::<quirks::AdmissionPolicies>,
            _ => add_resource::<Plain<K>>,
        });
    }
}
