//! Lines, areas and text, and the PNG file that they make.

use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap,
    SpreadMode, Stroke, StrokeDash, Transform,
};

use super::font;
use super::shapes::Point;

/// As `0xRRGGBB`.
pub(super) type Colour = u32;

pub(super) struct Canvas(Pixmap);

/// Edges are not smoothed, which saves a third of the file. The picture is shown at half its size or less, and that smooths them.
fn paint(colour: Colour) -> Paint<'static> {
    let ([_, red, green, blue], mut paint) = (colour.to_be_bytes(), Paint::default());
    paint.set_color_rgba8(red, green, blue, 0xff);
    Paint {
        anti_alias: false,
        ..paint
    }
}

fn path(lines: &[impl AsRef<[Point]>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        let (&[x, y], rest) = line.as_ref().split_first()?;
        path.move_to(x, y);
        rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    }
    path.finish()
}

pub(super) fn rectangle([x, y]: Point, width: f32, height: f32) -> [Point; 4] {
    [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]
        .map(|[across, down]| [x + across * width, y + down * height])
}

pub(super) fn circle([x, y]: Point, radius: f32) -> [Point; 24] {
    std::array::from_fn(|step| {
        let (sin, cos) = (step as f32 * std::f32::consts::TAU / 24.0).sin_cos();
        [x + radius * cos, y + radius * sin]
    })
}

impl Canvas {
    pub fn new(width: f32, height: f32, colour: Colour) -> Option<Canvas> {
        let ([_, red, green, blue], mut pixmap) = (
            colour.to_be_bytes(),
            Pixmap::new(width as u32, height as u32)?,
        );
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 0xff));
        Some(Canvas(pixmap))
    }

    pub fn fill(&mut self, outline: &[Point], colour: Colour) {
        self.fill_with(outline, paint(colour));
    }

    pub fn tile(&mut self, outline: &[Point], tile: &Canvas) {
        let shader = Pattern::new(
            tile.0.as_ref(),
            SpreadMode::Repeat,
            FilterQuality::Nearest,
            1.0,
            Transform::identity(),
        );
        self.fill_with(outline, Paint { shader, ..paint(0) });
    }

    fn fill_with(&mut self, outline: &[Point], paint: Paint) {
        if let Some(path) = path(&[outline]) {
            self.0.fill_path(
                &path,
                &paint,
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn outline(&mut self, outline: &[Point], width: f32, colour: Colour) {
        self.lines(&[[outline, &outline[..1]].concat()], width, colour);
    }

    pub fn lines(&mut self, lines: &[impl AsRef<[Point]>], width: f32, colour: Colour) {
        self.stroke(lines, width, colour, None);
    }

    /// `dashes` is the length of a dash and that of a gap.
    pub fn dashed(&mut self, line: [Point; 2], width: f32, colour: Colour, dashes: [f32; 2]) {
        self.stroke(
            &[line],
            width,
            colour,
            StrokeDash::new(dashes.to_vec(), 0.0),
        );
    }

    fn stroke(
        &mut self,
        lines: &[impl AsRef<[Point]>],
        width: f32,
        colour: Colour,
        dash: Option<StrokeDash>,
    ) {
        let stroke = Stroke {
            width,
            dash,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path(lines) {
            self.0
                .stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    pub fn text(&mut self, text: &str, left: Point, height: f32, colour: Colour) {
        self.lines(
            &font::strokes(text, left, height),
            (height / 6.0).round(),
            colour,
        );
    }

    pub fn centred(&mut self, text: &str, [x, y]: Point, height: f32, colour: Colour) {
        self.text(
            text,
            [x - font::width(text, height) / 2.0, y],
            height,
            colour,
        );
    }

    /// With a rim of the colour `ground`, so that it can be read over an arrow.
    pub fn rimmed(
        &mut self,
        text: &str,
        [x, y]: Point,
        height: f32,
        colour: Colour,
        ground: Colour,
    ) {
        self.lines(
            &font::strokes(text, [x - font::width(text, height) / 2.0, y], height),
            height / 2.2,
            ground,
        );
        self.centred(text, [x, y], height, colour);
    }

    /// `None` if there are more than 256 colours.
    pub fn png(&self) -> Option<Vec<u8>> {
        let (mut palette, mut pixels): (Vec<[u8; 3]>, _) = (Vec::new(), Vec::new());
        for run in self.0.pixels().chunk_by(PartialEq::eq) {
            let colour = [run[0].red(), run[0].green(), run[0].blue()];
            let index = palette
                .iter()
                .position(|&it| it == colour)
                .unwrap_or_else(|| {
                    palette.push(colour);
                    palette.len() - 1
                });
            pixels.resize(pixels.len() + run.len(), u8::try_from(index).ok()?);
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header().ok()?;
        writer
            .write_image_data(&pixels)
            .and_then(|()| writer.finish())
            .ok()?;
        Some(file)
    }

    #[cfg(test)]
    pub fn colour_at(&self, x: u32, y: u32) -> Option<Colour> {
        self.0
            .pixel(x, y)
            .map(|it| u32::from_be_bytes([0, it.red(), it.green(), it.blue()]))
    }
}
