//! A hole is not drawn: the tray goes around it.

use super::Look;

pub(super) static LOOK: Look = Look {
    describe: |strings, _, _| strings.get("cell.hole").into(),
    ..Look::DEFAULT
};
