//! System libraries that may or may not be there.

use std::ffi::{c_void, CStr};

/// Never closed, so its functions stay valid.
#[derive(Clone, Copy)]
pub(super) struct Library(*mut c_void);

impl Library {
    pub fn open(name: &CStr) -> Option<Self> {
        // SAFETY: the name is a C string, and only well-known system libraries are opened.
        let handle = unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY) };
        (!handle.is_null()).then_some(Self(handle))
    }

    /// # Safety
    /// `F` must be the function's pointer type.
    pub unsafe fn function<F: Copy>(self, name: &CStr) -> Option<F> {
        let address = libc::dlsym(self.0, name.as_ptr());
        (!address.is_null()).then(|| std::mem::transmute_copy(&address))
    }
}
