//! The time for 100,000 elements over that for 10,000.

use schema_benchmarks::planner::Planner;
use schema_runtime::{Quantity, Schema};
use serde_json::{Value, json};

use crate::Report;
use crate::timing::ratio;

const TARGET: f64 = 13.0;

#[derive(Schema)]
struct Disk {
    #[schema(required)]
    name: String,
    size: Option<Quantity>,
    #[schema(computed)]
    slot: Option<u32>,
}

#[derive(Schema)]
struct List {
    disk: Vec<Disk>,
}

#[derive(Schema)]
struct Set {
    #[schema(set)]
    disk: Vec<Disk>,
}

#[derive(Schema)]
struct Keyed {
    #[schema(key(name))]
    disk: Vec<Disk>,
}

pub(crate) fn run(report: &Report) {
    collection::<List>(report, "list", false);
    collection::<Set>(report, "set", true);
    collection::<Keyed>(report, "keyed_list", true);
}

/// One size of the problem, in which no element can be paired by its position or its spelling.
struct Case<T> {
    prior: Value,
    /// The API's answer: respelt, and reversed where order has no meaning.
    answer: T,
    /// Reversed likewise, without the computed values, and with one element more.
    config: Value,
}

impl<T: Schema> Case<T> {
    fn new(len: u32, reorders: bool) -> Self {
        let disks = |len, size, with_slot: bool, reversed: bool| {
            let order = (0..len).map(|position| {
                if reversed {
                    len - 1 - position
                } else {
                    position
                }
            });
            let disks = order.map(|n| json!({ "name": format!("disk-{n:06}"), "size": size, "slot": with_slot.then_some(n) }));
            json!({ "disk": disks.collect::<Value>() })
        };
        let case = Self {
            prior: disks(len, "1024Mi", true, false),
            answer: T::expand(&disks(len, "1Gi", true, reorders)).unwrap(),
            config: disks(len + 1, "1024Mi", false, reorders),
        };
        assert!(case.answer.flatten_over(&case.prior) == case.prior);
        case
    }
}

fn collection<T: Schema + 'static>(report: &Report, name: &str, reorders: bool) {
    let cases = || {
        (
            Case::<T>::new(100_000, reorders),
            Case::<T>::new(10_000, reorders),
        )
    };
    report.figure(&format!("scaling/expand/{name}"), TARGET, || {
        let (large, small) = cases();
        ratio(|| T::expand(&large.prior), || T::expand(&small.prior))
    });
    report.figure(&format!("scaling/flatten_over/{name}"), TARGET, || {
        let (large, small) = cases();
        ratio(
            || large.answer.flatten_over(&large.prior),
            || small.answer.flatten_over(&small.prior),
        )
    });
    report.figure(&format!("scaling/plan/{name}"), TARGET, || {
        let (planner, (large, small)) = (Planner::<T>::new(), cases());
        let [large, small] = [large, small].map(|case| {
            let request = planner.request(&case.prior, &case.config);
            let planned = planner.planned(&planner.plan(&request));
            let kept = planned["disk"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|disk| !disk["slot"].is_null());
            assert_eq!(
                kept.count(),
                case.prior["disk"].as_array().unwrap().len(),
                "each element keeps its slot"
            );
            request
        });
        ratio(|| planner.plan(&large), || planner.plan(&small))
    });
}
