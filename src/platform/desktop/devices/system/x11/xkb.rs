//! The three requests that the game makes of the X Keyboard Extension, laid out as in its protocol.

use std::io::IoSlice;

use anyhow::{Context, Result};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xproto::KeyButMask;
use x11rb::rust_connection::RustConnection;

const USE_EXTENSION: u8 = 0;
const GET_MAP: u8 = 8;
const PER_CLIENT_FLAGS: u8 = 21;
const CORE_KEYBOARD: [u8; 2] = 0x100_u16.to_ne_bytes();

fn ask(x: &RustConnection, request: u8, fields: &[&[u8]]) -> Result<Vec<u8>> {
    let xkb = x.extension_information("XKEYBOARD")?.context("the display has no XKEYBOARD")?;
    let body = fields.concat();
    let words = 1 + body.len() as u16 / 4;
    let bytes = [&[xkb.major_opcode, request][..], &words.to_ne_bytes(), &body].concat();
    Ok(x.send_request_with_reply::<u8>(&[IoSlice::new(&bytes)], Vec::new())?.raw_reply()?)
}

/// Makes key events tell the layout in use, and stops a held key from seeming to be let go.
pub fn enable(x: &RustConnection) -> Result<()> {
    ask(x, USE_EXTENSION, &[&1_u16.to_ne_bytes(), &[0; 2]])?;
    let detectable_repeat = &1_u32.to_ne_bytes();
    let fields: [&[u8]; _] =
        [&CORE_KEYBOARD, &[0; 2], detectable_repeat, detectable_repeat, &[0; 12]];
    ask(x, PER_CLIENT_FLAGS, &fields)?;
    Ok(())
}

/// A key's symbols in the layout that `state` names: plain, with Shift, with AltGr, and with both.
pub fn symbols(x: &RustConnection, code: u8, state: KeyButMask) -> Result<Vec<u32>> {
    let key_symbols = &2_u16.to_ne_bytes();
    let reply =
        ask(x, GET_MAP, &[&CORE_KEYBOARD, &[0; 2], key_symbols, &[0, 0, code, 1], &[0; 14]])?;
    let ([.., layouts, levels, _, _], symbols) =
        reply.split_first_chunk::<48>().context("the key has no map")?;
    let layout = usize::from(u16::from(state) >> 13 & 3) % usize::from(layouts & 0xF).max(1);
    let symbols = symbols.as_chunks().0.iter().map(|&symbol| u32::from_ne_bytes(symbol));
    Ok(symbols.skip(layout * usize::from(*levels)).take(usize::from(*levels)).collect())
}
