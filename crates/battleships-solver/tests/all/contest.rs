use battleships_solver::contest::{Case, Reader, Reveal};
use battleships_solver::testing::Engine;
use battleships_solver::{Budget, ClueGoal, Line, Solver};

const SAMPLE: &str = "4
8 1 0 7 0 0 4 0 0 0
3 3 1 2 0 3 2 3 0 3
0 3 3 4 1 2 1 2 2 2
1 4 0 0 6 0 2 3 2 2
1 2 1 2 5 0 1 2 1 5
2 0 0 1 1 2 3 3 2 6
0 4 1 0 4 0 4 4 0 3
3 1 0 2 3 3 3 0 2 3
";

fn answers(input: &str) -> Vec<String> {
    Reader::new(input.as_bytes())
        .map(|case| {
            case.map_or_else(|error| error.to_string(), |case| case.answer().unwrap().to_string())
        })
        .collect()
}

#[test]
fn the_sample_gets_its_published_answers() {
    assert_eq!(
        answers(SAMPLE),
        ["1 0", "993 2 (2,1)=< (6,7)=w", "8 1 (2,5)=O", "30 too ambiguous"]
    );
}

#[test]
fn the_vector_paths_match_the_general_ones_on_random_sums() {
    let empty = crate::empty_board(10, "4 3 3 2 2 2 1 1 1 1");
    let (mut pairs, mut largest) = (0, 0);
    for (i, layout) in empty.sampler(5).unwrap().unwrap().take(40).enumerate() {
        let layout = layout.unwrap();
        let sums = |line: fn(usize) -> Line| std::array::from_fn(|at| layout.sum(line(at)) as u8);
        let case = Case::new(sums(Line::Row), sums(Line::Column));
        let (answer, puzzle) = (case.answer().unwrap(), case.puzzle());
        let general =
            Solver::new().fewest_clues(&puzzle, &ClueGoal::any_solution().at_most(2)).unwrap();
        let expected = match general.as_ref().map(|found| found.clues()) {
            Some([]) => Reveal::Nothing,
            Some(&[one]) => Reveal::One(one),
            Some(&[first, second]) => Reveal::Two(first, second),
            _ => Reveal::TooAmbiguous,
        };
        assert_eq!(answer.reveal(), expected, "{puzzle:?}");
        assert_eq!(
            Case::new(sums(Line::Column), sums(Line::Row)).answer().unwrap().count(),
            answer.count()
        );
        if i < 4 {
            assert_eq!(Engine::Learning.tally(&puzzle, &Budget::new()).unwrap().0, answer.count());
        }
        pairs += usize::from(matches!(expected, Reveal::Two(..)));
        largest = largest.max(answer.count());
    }
    assert!(pairs > 3 && largest > 64 * 64, "{pairs} pairs, up to {largest} solutions");
}

#[test]
fn an_empty_row_of_a_table_is_no_header() {
    assert_eq!(answers(&format!("| \n{SAMPLE}")), answers(SAMPLE));
}

#[test]
fn impossible_sums_have_no_solution() {
    for rows in [[2; 10], [0; 10], [20, 0, 0, 0, 0, 0, 0, 0, 0, 0], [255; 10]] {
        assert_eq!(
            Case::new(rows, [10, 10, 0, 0, 0, 0, 0, 0, 0, 0]).answer().unwrap().to_string(),
            "0 no solution"
        );
    }
}

#[test]
fn a_bad_case_is_named_and_spoils_no_other() {
    let with = |from: &str, to: &str| answers(&SAMPLE.replacen(from, to, 1));
    assert_eq!(
        with("0 3 3 4", "0 3 x 4")[1..3],
        ["line 4, column 5: found \"x\"; a sum is a whole number from 0", "8 1 (2,5)=O"]
    );
    assert_eq!(with("0 3 3 4", "0 3 4")[1], "line 4, column 18: found 9 row sums; a case has 10");
    assert_eq!(
        with("2 3 2 2\n", "2 3 2 2 1\n")[1],
        "line 5, column 21: found 11 column sums; a case has 10"
    );
    assert_eq!(
        with("0 3 3 4", "0 3 3 400")[1],
        "line 4, column 7: the sum 400 is more than any line can hold"
    );
    assert_eq!(
        with("4\n", "5\n")[4..],
        ["line 10, column 1: the input ends before the row sums of case 5 of 5"]
    );
    assert_eq!(
        with("4\n", "3\n")[3..],
        ["line 8, column 1: the input goes on after the 3 cases announced"]
    );
    assert_eq!(
        with("4\n", ""),
        [
            "line 1, column 3: the first number counts the cases, but whole cases of twenty sums do not follow"
        ]
    );
    assert_eq!(answers(""), ["line 1, column 1: the input ends before the number of cases"]);
}

#[test]
fn the_sums_may_be_split_over_lines_in_any_way() {
    let cases = |text: &str| Reader::new(text.as_bytes()).collect::<Vec<_>>();
    let words: Vec<_> = SAMPLE.split_whitespace().collect();
    for per_line in 1..=words.len() {
        for header_lines in [0, 1] {
            let (header, rest) = words.split_at(header_lines);
            let lines = header.chunks(1).chain(rest.chunks(per_line)).map(|line| line.join(" "));
            assert_eq!(cases(&lines.collect::<Vec<_>>().join("\n")), cases(SAMPLE), "{per_line}");
        }
    }
}
