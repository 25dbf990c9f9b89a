//! Several mines a cell and sums, in text and in pictures.

use minecount::answer::{Question, Sample, SvgRequest};
use minecount::draw::Picture;
use minecount::format::{Format, Reader, write, write_layout};
use minecount::testing::{planted_variants, variant_positions};
use minecount::{
    Action, Adjacency, Assumptions, Board, Budget, Dims, Game, Generator, Neighborhood, Pos,
    Position, Rules, Stacking, Sum, Topology, Total,
};
use proptest::prelude::*;

use crate::{assert_refused, seeded};

const FIXTURE: &str = include_str!("../fixtures/board-variants.txt");

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn boards(text: &str) -> Vec<Board> {
    Reader::new(text.as_bytes()).look_ahead(true).map(Result::unwrap).collect()
}

fn hex(dims: Dims) -> Adjacency {
    Adjacency::new(dims, Neighborhood::Hex, Topology::Flat).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn text_reads_back_the_same_in_a_batch(position in variant_positions(5, 9, 8)) {
        let king = Adjacency::king(position.dims());
        let total = Some(position.total()).filter(|total| !matches!(total, Total::Density(_)));
        let position = position.with_adjacency(king).unwrap().with_total(total.unwrap_or_default());
        prop_assume!(position.per_cell() > 1 || write(&position.clone().into(), Format::Text).is_ok());
        let text = write(&position.clone().into(), Format::Text).unwrap();
        prop_assert_eq!(&text, &format!("{position}\n"));
        let [variant, classic] = [position, self::position("1 3 1\n.1.")].map(Board::from);
        prop_assert_eq!(boards(&format!("{text}{text}1 3 1\n.1.\n")), [variant.clone(), variant, classic]);
    }

    #[test]
    fn a_layout_reads_back_with_its_rule_and_its_sums((seen, layout) in planted_variants(5, 9, 8), is_begun: bool) {
        let king = Adjacency::king(layout.dims());
        let layout = if layout.adjacency().rule().is_some() { layout } else { layout.with_adjacency(king).unwrap() };
        let start = layout.dims().positions().find(|&pos| !layout.is_mine(pos));
        let start = start.filter(|_| is_begun || layout.mine_count() == 0);
        let mut board = Board::from(layout.clone());
        board = board.clone().with_position(board.position().clone().with_sums(seen.sums().to_vec()).unwrap());
        if let Some(start) = start {
            board = board.clicked(start).unwrap();
        }
        let text = write_layout(&layout, seen.sums(), start);
        let json = serde_json::to_string(&Sample::of(&board).unwrap()).unwrap();
        prop_assert_eq!(boards(&format!("{text}\n{text}\n{json}")), vec![board; 3], "{}", text);
    }
}

#[test]
fn the_stored_text_is_read_and_written() {
    let read = position(FIXTURE);
    assert_eq!(
        (read.per_cell(), read.stacking(), read.marked(Pos::new(1, 0))),
        (3, Stacking::Labelled, 3)
    );
    let names: Vec<String> = (0..6).map(|at| read.sum_kind(at).unwrap().to_string()).collect();
    assert_eq!(names, ["row 2", "row 3", "column 1", "column 4", "the block at (3,4)", "region 6"]);
    assert_eq!(write(&read.into(), Format::Text).unwrap(), FIXTURE);
}

#[test]
fn they_can_be_typed_in_other_ways() {
    let clean = position("per_cell: 3\n2 3 11\n*2 0 10\nF3 . *");
    for text in ["PER_CELL = 3\n2 3 11 +\n*2 0 10\nf3 ? *1", "per_cell,3,\n2,3,11\n*2,0,10\nF3,,*"]
    {
        assert_eq!(position(text), clean, "{text}");
    }
    let minesolver = Reader::new("*2 . 10\nF3 # *\n".as_bytes()).signs("zero=.".parse().unwrap());
    let mut minesolver = minesolver.per_cell(3).total(Total::Exactly(11));
    assert_eq!(minesolver.next().unwrap().unwrap().into_position(), clean);

    let sums = position("row_sums: 1 ?\nregion: (1,1) (2,2) = 1\n2 2 ?\n..\n..");
    assert_eq!(position("2 2 ?\n..\n..\nrow_sums: 1, -\nregion: 2,2 1,1=1\n"), sums);
    let given = Reader::new(FIXTURE.as_bytes()).per_cell(4).stacking(Stacking::Uniform).next();
    assert_eq!(
        given.unwrap().unwrap().into_position(),
        position(FIXTURE).with_per_cell(4, Stacking::Uniform).unwrap()
    );
}

#[test]
fn a_rule_that_is_unclear_or_lost_is_an_error() {
    let too_many = "region: = 0\n".repeat(1001) + "1 1 ?\n.";
    for (text, cause) in [
        ("1 2 1 +\n..", "line 1, column 8: a '+' says"),
        ("1 2 1\n..\nper_cell: 2", "put it above the board"),
        ("per cell: 2\n1 2 1\n..", "'per_cell:'"),
        ("rows: 1 ?\n2 1 1\n.\n.", "'row_sums:'"),
        ("sum: 1 in (1,1)\n1 2 1\n..", "'region:'"),
        ("per_cell: 10\n1 2 1\n..", "from 1 to 9"),
        ("per_cell: 2\n1 2 3\n*3 .", "found 3 mines at (1,1)"),
        ("per_cell: 2\n*3 .\n", "found 3 mines at (1,1)"),
        ("per_cell: 3\n.2.\n...\n", "expected ROWS COLS MINES"),
        ("dealing: uniform\n1 2 1\n..", "needs several mines a cell"),
        ("row_sums: 1\n2 2 1\n..\n..", "found 1 sum for 2 rows"),
        ("row_sums: 1\nrow_sums: 1\n1 2 1\n..", "given twice"),
        ("column_sums: 1 x\n1 2 1\n..", "line 1, column 16"),
        ("block_sums: 1.\n2 2 1\n..\n..", "for each of the board's 2 rows"),
        ("region: (1,1) (1,3) = 1\n1 2 1\n..", "line 1, column 15"),
        ("region: (1,1)\n1 2 1\n..", "is written as in"),
        ("row_sums: 2\n*.\n", "do not fit its sums"),
        (&too_many, "at most 1000 lines"),
    ] {
        assert_refused(text.parse::<Position>(), cause);
    }
    let dims = Dims::new(40, 40).unwrap();
    let singles = dims.positions().map(|pos| Sum::new([pos], 0).unwrap());
    assert_refused(
        write(&Position::hidden(dims).with_sums(singles).unwrap().into(), Format::Text),
        "json can",
    );
}

#[test]
fn the_settings_of_a_layout_after_a_bad_one_do_not_pass_to_the_next_board() {
    let text = "*.\n.z\n\nper_cell: 2\n. *2\n\n1 3 ?\n.2.\n";
    let read: Vec<_> =
        Reader::new(text.as_bytes()).map(|it| it.map(|it| it.position().per_cell())).collect();
    assert!(matches!(read[..], [Err(_), Ok(2), Ok(1)]), "{read:?}");
}

#[test]
fn other_neighbours_keep_the_lines_and_the_mines_and_never_misplace_a_block() {
    let dealt = Generator::new(Rules::beginner().with_line_sums().unwrap()).generate().unwrap();
    let rewired = dealt.clone().with_adjacency(hex(dealt.position().dims())).unwrap();
    assert_eq!(
        (rewired.position().sums(), rewired.start()),
        (dealt.position().sums(), dealt.start())
    );
    assert!(rewired.layout().unwrap().fits(rewired.position()));

    let mosaic = "block_sums: ...\nblock_sums: .7.\nblock_sums: ...\n3 3 ?\n...\n...\n...";
    assert_eq!(position(&format!("adjacency: hex\n{mosaic}")).sums()[0].cells().len(), 7);
    let board = Board::from(position(mosaic));
    assert_refused(board.with_adjacency(hex(Dims::new(3, 3).unwrap())), "the block at (2,2)");
}

#[test]
fn assumptions_and_the_counter_count_stacks() {
    let stacked = position("per_cell: 3\n1 4 ?\nF2 . *3 .");
    assert_eq!(stacked.clone().with_mines_left(1).unwrap().total(), Total::Exactly(6));
    let assume = |cols: &[usize]| {
        let mines =
            Assumptions::new().trust_flags(true).mines(cols.iter().map(|&col| Pos::new(0, col)));
        mines.apply(stacked.clone().into()).map(|board| board.position().to_string())
    };
    assert!(assume(&[1, 3, 1]).unwrap().ends_with("\n*2 *2 *3  *"));
    assert_refused(assume(&[2]), "known to hold 3 mines");
    assert_refused(assume(&[1; 4]), "found 4 mines");
}

#[test]
fn a_click_that_opens_a_wrong_flag_takes_its_stack_too() {
    let json = r#"{"mines":1,"per_cell":2,"cells":["F..."],"stacks":[{"cell":[1,1],"mines":2}],"layout":["..*."]}"#;
    let board = Reader::new(json.as_bytes()).next().unwrap().unwrap();
    let clicked = board.clicked(Pos::new(0, 0)).unwrap();
    assert_eq!(*clicked.position(), position("per_cell: 2\n1 4 1\n0 1 . ."));
}

#[test]
fn a_change_tells_what_a_flag_stands_for() {
    let mut game = Game::new(Rules::beginner().with_per_cell(2, Stacking::Slots).unwrap(), 1);
    let mut flag =
        || serde_json::to_value(game.click(Action::Flag, Some(Pos::new(0, 0))).unwrap()).unwrap();
    let [one, two] = [flag(), flag()].map(|change| change["cells"][0].clone());
    assert_eq!((one.get("mines"), &two["shows"], &two["mines"]), (None, &"flag".into(), &2.into()));
}

#[test]
fn the_terminal_shows_totals_blocks_regions_and_stacks() {
    let read = position(FIXTURE);
    let expected = "      1     2     3     4
1    *2    *1     .   a:. |
2    F3    10     .     . |  4
3   a:.     .     .  3:ok | >3
  -----------------------
      5                 1
N: N mines in that cell and its neighbours
a: region 6: 0 mines
> on a sum: it is used here
Up to 3 mines a cell (dealing: labelled).
";
    let shown = Picture::of(&read).highlight_sums([1]).to_terminal(false).to_string();
    assert_eq!(shown, expected);
}

#[test]
fn a_cell_in_a_sum_is_not_away_from_the_numbers() {
    let read = position("region: (1,1) (1,3) = 1\n1 6 2\n......");
    let odds = read.probabilities().unwrap().unwrap();
    let shown = Picture::of(&read).heat(&odds).to_terminal(false).to_string();
    assert!(shown.matches("a:50%").count() == 2 && shown.contains("25.0% each"), "{shown}");
}

#[test]
fn svg_has_every_sum_and_singles_out_those_at_fault() {
    let svg = |text: &str, heat| {
        let found = SvgRequest { heat, title: None }.ask(&position(text).into(), Budget::new());
        found.unwrap().picture().to_svg().to_string()
    };
    let words = |svg: &str, fill: Option<&str>| -> Vec<String> {
        let document = roxmltree::Document::parse(svg).unwrap();
        let bold = document.descendants().filter(|node| node.has_attribute("font-weight"));
        let chosen =
            bold.filter(|node| fill.is_none_or(|fill| node.attribute("fill") == Some(fill)));
        chosen.map(|node| node.text().unwrap().to_owned()).collect()
    };
    let plain = svg(FIXTURE, false);
    assert_eq!(words(&plain, None).join(" "), "10 a a 4 3 5 1 3 2 1 3 a");
    assert!(plain.contains(">region 6: 0 mines<") && plain.contains(">Up to 3 mines a cell"));
    let impossible = svg("row_sums: 2 1\ncolumn_sums: 0 ?\n2 2 ?\n..\n..", true);
    assert_eq!(words(&impossible, Some("#fff")), ["2", "0"]);
}
