//! The folder of pages for the Registry.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use terraform_provider_lab::{self as lab, Lab, Widget};

use crate::memory::failure;

fn write(file: &Path, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

#[test]
fn one_call_writes_every_page_with_its_examples() {
    let folder = TempDir::new().unwrap();
    let (examples, docs) = (folder.path().join("examples"), folder.path().join("docs"));
    write(
        &examples.join("provider/provider.tf"),
        "provider \"lab\" {}\n",
    );
    write(
        &examples.join("resources/lab_widget_v1/import.sh"),
        "tofu import a b\n",
    );
    write(&examples.join("functions/pad/function.tf"), "# padded\n");
    let server = lab::server();
    server
        .docs()
        .examples(examples)
        .subcategory("lab_lease", "Keys")
        .write(&docs)
        .unwrap();
    let expected = [
        (
            "index.md",
            "## Example Usage\n\n```terraform\nprovider \"lab\" {}\n```",
        ),
        (
            "index.md",
            "### Optional\n\n- `folder` (String) Where the objects are kept. Must be set, here or in the environment variable `LAB_FOLDER`.",
        ),
        (
            "resources/widget_v1.md",
            "## Import\n\n```shell\ntofu import a b\n```\n\n### Identity Schema\n\n- `name` (String, Required)",
        ),
        ("data-sources/widget.md", "# lab_widget (Data Source)"),
        ("ephemeral-resources/lease.md", "subcategory: \"Keys\""),
        (
            "functions/pad.md",
            "It grows on the **left**.\n\n## Example Usage\n\n```terraform\n# padded",
        ),
        (
            "functions/pad.md",
            "pad(text string, width number, fill string) string",
        ),
        ("functions/pad.md", "1. `text` (String) What to fill."),
        (
            "functions/sum.md",
            "sum(first number, rest ...number) number",
        ),
    ];
    for (page, words) in expected {
        let text = fs::read_to_string(docs.join(page)).unwrap();
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_stale_page_fails_the_assertion_and_only_generated_ones_are_touched() {
    let docs = TempDir::new().unwrap();
    let (own, gone) = (
        docs.path().join("resources/own.md"),
        docs.path().join("functions/pad.md"),
    );
    write(&own, "# Mine\n");
    lab::server().docs().write(&docs).unwrap();
    lab::server().docs().assert_current(&docs);

    let smaller = schema_provider::Server::<Lab>::new("lab").resource::<Widget>("lab_widget");
    let report = failure(|| smaller.docs().assert_current(&docs));
    assert!(
        report.contains("pad.md")
            && report.contains("UPDATE_SCHEMA=1")
            && !report.contains("index.md"),
        "{report}"
    );
    smaller.docs().write(&docs).unwrap();
    assert!(own.exists() && !gone.exists());

    write(&docs.path().join("index.md"), "# Mine\n");
    let refusals = [
        (
            smaller.docs().write(&docs),
            "index.md: this page was not generated",
        ),
        (
            smaller.docs().examples("no-such-folder").write(&docs),
            "no-such-folder: ",
        ),
        (
            smaller
                .resource::<Widget>("other_widget")
                .docs()
                .write(&docs),
            "two types share this page",
        ),
    ];
    for (outcome, words) in refusals {
        assert!(outcome.unwrap_err().to_string().contains(words), "{words}");
    }
}
