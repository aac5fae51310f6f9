//! Types that people already have, from expand to a real `apply`.

mod modules;
mod operator;
mod served;
mod shapes;
mod types;
mod variables;
