use num_bigint::BigUint;

use super::{number, plain};
use crate::distribution::{Chance, Wide};

fn chance(count: &str, total: &str) -> Chance {
    Chance::exact(&count.parse().unwrap(), &total.parse().unwrap())
}

#[test]
fn rounding_never_claims_certainty_or_impossibility() {
    let all = |chance| [number::machine_chance(chance), number::percent(chance), number::column_percent(chance, 2)];
    let huge = format!("1{}", "0".repeat(400));
    assert_eq!(all(chance("1", &huge)), ["1e-400", "1e-398%", "1e-398%"]);
    assert_eq!(all(chance(&"9".repeat(400), &huge)), ["0.999999999999999", ">99.99%", ">99.99%"]);
    assert_eq!(all(chance(&huge, &huge)), ["1", "100%", "100.00%"]);
    assert_eq!(all(chance("0", "6")), ["0", "0%", "0"]);
    assert_eq!(all(chance("1", "36")), ["0.0277777777777778", "2.778%", "2.78%"]);
}

#[test]
fn long_counts_are_shortened_to_fit() {
    let count = |digits: &str, columns| number::count(&digits.parse::<BigUint>().unwrap(), columns);
    assert_eq!(
        [count("12345678", 8), count("123456789", 8), count("99999999999", 8)],
        ["12345678", "1.2346e8", "1e11"]
    );
    assert_eq!(number::count(&BigUint::from(6_u32).pow(10_000), 8), "3.3e7781");
}

#[test]
fn statistics_keep_their_whole_digits() {
    assert_eq!(
        [0.0, -10.5, 2.958_039, 3_500_000.5, 1e-7].map(number::statistic),
        ["0", "-10.5", "2.958", "3500000.5", "1e-7"]
    );
    assert_eq!([2.5e-6, 0.98, 7200.0].map(|seconds| number::seconds(Wide::from(seconds))), ["2.5 us", "980 ms", "2 h"]);
}

#[test]
fn carets_line_up_under_wide_characters_and_controls_are_disarmed() {
    assert_eq!(plain::point_at("３ｄ\u{1b}[6", 2..3), ("３ｄ\u{FFFD}[6".to_owned(), "    ^".to_owned()));
}
