//! The tour.

use crate::text::phrase::Topic;

#[rustfmt::skip]
pub fn topic(topic: Topic) -> (&'static str, &'static [&'static str]) {
    match topic {
        Topic::OneDie => ("One die", &[
            "Roll n dice: how likely is each sum? Start with one. Six faces make six sums, each in exactly one way, so every bar stands at 1/6.",
            "Now roll it for real. Each ◆ shows how often that face has come up. The more rolls, the closer they settle onto the bars.",
        ]),
        Topic::TwoDice => ("Two dice", &[
            "Add a second die, and the sums will run from 2 to 12. Will each still be as likely as the next?",
            "No. The 36 rolls are equally likely, but the 11 sums are not. Only one roll makes 2: a 1 and a 1.",
            "Six rolls make 7. So the whole problem is to count the rolls for each sum.",
        ]),
        Topic::Explosion => ("Why not count them all?", &[
            "We could try every roll, turning the dice like an odometer. Each roll adds 1 to the tally of its sum.",
            "The last die turns fastest, and the first slowest. Each die multiplies the number of rolls by six.",
            "Three dice take 216 rolls, which is no trouble. How long would a computer need for 30 dice?",
            "Millions of years, says the first line. Yet memo and table get the exact counts at once. The next stops show how.",
        ]),
        Topic::Recurrence => ("Look at the last die", &[
            "Each cell counts the ways for i dice to make s. The next is for three dice to make 9. If the last die shows 4, what must the first two make?",
            "5. For each face, that is the same question with one die fewer, and its answer is in the row above. Add those six: that is the recurrence.",
            "Here are the 25 rolls, sorted by their last die. Each group is one term. No roll is missed, and none is counted twice.",
            "The same rule gives every cell. For the sum 10, the six sources move one place to the right.",
        ]),
        Topic::Repeats => ("The same subproblems, again", &[
            "As a function, ways(i,s) calls itself for each face of the last die. A sum that is out of reach gives 0. Will any call come up twice?",
            "Yes. For 9, five of the six calls are marked again: the sums before it have already asked the same questions.",
            "The answer is right, but see how many calls were solved again. With more dice, nearly all the work is repeated.",
        ]),
        Topic::Memo => ("Remember each answer", &[
            "Keep each answer in a cache, shown on the right. What will become of the repeated calls?",
            "They are marked cached. Each returns at once, with no branch below it.",
            "Each subproblem was solved just once. Now look at the full cache: it is a table.",
        ]),
        Topic::Table => ("Fill the table", &[
            "So skip the calls, and fill that table directly. It starts from one fact: no dice make the sum 0, in one way.",
            "Row 1 is a single die: one way for each face.",
            "In row 2, each cell is the sum of the six cells above and to its left, or of as many as there are.",
            "Row 3 comes from row 2 in the same way. What goes in the next cell? Press z for a quiz, or go on to see.",
            "21. One source has joined on the right, and now there are all six.",
            "At the end, divide the last row by the 216 rolls. Those are the probabilities.",
        ]),
        Topic::OneArray => ("One array is enough", &[
            "A row needs only the row before, so one array will do. It starts as row 1. To turn it into row 2, at which end should we begin?",
            "At the high end. A cell reads only to its left, and there the old row is still intact.",
            "The new row grows to the left. It overwrites only cells that will not be read again.",
            "Row 3 replaces row 2 in the same way. The counts are those of the table, in the memory of one row.",
        ]),
        Topic::Forward => ("The forward bug", &[
            "Go from low to high instead, and the bars are far from the true outline. Let us step through it, and see how that comes about.",
            "dp[3] reads dp[2], which has just been overwritten. The old and the new value are both 1, so it is right by luck. What will dp[4] get?",
            "It should get 1 + 1 + 1. But dp[3] already holds the new row's 2, and from here on each error feeds the next.",
            "A check of one line would have caught it: the counts must add up to 216.",
        ]),
        Topic::Overflow => ("Overflow", &[
            "The usual Java answer counts in 32-bit integers, and divides by a double. At 13 dice it passes both checks. How long will that last?",
            "No longer. At 14 the counts in the middle wrap around and turn negative. Use big integers, or work in probabilities.",
            "Cast the total to an int as well, and it fails sooner. At 12 dice the bars look fine, but the probabilities add up to more than 1.",
        ]),
        Topic::Loaded => ("Loaded dice", &[
            "The outline will remember these fair dice. What happens if the six comes up three times as often as each other face?",
            "The bars lean toward the high sums. The counts are now weighted, and still exact. Does the recurrence have to change?",
            "Hardly. Each term is multiplied by the weight of its face: here, the last term by 3.",
        ]),
        Topic::Bell => ("The bell", &[
            "The dots are the normal curve with the same mean and spread. For one die it is a poor fit. What will more dice do?",
            "Two dice are already closer. Watch the largest error, under the chart.",
            "At ten, the bars and the curve are hard to tell apart. That is the central limit theorem.",
            "At 1,000 dice the largest error is tiny. So is the curve right everywhere?",
            "No. The log scale shows the far tails, where the curve is off by hundreds of powers of ten. There, only counting is right.",
        ]),
    }
}
