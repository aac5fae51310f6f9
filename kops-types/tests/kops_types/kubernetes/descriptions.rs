//! What a description says holds, and all that reads it follows.

use kops_types::kubernetes::{Collection, Description, Kind, Metadata, Wait};
use kops_types::manifest::{Document, KopsVersion, Manifest};
use kops_types::{catalog, hcl, mirror, module};
use schema_runtime::table::{Block, Type};
use schema_runtime::{Options, Scope, Value};

#[test]
fn every_kind_is_read_written_converted_and_found_by_each_name() {
    fn check<K: Kind>(short_name: &str) {
        let yaml = K::DESCRIPTION.example().expect("an example");
        let decoded = Document::parse(yaml.as_bytes())
            .unwrap()
            .manifest()
            .unwrap();
        assert_eq!(decoded.warnings, []);
        let manifest = decoded.value;
        assert_eq!(
            Manifest::new(manifest.get::<K>().unwrap().clone()),
            manifest
        );
        assert!(!matches!(manifest, Manifest::Foreign(_)));

        let written = manifest.to_yaml(KopsVersion::default()).unwrap();
        let again = Document::parse(written.as_bytes()).unwrap().manifest();
        assert_eq!(again.unwrap().value, manifest);
        let attributes = manifest.flatten_with(Options::new());
        assert!(
            Manifest::expand_with(short_name, &attributes, Options::new())
                .unwrap()
                .is_ok()
        );

        let text = hcl::convert(&[manifest], hcl::Options::new()).unwrap();
        let header = format!("resource {:?}", K::DESCRIPTION.resource_name());
        assert!(text.to_string().starts_with(&header), "{text}");
        for name in K::DESCRIPTION.resource_names() {
            let entry = catalog::find(name).unwrap();
            assert_eq!(entry.short_name(), short_name);
            assert!(
                module::of([entry]).unwrap().files().unwrap()["resources/main.tf"]
                    .contains(&header)
            );
        }
    }
    for_each_kind!(check -> ());
}

#[test]
fn every_struct_inside_a_kind_is_in_the_catalogue() {
    fn check(block: Block) {
        let name = block.table().unwrap().name();
        catalog::find(&format!("kubernetes.{name}")).unwrap();
        let attributes = block.attributes();
        attributes
            .filter_map(|attribute| attribute.ty().block())
            .for_each(check);
    }
    for entry in catalog::resources().filter(|entry| entry.kind().is_some()) {
        check(entry.table().block(Scope::Resource));
    }
}

#[test]
fn the_switch_of_a_wait_is_an_attribute() {
    for entry in catalog::resources() {
        for wait in entry.kind().map_or(&[][..], Description::waits) {
            let root = Type::Object(entry.table().block(Scope::Resource));
            let step = |ty: Type, name| ty.block().unwrap().attribute(name).unwrap().ty();
            let Some(path) = wait.switch() else { continue };
            let switch = path.split('.').fold(root, step);
            assert!(matches!(
                (switch, wait.off()),
                (Type::Bool, Value::Bool(false)) | (Type::List(_), Value::Array(_))
            ));
        }
    }
}

#[test]
fn a_released_name_keeps_its_meaning() {
    let found = |name| catalog::find(name).unwrap().name();
    assert!(!found("LabelSelector").starts_with("kubernetes."));
    assert_eq!(
        found("kubernetes.LabelSelector"),
        "kubernetes.LabelSelector"
    );
    for name in ["Toleration", "Affinity"] {
        assert!(!found(name).starts_with("kubernetes."), "{name}");
    }
    assert_eq!(found("ClaimSelector"), "kubernetes.ClaimSelector");
    assert_eq!(found("service_v1"), "kubernetes.Service");
}

/// One kind in two versions, with all that a description can say of HCL.
macro_rules! backup {
    ($name:ident, $version:literal, $resources:expr) => {
        #[mirror(object)]
        struct $name {
            #[schema(computed_only)]
            #[serde(skip)]
            id: Option<String>,
            metadata: Metadata,
            spec: Option<BackupSpec>,
        }

        impl Kind for $name {
            const DESCRIPTION: Description = Description::new(
                Collection::namespaced($version, "Backup", "backups"),
                $resources,
            )
            .with_waits(&[Wait::new("spec.wait", "finish", 1, |_| true)]);
        }
    };
}

backup!(
    BackupV1,
    "example.com/v1",
    &["example_back_up_v1", "example_backup"]
);
backup!(BackupV2, "example.com/v2", &["example_back_up_v2"]);

#[mirror]
struct BackupSpec {
    service_account: Option<String>,
    #[schema(default = true)]
    #[serde(skip)]
    wait: bool,
}

#[test]
fn a_kind_of_another_crate_converts_by_its_description() {
    let parse = |header, rest| {
        let yaml = format!("{{apiVersion: {header}, metadata: {{name: db}}, {rest}}}");
        Document::parse(yaml.as_bytes()).unwrap()
    };
    let old = parse("example.com/v1, kind: Backup", "spec: {serviceAccount: db}");
    let new = parse("example.com/v2, kind: Backup", "");
    assert!(old.manifest_of::<BackupV2>().is_err());
    let manifests = [
        old.manifest_of::<BackupV1>(),
        new.manifest_of::<BackupV2>(),
        parse("v1, kind: ServiceAccount", "").manifest(),
    ];
    let manifests = manifests.map(|decoded| decoded.unwrap().value);
    let configuration = hcl::convert(&manifests, hcl::Options::new().no_wait(true)).unwrap();

    let text = configuration.to_string();
    assert!(
        text.contains("service_account = kubernetes_service_account_v1.db.metadata[0].name"),
        "{text}"
    );
    assert!(text.contains("wait            = false"), "{text}");
    let warnings = configuration.warnings().iter().map(ToString::to_string);
    assert_eq!(
        warnings.collect::<Vec<_>>(),
        [
            "example_back_up_v2.default_db: example_back_up_v1.default_db is the same object; keep one of the two",
        ]
    );
}
