//! Makes the game's calls to the Android activity, whose code is in `android/java`.

use super::folder::Folder;
use super::protocol::{Command, Reply};
use crate::store::Storage;
use miniquad::native::android::ndk_sys::{jbyteArray, JNIEnv};
use miniquad::native::android::{attach_jni_env, ACTIVITY};
use nanoserde::SerJson;
use std::ffi::{c_void, CStr};
use std::sync::LazyLock;
use std::time::Instant;

/// The name and JNI signature of the Android activity's method through which the game sends every
/// command. `android/check` makes sure that both are in the dex file.
const CALL: (&CStr, &CStr) = (c"call", c"([B[B)[B");
/// The number of JNI local references to reserve for a call to the activity: its class, two
/// arguments and the reply.
const LOCAL_REFERENCES: i32 = 4;

/// Implements the Java method `Bridge.scheduleFrame`, which asks miniquad for a frame.
#[no_mangle]
extern "system" fn Java_app_quadrille_Bridge_scheduleFrame(_env: *mut c_void, _class: *mut c_void) {
    miniquad::window::schedule_update();
}

/// Asks for one more frame. The request goes through the activity, which knows whether a frame is
/// already coming, and whether there is a surface.
pub(super) fn wake() {
    call(&Command::Wake, &[]);
}

/// Whether the drawing surface is about to be destroyed. The activity signals that by pressing the
/// unknown key, and then waits for [`Command::Released`].
pub(super) fn is_surface_going() -> bool {
    macroquad::input::is_key_pressed(miniquad::KeyCode::Unknown)
}

/// Whether assets are still being downloaded, which is never so on Android: they are read from the
/// APK at once.
pub(super) fn is_fetching() -> bool {
    false
}

/// Sends a command and its attached bytes to the activity, and returns the reply. The reply is
/// empty if Java throws an exception.
pub(super) fn call(command: &Command, attached: &[u8]) -> Vec<u8> {
    // SAFETY: the thread is attached, and the local frame frees every reference that the exchange
    // makes.
    let reply = || unsafe {
        let env = attach_jni_env();
        let jni = &**env;
        if jni.PushLocalFrame?(env, LOCAL_REFERENCES) != 0 {
            return None;
        }
        let reply = exchange(env, command.serialize_json().as_bytes(), attached);
        if jni.ExceptionCheck?(env) != 0 {
            jni.ExceptionDescribe?(env);
            // Android's runtime leaves the exception pending, which would fail every later call.
            jni.ExceptionClear?(env);
        }
        jni.PopLocalFrame?(env, std::ptr::null_mut());
        reply
    };
    reply().unwrap_or_default()
}

/// Passes a command's JSON and its attached bytes to the Android activity, and returns the reply,
/// or `None` if the call fails. `env` must belong to this thread. The activity is a global
/// reference that is set before the game starts.
unsafe fn exchange(env: *mut JNIEnv, command: &[u8], attached: &[u8]) -> Option<Vec<u8>> {
    let jni = &**env;
    let class = jni.GetObjectClass?(env, ACTIVITY);
    let (name, signature) = CALL;
    let method = jni.GetMethodID?(env, class, name.as_ptr(), signature.as_ptr());
    if method.is_null() {
        return None;
    }
    let command = java_bytes(env, command)?;
    let attached = java_bytes(env, attached)?;
    let reply = jni.CallObjectMethod?(env, ACTIVITY, method, command, attached);
    if jni.ExceptionCheck?(env) != 0 || reply.is_null() {
        return None;
    }
    let length = jni.GetArrayLength?(env, reply);
    let mut bytes = vec![0u8; length as usize];
    jni.GetByteArrayRegion?(env, reply, 0, length, bytes.as_mut_ptr().cast());
    Some(bytes)
}

/// Copies `bytes` into a new Java array, or returns `None` if Java cannot make one. `env` must
/// belong to this thread.
unsafe fn java_bytes(env: *mut JNIEnv, bytes: &[u8]) -> Option<jbyteArray> {
    let jni = &**env;
    let length = bytes.len() as i32;
    let array = jni.NewByteArray?(env, length);
    if array.is_null() {
        return None;
    }
    jni.SetByteArrayRegion?(env, array, 0, length, bytes.as_ptr().cast());
    Some(array)
}

pub(super) fn time() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

pub(super) fn storage() -> Box<dyn Storage> {
    let reply = Reply::<String>::read(call(&Command::Folder, &[]));
    let path = reply.map(|reply| reply.value).unwrap_or_default();
    Box::new(Folder::new(path.into()))
}
