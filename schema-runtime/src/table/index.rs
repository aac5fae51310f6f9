//! Finds a field by name, through arrays that the compiler fills.

use super::field::{Field, Flags};
use super::shape::Shape;

/// The rows of a table that have a name of their own, which `inline` ones do not.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    /// Rows in name order: the order in which Terraform and `serde_json` write keys.
    pub(crate) by_name: &'static [u16],
    /// One for each of `by_name`.
    keys: &'static [Key],
    /// An open-addressed hash table of ranks in `by_name`. Never full, and a power of two long.
    pub(super) buckets: &'static [u16],
}

/// All that an unset or empty attribute needs of its row. Most are so, so reading sorted input runs
/// through these in one sweep, and leaves the rows and their scattered names out of the cache.
#[derive(Clone, Copy, Debug)]
struct Key {
    /// The name, padded; or nothing of one that is too long.
    name: [u8; Self::CAPACITY],
    len: u8,
    blank: Blank,
    row: u16,
}

impl Key {
    const CAPACITY: usize = 44;
    const EMPTY: Self = Self {
        name: [0; Self::CAPACITY],
        len: 0,
        blank: Blank::Nothing,
        row: 0,
    };
}

/// The empty value, besides null, that leaves a field just as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blank {
    Nothing,
    /// `[]`, which means unset.
    Blocks,
    List,
    Text,
    Map,
}

impl Blank {
    const fn of(field: &Field) -> Self {
        match field.shape {
            _ if field.flags.has(Flags::BLOCK_LIST) => Self::Blocks,
            _ if !field.flags.has(Flags::STARTS_EMPTY)
                || field.flags.has(Flags::ZERO_IS_UNSET)
                || field.checks.is_some() =>
            {
                Self::Nothing
            }
            Shape::List(_) | Shape::Set(_) => Self::List,
            Shape::String(_) => Self::Text,
            Shape::Map(..) if !field.layout.entries => Self::Map,
            _ => Self::Nothing,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub(crate) row: usize,
    pub(crate) rank: usize,
    pub(crate) blank: Blank,
}

const VACANT: u16 = u16::MAX;

/// The arrays behind an `Index` of `N` names. `B` is a power of two above `N`.
#[derive(Debug)]
pub struct Names<const N: usize, const B: usize> {
    by_name: [u16; N],
    keys: [Key; N],
    buckets: [u16; B],
}

impl<const N: usize, const B: usize> Names<N, B> {
    /// `by_name` lists the rows in the order of their names.
    #[allow(
        clippy::cast_possible_truncation,
        reason = "the name fits the key, and the rank is that of a `u16`"
    )]
    pub const fn new(fields: &[Field], by_name: [u16; N]) -> Self {
        let (mut keys, mut buckets) = ([Key::EMPTY; N], [VACANT; B]);
        let mut rank = 0;
        while rank < N {
            let (key, field) = (&mut keys[rank], &fields[by_name[rank] as usize]);
            let name = field.name.as_bytes();
            if let Some((start, _)) = key.name.split_at_mut_checked(name.len()) {
                start.copy_from_slice(name);
                key.len = name.len() as u8;
            }
            key.blank = Blank::of(field);
            key.row = by_name[rank];

            let mut bucket = hash(field.name) % B;
            while buckets[bucket] != VACANT {
                bucket = (bucket + 1) % B;
            }
            buckets[bucket] = rank as u16;
            rank += 1;
        }
        Self {
            by_name,
            keys,
            buckets,
        }
    }

    /// The index, whatever its size.
    pub const fn index(&'static self) -> Index {
        Index {
            by_name: &self.by_name,
            keys: &self.keys,
            buckets: &self.buckets,
        }
    }
}

impl Index {
    /// The row of `name` if it has this rank, as it does when keys arrive sorted.
    #[inline(always)]
    pub(crate) fn guess(&self, fields: &[Field], name: &str, rank: usize) -> Option<Found> {
        let key = self.keys.get(rank)?;
        let (row, name) = (usize::from(key.row), name.as_bytes());
        let matches = match key.name.get(..name.len()) {
            Some([]) => false,
            Some(own) => usize::from(key.len) == name.len() && equal(own, name),
            None => fields[row].name.as_bytes() == name,
        };
        matches.then_some(Found {
            row,
            rank,
            blank: key.blank,
        })
    }

    pub(crate) fn find(&self, fields: &[Field], name: &str) -> Option<Found> {
        let mask = self.buckets.len() - 1;
        let mut bucket = hash(name) & mask;
        while self.buckets[bucket] != VACANT {
            if let Some(found) = self.guess(fields, name, self.buckets[bucket].into()) {
                return Some(found);
            }
            bucket = (bucket + 1) & mask;
        }
        None
    }
}

/// Names are so short that a call to `memcmp` costs more than comparing them a word at a time.
#[inline(always)]
fn equal(a: &[u8], b: &[u8]) -> bool {
    fn ends_agree<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    a.len() == b.len()
        && match a.len() {
            4..=8 => ends_agree::<4>(a, b),
            9..=16 => ends_agree::<8>(a, b),
            17..=32 => ends_agree::<16>(a, b),
            33..=64 => ends_agree::<32>(a, b),
            _ => a == b,
        }
}

/// Samples the length and three bytes: enough to spread names, and the same cost for any key.
const fn hash(name: &str) -> usize {
    let bytes = name.as_bytes();
    let [first, .., last] = *bytes else { return 0 };
    let sample = first as usize | (bytes[bytes.len() / 2] as usize) << 8 | (last as usize) << 16;
    (sample ^ bytes.len() << 24).wrapping_mul(0x9E37_79B1) >> 20
}
