//! Reference pages, as a Markdown parser reads them.

use pulldown_cmark::{Event, Tag, TagEnd};
use schema_runtime::Schema;
use schema_runtime::docs::Page;
use schema_tests::markdown::{assert_anchors_work, events};
use schema_tests::showcase::{Port, Secrets, Showcase};

fn page<T: Schema>() -> String {
    Page::resource("cloud_thing", T::schema()).to_string()
}

#[test]
fn resource_page_shows_all_that_the_table_knows() {
    let page = Page::resource("demo_showcase", Showcase::schema())
        .subcategory("Samples")
        .example("resource \"demo_showcase\" \"a\" {\n  metadata {\n    name = \"a\"\n  }\n}\n")
        .import_id("default/a");
    assert_eq!(page.path(), "resources/showcase.md");
    insta::assert_snapshot!(page);
}

#[test]
fn data_source_page_asks_only_for_lookups() {
    /// Finds an image.
    #[derive(Schema)]
    struct Image {
        #[schema(lookup, force_new, length = 1..)]
        name: String,
        #[schema(required, force_new, range = 1..)]
        size: i64,
        #[schema(default = "amd64")]
        architecture: String,
    }
    let page = Page::data_source("cloud_image", Image::schema());
    assert_eq!(page.path(), "data-sources/image.md");
    let expected = r#"---
page_title: "cloud_image Data Source - cloud"
subcategory: ""
description: "Finds an image."
---

# cloud_image (Data Source)

Finds an image.

## Schema

### Required

- `name` (String) Must have a length of at least 1.

### Read-Only

- `architecture` (String)
- `size` (Number)
"#;
    assert_eq!(page.to_string(), expected);
}

#[test]
fn provider_page_is_the_index() {
    let page = Page::provider("cloud", Secrets::schema());
    assert_eq!(page.path(), "index.md");
    assert!(page.to_string().contains("\n# cloud Provider\n"));
}

#[test]
fn every_link_leads_to_the_section_of_its_own_block() {
    assert!(assert_anchors_work(&page::<Showcase>()) > 30);
    assert!(
        assert_anchors_work(&Page::data_source("demo_showcase", Showcase::schema()).to_string())
            > 30
    );
}

#[test]
fn blocks_that_share_a_name_have_their_own_anchors() {
    #[derive(Schema)]
    struct Holder<T> {
        config: Option<T>,
    }
    #[derive(Schema)]
    struct Root {
        a: Option<Holder<Port>>,
        b: Option<Holder<Holder<u8>>>,
        a_config: Option<Port>,
    }
    assert_eq!(assert_anchors_work(&page::<Root>()), 5);
}

#[test]
fn secret_default_and_example_are_not_shown() {
    #[derive(Schema)]
    struct Login {
        #[schema(sensitive, default = "hunter2", example = "hunter3")]
        password: String,
    }
    assert!(page::<Login>().ends_with("- `password` (String, Sensitive) Has a default.\n"));
}

/// The page's headings, HTML, links and attributes, without what the comments say.
fn outline(page: &str) -> Vec<String> {
    let (mut outline, mut depth, mut starts_item) = (Vec::new(), 0, false);
    for event in events(page) {
        match &event {
            Event::Start(Tag::Heading { .. } | Tag::Link { .. } | Tag::Image { .. })
            | Event::Html(_)
            | Event::InlineHtml(_)
            | Event::InlineMath(_)
            | Event::Rule => outline.push(format!("{depth} {event:?}")),
            Event::Start(Tag::Item | Tag::BlockQuote(_)) => depth += 1,
            Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => depth -= 1,
            Event::Code(name) if starts_item && depth == 1 => outline.push(name.to_string()),
            _ => {}
        }
        starts_item = event == Event::Start(Tag::Item)
            || (starts_item && event == Event::Start(Tag::Paragraph));
    }
    outline
}

macro_rules! page_saying {
    ($text:literal) => {{
        #[derive(Schema)]
        enum Level {
            #[doc = $text]
            #[schema(rename = $text)]
            Low,
        }
        #[doc = $text]
        #[derive(Schema)]
        #[schema(deprecated = $text, rule(check = Self::holds, message = $text))]
        struct Thing {
            #[doc = $text]
            #[schema(deprecated = $text, default = $text, one_of = [$text], example = $text)]
            name: String,
            #[doc = $text]
            port: Option<Port>,
            level: Option<Level>,
        }
        impl Thing {
            fn holds(&self) -> bool {
                self.level.is_some()
            }
        }
        ($text, page::<Thing>())
    }};
}

#[test]
#[allow(clippy::doc_markdown, clippy::doc_lazy_continuation)]
fn no_text_changes_the_structure_of_a_page() {
    let harmless = outline(&page_saying!("Harmless").1);
    let pages = [
        page_saying!("a | b\n--- | ---\n| c | d |"),
        page_saying!("# Heading\n---\n- item\n> quote\n===\n    code"),
        page_saying!("1. <a id=\"nestedblock--port\"></a> <!-- open <script>"),
        page_saying!("``` open fence\r## Schema\u{2028}` open span \\"),
        page_saying!("[x]: #nowhere ![i](x) [y](javascript:z) *a* _b_ ~~c~~ $d$ &amp; \"q\""),
        page_saying!("-> callout"),
        page_saying!("~~[](x)~~ a"),
        page_saying!("[](x)\n\\# a"),
        page_saying!("- a\n  ```\n  open\n> > ~~~\n<div>\n*open **too"),
        page_saying!("a\n    # b &#10;# c\n\\\n1\\. `|`"),
    ];
    for (text, page) in pages {
        assert_eq!(outline(&page), harmless, "{page}");
        let on_one_line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let front_matter = page
            .lines()
            .nth(3)
            .unwrap()
            .strip_prefix("description: ")
            .unwrap();
        assert_eq!(
            serde_json::from_str::<String>(front_matter).unwrap(),
            on_one_line
        );
    }
}

#[test]
fn code_spans_and_web_links_of_a_doc_comment_stay() {
    #[derive(Schema)]
    struct Thing {
        /// Like [`Port`], or ``a`|b``.
        ///
        /// See [the *guide*](https://example.com/a_b) and <https://example.com>.
        name: String,
    }
    let expected = r"- `name` (String) Like `Port`, or ``a`|b``. See [the *guide*](https://example.com/a_b) and <https://example.com>.";
    assert_eq!(page::<Thing>().lines().last(), Some(expected));
}

#[test]
#[allow(clippy::doc_markdown)]
fn markdown_of_a_doc_comment_stays_markdown_inside_its_item() {
    #[derive(Schema)]
    struct Thing {
        /// How to run, **at once** or <later>:
        ///
        /// # Modes
        ///
        /// 1. `fast`, for [tests]
        /// 2. slow
        ///
        /// | Mode | Cost |
        /// |---|---|
        /// | `a\|b` | *low* |
        ///
        /// ```hcl
        /// mode = "fast"
        /// ```
        ///
        /// [tests]: https://example.com/tests
        #[schema(force_new)]
        mode: String,
        name: String,
    }
    let expected = r#"- `mode` (String) How to run, **at once** or \<later\>: Changing it replaces the resource.

  **Modes**

  1. `fast`, for [tests](https://example.com/tests)
  2. slow

  | Mode | Cost |
  |---|---|
  | `a\|b` | *low* |

  ```hcl
  mode = "fast"
  ```
- `name` (String)
"#;
    let page = page::<Thing>();
    assert!(page.ends_with(expected), "{page}");
}

#[test]
fn neighbours_do_not_merge_into_other_markup() {
    #[derive(Schema)]
    struct Thing {
        #[doc = "Look![here](https://example.com) at [`a`]``b`c``!"]
        name: String,
    }
    let expected = r"- `name` (String) Look\![here](https://example.com) at `a` ``b`c``!";
    assert_eq!(page::<Thing>().lines().last(), Some(expected));
}

#[test]
fn example_cannot_close_its_code_block() {
    let hcl = "text = <<EOT\n```\n# no heading\nEOT\n";
    let page = Page::resource("cloud_port", Port::schema())
        .example(hcl)
        .to_string();
    let code: Vec<_> = events(&page)
        .skip_while(|event| !matches!(event, Event::Start(Tag::CodeBlock(_))))
        .skip(1)
        .take(2)
        .collect();
    assert_eq!(
        code,
        [Event::Text(hcl.into()), Event::End(TagEnd::CodeBlock)]
    );
}
