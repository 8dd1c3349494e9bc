use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;

use super::{
    Subject,
    breakdown::breakdown,
    compare::{Agreement, agreement},
    mistake::Mistake,
    quiz::{Ask, Slip, Verdict, judge},
    random::{Sample, Source},
    report::Report,
};
use crate::{
    algorithm::{Algorithm, Cell, Holds},
    budget::Budget,
    control::Control,
    dice::tests::{brute_force, dice, pools, seeded},
    distribution::{Accuracy, Distribution, Values},
    number::Ways,
    trace::{Shape, Target, replay},
};

fn report(text: &str, mistake: Mistake) -> Report {
    Report::all(&dice(text), &Control::default()).unwrap().remove(mistake as usize)
}

#[test]
fn each_bug_does_what_it_is_known_for() {
    let first_wrong = |report: Report| {
        report.first_wrong.map(|wrong| {
            (wrong.cell.row, wrong.cell.sum, wrong.expected.to_string(), wrong.got.map(|got| got.to_string()))
        })
    };
    assert_eq!(first_wrong(report("3", Mistake::ShortArray)), Some((3, 18, "1".into(), None)));
    assert_eq!(first_wrong(report("1", Mistake::ShortArray)), Some((1, 6, "1".into(), None)));
    assert_eq!(first_wrong(report("3", Mistake::Forward)), Some((2, 4, "3".into(), Some("4".into()))));
    assert_eq!(first_wrong(report("3", Mistake::NoReset)), Some((2, 6, "5".into(), Some("6".into()))));
    assert_eq!(report("3", Mistake::NoBounds).checks.unwrap().counts, 221.into());

    let division = report("3", Mistake::IntegerDivision);
    assert!(division.bites && division.first_wrong.is_none() && division.checks.unwrap().probabilities.is_zero());

    let twelve = report("12", Mistake::Overflow);
    assert!(twelve.bites && twelve.first_wrong.is_none());
    assert_eq!(format!("{:.5}", twelve.checks.unwrap().probabilities.to_f64()), "1.01364");
    let negative =
        |text| report(text, Mistake::Overflow).ending.counts().unwrap().iter().any(|count| *count < BigInt::ZERO);
    assert_eq!((negative("13"), negative("14")), (false, true));
}

#[test]
fn a_harmless_bug_names_the_fewest_dice_that_show_it() {
    for (text, mistake, at) in [
        ("1", Mistake::Forward, 2),
        ("2", Mistake::NoBounds, 3),
        ("3", Mistake::Overflow, 12),
        ("3d2", Mistake::Overflow, 31),
    ] {
        let report = report(text, mistake);
        assert_eq!((report.bites, report.bites_at.map(|dice| dice.count())), (false, Some(at)), "{text}");
    }
    assert_eq!(report("3d1", Mistake::Overflow).bites_at, None);
}

#[test]
fn a_mistakes_listing_differs_in_just_its_faulty_lines() {
    let right = Subject::Right(Algorithm::InPlace).listing(&dice("3"), Holds::Counts);
    for mistake in Mistake::ALL {
        let wrong = Subject::Wrong(mistake).listing(&dice("3"), Holds::Counts);
        assert_eq!(
            right.lines().zip(wrong.lines()).filter(|(a, b)| a != b).count(),
            mistake.lines().len(),
            "{mistake:?}"
        );
    }
}

#[test]
fn the_quiz_diagnoses_each_slip() {
    use Ask::*;
    use Slip::*;
    use Verdict::*;
    for (text, algorithm, sum, ask, answer, verdict) in [
        ("3", Algorithm::Table, 9, Value, "25", Right),
        ("3", Algorithm::Table, 9, Value, "5+6+5+4+3+2", Right),
        ("3", Algorithm::Table, 9, Value, "2*5 + 6+4+3+2 = 25", Right),
        ("3", Algorithm::Table, 9, Value, "5+6+5+4+3", Resembles(Missing(3))),
        ("3", Algorithm::Table, 9, Value, "27", Resembles(Shifted)),
        ("3", Algorithm::Table, 9, Value, "21", Resembles(Shifted)),
        ("3", Algorithm::Table, 9, Value, "56", Resembles(SameRow)),
        ("3", Algorithm::Table, 9, Value, "23", Resembles(Missing(3))),
        ("3", Algorithm::Table, 9, Value, "19", Resembles(Missing(7))),
        ("3", Algorithm::Table, 9, Value, "26", Resembles(Extra(2))),
        ("3", Algorithm::Table, 9, Value, "99", Wrong),
        ("3", Algorithm::InPlace, 9, Value, "27", Resembles(Shifted)),
        ("3", Algorithm::Memo, 9, Value, "23", Resembles(Missing(3))),
        ("3d[1..5,6:3]", Algorithm::Table, 12, Value, "45", Resembles(Unweighted)),
        ("3", Algorithm::Table, 9, Sources, "2: 3..8", Right),
        ("3", Algorithm::Table, 9, Sources, "8 7 6 5, 4, 3", Right),
        ("3", Algorithm::Table, 4, Sources, "dp[2][3] + dp[2][2]", Right),
        ("3", Algorithm::Table, 4, Sources, "dp[2][-2..3]", Right),
        ("3", Algorithm::Table, 9, Sources, "2: 4..9", Slipped(Shifted)),
        ("3", Algorithm::Table, 9, Sources, "3: 3..8", Slipped(SameRow)),
        ("3", Algorithm::Table, 9, Sources, "1: 3..8", Slipped(WrongRow)),
        ("3", Algorithm::Table, 9, Sources, "2: 4..8", Slipped(Missing(3))),
        ("3", Algorithm::Table, 9, Sources, "2: 3..9", Slipped(Extra(9))),
        ("3", Algorithm::Table, 9, Sources, "2: 12", Wrong),
    ] {
        let shape = Shape::new(&dice(text), &algorithm).unwrap();
        let page =
            replay(&algorithm, &shape, Target::Cell(Cell { row: 3, sum }), None, 0, &Control::default()).unwrap();
        assert_eq!(judge(&page.state(page.found), ask, answer), Ok(verdict), "{algorithm}: {answer}");
        assert!(judge(&page.state(page.found), ask, "many").is_err());
    }
}

#[test]
fn rolls_settle_on_loaded_dice_and_a_seed_repeats_them() {
    let dice = dice("2d[1..5,6:3]-d[0:9,7]+1");
    let sample = |seed| {
        let mut sample = Sample::default();
        sample.roll(&dice, 50_000, &mut Source::new(Some(seed)));
        sample.distance(&Distribution::of(&dice).unwrap())
    };
    assert!((0.0001..0.015).contains(&sample(1)));
    assert_eq!(sample(1), sample(1));
    assert_ne!(sample(1), sample(2));
}

#[test]
fn both_references_catch_a_wrong_count() {
    let dice = dice("2d3");
    let table = Algorithm::Table.run(&dice).unwrap();
    for (counts, expected) in [([1_u32, 2, 3, 2, 1], Agreement::Exact), ([1, 3, 2, 2, 1], Agreement::Differs)] {
        let result = Distribution::new(
            &dice,
            "series",
            Accuracy::Exact,
            Values::counts(&counts.map(|count| Ways(count.into()))),
        );
        for reference in [Some(&table), None] {
            assert_eq!(agreement(&result, reference, &Control::default()), Ok(expected));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn right_counts_fit_the_generating_function(dice in pools(20)) {
        prop_assert_eq!(agreement(&Distribution::of(&dice).unwrap(), None, &Control::default()), Ok(Agreement::Exact));
    }

    #[test]
    fn the_listed_rolls_are_the_cells_count(dice in pools(2), pick: prop::sample::Index) {
        let (sum, count) = pick.get(&brute_force(&dice).into_iter().collect::<Vec<_>>()).clone();
        let found = breakdown(&dice, sum, Budget::RUN, &Control::default()).unwrap().unwrap();
        prop_assume!(dice.count() > 0 && found.groups.iter().all(|group| !group.cut));
        let mut listed = BigUint::ZERO;
        for group in &found.groups {
            for (faces, weight) in &group.rolls {
                prop_assert_eq!((faces.iter().sum::<i64>() + dice.constant(), faces.last()), (sum, Some(&group.face)));
                listed += weight;
            }
        }
        prop_assert_eq!(listed, count);
    }
}
