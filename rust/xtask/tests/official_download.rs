//! Fetches a made-up Godot release from a server that this test runs on the loopback address.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, thread};

use sha2::{Digest, Sha512};
use xtask::godot::official::{LOCK, Release};
use zip::write::SimpleFileOptions;

const TEMPLATES: &str = "Godot_v4.6.9-stable_export_templates.tpz";

fn zipped(name: &str) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
    zip.write_all(b"engine").unwrap();
    zip.finish().unwrap().into_inner()
}

type Tamper = fn(&mut Vec<(String, Vec<u8>)>);

fn serve(tamper: Tamper) -> Release {
    serve_counting(tamper, Arc::default())
}

/// `tamper` changes the files after their checksums have been taken.
fn serve_counting(tamper: Tamper, downloads: Arc<AtomicUsize>) -> Release {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = format!("http://{}", listener.local_addr().unwrap());
    let release = Release { server, version: "4.6.9".into() };
    let (archive, program) = release.editor_files().unwrap();
    let mut files = vec![(archive, zipped(&program)), (TEMPLATES.into(), zipped("templates/one"))];
    let sums = files.iter().map(|(name, bytes)| format!("{:x}  {name}\n", Sha512::digest(bytes)));
    files.push(("SHA512-SUMS.txt".into(), sums.collect::<String>().into_bytes()));
    tamper(&mut files);
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            let is_asked = |name| request[0].contains(&format!(" /4.6.9-stable/{name} "));
            let file = files.iter().find(|(name, _)| is_asked(name));
            let (status, body) = file.map_or((404, &[][..]), |file| (200, &file.1));
            write!(stream, "HTTP/1.0 {status} -\r\nContent-Length: {}\r\n\r\n", body.len())
                .unwrap();
            if request[0].starts_with("GET") {
                downloads.fetch_add(usize::from(!request[0].contains("SUMS")), Relaxed);
                stream.write_all(body).unwrap();
            }
        }
    });
    release
}

#[test]
fn an_intact_editor_is_unpacked_and_then_found_without_the_server() {
    let (release, cache) = (serve(|_| {}), tempfile::tempdir().unwrap());
    let program = release.fetch_editor(cache.path()).unwrap();
    assert_eq!(fs::read(&program).unwrap(), b"engine");
    #[cfg(unix)]
    assert_ne!(std::os::unix::fs::MetadataExt::mode(&program.metadata().unwrap()) & 0o100, 0);
    assert_eq!(serve(Vec::clear).fetch_editor(cache.path()).unwrap(), program);
}

#[test]
fn templates_are_added_and_replace_none() {
    let (release, folder) = (serve(|_| {}), tempfile::tempdir().unwrap());
    let template = folder.path().join("one");
    release.fetch_templates(folder.path(), "one", false).unwrap();
    assert_eq!(fs::read(&template).unwrap(), b"engine");
    fs::write(&template, "my own").unwrap();
    release.fetch_templates(folder.path(), "two", false).unwrap();
    assert_eq!(fs::read(&template).unwrap(), b"my own");
    let dotnet = release.fetch_templates(folder.path(), "two", true).unwrap_err().to_string();
    assert!(dotnet.contains("Godot_v4.6.9-stable_mono_export_templates.tpz"), "{dotnet}");
}

#[test]
fn a_download_that_cannot_be_trusted_leaves_nothing_behind() {
    for (release, cause) in [
        (serve(|files| files[0].1.push(0)), "does not match its published checksum"),
        (serve(|files| files[2].1.clear()), "lists no checksum"),
        (serve(|files| drop(files.remove(0))), "curl"),
    ] {
        let cache = tempfile::tempdir().unwrap();
        let error = release.fetch_editor(cache.path()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(fs::read_dir(cache.path()).unwrap().all(|left| left.unwrap().file_name() == LOCK));
    }
}

#[test]
fn the_size_is_known_first_and_many_at_once_download_once() {
    let (downloads, folder) = (Arc::<AtomicUsize>::default(), tempfile::tempdir().unwrap());
    let large = serve_counting(|files| files[1].1.resize(2_500_000, 0), downloads.clone());
    assert_eq!(large.size_of(TEMPLATES).unwrap(), "3 MB");
    let release = serve_counting(|_| {}, downloads.clone());
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| release.fetch_templates(folder.path(), "one", false).unwrap());
            scope.spawn(|| release.fetch_editor(folder.path()).unwrap());
        }
    });
    assert_eq!(downloads.load(Relaxed), 2);
}
