//! What the README shows.

use crate::output;

const README: &str = include_str!("../../../README.md");

#[test]
fn the_readme_shows_the_sample_and_what_becomes_of_it() {
    let manifest = include_str!("../../samples/deployment.yaml");
    let hcl = output(&["hcl", "samples/deployment.yaml"], "");
    assert!(README.contains(&format!("```yaml\n{manifest}```")));
    assert!(README.contains(&format!("```hcl\n{hcl}```")), "{hcl}");
}
