//! Turns a picture into a PNG.

use resvg::usvg::{self, FontdbResolver, fontdb};
use resvg::{render, tiny_skia};

/// An SVG has 96 pixels to the inch, so this gives about the 300 that print needs.
const SCALE: f32 = 3.0;

/// Renders one of this crate's pictures, unless it is too big.
///
/// The text is in DejaVu, which is built in, so it is the same on every machine. The system's fonts
/// serve for any letters that DejaVu lacks.
pub fn png(svg: &str) -> Option<Vec<u8>> {
    let fonts = FontdbResolver::new(load_fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let style_sheet =
        "text { font-family: sans-serif } text[font-family] { font-family: monospace }";
    let options = usvg::Options { style_sheet: Some(style_sheet.to_owned()), ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &options, &resolvers).ok()?;

    let size = tree.size().to_int_size().scale_by(SCALE)?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height())?;
    render(&tree, tiny_skia::Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    pixels.encode_png().ok()
}

fn load_fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    for font in [dejavu::sans::regular(), dejavu::sans::bold(), dejavu::sans_mono::regular()] {
        fonts.load_font_data(font.to_vec());
    }
    fonts.load_system_fonts();
    fonts.set_sans_serif_family("DejaVu Sans");
    fonts.set_monospace_family("DejaVu Sans Mono");
    fonts
}
