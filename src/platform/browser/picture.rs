//! The picture on its canvas, as large and as sharp as the screen allows.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData, MouseEvent};

use super::dom::{document, element, window};
use crate::video::{Canvas, Colour, HEIGHT, Point, WIDTH};

/// A whole number of screen pixels to a picture pixel is kept to if it gives this much of the room.
/// Otherwise the picture is drawn at the next whole number up, and the browser shrinks it to fit.
const NEARLY_FULL: f64 = 0.85;

pub struct Picture {
    canvas: HtmlCanvasElement,
    /// The frame at its own size, which the browser blows up faster than we could.
    frame: HtmlCanvasElement,
    /// What is on show: the pixels, the screen pixels to each, the pixel ratio and the scanlines.
    shown: (Vec<Colour>, f64, f64, bool),
}

fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into())
}

/// The picture's pixel under a pointer.
pub fn point_at(pointer: &MouseEvent) -> Point {
    let area = element::<Element>("picture").get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64, pixels: i32| {
        ((f64::from(at) + 0.5 - start) / length * f64::from(pixels)).floor() as i32
    };
    Point::new(
        along(pointer.client_x(), area.left(), area.width(), WIDTH),
        along(pointer.client_y(), area.top(), area.height(), HEIGHT),
    )
}

impl Picture {
    pub fn new() -> Result<Picture, JsValue> {
        let frame: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        frame.set_width(WIDTH as u32);
        frame.set_height(HEIGHT as u32);
        Ok(Picture { canvas: element("picture"), frame, shown: Default::default() })
    }

    /// Shows a frame, and says whether it differs from the last.
    pub fn show(&mut self, canvas: &Canvas, scanlines: bool) -> Result<bool, JsValue> {
        let (room, ratio) =
            (element::<Element>("stage").get_bounding_client_rect(), window().device_pixel_ratio());
        let (width, height) = (f64::from(WIDTH), f64::from(HEIGHT));
        let fit = ((room.width() / width).min(room.height() / height) * ratio).max(0.1);
        let scale = if fit.floor() >= fit * NEARLY_FULL { fit.floor() } else { fit };

        let (pixels, old_scale, old_ratio, old_scanlines) = &self.shown;
        let resized = (scale, ratio) != (*old_scale, *old_ratio);
        if !resized && scanlines == *old_scanlines && pixels == canvas.pixels() {
            return Ok(false);
        }
        let whole = scale.ceil();
        if resized {
            self.canvas.set_width((width * whole) as u32);
            self.canvas.set_height((height * whole) as u32);
            let (across, down) = (width * scale / ratio, height * scale / ratio);
            let rendering = if scale == whole { "pixelated" } else { "auto" };
            let style = format!("width:{across}px;height:{down}px;image-rendering:{rendering}");
            self.canvas.style().set_css_text(&style);
        }

        let rgba = |colour: &Colour| (colour.rgb() << 8 | 0xFF).to_be_bytes();
        let bytes: Vec<[u8; 4]> = canvas.pixels().iter().map(rgba).collect();
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(bytes.as_flattened()), WIDTH as u32)?;
        context(&self.frame)?.put_image_data(&image, 0.0, 0.0)?;
        let screen = context(&self.canvas)?;
        screen.set_image_smoothing_enabled(false);
        screen.draw_image_with_html_canvas_element_and_dw_and_dh(
            &self.frame,
            0.0,
            0.0,
            width * whole,
            height * whole,
        )?;
        if scanlines && whole > 1.0 {
            let thickness = (whole / 4.0).ceil();
            screen.set_fill_style_str("#0004");
            for row in 1..=HEIGHT {
                screen.fill_rect(0.0, f64::from(row) * whole - thickness, width * whole, thickness);
            }
        }
        self.shown = (canvas.pixels().into(), scale, ratio, scanlines);
        Ok(true)
    }
}
