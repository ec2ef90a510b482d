use crate::sample;
use battleship_store::DataDir;
use std::fs;

/// Users have files like this one. Add samples; never change it.
#[test]
fn version_1_is_written_and_read_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let file = DataDir::new(folder.path()).settings();
    let settings = [("p1", "Zoë"), ("size", "8x10")].map(|(key, value)| (key.into(), value.into()));
    for setting in settings.clone() {
        file.update([setting]).unwrap();
    }
    assert_eq!(
        fs::read(folder.path().join("settings.json")).unwrap(),
        fs::read(sample("settings-v1.json")).unwrap()
    );
    assert_eq!(file.read().unwrap(), settings.into());
}

#[test]
fn a_damaged_file_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) =
        (DataDir::new(folder.path()).settings(), folder.path().join("settings.json"));
    fs::write(&path, "{oops").unwrap();
    assert!(
        file.read().unwrap_err().to_string().contains("settings.json") && file.update([]).is_err()
    );
    assert_eq!(fs::read(path).unwrap(), b"{oops");
}
