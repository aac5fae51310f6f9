//! The sorts of difference between a version of a `spec` and the internal one.

/// Names are keys joined with dots. Where there are two, the first is the manifest's and the
/// second the internal one.
pub(in crate::manifest) enum Rule {
    /// Rules for a mapping, or for each mapping in a list.
    Within(&'static str, &'static [Rule]),
    Moved(&'static str, &'static str),
    /// A flag that moved and means the opposite.
    Inverted(&'static str, &'static str),
    /// Fields of the version that kops no longer reads.
    Retired(&'static [&'static str]),
    /// Internal fields that the version does not have.
    Lacks(&'static [&'static str]),
    /// An internal mapping whose fields the version keeps elsewhere.
    Gathers(&'static str),
    /// `cloudProvider` is a name, where internally it has a member for each cloud.
    CloudName,
    /// A setting of one cloud, which moved to this place under `cloudProvider`.
    OnCloud(&'static str, &'static str, OtherClouds),
    /// A key of a map, which the manifest may spell in either way.
    RenamedKey(&'static str, &'static str),
    /// In a field or its items: a value of the manifest, and the internal one.
    Respelled(&'static str, &'static str, &'static str),
    /// A field that holds its value under one more key.
    Wrapped(&'static str, &'static str),
    /// A flag that stands for the value `none` of another field.
    Disables(&'static str, &'static str),
    /// Text that is a list internally.
    CommaSeparated(&'static str),
    /// A list of `key=value` that is a map internally.
    Pairs(&'static str),
}

/// What kops does with a cloud's setting in a cluster on another cloud.
#[derive(Clone, Copy)]
pub(in crate::manifest) enum OtherClouds {
    Refused,
    Ignored,
}

/// The cloud that a place under `cloudProvider` belongs to.
pub(super) fn cloud_of(place: &str) -> &str {
    place.split_once('.').map_or(place, |(cloud, _)| cloud)
}
