//! Workbooks give the same dice as CSV. Each file has the same four sheets.

use loopwise_dice::{DiceSet, SetReader};

const WORKBOOKS: [&[u8]; 3] = [
    include_bytes!("../data/workbooks/class.xlsx"),
    include_bytes!("../data/workbooks/class.xls"),
    include_bytes!("../data/workbooks/class.ods"),
];

#[test]
fn the_first_sheet_that_is_filled() {
    let expected = DiceSet::parse(["Zoë=2,4,9", "Lee, Sam=1,6,8", "李=3,5,7"]).unwrap();
    for workbook in WORKBOOKS {
        let set = SetReader::new().read(workbook).unwrap();
        assert_eq!((set.names(), set.dice()), (expected.names(), expected.dice()));
        assert!(set.notes()[0].contains("`Period 1` is read, and not `Period 2`, `Dates`"));
    }
}

#[test]
fn a_sheet_by_name_or_number() {
    let expected = DiceSet::parse(["ruby=0.1,1/3,2", "jade=4d6dl1"]).unwrap();
    for workbook in WORKBOOKS {
        for sheet in ["period 2", "3"] {
            assert_eq!(
                SetReader::new().sheet(sheet).read(workbook).unwrap().dice(),
                expected.dice()
            );
        }
        let message = SetReader::new().sheet("9").read(workbook).unwrap_err().to_string();
        assert!(message.contains("choose from `Empty`, `Period 1`"), "{message}");
    }
}

#[test]
fn a_date_is_named() {
    for workbook in WORKBOOKS {
        let message = SetReader::new().sheet("Dates").read(workbook).unwrap_err().to_string();
        assert!(message.contains("cell C2 into a date or a time, 2026-01-02"), "{message}");
    }
}

#[test]
fn damage_gives_no_panic_and_a_cut_gives_no_dice() {
    let mut rng = fastrand::Rng::with_seed(22);
    for workbook in WORKBOOKS {
        assert!(SetReader::new().read(&workbook[..workbook.len() / 4]).is_err());
        for _ in 0..400 {
            let mut damaged = workbook.to_vec();
            damaged[rng.usize(4..workbook.len())] = rng.u8(..);
            let _ = SetReader::new().read(&damaged[..]);
        }
    }
}
