//! Types that people already have, from expand to a real `apply`.

mod modules;
mod served;
mod shapes;
mod types;
mod variables;
