//! Files in formats that are not read, given as a graph, as a chart and as dice.

use loopwise_dice::{DiceSet, Layout};
use loopwise_games::graph::{Format, Reader};

#[test]
fn each_is_refused_by_name_with_a_way_to_convert_it() {
    let utf16 = Vec::from_iter("\u{FEFF}<graphml>".encode_utf16().flat_map(u16::to_le_bytes));
    let files: &[(&[u8], &str, &str)] = &[
        (b"<?xml version=\"1.0\"?>\n<graphml><graph/></graphml>", "GraphML", "read_graphml"),
        (b"<?xml version='1.0'?><graphml xmlns=\"x\"/>", "GraphML", "read_graphml"),
        (&utf16, "GraphML", "read_graphml"),
        (b"<?xml version='1.0'?>\r\n<gexf version=\"1.2\">", "GEXF", "read_gexf"),
        (b"<?xml version='1.0'?>\n<dice/>", "XML", "CSV"),
        (b"<!DOCTYPE html>\n<table>", "HTML", "CSV"),
        (b"{\\rtf1\\ansi a,b}", "RTF", "plain text"),
        (b"graph TD\n  a --> b", "Mermaid", "DOT"),
        (b"---\ntitle: x\n---\n%% note\nflowchart  LR;\n  a-->b", "Mermaid", "DOT"),
        (b"stateDiagram-v2\n  a --> b", "Mermaid", "DOT"),
        (b"@startuml\na --> b\n@enduml", "PlantUML", "DOT"),
        (b"graph [\n  directed 1\n]", "GML", "read_gml"),
        (b"Creator \"x\"\ngraph\n[\n]", "GML", "read_gml"),
        (b"*Vertices 2\n1 a\n2 b\n*Arcs\n1 2", "Pajek", "read_pajek"),
        (b"parity 1;\n0 2 0 1;\n1 1 1 0;", "PGSolver", "successor"),
        (b"0 2 0 1,2;\n1 1 1 0,2;\n2 0 0 0,1;", "PGSolver", "successor"),
        (b"c a graph\np edge 2 1\ne 1 2", "DIMACS", "awk"),
        (b"%%MatrixMarket matrix coordinate\n2 2 1\n1 2", "Matrix Market", "mm2gv"),
        (b"PK\x03\x04\x14\0\0\0", "ZIP", "CSV"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", "Excel", "CSV"),
        (b"\x1F\x8B\x08\0\0\0", "gzip", "gunzip"),
        (b"%PDF-1.7\n1 0 obj\n", "PDF", "pdftotext"),
        (b"\x89PNG\r\n\x1A\n\0", "PNG", "CSV"),
        (b"SQLite format 3\0", "SQLite", "sqlite3"),
        (b"\x80\x04\x95\x10\0", "pickle", "JSON"),
    ];
    for &(bytes, name, way) in files {
        for error in [
            Reader::new().read(bytes).unwrap_err(),
            Reader::new().read_links(bytes).unwrap_err(),
            DiceSet::read(bytes, Layout::Detect).unwrap_err(),
        ] {
            let message = error.to_string();
            let (cause, remedy) = message.split_once("; ").unwrap();
            assert!(cause.contains(name) && remedy.contains(way), "{name}: {message}");
        }
    }
}

#[test]
fn names_that_look_like_those_formats_are_still_read() {
    let links =
        |reader: Reader, text: &str| reader.read_links(text.as_bytes()).unwrap().pairs().len();
    for text in [
        "graph,TD\nTD,parity",
        "graph tdx\ntdx parity",
        "PK,GIF\nGIF,PDF",
        "digraph {\ngraph [rankdir=LR]\na -> b -> c }",
        r#"{"<graphml>": ["a", "b"]}"#,
    ] {
        assert_eq!(links(Reader::new(), text), 2, "{text}");
    }
    assert_eq!(links(Reader::new().format(Format::Edges), "graph TD\nTD LR"), 2);
}
