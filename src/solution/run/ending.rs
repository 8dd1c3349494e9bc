//! From the last row to what the function returns.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

use super::{
    machine::{Array, Machine, Step, cell},
    output::Output,
};
use crate::{
    algorithm::{CodeLanguage, Probe},
    solution::{
        bound::Loop,
        choices::Total,
        number::{Num, Type},
    },
};

pub fn finish(m: &mut Machine<impl Probe>, last_row: Array) -> Step<Output> {
    let choices = m.choices;
    let n = m.n;
    let mut row = Vec::new();
    for s in m.values(Loop::SUMS, n) {
        row.push(last_row.get(cell(n, s))?.clone());
    }

    let mut results = vec![m.number(0); row.len()];
    for s in m.values(choices.results, n) {
        let source = s + choices.source.offset - if choices.source.minus_n { n } else { 0 };
        results[(s - n) as usize] = last_row.get(cell(n, source))?.clone();
    }
    // The judge's function for a remainder returns an `int`.
    if choices.style.modular && choices.style.language != CodeLanguage::Python {
        for count in &mut results {
            Type::Int.store(count);
        }
    }

    let total = choices.style.divides().then(|| total(m, &row));
    let mut divisor = total.clone().unwrap_or(Num::Whole(BigInt::ONE));
    if let Num::Whole(total) = &divisor
        && choices.whole_division
        && !total.is_zero()
    {
        for count in &mut results {
            divide_whole(count, total, choices.style.language);
        }
        divisor = Num::Whole(BigInt::ONE);
    }
    Ok(Output { row, results, divisor, total, overflowed: m.overflowed })
}

fn divide_whole(count: &mut Num, total: &BigInt, language: CodeLanguage) {
    if let Num::Whole(count) = count {
        *count = if language == CodeLanguage::Python { count.div_floor(total) } else { &*count / total };
    }
}

fn total(m: &mut Machine<impl Probe>, row: &[Num]) -> Num {
    let (n, faces) = (m.n, m.faces);
    let total_type = m.choices.total_type;
    let power = |base: i64, exponent: i64| BigInt::from(base).pow(exponent as u32);
    let meant = match m.choices.total {
        Total::Power => power(faces, n),
        Total::Product if total_type.limits().is_some() => return wrapped_product(m),
        Total::Product => power(faces, n),
        Total::SumOfCounts => {
            let mut sum = Num::default();
            for count in row {
                sum += count;
                m.overflowed |= total_type.store(&mut sum);
            }
            return sum;
        }
        Total::Pips => (faces * n).into(),
        Total::Sums => ((faces - 1) * n + 1).into(),
        Total::Swapped => power(n, faces),
        Total::OneDieShort => power(faces, n - 1),
        Total::OneDieOver => power(faces, n + 1),
        Total::One => BigInt::ONE,
        Total::Xor => (faces ^ n).into(),
    };
    match total_type.limits() {
        // Java's cast from a double stops at the top. On x86-64, that of C++ gives the least integer.
        Some((least, most)) if meant > most.into() => {
            m.overflowed = true;
            Num::Whole(if m.choices.style.language == CodeLanguage::Cpp { least } else { most }.into())
        }
        None if total_type == Type::Double && meant.bits() > f64::MAX_EXP as u64 => Num::Real(f64::INFINITY),
        _ => Num::Whole(meant),
    }
}

fn wrapped_product(m: &mut Machine<impl Probe>) -> Num {
    let mut product = Num::Whole(BigInt::ONE);
    for _ in 0..m.n {
        if let Num::Whole(product) = &mut product {
            *product *= m.faces;
        }
        m.overflowed |= m.choices.total_type.store(&mut product);
    }
    product
}
