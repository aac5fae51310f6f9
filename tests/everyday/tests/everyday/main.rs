//! Types that people already have, from expand to a real `apply`.

mod served;
mod types;
