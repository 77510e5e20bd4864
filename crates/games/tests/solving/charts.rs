//! Charts of who beats whom.

use loopwise_games::graph::Reader;

/// The links and then the notes, or else the error. ` / ` is a new line.
fn read(text: &str) -> String {
    let links = match Reader::new().read_links(text.replace(" / ", "\n").as_bytes()) {
        Ok(links) => links,
        Err(error) => return error.to_string(),
    };
    let names = links.names();
    let pairs = links.pairs().iter().map(|&(from, to)| format!("{}>{}", names[from], names[to]));
    Vec::from_iter(pairs.chain(links.notes().iter().map(|note| format!("[{note}]")))).join(" ")
}

#[test]
fn sentences_and_headings_say_who_wins() {
    for text in [
        "- fox beats hen / - hen beats asp",
        "Who beats whom / 1. fox beats hen. / 2. hen defeats asp.",
        "• fox > hen / • hen -> asp",
        "hen loses to fox / asp is beaten by hen",
        "hen < fox / asp fears hen",
        "fox,beats,hen / asp,loses to,hen",
        "- fox, hen / - hen, asp",
        "piece,loses_to / hen,fox / asp,hen",
        "Beaten by;Piece / fox;hen / hen;asp",
        "piece loses to / hen fox / asp hen",
        "piece,beats / fox,hen / hen,asp",
        "prey,predator / hen,fox / asp,hen",
        ",Loser,Winner / 0,hen,fox / 1,asp,hen",
    ] {
        assert_eq!(read(text), "fox>hen hen>asp", "{text}");
    }
    assert!(
        read("fox eats hen / hen pecks asp")
            .starts_with("fox>hen hen>asp [`eats` is taken to mean")
    );
    assert!(
        read("piece,beats,loses_to / hen,asp,fox").starts_with("hen>asp [the header's `loses_to`")
    );
    assert!(
        read("fox beats hen easily / hen beats fox")
            .ends_with("[`hen` and `hen easily` are taken for two names]")
    );
}

#[test]
fn what_is_more_than_a_link_is_refused() {
    for (text, start) in [
        ("fox beats hen 60% / hen beats asp 60%", "line 1: `60%` is a chance"),
        ("fox beats hen, 60% / hen beats asp, 60%", "line 1: `60%` is a chance"),
        ("fox beats hen / hen beats asp (5/9)", "line 2: `(5/9)` is a chance"),
        ("fox > hen 0.6", "line 1: `0.6` is a chance"),
        ("fox never beats hen", "line 1: with `never`"),
        ("fox beats hen / hen ties asp", "line 2: with `ties`"),
        ("fox > hen > asp", "line 1: this row seems to list several links"),
        ("fox,hen / asp", "line 2: this link lacks a die"),
        ("", "line 1: there are no dice"),
    ] {
        assert!(read(text).starts_with(start), "{text}: {}", read(text));
    }
}
