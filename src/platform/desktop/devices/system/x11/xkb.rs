//! What the game asks of the X Keyboard Extension.

use anyhow::{Context, Result};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{ConnectionExt, GetMapRequest, ID, MapPart, PerClientFlag};
use x11rb::protocol::xproto::KeyButMask;
use x11rb::rust_connection::RustConnection;

/// Makes key events tell the layout in use, and stops a held key from seeming to be let go.
pub fn enable(x: &RustConnection) -> Result<()> {
    x.xkb_use_extension(1, 0)?.reply()?;
    let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, 0_u32.into());
    x.xkb_per_client_flags(ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)?.reply()?;
    Ok(())
}

/// A key's symbols in the layout that `state` names: plain, with Shift, with AltGr, and with both.
pub fn symbols(x: &RustConnection, code: u8, state: KeyButMask) -> Result<Vec<u32>> {
    let request = GetMapRequest {
        device_spec: ID::USE_CORE_KBD.into(),
        partial: MapPart::KEY_SYMS,
        first_key_sym: code,
        n_key_syms: 1,
        ..Default::default()
    };
    let keys = x.send_trait_request_with_reply(request)?.reply()?.map.syms_rtrn;
    let key = keys.and_then(|mut keys| keys.pop()).context("the key has no map")?;
    let (layouts, levels) = (usize::from(key.group_info & 0xF).max(1), usize::from(key.width));
    let layout = usize::from(u16::from(state) >> 13 & 3) % layouts;
    Ok(key.syms.into_iter().skip(layout * levels).take(levels).collect())
}
