//! Finds a field by name, through arrays that the compiler fills.

use super::field::{Field, Flags};

/// The rows of a table that have a name of their own, which `inline` ones do not.
#[derive(Clone, Copy, Debug)]
pub struct Index {
    /// Rows in name order: the order in which Terraform and `serde_json` write keys.
    pub(crate) by_name: &'static [u16],
    /// An open-addressed hash table of ranks in `by_name`. Never full, and a power of two long.
    buckets: &'static [u16],
}

#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub(crate) row: usize,
    pub(crate) rank: usize,
}

const VACANT: u16 = u16::MAX;

impl Index {
    #[allow(missing_docs, reason = "only generated code calls this")]
    pub const fn new(by_name: &'static [u16], buckets: &'static [u16]) -> Self {
        Self { by_name, buckets }
    }

    /// The buckets for [`Index::new`]. `N` is a power of two above the length of `by_name`.
    pub const fn buckets<const N: usize>(fields: &[Field], by_name: &[u16]) -> [u16; N] {
        let mut buckets = [VACANT; N];
        let mut rank: u16 = 0;
        while (rank as usize) < by_name.len() {
            let field = &fields[by_name[rank as usize] as usize];
            debug_assert!(!field.flags.has(Flags::INLINE));
            let mut bucket = hash(field.name) % N;
            while buckets[bucket] != VACANT {
                bucket = (bucket + 1) % N;
            }
            buckets[bucket] = rank;
            rank += 1;
        }
        buckets
    }

    /// The row of `name` if it has this rank, as it does when keys arrive sorted.
    #[inline]
    pub(crate) fn guess(&self, fields: &[Field], name: &str, rank: usize) -> Option<Found> {
        let row = usize::from(*self.by_name.get(rank)?);
        equal(fields[row].name.as_bytes(), name.as_bytes()).then_some(Found { row, rank })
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
#[inline]
fn equal(a: &[u8], b: &[u8]) -> bool {
    fn ends_agree<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    a.len() == b.len()
        && match a.len() {
            4..=8 => ends_agree::<4>(a, b),
            9..=16 => ends_agree::<8>(a, b),
            17..=32 => ends_agree::<16>(a, b),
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
