//! What kops would refuse does not get past a plan, and never traps what is stored.

use schema_tests::Tool;

use crate::site::Site;
use crate::store::{assert_holds, cluster};
use crate::updates::{NODES, group};
use crate::{edit, workspace};

fn impossible(more: &str) -> String {
    group(more)
        .replace("\"Node\"", "\"Nodes\"")
        .replace("= 1", "= 5")
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_spec_that_kops_would_refuse_fails_the_plan() {
    for tool in Tool::BOTH {
        let workspace = workspace(tool);
        let named = |name: &str, group: String| group.replacen("\"nodes\"", name, 1);
        let configuration = [
            named("known", impossible("max_size = 2")),
            named("partly", impossible("max_size = 3\nimage = timestamp()")),
            cluster("ssh_access = [\"10.0.0.1\"]\ncontainer_runtime = \"docker\""),
        ];
        workspace.write("main.tf", configuration.concat());
        let error = workspace.run(&["plan"]).failure();
        assert_eq!(error.matches("; use `Node`").count(), 2, "{error}");
        assert_holds(&error, "max_size: 2 is below min_size, which is 5");
        assert_holds(&error, "max_size: 3 is below min_size, which is 5");
        assert_holds(&error, "use `10.0.0.1/32`");

        let configuration = [
            group("max_size = 1").replace("\"Node\"", "\"Master\""),
            cluster("additional_policies = { master = \"[]\" }"),
        ];
        workspace.write("main.tf", configuration.concat());
        let error = workspace.run(&["plan"]).failure();
        assert_holds(&error, "use `ControlPlane`");
        assert_holds(&error, "use `control-plane`");

        workspace.write("main.tf", cluster("container_runtime = \"docker\""));
        assert_holds(
            &workspace.run(&["plan"]).success().text(),
            "kops 1.36 no longer accepts this",
        );
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn such_a_spec_that_is_stored_already_can_be_changed_and_destroyed() {
    for site in Site::both() {
        site.write("main.tf", group("max_size = 2"));
        site.apply();
        edit(&site, NODES, "minSize: 1", "minSize: 5");
        edit(&site, NODES, "role: Node", "role: Nodes");
        site.write("main.tf", impossible("max_size = 2\nimage = \"other\""));
        assert_holds(&site.apply().text(), "Warning: kops would refuse this spec");
        site.destroy();
        assert!(site.is_empty());
    }
}
