//! The call into `android/java`.

pub(super) use super::audio::Speaker;

use super::folder::Folder;
use crate::store::Storage;
use miniquad::native::android::{attach_jni_env, ACTIVITY};
use std::ffi::{c_void, CStr};
use std::sync::LazyLock;
use std::time::Instant;

/// The activity's one method that the game calls, and its signature. `android/check` finds both in the dex.
const CALL: (&CStr, &CStr) = (c"call", c"([B[B)[B");

/// miniquad calls this when the activity is created. `cargo quad-apk` adds its own to the binary instead.
#[cfg(feature = "android-entry")]
#[no_mangle]
pub extern "C" fn quad_main() {
    crate::run();
}

/// `Bridge.scheduleFrame`.
#[no_mangle]
extern "system" fn Java_app_quadrille_Bridge_scheduleFrame(_env: *mut c_void, _class: *mut c_void) {
    miniquad::window::schedule_update();
}

/// Asks for one more frame. The activity knows whether one is already coming, and whether there is a surface.
pub(super) fn wake() {
    call("wake", &[]);
}

/// The activity presses the unknown key before its surface goes, and waits for `released`.
pub(super) fn is_surface_going() -> bool {
    macroquad::input::is_key_pressed(miniquad::KeyCode::Unknown)
}

pub(super) fn call(command: &str, argument: &[u8]) -> Vec<u8> {
    // SAFETY: the thread is attached, the activity is a global reference set before the game starts, and each JNI
    // function gets the types that jni.h gives it. The local frame frees every reference made here.
    let reply = || unsafe {
        let env = attach_jni_env();
        let jni = &**env;
        (jni.PushLocalFrame?(env, 4) == 0).then_some(())?;
        let array = |bytes: &[u8]| {
            let array = Some(jni.NewByteArray?(env, bytes.len() as i32))
                .filter(|array| !array.is_null())?;
            jni.SetByteArrayRegion?(env, array, 0, bytes.len() as i32, bytes.as_ptr().cast());
            Some(array)
        };
        let exchange = || {
            let method = jni.GetMethodID?(
                env,
                jni.GetObjectClass?(env, ACTIVITY),
                CALL.0.as_ptr(),
                CALL.1.as_ptr(),
            );
            let (command, argument) = (
                array(command.as_bytes()).filter(|_| !method.is_null())?,
                array(argument)?,
            );
            let reply = jni.CallObjectMethod?(env, ACTIVITY, method, command, argument);
            (jni.ExceptionCheck?(env) == 0 && !reply.is_null()).then_some(())?;
            let mut bytes = vec![0u8; jni.GetArrayLength?(env, reply) as usize];
            jni.GetByteArrayRegion?(env, reply, 0, bytes.len() as i32, bytes.as_mut_ptr().cast());
            Some(bytes)
        };
        let reply = exchange();
        if jni.ExceptionCheck?(env) != 0 {
            jni.ExceptionDescribe?(env);
            // ART leaves it pending, which would fail every later call.
            jni.ExceptionClear?(env);
        }
        jni.PopLocalFrame?(env, std::ptr::null_mut());
        reply
    };
    reply().unwrap_or_default()
}

pub(super) fn time() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub(super) fn storage() -> Box<dyn Storage> {
    Box::new(Folder::new(super::hosted::ask("folder", "").into()))
}
