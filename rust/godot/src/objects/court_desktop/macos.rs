//! Godot gives its window no way to join every Space, so this messages the `NSWindow` itself.

use std::ffi::{CStr, c_char, c_void};

/// Bits of `NSWindowCollectionBehavior`. Godot sets `FULL_SCREEN_PRIMARY`.
const CAN_JOIN_ALL_SPACES: usize = 1 << 0;
const FULL_SCREEN_PRIMARY: usize = 1 << 7;
const FULL_SCREEN_AUXILIARY: usize = 1 << 8;

type RegisterName = unsafe extern "C" fn(*const c_char) -> *mut c_void;
type SendNumber = unsafe extern "C" fn(*mut c_void, *mut c_void, usize);

pub fn set_on_every_space(window: i64, is_on: bool) -> Option<()> {
    let behavior =
        if is_on { CAN_JOIN_ALL_SPACES | FULL_SCREEN_AUXILIARY } else { FULL_SCREEN_PRIMARY };
    let (register, send) = (find(c"sel_registerName")?, find(c"objc_msgSend")?);
    // SAFETY: both are cast to their real signatures, and `window` is the engine's live `NSWindow`.
    unsafe {
        let register = std::mem::transmute::<*mut c_void, RegisterName>(register);
        let send = std::mem::transmute::<*mut c_void, SendNumber>(send);
        send(window as *mut c_void, register(c"setCollectionBehavior:".as_ptr()), behavior);
    }
    Some(())
}

/// The engine has already loaded the Objective-C runtime. Linking to it would need Apple's SDK.
fn find(name: &CStr) -> Option<*mut c_void> {
    // SAFETY: `name` ends in a zero.
    Some(unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }).filter(|found| !found.is_null())
}
