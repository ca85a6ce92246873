//! QR codes, by which a phone opens a link from paper or from a screen.

use qrcode::QrCode;
use qrcode::render::svg;

/// Draws the text's QR code as an `<svg>` element, or returns `None` if the text is too long for one.
pub fn qr_svg(text: &str) -> Option<String> {
    let image = QrCode::new(text).ok()?.render::<svg::Color>().build();
    Some(image[image.find("<svg")?..].to_owned())
}
